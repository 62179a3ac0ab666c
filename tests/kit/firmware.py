"""The firmware's source, for the tests that look at all of it."""

import ast
import re
from pathlib import Path

import picotris

PACKAGE = Path(picotris.__file__).parent


def _module_name(path):
    return ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__")


SOURCES = {_module_name(path): path.read_text() for path in sorted(PACKAGE.rglob("*.py"))}
TREES = {module: ast.parse(source) for module, source in SOURCES.items()}
SCREEN_NAMES = sorted(re.findall(r'^    name = "(\w+)"', "\n".join(SOURCES.values()), re.MULTILINE))
