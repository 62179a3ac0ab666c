"""A game on the panel."""

from picotris.engine.game import ENDED, FOUR_LINES, LOCKED, NEW_LEVEL, Game
from picotris.engine.modes import MODES
from picotris.ui import sound
from picotris.ui.game_view import CURTAIN_FRAMES, FRAME_MS
from picotris.ui.handling import Handling
from picotris.ui.screens.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picotris.ui.autoplay import Autoplay


class Ready(Screen):
    """A moment to load and save before the first piece. It outlasts the 50 ms that a stall counts for."""

    timeout_ms = FRAME_MS
    after_timeout = "play"
    loads_too = ("play", "pause", "help")
    shows_notices = False

    def paint(self, frame: int) -> None:
        self.context.canvas.clear()


class GameScreen(Screen):
    """Shows the game that `player` plays, and changes to `after_game` when its curtain has closed."""

    may_save = False
    shows_notices = False
    after_game: str
    player: "Handling | Autoplay"

    def begin(self, player: "Handling | Autoplay") -> None:
        context = self.context
        self.player = player
        self.game = context.game = player.game
        self.view = context.view
        self.view.begin(self.game, context.settings.values["ghost"])
        self.game.start()

    def on_event(self, event: int) -> None:
        self.view.on_event(event)
        if self.context.observer:
            self.context.observer(self.game, event)

    def due_ms(self) -> int:
        due_ms = FRAME_MS if self.game.over else self.player.due_ms()
        return due_ms if due_ms < self.view.due_ms else self.view.due_ms

    def advance(self, ms: int) -> "str | None":
        self.view.due_ms -= ms
        if not self.view.due_ms:
            self.view.tick()
        if self.game.over:
            return self.after_game if self.view.curtain_frame == CURTAIN_FRAMES else None
        self.player.advance(ms)
        return None

    def draw(self) -> bool:
        return self.view.draw()


class Play(GameScreen):
    after_game = "result"
    player: Handling

    def before_sleep(self) -> str:
        return "result" if self.game.over else "pause"

    def enter(self, origin: str) -> None:
        if origin == "ready":
            self._begin_new_game()
        self.view.stale = True
        self.context.sound.resume_music()

    def _begin_new_game(self) -> None:
        context = self.context
        values = context.settings.values
        mode = next(mode for mode in MODES if mode.name == values["mode"])
        level = values["start_level"] if mode.uses_start_level else 1
        game = Game(mode, context.well, context.take_seed(), level, self.on_event)
        context.sound.begin_game(values["sound"])
        delay_ms, rate_ms = values["repeat_delay_ms"], values["repeat_rate_ms"]
        self.begin(Handling(game, context.sound, delay_ms, rate_ms, values["double_tap"]))

    def leave(self) -> None:
        self.player.let_go()
        if not self.game.over:
            self.context.sound.hush()

    def handle(self, pressed: int, held: int) -> "str | None":
        if pressed:
            self.view.ghost_frame = 0
            self.view.steered = self.game.in_play
        return "pause" if self.player.handle(pressed, held) and not self.game.over else None

    def on_event(self, event: int) -> None:
        super().on_event(event)
        if event == LOCKED:
            self.context.sound.cue = _lock_effect(self.game)
        elif event == ENDED:
            self.context.sound.hush()
            self.context.sound.cue = sound.LEVEL if self.game.reached_goal() else sound.GAME_OVER


def _lock_effect(game: Game) -> "tuple[int, ...]":
    if game.feats & FOUR_LINES:
        return sound.FANFARE
    if game.feats & NEW_LEVEL:
        return sound.LEVEL
    return sound.CLEAR if game.full_rows else sound.LOCK
