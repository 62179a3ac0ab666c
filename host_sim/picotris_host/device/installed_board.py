"""The board file on a Pico, as the firmware will read it."""

from picotris.config import Board, BoardError
from picotris_host.board_file import parse_board
from picotris_host.device.remote import RemoteFiles
from picotris_host.errors import UserError

_SOURCE = "board.py on the Pico"


class MisspeltBoardError(UserError):
    """A board file that the host would forgive, and the firmware does not."""


def installed_board(pico: RemoteFiles) -> Board:
    parse_board(pico.read("board.py"), _SOURCE)
    # Only now is it known to be plain assignments, and safe to import.
    values = pico.variables("board")
    if values is None:
        raise MisspeltBoardError(
            f"{_SOURCE} is not valid Python; save it as plain UTF-8, with text in quotes"
        )
    try:
        return Board({key: value for key, value in values.items() if not key.startswith("_")})
    except BoardError as error:
        raise MisspeltBoardError(f"{_SOURCE}: {error}") from None
