"""Smooth shapes. Pillow's have jagged edges, so sprites are drawn large and then shrunk."""

import re
from typing import Literal

from PIL import Image, ImageDraw

from bot.ui.pictures.palette import Colour

Align = Literal["left", "centre", "right"]

Point = tuple[float, float]
Box = tuple[float, float, float, float]

_CURVE_STEPS = 12


def trace(path: str) -> list[Point]:
    """List the points along an SVG path of absolute M, L and C commands."""
    points: list[Point] = []
    for command, numbers in re.findall(r"([MLC])([^MLC]+)", path):
        values = [float(number) for number in numbers.split()]
        given = list(zip(values[::2], values[1::2], strict=True))
        if command != "C":
            points += given
            continue
        a, b, c, d = (complex(*point) for point in (points[-1], *given))
        for step in range(1, _CURVE_STEPS + 1):
            t = step / _CURVE_STEPS
            at = (1 - t) ** 3 * a + 3 * (1 - t) ** 2 * t * b + 3 * (1 - t) * t**2 * c + t**3 * d
            points.append((at.real, at.imag))
    return points


def mirrored(path: str, axis: float = 50) -> list[Point]:
    """Make a symmetrical outline from one half of it."""
    half = trace(path)
    return half + [(2 * axis - x, y) for x, y in reversed(half)]


class Pen:
    """A clear sheet of `width` by `height` pixels, drawn on in units of `unit` pixels."""

    def __init__(self, width: int, height: int, unit: float = 1, zoom: int = 3) -> None:
        self._zoom = zoom
        self._scale = unit * zoom
        self._sheet = Image.new("RGBA", (width * zoom, height * zoom))
        self._draw = ImageDraw.Draw(self._sheet)

    def shape(self, outline: str | list[Point], fill: Colour, edge: Colour | None = None) -> None:
        points = trace(outline) if isinstance(outline, str) else outline
        self._draw.polygon(self._scaled(points), fill)
        if edge:
            self.line([*points, points[0]], edge, 0.7)

    def line(self, path: str | list[Point], colour: Colour, width: float) -> None:
        points = trace(path) if isinstance(path, str) else path
        self._draw.line(self._scaled(points), colour, max(1, round(width * self._scale)), joint="curve")

    def dot(self, x: float, y: float, radius: float, fill: Colour) -> None:
        self._draw.ellipse(self._box((x - radius, y - radius, x + radius, y + radius)), fill)

    def box(self, box: Box, radius: float, fill: Colour | None, edge: Colour | None = None, width: float = 0) -> None:
        self._draw.rounded_rectangle(
            self._box(box), round(radius * self._scale), fill, edge, round(width * self._scale)
        )

    def finish(self) -> Image.Image:
        return self._sheet.reduce(self._zoom)

    def _scaled(self, points: list[Point]) -> list[Point]:
        return [(x * self._scale, y * self._scale) for x, y in points]

    def _box(self, box: Box) -> Box:
        left, top, right, bottom = (round(edge * self._scale) for edge in box)
        return left, top, right - 1, bottom - 1


def place(canvas: Image.Image, sprite: Image.Image, x: float, y: float) -> None:
    """Centre a sprite on a point of an opaque canvas."""
    canvas.paste(sprite, _corner(sprite, x, y), sprite)


def stamp(canvas: Image.Image, mask: Image.Image, x: float, y: float, colour: Colour) -> None:
    """Centre a one-colour shape on a point of an opaque canvas."""
    canvas.paste(colour, _corner(mask, x, y), mask)


def _corner(sprite: Image.Image, x: float, y: float) -> tuple[int, int]:
    return round(x) - sprite.width // 2, round(y) - sprite.height // 2


def put(canvas: Image.Image, mask: Image.Image, x: float, y: float, colour: Colour, align: Align) -> int:
    shift = {"left": 1, "centre": 0, "right": -1}[align] * (mask.width // 2)
    stamp(canvas, mask, x + shift, y, colour)
    return mask.width
