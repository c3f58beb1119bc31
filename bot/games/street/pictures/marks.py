"""A badge on a card for its power, at a table whose powers are its own."""

from functools import lru_cache

from PIL import Image

from bot.ui.pictures.badges import disc
from bot.ui.pictures.lettering import write
from bot.ui.pictures.palette import BLUE, PAPER, RED
from bot.ui.pictures.pen import Pen, place
from engine.street import Power

# The signs that the text uses, on a square of 100 units.
_SHAPES = {
    Power.WIPE: ("M 50 14 C 60 34 74 46 74 60 C 74 92 26 92 26 60 C 26 46 40 34 50 14",),
    Power.SKIP: ("M 24 28 L 54 50 L 24 72", "M 52 28 L 82 50 L 52 72"),
    Power.REVERSE: (
        "M 24 30 L 58 30 L 58 18 L 82 35 L 58 52 L 58 40 L 24 40",
        "M 76 70 L 42 70 L 42 82 L 18 65 L 42 48 L 42 60 L 76 60",
    ),
    Power.WILD: ("M 50 14 L 59 39 L 85 40 L 64 56 L 72 81 L 50 66 L 28 81 L 36 56 L 15 40 L 41 39",),
    Power.COVER: ("M 18 54 C 18 10 82 10 82 54", "M 46 50 L 54 50 L 54 82 L 46 82"),
}


def paint_mark(canvas: Image.Image, power: str, left: float, top: float, width: int) -> None:
    """Paint a power's badge under the index of the card with this corner and width, where no card covers it."""
    kind, _, fire = power.partition(" ")
    x, y, size = left + width * 0.175, top + width * 0.78, round(width * 0.29)
    disc(canvas, x, y, size, RED if fire else BLUE)
    if fire:
        write(canvas, f"+{fire}", x, y, size * 11 // 20, PAPER, size)
    else:
        place(canvas, _sign(Power(kind), size), x, y)


@lru_cache(maxsize=32)
def _sign(power: Power, size: int) -> Image.Image:
    pen = Pen(size, size, size / 100)
    for outline in _SHAPES[power]:
        pen.shape(outline, PAPER)
    return pen.finish()
