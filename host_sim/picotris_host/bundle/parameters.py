"""Gives parameters the names a, b, c and so on, before a module is compiled. Lines keep their numbers.

MicroPython keeps the name of every parameter on the heap, in case a caller uses it as a keyword. No traceback
shows those names. So one that no caller uses as a keyword can share a letter with those of other functions.
"""

import ast
import string
from collections.abc import Iterator, Mapping

from picotris_host.bundle.folding import Edit, edited


def shorten_parameters(sources: Mapping[str, bytes]) -> dict[str, bytes]:
    trees = {path: ast.parse(code) for path, code in sources.items()}
    nodes = (node for tree in trees.values() for node in ast.walk(tree))
    keywords = {node.arg for node in nodes if isinstance(node, ast.keyword) and node.arg}
    return {
        path: edited(sources[path], [edit for each in _functions(tree) for edit in _edits(each, keywords)])
        for path, tree in trees.items()
    }


def _functions(scope: ast.Module | ast.ClassDef) -> Iterator[ast.FunctionDef]:
    """Constructors are left out, since a user's own code may well call them with keywords."""
    for node in scope.body:
        if isinstance(node, ast.ClassDef):
            yield from _functions(node)
        elif isinstance(node, ast.FunctionDef) and node.name != "__init__":
            yield node


def _edits(function: ast.FunctionDef, keywords: set[str]) -> Iterator[Edit]:
    body = [node for statement in function.body for node in ast.walk(statement)]
    names = [node for node in body if isinstance(node, ast.Name)]
    taken = {node.id for node in names} | {
        node.arg for node in ast.walk(function) if isinstance(node, ast.arg)
    }
    letters = (letter for letter in string.ascii_lowercase if letter not in taken)
    # An inner function may have a parameter of the same name, and within an f-string no position is reliable.
    kept = {"self", *keywords} | {node.arg for node in body if isinstance(node, ast.arg)}
    for text in (node for node in body if isinstance(node, ast.JoinedStr)):
        kept |= {node.id for node in ast.walk(text) if isinstance(node, ast.Name)}
    parameters = function.args.args
    for parameter in parameters[: len(parameters) - len(function.args.defaults)]:
        if parameter.arg not in kept:
            letter = next(letters)
            yield parameter, ast.unparse(ast.arg(letter, parameter.annotation))
            yield from ((name, letter) for name in names if name.id == parameter.arg)
