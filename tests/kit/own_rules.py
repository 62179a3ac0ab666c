"""Rule sets such as a user might write."""

from picotris.engine.dice import Dice
from picotris.engine.modern import Modern


class WithoutSaving:
    """Written from `engine/rules.py` alone. It is slower than any shipped rules, and has more kicks."""

    kicks = ((((0, -40),) * 5 + ((0, 0),),) * 4,) * 7  # only the sixth can fit
    previews = 2
    has_hold = has_ghost = True
    keeps_early_presses = False
    last_level = 5
    drop_points = drop_guard_ms = 0

    def __init__(self, seed):
        self.chance = Dice(seed)

    def deal(self):
        return self.chance.below(7)

    def enter(self, piece, kind):
        piece.begin(kind, 0, 4)
        return piece.fits()

    def begin_wait(self):
        pass

    def restarts_wait(self, piece, resting, steered):
        return False

    def row_us(self, level, soft):
        return 50_000 if soft else 3_000_000

    def rest_us(self, row_us):
        return 500_000

    def pause_us(self, row_us, lines, dropped):
        return 0

    def tops_out(self, piece):
        return False

    def spin(self, piece, kick):
        return 0

    def points(self, level, lock):
        return lock.lines


class FromTheContract(WithoutSaving):
    def declare_saved(self, position):
        self.chance.declare_saved(position, "chance")


class WithATakenKey(Modern):
    def declare_saved(self, position):
        super().declare_saved(position)
        position.number("lines", 3, 0, 9)
