import hashlib
import http.server
import ssl
import threading
import urllib.error

import pytest
import truststore

from picotris_host.bundle import download
from picotris_host.common.errors import UserError

IMAGE = bytes(range(256)) * 200


class Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests += 1
        self.send_response(self.server.status)
        self.send_header("Content-Length", str(max(len(IMAGE), len(self.server.body))))
        self.end_headers()
        self.wfile.write(self.server.body)

    def log_message(self, *_):
        """Keeps the server quiet."""


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr(download.platformdirs, "user_cache_path", lambda *_, **__: tmp_path / "cache")
    return tmp_path / "cache"


@pytest.fixture(params=[len(IMAGE), None], ids=["size known", "size unknown"])
def server(cache, monkeypatch, request):
    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.status, server.body, server.requests = 200, IMAGE, 0
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        url = f"http://127.0.0.1:{server.server_port}/image.uf2"
        official = download.Official(url, request.param, hashlib.sha256(IMAGE).hexdigest())
        monkeypatch.setitem(download.OFFICIAL, "pico", official)
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def test_the_image_is_downloaded_once(server, cache, capsys):
    assert download.official_micropython() == download.official_micropython() == cache / "image.uf2"
    assert (cache / "image.uf2").read_bytes() == IMAGE
    assert server.requests == 1
    assert "Downloading MicroPython" in capsys.readouterr().err


def test_a_damaged_copy_in_the_cache_is_downloaded_again(server):
    download.official_micropython().write_bytes(IMAGE[:-1])
    assert download.official_micropython().read_bytes() == IMAGE


@pytest.mark.parametrize(
    ("status", "body", "words"),
    [
        (200, IMAGE[:1000], "cut off after 1000 of 51200 bytes"),
        (200, b"<html>Please log in", "is a web page"),
        (200, IMAGE[::-1], "wrong SHA-256"),
        (200, IMAGE + b"more", "wrong SHA-256"),
        (404, b"", "Not Found"),
    ],
    ids=["cut off", "login page", "other content", "too long", "gone"],
)
def test_a_bad_download_is_named_and_not_kept(server, cache, status, body, words):
    server.status, server.body = status, body
    with pytest.raises(UserError, match=words):
        download.official_micropython()
    assert not cache.exists()


def test_the_system_judges_the_certificate_and_a_refusal_is_not_called_offline(cache, monkeypatch):
    def refuse(url, timeout, context):
        assert isinstance(context, truststore.SSLContext)
        assert (context.verify_mode, context.check_hostname) == (ssl.CERT_REQUIRED, True)
        raise urllib.error.URLError(ssl.SSLCertVerificationError(1, "certificate has expired"))

    monkeypatch.setattr(download.urllib.request, "urlopen", refuse)
    with pytest.raises(UserError, match=r"certificate has expired\)\. Is the clock right"):
        download.official_micropython()


def test_offline_the_message_offers_a_local_image(server):
    server.shutdown()
    server.server_close()
    with pytest.raises(UserError, match=r"offline.*--micropython FILE"):
        download.official_micropython()
