"""What is printed on a card, front and back, in units of a hundredth of its width."""

from PIL import Image

from bot.ui.pictures.courts import court
from bot.ui.pictures.icons import pip, suit_colour
from bot.ui.pictures.lettering import write
from bot.ui.pictures.palette import BLUE, GOLD, PAPER, mix
from bot.ui.pictures.pen import Pen, Point, place, stamp
from engine.cards import card

SMALL = 90  # below this width pips and courts would be specks on a phone, so the index takes over

_LEFT, _MIDDLE, _RIGHT = 39, 50, 61
_CORNERS = ((_LEFT, 28), (_RIGHT, 28), (_LEFT, 112), (_RIGHT, 112))
_SIX = (*_CORNERS, (_LEFT, 70), (_RIGHT, 70))
_EIGHT = tuple((x, y) for x in (_LEFT, _RIGHT) for y in (22, 54, 86, 118))
_PIPS: dict[str, tuple[Point, ...]] = {
    "2": ((_MIDDLE, 36), (_MIDDLE, 104)),
    "3": ((_MIDDLE, 30), (_MIDDLE, 70), (_MIDDLE, 110)),
    "4": _CORNERS,
    "5": (*_CORNERS, (_MIDDLE, 70)),
    "6": _SIX,
    "7": (*_SIX, (_MIDDLE, 49)),
    "8": (*_SIX, (_MIDDLE, 49), (_MIDDLE, 91)),
    "9": (*_EIGHT, (_MIDDLE, 70)),
    "10": (*_EIGHT, (_MIDDLE, 38), (_MIDDLE, 102)),
}


def card_height(width: int) -> int:
    return 2 * round(width * 0.7)


def index_width(width: int) -> int:
    """Return how much of a card's left side must show for it to be read."""
    return round(width * (0.56 if width < SMALL else 0.32))


def front(name: str, width: int) -> Image.Image:
    shown = card(name)
    rank, suit, colour = shown.rank, shown.suit, suit_colour(shown.suit)
    unit = width / 100
    face = Image.new("RGB", (width, card_height(width)), PAPER)
    if width < SMALL:
        write(face, rank, 30 * unit, 32 * unit, round(44 * unit), colour, round(48 * unit))
        stamp(face, pip(suit, round(42 * unit)), 30 * unit, 84 * unit, colour)
        stamp(face, pip(suit, round(28 * unit)).rotate(180), 76 * unit, 116 * unit, colour)
        return face
    if rank == "A":
        stamp(face, pip(suit, round(42 * unit)), 50 * unit, 70 * unit, colour)
    elif rank in _PIPS:
        count = len(_PIPS[rank])
        upright = pip(suit, round((26 if count <= 3 else 19 if count <= 6 else 16.5) * unit))
        for x, y in _PIPS[rank]:
            stamp(face, upright.rotate(180) if y > 70 else upright, x * unit, y * unit, colour)
    else:
        place(face, court(rank, shown.is_red, *face.size), face.width // 2, face.height // 2)
    for _ in range(2):
        write(face, rank, 17 * unit, 19 * unit, round(23 * unit), colour, round(26 * unit))
        stamp(face, pip(suit, round(21 * unit)), 17 * unit, 46 * unit, colour)
        face = face.rotate(180)
    return face


def back(width: int) -> Image.Image:
    unit = width / 100
    face = Image.new("RGB", (width, card_height(width)), PAPER)
    pen = Pen(*face.size, unit)
    pen.box((6, 6, 94, 134), 4, BLUE)
    for row in range(15):
        for x in range(18 + row % 2 * 8, 83, 16):
            y = 18 + row * 7.43
            pen.shape([(x, y - 5), (x + 5, y), (x, y + 5), (x - 5, y)], mix(BLUE, PAPER, 1 / 7))
    pen.box((10, 10, 90, 130), 2, None, GOLD, 1.2)
    pen.dot(50, 70, 24, GOLD)
    pen.dot(50, 70, 22, BLUE)
    place(face, pen.finish(), face.width // 2, face.height // 2)
    stamp(face, pip("s", round(27 * unit)), 50 * unit, 69 * unit, GOLD)
    return face
