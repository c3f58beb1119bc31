"""Cards lying on the cloth.

Blending is the slow part of a paste, so a large card is laid as a thin blended rim, shared by all cards of its size,
and an opaque face. A small one is quicker in one piece.
"""

from functools import lru_cache
from typing import Literal

from PIL import Image, ImageChops, ImageFilter

from bot.ui.pictures.faces import SMALL, back, card_height, front
from bot.ui.pictures.palette import DIMMED, GOLD, INK, PAPER, dim, mix
from bot.ui.pictures.pen import Pen

Look = Literal["plain", "lit", "dim"]

BACK = "back"
BLANK = "blank"


def lay(canvas: Image.Image, name: str, x: int, y: int, width: int, look: Look = "plain") -> None:
    """Put a card, `BACK` or `BLANK` down with its top left corner at a point."""
    if width < SMALL:
        sprite = _small(name, width, look)
        canvas.paste(sprite, (x - _reach(width), y - _reach(width)), sprite)
        return
    for strip, left, top in _rim(width, look):
        canvas.paste(strip, (x + left, y + top), strip)
    canvas.paste(_large(name, width, look == "dim"), (x + _inset(width), y + _inset(width)))


@lru_cache(maxsize=16)
def tilted(name: str, width: int, degrees: int) -> Image.Image:
    """Make a tilted card. It is too slow to do for each picture, so it is only for the few backs and blanks."""
    return _whole(name, width, "plain").rotate(degrees, Image.Resampling.BICUBIC, expand=True)


def _whole(name: str, width: int, look: Look) -> Image.Image:
    sprite = _stock(width, look).copy()
    corner = _reach(width) + _inset(width)
    sprite.paste(_face(name, width, look == "dim"), (corner, corner))
    return sprite


_small = lru_cache(maxsize=192)(_whole)


def _inset(width: int) -> int:
    return max(2, round(width * 0.035))


def _reach(width: int) -> int:
    """Return how far the shadow spreads."""
    return 3 + width // 16


def _face(name: str, width: int, dimmed: bool) -> Image.Image:
    if name == BLANK:
        face = Image.new("RGB", (width, card_height(width)), PAPER)
    else:
        face = back(width) if name == BACK else front(name, width)
    if dimmed:
        face = ImageChops.multiply(face, Image.new("RGB", face.size, dim((255, 255, 255))))
    inset = _inset(width)
    return face.crop((inset, inset, face.width - inset, face.height - inset))


# Enough for every face in use, so that none is made twice: about 40 MB.
_large = lru_cache(maxsize=384)(_face)


@lru_cache(maxsize=32)
def _stock(width: int, look: Look) -> Image.Image:
    """Draw an unprinted card and its shadow."""
    reach, height, radius = _reach(width), card_height(width), width * 0.075
    pen = Pen(width + 2 * reach, height + 2 * reach)
    right, bottom = reach + width, reach + height
    if look == "lit":
        pen.box((reach - 5, reach - 5, right + 5, bottom + 5), radius + 5, GOLD)
    paper = DIMMED if look == "dim" else PAPER
    pen.box((reach, reach, right, bottom), radius, paper, mix(paper, INK, 0.35), 1)
    body = pen.finish()
    shadow, drop = Image.new("RGBA", body.size), reach // 5
    blurred = body.getchannel("A").filter(ImageFilter.GaussianBlur((reach - (5 if look == "lit" else 0)) / 3))
    shadow.putalpha(blurred.crop((0, -drop, body.width, body.height - drop)).point(lambda alpha: alpha * 0.6))
    return Image.alpha_composite(shadow, body)


@lru_cache(maxsize=32)
def _rim(width: int, look: Look) -> tuple[tuple[Image.Image, int, int], ...]:
    stock, reach = _stock(width, look), _reach(width)
    edge = reach + _inset(width)
    right, bottom = stock.size
    strips = (
        (0, 0, right, edge),
        (0, bottom - edge, right, bottom),
        (0, edge, edge, bottom - edge),
        (right - edge, edge, right, bottom - edge),
    )
    return tuple((stock.crop(strip), strip[0] - reach, strip[1] - reach) for strip in strips)
