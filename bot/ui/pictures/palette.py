"""The colours, and the fixed palette that keeps the PNG of a link's preview small."""

from functools import cache
from math import ceil
from threading import Lock

from PIL import Image

Colour = tuple[int, int, int]

BLACK = (0, 0, 0)
PAPER = (252, 252, 244)
DIMMED = (172, 180, 176)
INK = (24, 24, 32)
RED = (208, 24, 40)
BLUE = (32, 72, 152)
GOLD = (252, 200, 64)
ORANGE = (248, 112, 24)
SKIN = (240, 196, 152)
WOOD = (112, 64, 32)
MINT = (128, 240, 160)
CORAL = (252, 136, 124)
MUTED = (156, 196, 172)
SEATS = ((40, 112, 224), (216, 88, 16), (144, 72, 208), (0, 140, 156), (212, 52, 132), (104, 116, 136))

FELT_SHADES = 36


def felt(shade: int) -> Colour:
    """Return a shade of the cloth. Shadows and panels use these too, so one ramp of the palette serves them all."""
    return shade * 3 // 4, shade * 4, shade * 5 // 2


PANEL = felt(10)
CLOTH = felt(26)
LINE = felt(35)


def mix(one: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue


def dim(colour: Colour) -> Colour:
    red, green, blue = (ceil(part * shade / full) for part, shade, full in zip(colour, DIMMED, PAPER, strict=True))
    return red, green, blue


def seat_colour(seat: int) -> Colour:
    return SEATS[(seat - 1) % len(SEATS)]


# Colours that meet at a smooth edge, and how many blends each pair gets.
_EDGES = (
    (PAPER, INK, 12),
    (PAPER, RED, 10),
    (PAPER, BLUE, 6),
    (PAPER, GOLD, 3),
    (PAPER, PANEL, 8),
    (PAPER, CLOTH, 6),
    (DIMMED, BLACK, 12),
    (DIMMED, dim(RED), 6),
    (GOLD, PANEL, 7),
    (GOLD, CLOTH, 6),
    (GOLD, RED, 5),
    (GOLD, BLUE, 3),
    (GOLD, WOOD, 3),
    (SKIN, INK, 3),
    (WOOD, BLACK, 7),
    (RED, PANEL, 4),
    (BLUE, BLACK, 3),
    (ORANGE, PANEL, 3),
    (MINT, PANEL, 4),
    (CORAL, PANEL, 4),
    (MUTED, PANEL, 4),
    *((seat, PAPER, 3) for seat in SEATS),
    *((seat, PANEL, 2) for seat in SEATS),
)
# Pillow fills a palette's look-up table as it goes, without holding the GIL.
_LOOK_UP = Lock()


@cache
def _palette() -> Image.Image:
    colours = [felt(shade) for shade in range(FELT_SHADES)] + [dim(each) for each in (GOLD, BLUE, SKIN, WOOD)]
    for one, other, blends in _EDGES:
        colours += [mix(one, other, step / (blends + 1)) for step in range(blends + 2)]
    holder = Image.new("P", (1, 1))
    holder.putpalette([part for colour in dict.fromkeys(colours) for part in colour])
    return holder


def to_palette(canvas: Image.Image) -> Image.Image:
    with _LOOK_UP:
        return canvas.quantize(palette=_palette(), dither=Image.Dither.NONE)
