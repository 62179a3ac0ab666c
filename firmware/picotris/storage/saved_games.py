"""Paused games, each in a file of its own, so that one that cannot be used is in nobody's way."""

import json
import os

from picotris.storage import files

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picotris.game.modes import Mode
    from picotris.game.round import Round
    from picotris.menus import Edition
    from picotris.storage.files import Content
    from picotris.storage.records import Records


class SavedGames:
    def __init__(self, folder: str, well: "tuple[int, int]", edition: "Edition", records: "Records") -> None:
        self._folder = folder
        self._well = well
        self._prefix = f"game-{well[0]}x{well[1]}-"
        self._waiting: "dict[str, list[str]]" = {}  # by mode, the files that may hold a game
        self._paths: "dict[Round, str]" = {}
        # The rounds that are still to be written: with None if paused, and with their result if finished.
        self._changes: "dict[Round, int | None]" = {}
        self._finished: "list[str]" = []
        self.unsaved = False
        try:
            names = sorted(name for name in os.listdir(folder) if name.startswith(self._prefix))
        except OSError:
            names = []
        for name in names:
            if name.endswith(".json"):
                self._look_at(f"{folder}/{name}", edition, records)

    def has(self, mode: "Mode") -> bool:
        return bool(self._waiting.get(mode.name))

    def take(self, mode: "Mode", options: "dict[str, Any]") -> "Round | None":
        """Returns the saved round of this mode, if there is one. A damaged file is left as it is."""
        from picotris.game.round import Spec

        while self.has(mode):
            path = self._waiting[mode.name].pop(0)
            content = _read(path)
            try:
                spec = Spec(mode, self._well, content["level"], content["seed"], options, content["position"])
                round_ = spec.new_round()
            except (KeyError, TypeError, ValueError):
                continue
            self._paths[round_] = path
            return round_
        return None

    def offer_again(self) -> None:
        """After a crash the rounds in memory are gone, so offer their files again."""
        self.save()
        for round_, path in self._paths.items():
            self._waiting.setdefault(round_.spec.mode.name, []).insert(0, path)
        self._paths, self._changes = {}, {}

    def keep(self, round_: "Round") -> None:
        self._changes[round_] = None
        self.unsaved = True

    def close(self, round_: "Round", result: int) -> None:
        self._changes.pop(round_, None)
        if round_ in self._paths:
            self._changes[round_] = result
            self.unsaved = True

    def save(self) -> bool:
        for round_, result in list(self._changes.items()):
            try:
                self._write(round_, result)
            except (OSError, MemoryError):
                return False
            del self._changes[round_]
            if result is not None:
                self._finished.append(self._paths.pop(round_))
        return True

    def remove_finished(self) -> bool:
        try:
            while self._finished:
                if files.exists(self._finished[-1]):
                    os.remove(self._finished[-1])
                self._finished.pop()
        except OSError:
            return False
        self.unsaved = bool(self._changes)
        return True

    def _look_at(self, path: str, edition: "Edition", records: "Records") -> None:
        content = _read(path)
        mode = edition.modes.get(str(content.get("mode")))
        result = content.get("result")
        if mode and "position" in content:
            self._waiting.setdefault(mode.name, []).append(path)
        elif mode and type(result) is int:  # the power was cut while this game's result was being filed
            if result not in records.best(mode):
                records.add(mode, result)
            self._finished.append(path)
            self.unsaved = True

    def _write(self, round_: "Round", result: "int | None") -> None:
        spec = round_.spec
        content: "Content" = {"version": files.FORMAT_VERSION, "mode": spec.mode.name, "result": result}
        if result is None:
            content = dict(content, level=spec.level, seed=spec.seed, position=round_.position())
            del content["result"]
        if round_ not in self._paths:
            number = 1
            while files.exists(path := f"{self._folder}/{self._prefix}{spec.mode.name}-{number}.json"):
                number += 1
            self._paths[round_] = path
        if _read(self._paths[round_]) != content:
            files.replace(self._paths[round_], json.dumps(content).encode())


def _read(path: str) -> "Content":
    """The file's content. It counts as empty if it is damaged or from a later release."""
    try:
        content = json.loads(files.read(path) or b"")
    except (OSError, ValueError, TypeError, RuntimeError, MemoryError):
        return {}
    return content if isinstance(content, dict) and content.get("version") == files.FORMAT_VERSION else {}
