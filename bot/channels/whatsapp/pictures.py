"""Pictures in a form that WhatsApp takes."""

from io import BytesIO

from PIL import Image


def in_rgb(png: bytes) -> bytes:
    """Convert a picture to 8-bit RGB, since WhatsApp refuses one with a palette."""
    converted = BytesIO()
    Image.open(BytesIO(png)).convert("RGB").save(converted, "PNG", compress_level=1)
    return converted.getvalue()
