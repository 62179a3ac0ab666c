"""The ways to play: a rule set, and what ends or levels the game."""

from picotris.engine.classic import Classic
from picotris.engine.modern import Modern

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from picotris.engine.rules import Rules


class Mode:
    def __init__(
        self,
        name: str,
        rules: "Callable[[int], Rules]" = Modern,
        *,
        line_goal: int = 0,
        time_limit_ms: int = 0,
        levels_up: bool = True,
        empties_full_well: bool = False,
        uses_start_level: bool = False,
        has_records: bool = True,
    ) -> None:
        self.name = name
        self.rules = rules
        self.line_goal = line_goal
        self.time_limit_ms = time_limit_ms
        self.levels_up = levels_up
        self.empties_full_well = empties_full_well
        self.uses_start_level = uses_start_level
        self.has_records = has_records


MARATHON = Mode("marathon", uses_start_level=True)
SPRINT = Mode("sprint", line_goal=40)
ULTRA = Mode("ultra", time_limit_ms=120_000)
ZEN = Mode("zen", levels_up=False, empties_full_well=True, has_records=False)
CLASSIC = Mode("classic", Classic)

# In the order of the menu.
MODES = (MARATHON, SPRINT, ULTRA, ZEN, CLASSIC)

# What the autoplayer plays.
ATTRACT = Mode("attract", levels_up=False, has_records=False)
