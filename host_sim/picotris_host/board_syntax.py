"""A board file's bytes, read as plain assignments. Nothing in the file is ever executed."""

import ast
import contextlib
import io
import json
import logging
import re
import tokenize
import warnings
from dataclasses import dataclass

from bs4 import UnicodeDammit

from picotris_host.errors import UserError

MAX_BYTES = 64 * 1024
# A file that sets every key has 68 tokens. The limits keep Python's own parser far from its own.
_MAX_TOKENS = 300
_MAX_TOKEN_CHARS = 200

# 1252 lacks five bytes that comments in other code pages use. 1256 has all, and the same punctuation.
_CODE_PAGES = ("windows-1252", "windows-1256")
logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # it takes an empty file for a damaged one

_EXAMPLE = 'write one KEY = value a line, such as SIZE = "8x32", and begin a comment with #'
# What word processors and web pages put in place of quotes, hyphens and spaces.
_PLAIN = str.maketrans(
    dict.fromkeys("\u201c\u201d\u201e", '"')
    | dict.fromkeys("\u2018\u2019", "'")
    | dict.fromkeys("\u2010\u2011\u2013", "-")
    | dict.fromkeys("\u00a0\u202f\u3000", " ")
    | dict.fromkeys("\ufeff\u200b\x1a", "")
)


class BoardFileError(UserError):
    def __init__(self, source: str, line: int, problem: str) -> None:
        super().__init__(f"{source}, line {line}: {problem}")


@dataclass(frozen=True)
class Entry:
    """An assignment, or one item of a dict. The value of a dict is a list of entries."""

    line: int
    name: str
    value: object


def read_entries(data: bytes, source: str) -> list[Entry]:
    if len(data) > MAX_BYTES:
        raise UserError(f"{source} is over 64 kB, so it is no board file; `picotris boards` lists examples")
    text = _decode(data).translate(_PLAIN)
    # Indentation means nothing among plain assignments, and pasted text often has some.
    text = "\n".join(line.strip() for line in re.split(r"\r?\r?\n|\r", text))
    return [_entry(statement, source) for statement in _parse(text, source).body]


def _decode(data: bytes) -> str:
    return str(UnicodeDammit(data, user_encodings=[json.detect_encoding(data), *_CODE_PAGES]).unicode_markup)


def _parse(text: str, source: str) -> ast.Module:
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise BoardFileError(source, line, "this is not text; save the board file as plain text")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            _refuse_excess(text, source)
            return ast.parse(text)
    except SyntaxError as error:
        raise BoardFileError(source, error.lineno or 1, f"{error.msg}; {_EXAMPLE}") from None
    except (MemoryError, RecursionError):
        raise BoardFileError(source, 1, f"this is nested too deeply; {_EXAMPLE}") from None


def _refuse_excess(text: str, source: str) -> None:
    tokens = tokenize.generate_tokens(io.StringIO(text).readline)
    code = (token for token in tokens if token.type != tokenize.COMMENT and token.string.strip())
    with contextlib.suppress(tokenize.TokenError):  # the parser words these better
        for count, token in enumerate(code):
            if count > _MAX_TOKENS or len(token.string) > _MAX_TOKEN_CHARS:
                raise BoardFileError(
                    source, token.start[0], f"this is too long or nested too deeply; {_EXAMPLE}"
                )


def _entry(statement: ast.stmt, source: str) -> Entry:
    match statement:
        case ast.Assign(targets=[ast.Name(id=name)], value=ast.Dict(keys=keys, values=values)):
            items = [
                Entry(value.lineno, str(_literal(key or statement, source)), _literal(value, source))
                for key, value in zip(keys, values, strict=True)
            ]
            return Entry(statement.lineno, name, items)
        case ast.Assign(targets=[ast.Name(id=name)], value=value):
            return Entry(statement.lineno, name, _literal(value, source))
    raise BoardFileError(source, statement.lineno, f"this is not a plain assignment; {_EXAMPLE}")


def _literal(node: ast.expr | ast.stmt, source: str) -> object:
    match node:
        case ast.Constant(value=value):
            return value
        case ast.UnaryOp(op=ast.USub(), operand=ast.Constant(value=int(number))):
            return -number
        case ast.Name(id=word):  # typed without its quotes
            return word
    raise BoardFileError(
        source, node.lineno, 'write a plain value here: 17, "fc16", None, or for BUTTONS {"left": 2, ...}'
    )
