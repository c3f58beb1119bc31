"""The plain library way of doing each thing that the bot does by hand, for the speed benchmark to swap in."""

from unittest.mock import patch

from telegram.request import HTTPXRequest


def httpx_transport(_url, connect_timeout):
    return HTTPXRequest(connect_timeout=connect_timeout, read_timeout=None)


SWAPS = {
    "HTTPXRequest": patch("bot.channels.telegram.api.Transport", httpx_transport),
}
