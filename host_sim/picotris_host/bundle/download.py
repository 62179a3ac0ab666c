"""The official MicroPython image, downloaded once into the user's cache."""

import hashlib
import http.client
import ssl
import sys
import urllib.request
from pathlib import Path

import platformdirs
import truststore

from picotris_host.errors import UserError
from picotris_host.output import write_whole
from picotris_host.progress import progress

URL = "https://micropython.org/resources/firmware/RPI_PICO-20250415-v1.25.0.uf2"
SIZE = 667_648
SHA256 = "e0c40eacf1afc550a6add74888c48bb981b28788a6d75a62a0e2444e997b9864"

_TIMEOUT_S = 20
_CHUNK_BYTES = 16 * 1024


def official_micropython() -> Path:
    path = platformdirs.user_cache_path("picotris", appauthor=False) / URL.rpartition("/")[2]
    if path.is_file() and _is_intact(path.read_bytes()):
        return path
    cure = f"Try again, or fetch it some other way and pass it with --micropython FILE, or save it as {path}"
    try:
        data = _download()
    except (OSError, http.client.HTTPException) as error:
        reason = getattr(error, "reason", error)
        untrusted = isinstance(reason, ssl.SSLCertVerificationError)
        guess = "Is the clock right, and does a proxy stand between?" if untrusted else "Are you offline?"
        raise UserError(f"cannot download {URL} ({reason}). {guess} {cure}") from None
    if not _is_intact(data):
        raise UserError(f"the download of {URL} {_flaw(data)}. {cure}")
    write_whole(path, data)
    return path


def _download() -> bytes:
    data = b""
    print("Downloading MicroPython, once.", file=sys.stderr)
    # The system's own root certificates: python.org's Python for macOS comes with none.
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    with (
        urllib.request.urlopen(URL, timeout=_TIMEOUT_S, context=context) as response,
        progress("Downloading", SIZE) as report,
    ):
        while len(data) <= SIZE and (chunk := response.read(_CHUNK_BYTES)):
            data += chunk
            report(len(data))
    return data


def _is_intact(data: bytes) -> bool:
    return hashlib.sha256(data).hexdigest() == SHA256


def _flaw(data: bytes) -> str:
    if b"<html" in data[:4096].lower():
        return "is a web page, perhaps a network's login page"
    return f"was cut off after {len(data)} of {SIZE} bytes" if len(data) < SIZE else "has the wrong SHA-256"
