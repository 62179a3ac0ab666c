"""The ways to play: a rule set, and what ends or levels the game."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from picotris.engine.rules import Rules
    from picotris.game_round import Round, Spec
    from picotris.storage.keeper import Keeper


# A rule set is loaded with its first game, which keeps the start-up short and the other off the heap.
def modern(seed: int) -> "Rules":
    from picotris.engine.modern import Modern

    return Modern(seed)


def classic(seed: int) -> "Rules":
    from picotris.engine.classic import Classic

    return Classic(seed)


class Mode:
    def __init__(
        self,
        name: str,
        rules: "Callable[[int], Rules]" = modern,
        *,
        line_goal: int = 0,
        time_limit_ms: int = 0,
        levels_up: bool = True,
        empties_full_well: bool = False,
        uses_start_level: bool = False,
        has_records: bool = True,
        has_opponent: bool = False,
        first_screen: str = "ready",
        new_round: "Callable[[Spec, Keeper | None], Round] | None" = None,
    ) -> None:
        self.name = name
        self.rules = rules
        self.line_goal = line_goal
        self.time_limit_ms = time_limit_ms
        self.levels_up = levels_up
        self.empties_full_well = empties_full_well
        self.uses_start_level = uses_start_level
        self.has_records = has_records
        self.has_opponent = has_opponent
        self.first_screen = first_screen  # opened with the mode, to begin a game
        self.new_round = new_round  # where a plain `Round` will not do


MARATHON = Mode("marathon", uses_start_level=True)
SPRINT = Mode("sprint", line_goal=40)
ULTRA = Mode("ultra", time_limit_ms=120_000)
ZEN = Mode("zen", levels_up=False, empties_full_well=True, has_records=False)
CLASSIC = Mode("classic", classic)

# What the autoplayer plays.
ATTRACT = Mode("attract", levels_up=False, has_records=False)
