"""The five best results of each mode on each size of well."""

from picotris.compat import const
from picotris.storage.files import JsonFile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picotris.engine.game import Game
    from picotris.engine.modes import Mode
    from picotris.storage.files import Content

RECORDS_FILE = "records.json"
_PLACES = const(5)
_MAX_RESULT = const(999_999_999)


def check_records(content: "Content") -> bool:
    tables = content.get("records")
    return isinstance(tables, dict) and all(
        isinstance(table, list)
        and len(table) <= _PLACES
        and all(type(result) is int and 0 < result <= _MAX_RESULT for result in table)
        for table in tables.values()
    )


class Records:
    """A result is a score, or the milliseconds that a mode's line goal took."""

    def __init__(self, folder: str, well: "tuple[int, int]") -> None:
        self._well = f"{well[0]}x{well[1]}"
        self._file = JsonFile(folder + "/" + RECORDS_FILE)
        self._tables: "dict[str, list[int]]" = self._file.load(check_records).get("records", {})
        self.unsaved = False

    def best(self, mode: "Mode") -> "list[int]":
        return self._tables.get(f"{mode.name} {self._well}", [])

    def add(self, game: "Game") -> int:
        """Count a game that has ended or was left. Returns its place from 1, or 0 for none."""
        mode = game.mode
        result = game.time_ms if mode.line_goal else game.score
        left_early = mode.time_limit_ms and not game.over
        if not mode.has_records or not result or game.lines < mode.line_goal or left_early:
            return 0
        table = self.best(mode)
        ahead = sum(1 for other in table if (other <= result if mode.line_goal else other >= result))
        if ahead == _PLACES:
            return 0
        self._tables = self._tables.copy()
        self._tables[f"{mode.name} {self._well}"] = (table[:ahead] + [result] + table[ahead:])[:_PLACES]
        self.unsaved = True
        return ahead + 1

    def save(self) -> bool:
        self.unsaved = False
        return self._file.save({"records": self._tables})
