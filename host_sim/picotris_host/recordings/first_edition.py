"""The first release's menus, choices, defaults and timings, under which format 1 is replayed.

It is a literal copy on purpose. Change it only to give a new datum the value that keeps the old behaviour.
"""

from picotris.edition import Edition, Item, Setting
from picotris.engine.classic import Classic
from picotris.engine.modern import Modern
from picotris.engine.modes import Mode
from picotris.ui.drawing import icons

FIRST_EDITION = Edition(
    main_menu=(
        Item(Mode("marathon", Modern, uses_start_level=True), icons.MARATHON),
        Item(Mode("sprint", Modern, line_goal=40), icons.SPRINT),
        Item(Mode("ultra", Modern, time_limit_ms=120_000), icons.ULTRA),
        Item(Mode("zen", Modern, levels_up=False, empties_full_well=True, has_records=False), icons.ZEN),
        Item(Mode("classic", Classic), icons.CLASSIC),
        Item("records", icons.TROPHY),
        Item("settings", icons.SLIDERS),
        Item("help", icons.HELP),
    ),
    pause_menu=(
        Item("resume", icons.PLAY),
        Item("restart", icons.RESTART),
        Item("help", icons.HELP),
        Item("quit", icons.QUIT),
    ),
    settings_menu=(
        Setting("start_level", icons.LEVEL, "start level", tuple(range(1, 21)), 1),
        Setting("brightness", icons.SUN, "brightness", tuple(range(16)), 2),
        Setting("ghost", icons.GHOST, "ghost", (False, True), True),
        Setting(
            "repeat_delay_ms", icons.DELAY, "repeat delay", (83, 100, 117, 133, 150, 167, 200, 250, 300), 167
        ),
        Setting("repeat_rate_ms", icons.RATE, "repeat rate", (0, 17, 33, 50, 67, 83, 100), 33),
        Setting(
            "double_tap",
            icons.DROP,
            "double-tap drop",
            (False, True),
            lambda board: "drop" not in board.buttons,
        ),
        Setting("sound", icons.NOTE, "sound", ("off", "effects", "music"), "effects"),
        Setting("sleep_minutes", icons.MOON, "sleep", (0, 1, 5, 10, 30, 60), 10),
        Item("setup", icons.TILES, "panel set-up"),
        Item("button_test", icons.BUTTON, "button test"),
        Item("reset", icons.CROSS),
    ),
    result_pages=(),
    timeouts_ms={"": 60_000, "welcome": 15_000, "ready": 60, "pause": 0, "button_test": 6000},
    after_attract="welcome",
    curtain_ms=600,
    deaf_ms=400,
    stuck_ms=8000,
    handling={
        "chord_ms": 50,
        "chord_at_once_ms": 50,
        "chord_hold_ms": 0,
        "double_tap_ms": 250,
        "long_turn_ms": 0,
        "countdown": False,
        "soft_drop": 20,
    },
)
