"""Imports point one way, and only the `pico` modules touch the machine."""

import ast
import importlib.util
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[1] / "firmware" / "picotris"
MODULES = sorted(PACKAGE.rglob("*.py"))
BASICS = {"compat", "heap", "config", "layouts", "tile_map", "inks", "led_map", "__version__"}
MAY_IMPORT = {
    "engine": {"compat"},
    "drivers": BASICS,
    "link": {"compat"},
    "storage": BASICS | {"engine", "game_round", "errno", "json", "os"},
    "game_round": BASICS | {"engine"},
    "autoplay": BASICS | {"engine", "game_round"},
    "rounds": BASICS | {"engine", "game_round"},
    "ui": BASICS | {"engine", "game_round", "autoplay", "link", "rounds"},
    "edition": BASICS | {"engine", "rounds", "ui"},
    "app": BASICS | {"engine", "ui"},
    "runtime": BASICS | {"app", "edition", "drivers", "engine", "storage", "ui"},
    "pico": {
        "compat",
        "heap",
        "pico_parts",
        "runtime",
        "drivers",
        "engine",
        "storage",
        "machine",
        "time",
        "gc",
        "os",
        "select",
        "sys",
    },
    "pico_parts": BASICS | {"pico_leds", "drivers", "link", "machine", "time"},
    "config": {"compat", "engine", "layouts", "led_map"},
    "led_map": {"compat", "inks"},
    "pico_leds": {"compat", "machine", "rp2", "time"},
    "compat": {"io", "sys"},
    "heap": {"sys"},
}

HOST = Path(__file__).parents[1] / "host_sim" / "picotris_host"
# From the bottom up. Each may import only what stands on an earlier line, so no circle can form.
HOST_LAYERS = (
    {"common"},
    {"board"},
    {"board_file"},
    {"sim", "bundle"},
    {"recordings", "diagram"},
    {"terminal", "device", "emulator"},
    {"commands", "bench"},
    {"cli"},
    {"__init__", "__main__", "sim/recording"},  # for users only: no host module may import these
)


def run_time_imports(node):
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        yield from (f"{node.module}.{alias.name}" for alias in node.names)
    elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
        for child in ast.iter_child_nodes(node):
            yield from run_time_imports(child)


@pytest.mark.parametrize("path", MODULES, ids=lambda path: path.relative_to(PACKAGE).as_posix())
def test_a_module_imports_only_from_its_own_layer_and_those_below(path):
    layer = path.relative_to(PACKAGE).parts[0].removesuffix(".py")
    imports = run_time_imports(ast.parse(path.read_text()))
    used = {name.removeprefix("picotris.").split(".")[0] for name in imports}
    assert used - {layer} <= MAY_IMPORT.get(layer, {"compat"})


def host_part(module):
    """The name under which `HOST_LAYERS` lists a module: that of its folder, if it is in one."""
    path = "/".join(module.split(".")[1:3])
    return path if path in HOST_LAYERS[-1] else path.split("/")[0]


def host_parts_imported(source, package):
    """Every import counts, also a relative one, and one under `TYPE_CHECKING` or inside a function."""
    names = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            module = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            names += [f"{module}.{alias.name}" for alias in node.names]
    return {host_part(name) for name in names if name.startswith("picotris_host.")}


@pytest.mark.parametrize(
    "path", sorted(HOST.rglob("*.py")), ids=lambda path: path.relative_to(HOST).as_posix()
)
def test_a_host_module_imports_only_from_its_own_folder_and_those_below(path):
    module = ".".join(path.relative_to(HOST.parent).with_suffix("").parts)
    own = host_part(module)
    [level] = [level for level, layer in enumerate(HOST_LAYERS) if own in layer]
    used = host_parts_imported(path.read_text(encoding="utf-8"), package=module.rpartition(".")[0])
    assert used - {own} <= set().union(*HOST_LAYERS[:level])


@pytest.mark.parametrize(
    "source",
    [
        "if TYPE_CHECKING:\n    from picotris_host.sim.panel import Panel",
        "def later():\n    import picotris_host.sim.panel",
        "from picotris_host import sim",
        "from ..sim import panel",
    ],
)
def test_a_host_import_counts_wherever_and_however_it_is_written(source):
    assert host_parts_imported(source, package="picotris_host.board") == {"sim"}
