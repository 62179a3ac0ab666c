"""The best results of each mode on each size of well."""

from picotris.compat import const
from picotris.storage.files import JsonFile, exists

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
        self._next: "Content | None" = None  # what is being written
        # The mode, the result and the file of each new result. An entry without a mode means erase.
        self.unsaved: "list[tuple[Mode | None, int, str]]" = []

    def best(self, mode: "Mode") -> "list[int]":
        content = self._with_unsaved(self._content.copy(), len(self.unsaved))
        tables: "dict[str, list[int]]" = content.get("records", {})
        return tables.get(f"{mode.name} {self._well}", [])

    def place(self, mode: "Mode", result: int) -> int:
        """The place that a new result would take, counted from 1, or 0 if it is not among the best."""
        ahead = sum(
            1 for other in self.best(mode) if (other <= result if mode.record_is_time else other >= result)
        )
        return ahead + 1 if ahead < mode.record_places and 0 < result <= _MAX_RESULT else 0

    def add(self, mode: "Mode", result: int, path: str = "") -> int:
        """Returns the result's place. `path` is any `.result` file that holds it until it is saved."""
        place = self.place(mode, result)
        if place:
            self.unsaved.append((mode, result, path))
        return place

    def erase(self) -> None:
        """Erase the records for this size of well, and keep the others."""
        self.unsaved.append((None, 0, ""))

    def save(self) -> bool:
        """The new records are written into a result's own file, which is then renamed to `records.json`.

        So one step both counts the result and removes its file, and no power cut can come between the two.
        """
        while self.unsaved:
            path = self.unsaved[0][2]
            if not path or exists(path):  # or else another simulator has counted it
                content = self.file.update(self._change, path)
                if content is None:
                    return False
                self._content = content
            self.unsaved.pop(0)
            self._next = None
        return True

    def _change(self, content: "Content") -> "Content":
        """Add the oldest unsaved result, unless a save that Ctrl-C cut short has written it already."""
        if content != self._next:
            self._next = content = self._with_unsaved(content, 1)
        return content

    def _with_unsaved(self, content: "Content", count: int) -> "Content":
        for mode, result, _ in self.unsaved[:count]:
            tables = content.get("records", {}).copy()
            if mode:
                name = f"{mode.name} {self._well}"
                tables[name] = mode.best_of(tables.get(name, []) + [result])
            else:
                tables = {name: tables[name] for name in tables if not name.endswith(" " + self._well)}
            content["records"] = tables
        return content
