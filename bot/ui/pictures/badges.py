"""Plates, tags and numbered discs."""

from functools import lru_cache

from PIL import Image

from bot.ui.pictures.lettering import lettering, write
from bot.ui.pictures.palette import PAPER, Colour, seat_colour
from bot.ui.pictures.pen import Pen, place


@lru_cache(maxsize=64)
def _corners(radius: int, fill: Colour, edge: Colour | None) -> tuple[Image.Image, ...]:
    pen = Pen(2 * radius, 2 * radius)
    pen.box((0, 0, 2 * radius, 2 * radius), radius, fill, edge, _edge_width(radius) if edge else 0)
    circle = pen.finish()
    return tuple(circle.crop((x, y, x + radius, y + radius)) for y in (0, radius) for x in (0, radius))


def _edge_width(radius: int) -> int:
    return 3 if radius < 20 else 4


def plate(
    canvas: Image.Image,
    x: float,
    y: float,
    size: tuple[int, int],
    radius: int,
    fill: Colour,
    edge: Colour | None = None,
) -> None:
    """Paint a rounded rectangle centred on a point. Only its corners are blended, so any size is cheap."""
    left, top = round(x) - size[0] // 2, round(y) - size[1] // 2
    right, bottom = left + size[0], top + size[1]
    for colour, inset in ((edge, 0), (fill, _edge_width(radius))) if edge else ((fill, 0),):
        canvas.paste(colour, (left + radius, top + inset, right - radius, bottom - inset))
        canvas.paste(colour, (left + inset, top + radius, right - inset, bottom - radius))
    spots = ((across, down) for down in (top, bottom - radius) for across in (left, right - radius))
    for corner, spot in zip(_corners(radius, fill, edge), spots, strict=True):
        canvas.paste(corner, spot, corner)


def disc(canvas: Image.Image, x: float, y: float, size: int, fill: Colour, edge: Colour | None = None) -> None:
    place(canvas, _disc(size, fill, edge), x, y)


@lru_cache(maxsize=64)
def _disc(size: int, fill: Colour, edge: Colour | None) -> Image.Image:
    pen = Pen(size, size, size / 100)
    pen.dot(50, 50, 50, edge or fill)
    pen.dot(50, 50, 45, fill)
    return pen.finish()


def tag(canvas: Image.Image, text: str, x: float, y: float, size: int, fill: Colour, ink: Colour) -> None:
    radius = round(size * 0.9)
    plate(canvas, x, y, (lettering(text, size).width + 2 * radius - size // 3, 2 * radius), radius - 1, fill)
    write(canvas, text, x, y, size, ink)


def seat_disc(canvas: Image.Image, seat: int, x: float, y: float, size: int) -> None:
    disc(canvas, x, y, size, seat_colour(seat), PAPER if size > 40 else None)
    write(canvas, str(seat), x, y, round(size * (0.52 if size > 40 else 0.62)), PAPER, size)
