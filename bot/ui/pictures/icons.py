"""Suits and emblems, each drawn on a square of 100 units."""

from functools import lru_cache
from math import cos, radians, sin

from PIL import Image

from bot.ui.pictures.palette import GOLD, INK, ORANGE, PAPER, RED, WOOD, Colour, mix
from bot.ui.pictures.pen import Pen, mirrored

_STEM = "M 50 55 L 53 55 C 53 80 58 92 70 99 L 50 99"
_HALVES = {
    "c": (_STEM, "M 50 30 L 62 42 L 62 62 L 50 62"),
    "d": ("M 50 0 C 61 18 75 36 90 50 C 75 64 61 82 50 100",),
    "h": ("M 50 25 C 54 10 63 4 74 4 C 89 4 98 16 98 31 C 98 56 66 72 50 98",),
    "s": (_STEM, "M 50 0 C 64 24 95 38 95 61 C 95 75 85 82 74 82 C 63 82 54 76 50 64"),
}


def suit_colour(suit: str) -> Colour:
    return RED if suit in "dh" else INK


@lru_cache(maxsize=256)
def pip(suit: str, size: int) -> Image.Image:
    """Make a mask of the suit's sign."""
    pen = Pen(size, size, size / 100, zoom=4)
    for half in _HALVES[suit]:
        pen.shape(mirrored(half), INK)
    if suit == "c":
        for x, y in ((50, 23), (23, 60), (77, 60)):
            pen.dot(x, y, 22.5, INK)
    return pen.finish().getchannel("A")


@lru_cache(maxsize=4)
def flame(size: int) -> Image.Image:
    pen = Pen(size, size, size / 100)
    outer = (
        "M 50 100 C 24 100 10 84 10 65 C 10 50 17 42 22 30 C 27 35 30 40 31 46 C 32 26 42 10 58 0"
        "C 55 16 66 26 71 39 C 75 35 78 30 79 24 C 86 36 91 50 91 65 C 91 85 76 100 50 100"
    )
    pen.shape(outer, mix(GOLD, RED, 5 / 6))
    middle = (
        "M 50 99 C 29 99 16 86 16 68 C 16 60 18 53 22 47 C 25 53 29 57 35 59 C 35 42 40 29 50 19"
        "C 52 32 64 40 68 54 C 73 51 77 47 79 42 C 83 50 85 58 85 68 C 85 86 72 99 50 99"
    )
    pen.shape(middle, ORANGE)
    pen.shape("M 50 98 C 31 98 20 88 20 73 C 20 57 42 53 48 37 C 58 53 81 57 81 73 C 81 88 70 98 50 98", GOLD)
    return pen.finish()


@lru_cache(maxsize=4)
def trophy(size: int, colour: Colour) -> Image.Image:
    pen = Pen(size, size, size / 100)
    shade = mix(colour, WOOD, 0.25) if colour == GOLD else colour
    pen.line("M 27 15 L 8 15 C 8 36 18 46 36 50", shade, 5)
    pen.line("M 73 15 L 92 15 C 92 36 82 46 64 50", shade, 5)
    pen.shape(mirrored("M 50 58 L 55 58 C 55 74 58 80 68 85 L 50 85"), shade)
    pen.shape(mirrored("M 50 5 L 77 5 C 77 40 69 60 50 64"), colour)
    pen.box((20, 2, 80, 9), 3, shade)
    pen.box((26, 84, 74, 98), 3, colour)
    if colour == GOLD:
        reach = [(radians(36 * step), 6 if step % 2 else 14) for step in range(10)]
        pen.shape([(50 + far * sin(angle), 31 - far * cos(angle)) for angle, far in reach], PAPER)
    return pen.finish()


@lru_cache(maxsize=32)
def chip(size: int, colour: Colour) -> Image.Image:
    pen = Pen(size, size, size / 100)
    pen.dot(50, 50, 50, PAPER)
    pen.dot(50, 50, 46, colour)
    for angle in map(radians, range(0, 360, 60)):
        pen.line([(50 + far * sin(angle), 50 + far * cos(angle)) for far in (33, 48)], PAPER, 17)
    pen.dot(50, 50, 25, PAPER)
    pen.dot(50, 50, 19, colour)
    return pen.finish()
