"""The official MicroPython images, each downloaded once into the user's cache."""

import hashlib
import http.client
import ssl
import sys
import urllib.request
from pathlib import Path
from typing import NamedTuple

import platformdirs
import truststore

from picotris_host.common.errors import UserError
from picotris_host.common.output import write_whole
from picotris_host.common.progress import progress


class Official(NamedTuple):
    url: str
    size: int
    sha256: str


# By `MCU`. An image is listed only once two independent sources give its sum.
OFFICIAL = {
    "pico": Official(
        "https://micropython.org/resources/firmware/RPI_PICO-20250415-v1.25.0.uf2",
        667_648,
        "e0c40eacf1afc550a6add74888c48bb981b28788a6d75a62a0e2444e997b9864",
    ),
    "pico_w": Official(
        "https://micropython.org/resources/firmware/RPI_PICO_W-20240602-v1.23.0.uf2",
        1_661_440,
        "33b87e058d7a7c02cebc34bcd9eff2c8fdfadf8cec1a60c2d896c5044da4fcb1",
    ),
}

_TIMEOUT_S = 20
_CHUNK_BYTES = 16 * 1024


def official_micropython(mcu: str = "pico") -> Path:
    url, size, sha256 = OFFICIAL[mcu]
    path = platformdirs.user_cache_path("picotris", appauthor=False) / url.rpartition("/")[2]
    if path.is_file() and _sha256(path.read_bytes()) == sha256:
        return path
    cure = f"Try again, or fetch it some other way and pass it with --micropython FILE, or save it as {path}"
    try:
        data = _download(url, size)
    except (OSError, http.client.HTTPException) as error:
        reason = getattr(error, "reason", error)
        untrusted = isinstance(reason, ssl.SSLCertVerificationError)
        guess = "Is the clock right, and does a proxy stand between?" if untrusted else "Are you offline?"
        raise UserError(f"cannot download {url} ({reason}). {guess} {cure}") from None
    if _sha256(data) != sha256:
        raise UserError(f"the download of {url} {_flaw(data, size)}. {cure}")
    write_whole(path, data)
    return path


def _download(url: str, size: int) -> bytes:
    data = b""
    print("Downloading MicroPython, once.", file=sys.stderr)
    # The system's own root certificates: python.org's Python for macOS comes with none.
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    with (
        urllib.request.urlopen(url, timeout=_TIMEOUT_S, context=context) as response,
        progress("Downloading", size) as report,
    ):
        while len(data) <= size and (chunk := response.read(_CHUNK_BYTES)):
            data += chunk
            report(len(data))
    return data


def _sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _flaw(data: bytes, size: int) -> str:
    if b"<html" in data[:4096].lower():
        return "is a web page, perhaps a network's login page"
    return f"was cut off after {len(data)} of {size} bytes" if len(data) < size else "has the wrong SHA-256"
