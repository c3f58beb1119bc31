from http.client import HTTPConnection

import pytest
from flask import Flask, request

from bot import serving
from bot.runtime.asgi import Server, Site
from bot.settings import load


@pytest.mark.parametrize(
    ("environ", "address"),
    [
        ({}, "127.0.0.1"),
        ({"PUBLIC_URL": "http://localhost:8000"}, "127.0.0.1"),
        ({"PUBLIC_URL": "https://cards.example.com"}, "0.0.0.0"),
        ({"PUBLIC_URL": "http://192.168.1.20:8000"}, "0.0.0.0"),
        ({"METRICS_TOKEN": "abc"}, "0.0.0.0"),
        ({"DYNO": "web.1", "DATABASE_URL": "postgres://db/cards"}, "0.0.0.0"),
        ({"PUBLIC_URL": "https://cards.example.com", "LISTEN_ADDRESS": "localhost"}, "127.0.0.1"),
        ({"LISTEN_ADDRESS": "[::]"}, "::"),
    ],
)
def test_it_listens_only_where_something_needs_it(environ, address):
    assert serving._address(load(environ, None), environ) == address


class OnlyFlask:
    async def post(self, *_):
        return None


def test_a_body_that_comes_in_chunks_reaches_flask_whole():
    flask = Flask("echo")
    flask.post("/")(lambda: request.get_data())
    server = Server(Site(flask, OnlyFlask(), threads=1), "127.0.0.1", 0, grace=1)
    server.start()
    connection = HTTPConnection("127.0.0.1", server.port, timeout=10)
    try:
        connection.request("POST", "/", iter([b"one ", b"two"]))
        assert connection.getresponse().read() == b"one two"
    finally:
        connection.close()
        server.stop()
