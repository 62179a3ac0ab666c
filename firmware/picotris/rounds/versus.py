"""A round against an opponent, and the contract with that opponent."""

from picotris.compat import const
from picotris.engine.game import ENDED, LOCKED, SPAWNED
from picotris.engine.versus import VersusGame
from picotris.game_round import Round

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picotris.game_round import Spec
    from picotris.storage.keeper import Keeper

# What the opponent did, for `VersusRound.hear` and the recorders. Add a number up to 255.
GARBAGE = const(0x200)  # the rows of one attack, at least 1
HEIGHT = const(0x300)  # of its stack, in rows of the player's well
OUTCOME = const(0x400)  # the player's: WON, LOST or DRAWN

_IDLE_MS = const(60_000)


class Opponent:
    """The round calls these methods, and the opponent calls the round's `hear`, at any time.

    None of them may allocate, or take much over a millisecond. To learn that the round pauses, resumes
    or finishes, join its `recorders`. This base does nothing, and so stands in for an opponent in a replay.
    """

    game: "VersusGame | None" = None  # if it is played here

    def join(self, round_: "VersusRound") -> None:
        """The round is being made. This one may allocate."""
        self.round = round_

    def advance(self, ms: int) -> int:
        """Returns the most ms that may pass before the next call, at least 1.

        The first call has 0 ms. No time passes in a countdown or a pause.
        """
        return _IDLE_MS

    def on_attack(self, rows: int) -> None:
        """The player sends these, after cancelling."""

    def on_height(self, rows: int) -> None:
        """The player's stack has this height now."""

    def on_top_out(self) -> None:
        """The player's well is full. The round goes on giving time until it hears the OUTCOME."""


class VersusRound(Round):
    """All that it hears goes to its recorders, so a replay needs no opponent.

    The option `strength` is the Pico's, or 0 for any other opponent.
    """

    game_class = VersusGame
    game: VersusGame
    is_resumable = False

    def __init__(self, spec: "Spec", keeper: "Keeper | None", opponent: Opponent) -> None:
        super().__init__(spec, keeper)
        self.opponent = opponent
        self._height = -1
        self._turn_ms = self._wait_ms = 0  # from the opponent's last turn to its next, and from now
        self._in_play = self._advance, self._due_ms, self._handling.handle
        self.advance, self.due_ms, self._handle = self._in_play
        opponent.join(self)

    def start(self) -> None:
        super().start()
        if not self._wait_ms:  # unless it was saved between two turns
            self._give_turn()

    def hear(self, event: int) -> None:
        if self.finished:
            return
        self._record(event)
        kind, number = event & 0xFF00, event & 0xFF
        if kind == GARBAGE:
            self.game.receive(number)
        elif kind == HEIGHT:
            self.game.see_opponent(number)
        else:
            self.game.decide(number)
            self.finish()

    def result(self) -> int:
        """The strength that was beaten."""
        return int(self.spec.options["strength"]) if self.game.reached_goal() else 0

    def _advance(self, ms: int) -> None:
        if not self.game.over:
            self._handling.advance(ms)
        self._wait_ms -= ms
        if not (self._wait_ms or self.finished):
            self._give_turn()

    def _due_ms(self) -> int:
        return self._wait_ms if self.game.over else min(self._wait_ms, self._handling.due_ms())

    def _give_turn(self) -> None:
        self._turn_ms = self._wait_ms = min(self.game.keep_level(), self.opponent.advance(self._turn_ms))

    def _tell(self, event: int) -> None:
        for listener in self.listeners:
            listener(event)
        game = self.game
        if event == LOCKED and game.attack:
            self.opponent.on_attack(game.attack)
        elif event == SPAWNED and game.height() != self._height:
            self._height = game.height()
            self.opponent.on_height(self._height)
        elif event == ENDED and not game.outcome:
            self.opponent.on_top_out()
