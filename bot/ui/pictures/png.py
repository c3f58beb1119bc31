"""Encoding a canvas as a palette PNG."""

from io import BytesIO

from PIL import Image

from bot.ui.pictures.palette import to_palette


def palette_png(canvas: Image.Image) -> bytes:
    file = BytesIO()
    to_palette(canvas).save(file, "PNG", compress_level=1)  # the fastest level that compresses
    return file.getvalue()
