"""The best results of each mode on each size of well."""

from picotris.compat import const
from picotris.storage.files import JsonFile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picotris.game.modes import Mode
    from picotris.menus import Edition
    from picotris.storage.files import Content

RECORDS_FILE = "records.json"
_MAX_RESULT = const(999_999_999)


def valid_records(content: "Content", dropped: "list[str]", edition: "Edition") -> "Content":
    """Drop what is no result, and sort each table. The table of an unknown mode keeps its order."""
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
            results = mode.best_of(results)
        if len(results) < len(table) or name != name.lower():
            dropped.append(name)
        if results:
            kept[name] = results
    if kept:
        content["records"] = kept
    return content


class Records:
    """A result is a whole number, such as a score or a time in ms. Its mode says which results are best."""

    def __init__(self, folder: str, well: "tuple[int, int]", edition: "Edition") -> None:
        self._well = f"{well[0]}x{well[1]}"
        self.file = JsonFile(
            folder + "/" + RECORDS_FILE, lambda content, dropped: valid_records(content, dropped, edition)
        )
        self._content = self.file.load()
        self.unsaved: "list[tuple[Mode | None, int]]" = []  # new results; one without a mode means erase

    def best(self, mode: "Mode") -> "list[int]":
        tables: "dict[str, list[int]]" = self._with_unsaved(self._content.copy()).get("records", {})
        return tables.get(f"{mode.name} {self._well}", [])

    def add(self, mode: "Mode", result: int) -> int:
        """Returns the result's place, counted from 1, or 0 if it is not among the best."""
        ahead = sum(
            1 for other in self.best(mode) if (other <= result if mode.record_is_time else other >= result)
        )
        if ahead == mode.record_places or not 0 < result <= _MAX_RESULT:
            return 0
        self.unsaved.append((mode, result))
        return ahead + 1

    def erase(self) -> None:
        """Erase the records for this size of well, and keep the others."""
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
                tables[name] = mode.best_of(tables.get(name, []) + [result])
            else:
                tables = {name: tables[name] for name in tables if not name.endswith(" " + self._well)}
            content["records"] = tables
        return content
