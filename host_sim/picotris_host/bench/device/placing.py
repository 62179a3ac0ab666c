"""Plays a planned placement straight on the engine, on the Pico or on the host."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picotris.engine.game import Game


def place(game: "Game", holds: int, turn: int, x: int) -> None:
    if holds:
        game.hold()
    for _ in range(2):
        if game.piece.turn != turn:
            game.rotate(-1 if turn == 3 else 1)
    while game.piece.x != x and game.shift(1 if x > game.piece.x else -1):
        pass
    game.hard_drop()
    if not game.in_play:
        game.advance(game.due_ms())
