"""The Street table from above: seats round the pile, clockwise from the bottom."""

from functools import cache, lru_cache
from math import cos, radians, sin

from PIL import Image

from bot.games.street.pictures.pile import paint_discards, paint_pile
from bot.support.i18n import N_, _, ngettext
from bot.support.scenes import SeatScene, TableScene
from bot.ui.pictures.badges import plate, tag
from bot.ui.pictures.cards import BACK, tilted
from bot.ui.pictures.cloth import WIDTH, railed
from bot.ui.pictures.lettering import write
from bot.ui.pictures.names import write_name
from bot.ui.pictures.palette import GOLD, INK, MINT, MUTED, ORANGE, PANEL, PAPER, RED, felt
from bot.ui.pictures.pen import Pen, place

HEIGHT = 720
_X, _Y = WIDTH // 2, HEIGHT // 2
_WEST, _EAST = 120, WIDTH - 120
_SOUTH, _NORTH = (_X, 634), (_X, 118)
SEATING = {
    2: (_SOUTH, _NORTH),
    3: (_SOUTH, (160, 180), (WIDTH - 160, 180)),
    4: (_SOUTH, (_WEST, 376), _NORTH, (_EAST, 376)),
    5: (_SOUTH, (_WEST + 4, 500), (220, 150), (WIDTH - 220, 150), (_EAST - 4, 500)),
    6: (_SOUTH, (_WEST + 10, 544), (_WEST + 10, 216), _NORTH, (_EAST - 10, 216), (_EAST - 10, 544)),
}
_PLATE = (212, 92)
_FAN_MOST = 9
_STATUS = {"waiting": (N_("WAITING"), ORANGE), "safe": (N_("SAFE"), MINT), "forfeited": (N_("FORFEIT"), MUTED)}


@cache
def _room() -> Image.Image:
    canvas = railed(HEIGHT, (14, 24, WIDTH - 14, HEIGHT - 24), 300)
    paint_discards(canvas, _X, _Y)
    return canvas


@cache
def backdrop(clockwise: bool) -> Image.Image:
    pen = Pen(320, 70)
    arc = [(160 + 300 * sin(angle), 316 - 300 * cos(angle)) for angle in map(radians, range(-24, 22, 3))]
    pen.line(arc, GOLD, 8)
    pen.dot(*arc[0], 4, GOLD)
    pen.shape("M 268 16 L 296 49 L 253 53", GOLD)
    arrow = pen.finish() if clockwise else pen.finish().transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    canvas = _room().copy()
    place(canvas, arrow, _X, _Y - 126)
    place(canvas, arrow.rotate(180), _X, _Y + 126)
    return canvas


def paint_table(scene: TableScene) -> Image.Image:
    canvas = backdrop(scene.direction > 0).copy()
    paint_pile(canvas, scene.pile, _X, _Y, 156)
    for number, (seat, (x, y)) in enumerate(zip(scene.seats, SEATING[len(scene.seats)], strict=True), 1):
        _seat(canvas, number, seat, x, y)
    return canvas


@lru_cache(maxsize=_FAN_MOST)
def _fan(count: int) -> Image.Image:
    fan = Image.new("RGBA", (220, 130))
    for index in range(count):
        degrees = 4 * (2 * index - count + 1)
        sprite = tilted(BACK, 60, -degrees)
        x, y = 110 + 104 * sin(radians(degrees)), 158 - 104 * cos(radians(degrees))
        fan.alpha_composite(sprite, (round(x - sprite.width / 2), round(y - sprite.height / 2)))
    return fan.crop((0, 0, 220, 100))


def _seat(canvas: Image.Image, number: int, seat: SeatScene, x: int, y: int) -> None:
    out = seat.status == "forfeited"
    if seat.cards and not out:
        place(canvas, _fan(min(seat.cards, _FAN_MOST)), x, y - 66)
    fill, ink = (GOLD, INK) if seat.on_turn else (PANEL, PAPER)
    plate(canvas, x, y, _PLATE, 24, fill, PAPER if seat.on_turn else felt(18))
    write_name(canvas, seat.name or str(number), x, y - 17, 25, MUTED if out else ink, _PLATE[0] - 26)
    word, colour = _STATUS.get(seat.status, ("", GOLD))
    told = _(word) if word else ngettext("{n} CARD", "{n} CARDS", seat.cards)
    write(canvas, told, x, y + 23, 22, ink if seat.on_turn else colour, _PLATE[0] - 40)
    if seat.last_card:
        tag(canvas, _("LAST CARD"), x, y + 61, 20, RED, PAPER)
