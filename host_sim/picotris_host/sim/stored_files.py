"""Settings and records, read on the host as the firmware reads them."""

from functools import partial
from typing import Any

from picotris.edition import CURRENT
from picotris.storage.files import WHOLE_FILE, NewerFormatError, parse
from picotris.storage.records import RECORDS_FILE, sift_records
from picotris.storage.settings import SETTINGS_FILE, sift_settings
from picotris_host.common.errors import UserError
from picotris_host.common.text import printable

_SIEVES = {SETTINGS_FILE: sift_settings, RECORDS_FILE: sift_records}


def read_stored(name: str, data: bytes) -> tuple[dict[str, Any], list[str]]:
    """The usable content, and the keys that were dropped. `name` may be that of a copy that was set aside."""
    try:
        return parse(data, partial(_SIEVES[name.partition(".bad")[0]], edition=CURRENT))
    except NewerFormatError:
        raise UserError(f"{name} is from a later release of Picotris") from None


def is_copy(name: str) -> bool:
    """Whether this is a flawed file that the firmware set aside, such as `records.json.bad1`."""
    original, _, number = name.partition(".bad")
    return original in _SIEVES and number.isdecimal()


def flaw_in(name: str, data: bytes) -> str | None:
    """What is wrong with a file, in words that can follow its name."""
    dropped = read_stored(name, data)[1]
    flaws = ["is damaged"] if WHOLE_FILE in dropped else []
    if keys := ", ".join(printable(key[:40]) for key in dropped if key != WHOLE_FILE):
        flaws.append(f"has what cannot be used under {keys}")
    return " and ".join(flaws) or None
