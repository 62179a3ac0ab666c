"""All that decides where a series of presses leads: menus, choices, defaults and timings.

Recordings of format 1 are such series, so the host replays them under its own copy of the first
edition. A change of behaviour therefore needs a datum here, for which that copy has the old value.
"""

from picotris.engine.modes import CLASSIC, MARATHON, SPRINT, ULTRA, ZEN, Mode
from picotris.ui.drawing import icons

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from picotris.game_round import Round, Spec
    from picotris.storage.keeper import Keeper


class Item:
    """An entry of a menu. It starts a mode, or else names a screen or one of that menu's own actions."""

    def __init__(self, target: "Mode | str", icon: bytearray, label: str = "") -> None:
        self.mode = target if isinstance(target, Mode) else None
        self.name = target.name if isinstance(target, Mode) else target
        self.icon = icon
        self.label = (label or self.name).encode()


class Setting(Item):
    """`default` is a value, or a function that gives it for a board.

    The menu offers `choices`. A settings file may hold any of `allowed`, where that is more.
    """

    def __init__(
        self,
        name: str,
        icon: bytearray,
        label: str,
        choices: "Sequence[Any]",
        default: object,
        allowed: "range | None" = None,
    ) -> None:
        super().__init__(name, icon, label)
        self.choices = choices
        self.default = default
        self.allowed = allowed or choices


class Edition:
    def __init__(
        self,
        *,
        main_menu: "tuple[Item, ...]",
        pause_menu: "tuple[Item, ...]",
        settings_menu: "tuple[Item, ...]",
        result_pages: "tuple[str, ...]",
        timeouts_ms: "dict[str, int]",
        after_attract: str,
        curtain_ms: int,
        deaf_ms: int,
        stuck_ms: int,
        handling: "dict[str, Any]",
    ) -> None:
        self.main_menu = main_menu
        self.pause_menu = pause_menu
        self.settings_menu = settings_menu
        self.result_pages = result_pages  # after the result itself
        self.way_back = Item("back", icons.QUIT)  # ends a menu on a board with no button that goes back
        self.timeouts_ms = timeouts_ms  # by screen, and under "" for the others; 0 is never
        self.after_attract = after_attract  # the screen that a press in the attract game opens
        self.curtain_ms = curtain_ms  # from a game's end to its result
        self.deaf_ms = deaf_ms  # in which a late press cannot skip that result
        self.stuck_ms = stuck_ms  # after which the panel set-up gives up on a `rotate` that stays down
        self.handling = handling  # what no setting changes
        self.modes = {item.name: item.mode for item in main_menu if item.mode}
        self.settings = {item.name: item for item in settings_menu if isinstance(item, Setting)}

    def icon_of(self, mode: Mode) -> bytearray:
        return next(item.icon for item in self.main_menu if item.name == mode.name)


def _dig_round(spec: "Spec", keeper: "Keeper | None") -> "Round":
    from picotris.rounds.dig import DigRound

    return DigRound(spec, keeper)


def _versus_round(spec: "Spec", keeper: "Keeper | None") -> "Round":
    from picotris.rounds.against_pico import AgainstPico

    return AgainstPico(spec, keeper)


DIG = Mode("dig", line_goal=18, levels_up=False, new_round=_dig_round)
VERSUS = Mode("versus", levels_up=False, has_opponent=True, first_screen="versus", new_round=_versus_round)

_OFF_ON = (False, True)

# Scripts press buttons, so a menu gains items only at its end.
CURRENT = Edition(
    main_menu=(
        Item(MARATHON, icons.MARATHON),
        Item(SPRINT, icons.SPRINT),
        Item(ULTRA, icons.ULTRA),
        Item(ZEN, icons.ZEN),
        Item(CLASSIC, icons.CLASSIC),
        Item("records", icons.TROPHY),
        Item("settings", icons.SLIDERS),
        Item("help", icons.HELP),
        Item(DIG, icons.DIG),
        Item(VERSUS, icons.VERSUS),
    ),
    pause_menu=(
        Item("resume", icons.PLAY),
        Item("restart", icons.RESTART, "new game"),
        Item("help", icons.HELP),
        Item("quit", icons.QUIT),
    ),
    settings_menu=(
        Setting("start_level", icons.LEVEL, "level at start", tuple(range(1, 21)), 1),
        Setting("brightness", icons.SUN, "brightness", tuple(range(16)), 2),
        Setting("ghost", icons.GHOST, "ghost", _OFF_ON, True),
        Setting(
            "repeat_delay_ms",
            icons.DELAY,
            "delay before repeat",
            (83, 100, 117, 133, 150, 167, 200, 250, 300),
            167,
            range(1, 1001),
        ),
        Setting(
            "repeat_rate_ms", icons.RATE, "rate of repeat", (0, 17, 33, 50, 67, 83, 100), 33, range(1001)
        ),
        Setting(
            "double_tap", icons.DROP, "double-tap drop", _OFF_ON, lambda board: "drop" not in board.controls
        ),
        Setting("sound", icons.NOTE, "sound", ("off", "effects", "music"), "effects"),
        Setting("sleep_minutes", icons.MOON, "sleep", (0, 1, 5, 10, 30, 60), 10, range(1441)),
        Item("setup", icons.TILES, "panel set-up"),
        Item("button_test", icons.BUTTON, "button test"),
        Item("reset", icons.CROSS),
        Setting("countdown", icons.COUNT, "countdown", _OFF_ON, False),
        Setting("soft_drop", icons.DOWN, "speed of soft drop", (0, 5, 10, 20, 40), 20, range(101)),
        Item("erase", icons.BIN, "erase records"),
    ),
    result_pages=("score", "level", "lines", "time", "pace", "tetrises", "t_spins", "longest_combo"),
    # "ready" outlasts the 50 ms that a stall counts for, so that what it loads and saves costs no game time.
    timeouts_ms={"": 60_000, "welcome": 15_000, "ready": 60, "pause": 0, "waiting": 0, "button_test": 6000},
    after_attract="menu",
    curtain_ms=600,
    deaf_ms=400,
    stuck_ms=8000,
    handling={
        "chord_ms": 50,
        "chord_at_once_ms": 10,
        "chord_hold_ms": 150,
        "double_tap_ms": 250,
        "long_turn_ms": 350,
    },
)
