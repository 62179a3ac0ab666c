import pytest

from picotris_host.bundle.parameters import shorten_parameters

CALLER = {"picotris/caller.py": b"f(named=1)\n"}


@pytest.mark.parametrize(
    ("source", "shortened"),
    [
        (
            "def f(left: ptr8, right):\n    return left[right].left\n",
            "def f(a: ptr8, b):\n    return a[b].left\n",
        ),
        ("def f(width):\n    a = width\n", "def f(b):\n    a = b\n"),
        ("def f(rows):\n    return [row for row in rows]\n", "def f(a):\n    return [row for row in a]\n"),
        ("class C:\n    def f(self, ms): self.ms = ms\n", "class C:\n    def f(self, a): self.ms = a\n"),
    ],
)
def test_a_parameter_gets_a_letter_that_its_function_does_not_use(source, shortened):
    assert shorten_parameters(CALLER | {"m.py": source.encode()})["m.py"].decode() == shortened


@pytest.mark.parametrize(
    "source",
    [
        b"def f(named): return named\n",
        b"def f(optional=1, *, only): return optional + only\n",
        b"def f(shown): return f'{shown}'\n",
        b"def f(twice): return lambda twice: twice\n",
        b"class C:\n    def __init__(self, icon): self.icon = icon\n",
    ],
)
def test_a_parameter_whose_name_may_matter_keeps_it(source):
    assert shorten_parameters(CALLER | {"m.py": source})["m.py"] == source
