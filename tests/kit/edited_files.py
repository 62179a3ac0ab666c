"""Stored files as people edit and save them: the bytes, what must be read, and the keys that are dropped."""

WIRING = {"for": "8x32 fc16 zigzag 90", "modules": [[3, 0], [1, 5], [0, 2], [2, 7]]}
_GOOD = '{"version": 1, "mode": "sprint", "wiring": {"for": "8x32 fc16 zigzag 90", "modules": [[3, 0], [1, 5], [0, 2], [2, 7]]}}'  # noqa: E501
_CONTENT = {"mode": "sprint", "wiring": WIRING}


def _with(entry):
    return _GOOD.replace("1, ", f"1, {entry}, ", 1).encode()


SETTINGS = {
    "minutes between the choices": (_with('"sleep_minutes": 15'), _CONTENT | {"sleep_minutes": 15}, []),
    "a delay between them": (_with('"repeat_delay_ms": 120'), _CONTENT | {"repeat_delay_ms": 120}, []),
    "capitals": (_with('"Sound": "Music"'), _CONTENT | {"sound": "music"}, []),
    "a word without quotes": (_with('"sound": off'), _CONTENT | {"sound": "off"}, []),
    "a number in quotes": (_with('"brightness": "3"'), _CONTENT | {"brightness": 3}, []),
    "a whole number with a point": (_with('"brightness": 3.0'), _CONTENT | {"brightness": 3}, []),
    "Python's False": (_with("'ghost': False"), _CONTENT | {"ghost": False}, []),
    "the menu's word": (_with('"ghost": "OFF"'), _CONTENT | {"ghost": False}, []),
    "a comment": (_with('"ghost": false // not: true, \n'), _CONTENT | {"ghost": False}, []),
    "a comment above": (b'# {"start_level": 3}\n{"start_level": 9}', {"start_level": 9}, []),
    "two comments above": (b'// {"ghost": false}\r\n # {\r\n' + _GOOD.encode(), _CONTENT, []),
    "a block comment above": (b'/*\n{"ghost": false}\n*/ ' + _GOOD.encode(), _CONTENT, []),
    "a block comment within": (
        _with('/*\n"sound": "off",\n*/ "ghost": off'),
        _CONTENT | {"ghost": False},
        [],
    ),
    "no version": (_GOOD.replace('"version": 1, ', "").encode(), _CONTENT, []),
    "no commas": (_GOOD.replace(",", "").encode(), _CONTENT, []),
    "UTF-16": (_GOOD.replace(", ", ",\r\n").encode("utf-16"), _CONTENT, []),
    "curly quotes": (_GOOD.replace('"', "\u201d").encode(), _CONTENT, []),
    "a code fence": (f"```json\n{_GOOD}\n```\n".encode(), _CONTENT, []),
    "no-break spaces": (_GOOD.replace("32 fc", "32\u00a0fc").encode(), _CONTENT, []),
    "too bright": (_with('"brightness": 16'), _CONTENT, ["brightness"]),
    "a negative delay": (_with('"repeat_delay_ms": -5'), _CONTENT, ["repeat_delay_ms"]),
    "an unknown mode": (_GOOD.replace("sprint", "sprunt").encode(), {"wiring": WIRING}, ["mode"]),
    "another key": (_with('"gost": false'), _CONTENT | {"gost": False}, []),
    "a value left out": (_with('"ghost": '), _CONTENT, ["ghost"]),
    "a list for a value": (_with('"ghost": [true]'), _CONTENT, ["ghost"]),
    "a tile twice": (_GOOD.replace("[3, 0]", "[2, 0]").encode(), {"mode": "sprint"}, ["wiring"]),
    "its last bracket lost": (_GOOD[:-1].encode(), _CONTENT, ["file"]),
}


def _table(results):
    return ('{"version": 1, "records": {"marathon 8x24": ' + results + ', "sprint 8x24": [9, 7]}}').encode()


def _records(marathon):
    return {"records": {"marathon 8x24": marathon, "sprint 8x24": [7, 9]}}


RECORDS = {
    "out of order": (_table("[10, 20, 30, 40, 90000]"), _records([90_000, 40, 30, 20, 10]), []),
    "a trailing comma": (_table("[5000, 400,]"), _records([5000, 400]), []),
    "a comment above": (b"# " + _table("[3]") + b"\n" + _table("[9]"), _records([9]), []),
    "no list": (_table("5000"), _records([5000]), []),
    "in capitals": (_table("[5000]").upper(), _records([5000]), []),
    "a zero": (_table("[5000, 0, 400]"), _records([5000, 400]), ["marathon 8x24"]),
    "a word": (_table('[5000, "me"]'), _records([5000]), ["marathon 8x24"]),
    "six": (_table("[1, 2, 3, 4, 5, 6]"), _records([6, 5, 4, 3, 2]), ["marathon 8x24"]),
    "cut off in a number": (_table("[5000, 400]")[:-29], {"records": {"marathon 8x24": [5000]}}, ["file"]),
}
