"""Spellings that some MicroPython's own compiler turns into wrong Arm code in a source install."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[1] / "firmware" / "picotris"
FUNCTIONS = {
    (path, node.name): node
    for path in sorted(PACKAGE.rglob("*.py"))
    for node in ast.walk(ast.parse(path.read_text()))
    if isinstance(node, ast.FunctionDef) and "micropython.viper" in map(ast.unparse, node.decorator_list)
}
WIDE_POINTERS = ("ptr16", "ptr32")
LOCALS_IN_REGISTERS = 3

each_function = pytest.mark.parametrize(
    "function", FUNCTIONS.values(), ids=[f"{path.stem}.{name}" for path, name in FUNCTIONS]
)


def is_call(node, names):
    return isinstance(node, ast.Call) and ast.unparse(node.func) in names


def local_names(function):
    """In the order in which MicroPython numbers them."""
    stores = [n for n in ast.walk(function) if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)]
    stores.sort(key=lambda name: (name.lineno, name.col_offset))
    return list(dict.fromkeys([arg.arg for arg in function.args.args] + [name.id for name in stores]))


def spoilt_indices(function):
    """The 16- and 32-bit loads and stores that 1.26.0 to 1.27.0 may get wrong.

    They scale the index in its register, which for a function's first locals is the variable itself. An
    index that is worked out, such as `i + 0`, is in a register of its own, and so is that of `p[i] |= x`.
    """
    nodes = list(ast.walk(function))
    pointers = {arg.arg for arg in function.args.args if getattr(arg.annotation, "id", "") in WIDE_POINTERS}
    for node in nodes:
        if isinstance(node, ast.Assign) and (
            is_call(node.value, WIDE_POINTERS) or ast.unparse(node.value) in pointers
        ):
            pointers.update(map(ast.unparse, node.targets))
    augmented = [node.target for node in nodes if isinstance(node, ast.AugAssign)]
    names = local_names(function)
    for node in nodes:
        if not isinstance(node, ast.Subscript) or node in augmented:
            continue
        index = node.slice
        while is_call(index, ("int", "uint")):  # a cast leaves the value where it is
            [index] = index.args
        at_risk = names if isinstance(node.ctx, ast.Store) else names[:LOCALS_IN_REGISTERS]
        is_wide = is_call(node.value, WIDE_POINTERS) or ast.unparse(node.value) in pointers
        if is_wide and ast.unparse(getattr(index, "target", index)) in at_risk:
            yield ast.unparse(node)


@each_function
def test_no_viper_function_negates_or_inverts(function):
    """From 1.23 to 1.28, `-x` and `~x` overwrite `x`."""
    assert [ast.unparse(node) for node in ast.walk(function) if isinstance(node, ast.UnaryOp)] == []


@each_function
def test_no_wide_load_or_store_can_double_its_index(function):
    assert list(spoilt_indices(function)) == [], "write the index as `i + 0`"


@pytest.mark.parametrize(
    ("statement", "spoilt"),
    [
        ("p[i] = 7", ["p[i]"]),
        ("x = p[i]", ["p[i]"]),
        ("p[int(i)] = 7", ["p[int(i)]"]),
        ("p[i + 0] = p[i] | 1", ["p[i]"]),
        ("q = ptr32(p); q[late] = ptr16(p)[i]", ["q[late]", "ptr16(p)[i]"]),
        ("p[i + 0] = p[late] + p[40] + ptr8(p)[i]", []),
        ("p[i] |= 7", []),
    ],
)
def test_the_rule_for_indices_knows_the_spellings_that_go_wrong(statement, spoilt):
    [function] = ast.parse(f"def f(self, p: ptr16, i: int, late: int): {statement}").body
    assert list(spoilt_indices(function)) == spoilt


def test_the_session_that_each_micropython_plays_enters_every_viper_function(tmp_path):
    """But for those of `pico/`, which need the chip, and which every press of a GPIO enters."""
    script = f"""
import sys
entered = set()
sys.setprofile(lambda frame, event, arg: entered.add((frame.f_code.co_filename, frame.f_code.co_name)))
from tests.kit import scripted_game, viper_session
viper_session.results(scripted_game, {str(tmp_path)!r})
sys.setprofile(None)
print(entered)
"""
    # In a process of its own, since some run only when their module is loaded.
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=PACKAGE.parents[1], text=True)
    entered = {(Path(file).name, name) for file, name in ast.literal_eval(printed)}
    wanted = {(path.name, name) for path, name in FUNCTIONS if path.parent.name != "pico"}
    assert wanted
    assert wanted - entered == set(), "add it to tests/kit/viper_session.py"
