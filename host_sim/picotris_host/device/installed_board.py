"""The board file on a Pico, as the firmware reads it."""

from picotris.board import Board
from picotris.config import BoardError, check_board
from picotris_host.board.syntax import Unreadable, read_entries
from picotris_host.board_file import parse_board
from picotris_host.bundle.ownership import PACKAGE
from picotris_host.common.errors import UserError
from picotris_host.device.remote import RemoteFiles

_SOURCE = "board.py on the Pico"


class MisspeltBoardError(UserError):
    """A board file that the host would forgive, and the firmware does not."""


def board_in_use(pico: RemoteFiles) -> Board:
    """Without a board.py, the firmware uses the defaults."""
    return installed_board(pico) if "board.py" in pico.names() else check_board({})


def installed_board(pico: RemoteFiles) -> Board:
    """The Pico's reading decides: it runs any Python, but lacks the host's tolerance for spelling."""
    content = pico.read("board.py")
    # An installed game runs it at every start. Another program's is run only if it can do no harm.
    may_run = PACKAGE in pico.names() or _is_plain(content)
    values = pico.variables("board.py") if may_run else None
    problem = " is not valid Python; save it as plain UTF-8, with text in quotes"
    if values is not None:
        try:
            return check_board({key: value for key, value in values.items() if not key.startswith("_")})
        except BoardError as error:
            problem = f": {error}"
    parse_board(content, _SOURCE)  # if the host refuses it too, its message has the line
    raise MisspeltBoardError(_SOURCE + problem)


def _is_plain(content: bytes) -> bool:
    return not any(isinstance(entry.value, Unreadable) for entry in read_entries(content, _SOURCE))
