"""The five best results of each mode on each size of well."""

from picotris.compat import const
from picotris.storage.files import JsonFile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picotris.edition import Edition
    from picotris.engine.modes import Mode
    from picotris.storage.files import Content

RECORDS_FILE = "records.json"
_PLACES = const(5)
_MAX_RESULT = const(999_999_999)


def sift_records(content: "Content", dropped: "list[str]", edition: "Edition") -> "Content":
    """The tables of modes that this release lacks stay in their order."""
    tables = content.pop("records", {})
    if not isinstance(tables, dict):
        dropped.append("records")
        return content
    kept = {}
    for name, table in tables.items():
        table = table if isinstance(table, list) else [table]
        results = [result for result in table if type(result) is int and 0 < result <= _MAX_RESULT]
        mode = edition.modes.get(name.lower().split(" ")[0])
        if mode:
            results = _ranked(results, mode)
        if len(results) < len(table) or name != name.lower():
            dropped.append(name)
        if results:
            kept[name] = results
    if kept:
        content["records"] = kept
    return content


def _ranked(results: "list[int]", mode: "Mode") -> "list[int]":
    return sorted(results, reverse=not mode.line_goal)[: _places(mode)]


def _places(mode: "Mode") -> int:
    return 1 if mode.has_opponent else _PLACES


class Records:
    """A result is a score, the milliseconds that a mode's line goal took, or the highest strength beaten."""

    def __init__(self, folder: str, well: "tuple[int, int]", edition: "Edition") -> None:
        self._well = f"{well[0]}x{well[1]}"
        self.file = JsonFile(
            folder + "/" + RECORDS_FILE, lambda content, dropped: sift_records(content, dropped, edition)
        )
        self._content = self.file.load()
        self.unsaved: "list[tuple[Mode | None, int]]" = []  # new results; no mode stands for erasing

    def best(self, mode: "Mode") -> "list[int]":
        tables: "dict[str, list[int]]" = self._with_unsaved(self._content.copy()).get("records", {})
        return tables.get(f"{mode.name} {self._well}", [])

    def add(self, mode: "Mode", result: int) -> int:
        """Returns its place from 1, or 0 for none."""
        ahead = sum(
            1 for other in self.best(mode) if (other <= result if mode.line_goal else other >= result)
        )
        if ahead == _places(mode) or not 0 < result <= _MAX_RESULT:
            return 0
        self.unsaved.append((mode, result))
        return ahead + 1

    def erase(self) -> None:
        """Those of this well. Another board's stay."""
        self.unsaved = [(None, 0)]

    def save(self) -> bool:
        content = self.file.update(self._with_unsaved)
        if content is not None:
            self._content, self.unsaved = content, []
        return content is not None

    def _with_unsaved(self, content: "Content") -> "Content":
        for mode, result in self.unsaved:
            tables = content.get("records", {}).copy()
            if mode:
                name = f"{mode.name} {self._well}"
                tables[name] = _ranked(tables.get(name, []) + [result], mode)
            else:
                tables = {name: tables[name] for name in tables if not name.endswith(" " + self._well)}
            content["records"] = tables
        return content
