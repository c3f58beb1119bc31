"""The plain library way of doing each thing that the bot does by hand, for the speed benchmark to swap in."""

from io import BytesIO
from unittest.mock import patch

from telegram.request import HTTPXRequest

from bot.ui.pictures.palette import to_palette


def pillow_png(canvas):
    file = BytesIO()
    to_palette(canvas).save(file, "PNG", compress_level=1)  # its fastest that compresses
    return file.getvalue()


def httpx_transport(_url, connect_timeout):
    return HTTPXRequest(connect_timeout=connect_timeout, read_timeout=None)


SWAPS = {
    "Pillow's PNG writer": patch("bot.registry.pictures.palette_png", pillow_png),
    "HTTPXRequest": patch("bot.channels.telegram.api.Transport", httpx_transport),
}
