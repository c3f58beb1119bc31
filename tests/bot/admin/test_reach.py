import socket
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from bot.admin import reach
from bot.settings import load
from bot.web import probe
from tests.postgres import free_port

pytestmark = pytest.mark.wire

UNKNOWN = "0" * 32


def fault(url):
    finding = reach.check(load({"PUBLIC_URL": url}, None), UNKNOWN)
    assert not finding.ok
    return finding.text.removeprefix(f"{url} ")


@contextmanager
def site(status):
    """Yield the address of a site that answers one request."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(status)
            self.send_header("Location", "/login?next=here")
            self.end_headers()
            self.wfile.write(b"<h1>Welcome</h1>")

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.handle_request, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"


def test_only_the_bot_that_shares_the_doctors_database_passes(open_world):
    world = open_world("telegram")
    word = probe.leave_word(world.app.database, world.clock())
    assert reach.check(world.app.settings, word).ok
    assert fault(world.url).startswith("reaches a Streetjack that uses another database")


def test_strangers_get_only_so_many_lookups(open_world, monkeypatch):
    monkeypatch.setattr(probe, "_LOOKUPS_A_SECOND", 1)
    world = open_world("telegram")
    assert "another database" in fault(world.url)
    assert "too many of these checks" in fault(world.url)
    world.wait(1)
    assert "another database" in fault(world.url)


@pytest.mark.parametrize(
    ("status", "cause"),
    [
        (200, "reaches another site"),
        (404, "which answers 404"),
        (302, "/login. Set PUBLIC_URL"),
        (502, "a proxy that can't reach the bot (502)"),
    ],
)
def test_what_answers_in_the_bots_place_is_named(status, cause):
    with site(status) as url:
        assert cause in fault(url)


def test_https_to_a_port_that_has_none_is_named(open_world):
    assert fault(open_world("telegram").url.replace("http:", "https:")).startswith("offers no certificate")


def test_a_closed_port_is_named():
    assert fault(f"http://127.0.0.1:{free_port()}").startswith("refuses connections")


def test_a_name_that_is_not_in_dns_is_named(monkeypatch):
    def not_found(*_, **__):
        raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")

    monkeypatch.setattr(socket, "getaddrinfo", not_found)
    assert fault("https://cards.invalid").startswith("isn't found in DNS")


def test_a_server_that_never_answers_is_given_up_on(monkeypatch):
    monkeypatch.setattr(reach, "PATIENCE", 0.1)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        assert fault(f"http://127.0.0.1:{silent.getsockname()[1]}").startswith("gave no answer in 0.1 seconds")
