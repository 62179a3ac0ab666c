"""What the game loop asks of a mode and of its rule set. Only the type checker reads this file."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from picotris.engine.lock import Lock
    from picotris.engine.piece import Kicks, Piece
    from picotris.engine.position import Position

    class Rules(Protocol):
        """One instance serves one game. Its constructor takes the seed."""

        kicks: Kicks
        """The nudges that are tried when a piece turns. `piece.py` explains the table."""
        previews: int
        """How many next pieces the player may know, from 0 up. A panel shows as many as it has room for."""
        has_hold: bool
        has_ghost: bool
        keeps_early_presses: bool
        """Whether a turn or hold that is pressed between two pieces acts on the next."""
        last_level: int
        """The level rises no further than this."""
        drop_points: int
        """For each row of a soft drop; a hard drop scores twice as much."""
        drop_guard_ms: int
        """How long a hard drop is ignored after a piece locked by itself."""

        def declare_saved(self, position: Position) -> None:
            """List each field that changes during a game, as `position.py` explains, so that it is saved."""

        def deal(self) -> int:
            """The kind of the next piece."""

        def enter(self, piece: Piece, kind: int) -> bool:
            """Put a new piece at its start, and say whether it fits. The autoplayer calls this too."""

        def begin_wait(self) -> None:
            """A new piece is in play."""

        def restarts_wait(self, piece: Piece, resting: bool, steered: bool) -> bool:
            """The piece has appeared, fallen or been steered: does the wait for its next step start again?

            It is not asked about a shift in the air before the piece has first rested.
            """

        def row_us(self, level: int, soft: int) -> int:
            """How long a piece takes to fall one row. `soft` is the soft drop's speed, or 0."""

        def rest_us(self, row_us: int) -> int:
            """How long a resting piece waits before it locks."""

        def pause_us(self, row_us: int, lines: int, dropped: bool) -> int:
            """The time from a lock to the next piece."""

        def tops_out(self, piece: Piece) -> bool:
            """Whether locking the piece where it is ends the game."""

        def spin(self, piece: Piece, kick: int) -> int:
            """Zero unless the piece locks as a spin. `kick` is NO_TURN unless its last move was a turn."""

        def points(self, level: int, lock: Lock) -> int:
            """The score of a lock that cleared lines or was a spin."""

    class GameMode(Protocol):
        """The part of a `Mode` that the game loop needs. `game/modes.py` explains each field."""

        name: str
        line_goal: int
        time_limit_ms: int
        levels_up: bool
        empties_full_well: bool

        def new_rules(self, seed: int) -> Rules: ...
