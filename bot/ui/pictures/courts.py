"""Jack, Queen and King: a bust on a card of 100 by 140 units, and the same again upside down."""

from functools import lru_cache

from PIL import Image

from bot.ui.pictures.palette import BLUE, GOLD, INK, PAPER, RED, SKIN, WOOD, Colour
from bot.ui.pictures.pen import Pen, mirrored

_AXIS = 58  # off centre, to clear the index


@lru_cache(maxsize=32)
def court(rank: str, red: bool, width: int, height: int) -> Image.Image:
    pen = Pen(width, height // 2, width / 100)
    robe, trim = (RED, BLUE) if red else (BLUE, RED)
    _robe(pen, robe, trim)
    {"J": _jack, "Q": _queen, "K": _king}[rank](pen, robe, trim)
    pen.box((16, 68, 84, 72), 0, GOLD, INK, 0.6)
    half = pen.finish()
    whole = Image.new("RGBA", (width, height))
    whole.paste(half, (0, 0))
    whole.paste(half.rotate(180), (0, half.height))
    return whole


def _both_sides(pen: Pen, half: str, fill: Colour) -> None:
    pen.shape(mirrored(half, _AXIS), fill, INK)


def _robe(pen: Pen, robe: Colour, trim: Colour) -> None:
    pen.shape("M 17 70 C 24 61 36 53 50 49 L 66 49 C 80 52 84 58 83 70", robe, INK)
    pen.shape("M 43 51 L 73 51 L 67 70 L 45 70", GOLD, INK)
    pen.shape("M 49 51 L 67 51 L 62 70 L 50 70", trim, INK)
    for x, y in ((30, 64), (37, 59), (38, 65), (77, 58), (76, 64)):
        pen.dot(x, y, 1.3, PAPER)
    pen.shape("M 56 59 L 58.5 63 L 56 67 L 53.5 63", GOLD)


def _face(pen: Pen) -> None:
    _both_sides(pen, "M 58 42 L 63 42 L 64 51 L 58 55", SKIN)
    _both_sides(pen, "M 58 23 L 68 23 C 70 38 66 47 58 47", SKIN)
    for x in (53.5, 62.5):
        pen.dot(x, 33, 1.2, INK)
        pen.line([(x - 2.2, 30), (x + 2.2, 30)], INK, 0.7)
    pen.line("M 58 33 L 56.8 38 L 59 38", WOOD, 0.7)
    pen.line("M 55 41.5 C 57 43 59 43 61 41.5", RED, 1.2)


def _jack(pen: Pen, robe: Colour, trim: Colour) -> None:
    _both_sides(pen, "M 58 22 L 70 22 C 72 30 72 34 74 39 C 75 45 68 46 58 44", WOOD)
    _both_sides(pen, "M 58 47 L 66 47 L 72 52 L 64 58 L 58 55", PAPER)
    _face(pen)
    pen.shape("M 64 19 C 67 9 78 5 89 8 C 85 15 77 20 64 19", trim, INK)
    pen.shape("M 46 25 C 34 20 42 11 57 11 C 71 11 78 18 70 25", robe, INK)
    pen.shape("M 45 22 L 71 22 L 70 26.5 L 46 26.5", GOLD, INK)


def _queen(pen: Pen, robe: Colour, trim: Colour) -> None:
    _both_sides(pen, "M 58 21 L 69 21 C 76 30 72 38 77 47 C 80 56 68 59 58 52", INK if robe == BLUE else WOOD)
    _face(pen)
    _both_sides(pen, "M 58 11 L 62 19 L 66 13 L 68 20 L 73 16 L 69 26 L 58 25", GOLD)
    for x, y in ((58.0, 10.0), (50, 12.5), (66, 12.5), (43, 15.5), (73, 15.5)):
        pen.dot(x, y, 1.8, robe)
    for x, y in ((52, 51), (54.6, 53.3), (58, 54.3), (61.4, 53.3), (64, 51)):
        pen.dot(x, y, 1.5, PAPER)
    pen.line("M 80 60 L 86 43", INK, 1)
    for x, y in ((86, 36), (89.5, 39), (88, 43), (84, 43), (82.5, 39)):
        pen.dot(x, y, 2.5, RED)
    pen.dot(86, 40, 1.9, GOLD)


def _king(pen: Pen, robe: Colour, trim: Colour) -> None:
    _both_sides(pen, "M 58 22 L 70 22 C 73 30 72 36 75 42 C 76 49 66 50 58 48", PAPER)
    _face(pen)
    _both_sides(pen, "M 58 44.5 C 63 45 66 41 68 36 C 70 47 65 55 58 59", PAPER)
    _both_sides(pen, "M 58 39.5 C 61 38 64 40 66 43 C 63 43 60 42.5 58 41", PAPER)
    _both_sides(pen, "M 58 10 C 65 10 70 14 70 22 L 58 22", robe)
    _both_sides(pen, "M 58 6 L 64 18 L 74 9 L 70 26.5 L 58 26.5", GOLD)
    for x in (51, 58, 65):
        pen.dot(x, 22.5, 1.7, trim)
    pen.shape("M 81 54 L 81 20 L 83.5 14 L 86 20 L 86 54", PAPER, INK)
    pen.box((81.7, 54, 85.3, 63), 1, GOLD, INK, 0.6)
    pen.box((76.5, 52, 90.5, 55.5), 1.5, GOLD, INK, 0.6)
