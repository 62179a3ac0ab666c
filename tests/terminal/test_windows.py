"""blessed's own Windows code, over a stand-in for the console."""

import importlib
import io
import sys
from types import SimpleNamespace

import jinxed
import pytest

from picotris_host.terminal.keys import read_keys

KEY_EVENT, FOCUS_EVENT = 0x01, 0x10
MODULES = ("blessed.win_terminal", "picotris_host.terminal.windows")


def key(character, down=True, count=1):
    event = SimpleNamespace(bKeyDown=down, wRepeatCount=count, uChar=character)
    return SimpleNamespace(EventType=KEY_EVENT, Event=SimpleNamespace(KeyEvent=event))


SHIFT, FOCUS = key("\0"), SimpleNamespace(EventType=FOCUS_EVENT)


@pytest.fixture
def keys_from(monkeypatch):
    records = []
    console = SimpleNamespace(peek=lambda: records[0] if records else None, read=lambda: records.pop(0))
    win32 = SimpleNamespace(KEY_EVENT=KEY_EVENT, VTMODE_SUPPORTED=True, ConsoleInput=lambda fd: console)
    monkeypatch.setattr(jinxed, "win32", win32, raising=False)
    monkeypatch.setattr(sys, "stdin", SimpleNamespace(fileno=lambda: 0))
    with monkeypatch.context() as importing:
        importing.setitem(sys.modules, "msvcrt", SimpleNamespace())
        for name in MODULES:
            importing.delitem(sys.modules, name, raising=False)
        windows = importlib.import_module(MODULES[1])
        for name in MODULES:
            del sys.modules[name]
    terminal = windows.WindowsTerminal("xterm-256color", io.StringIO(), force_styling=True)
    terminal._keyboard_fd = -1  # blessed looks for keys, but cannot read them as a file

    def read(*arrived):
        records.extend(arrived)
        keys = [event.key for event in read_keys(terminal, 0, reports_release=False)]
        assert not records
        return keys

    return read


def test_ctrl_z_is_a_key_and_not_the_end_of_the_input(keys_from):
    assert keys_from(key("\x1a"), key("a")) == ["ctrl-z", "a"]
    assert keys_from(key("d")) == ["d"]


def test_a_bare_shift_is_passed_over_without_waiting_for_a_character(keys_from):
    assert keys_from(SHIFT, SHIFT) == []
    assert keys_from(SHIFT, key("A"), key("A", down=False), FOCUS, SHIFT) == ["a"]


def test_arrows_merged_records_and_other_alphabets_arrive(keys_from):
    assert keys_from(*map(key, "\x1b[D"), key(" ", count=2), key("й")) == ["left", "space", "space", "q"]
