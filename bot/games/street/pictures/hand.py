"""A player's own cards, under the pile."""

from functools import cache
from math import ceil
from typing import NamedTuple

from PIL import Image

from bot.games.street.pictures.marks import paint_mark
from bot.games.street.pictures.pile import paint_discards, paint_pile
from bot.support.i18n import _
from bot.support.scenes import HandScene
from bot.ui.pictures.badges import tag
from bot.ui.pictures.cards import Look, lay
from bot.ui.pictures.cloth import WIDTH, cloth, railed
from bot.ui.pictures.faces import card_height
from bot.ui.pictures.palette import GOLD, PANEL

HEIGHT = 720
_PILE_Y = 134
_HAND_Y = 516
_BARE_TOP = 2 * _HAND_Y - HEIGHT  # where a picture with no pile begins
_MARGIN = 22


class Spread(NamedTuple):
    most: int
    rows: int
    width: int
    pitch: int  # from one row to the next
    lift: int  # of a legal card


class Spot(NamedTuple):
    x: int
    y: int


_SPREADS = (Spread(10, 1, 200, 0, 32), Spread(26, 2, 150, 146, 18), Spread(52, 3, 124, 102, 12))


def arrange(count: int) -> tuple[Spread, list[Spot]]:
    """Return where each card's top left corner goes. Later cards overlap earlier ones, leaving every index clear."""
    spread = next((each for each in _SPREADS if count <= each.most), _SPREADS[-1])
    across = max(1, ceil(count / spread.rows))
    step = min(spread.width * 0.72, (WIDTH - 2 * _MARGIN - spread.width) / max(1, across - 1))
    top = _HAND_Y - (card_height(spread.width) + (spread.rows - 1) * spread.pitch) // 2
    spots = []
    for index in range(count):
        row, column = divmod(index, across)
        in_row = min(across, count - row * across)
        left = (WIDTH - spread.width - (in_row - 1) * step) / 2
        spots.append(Spot(round(left + column * step), top + row * spread.pitch))
    return spread, spots


@cache
def backdrop() -> Image.Image:
    canvas = railed(HEIGHT, (-30, -400, WIDTH + 30, 298), 190)
    paint_discards(canvas, WIDTH // 2, _PILE_Y)
    return canvas


@cache
def _bare() -> Image.Image:
    return cloth(HEIGHT, 13).crop((0, _BARE_TOP, WIDTH, HEIGHT))


def paint_hand(scene: HandScene) -> Image.Image:
    canvas, cut = (backdrop().copy(), 0) if scene.pile else (_bare().copy(), _BARE_TOP)
    if scene.pile:
        paint_pile(canvas, scene.pile, WIDTH // 2, _PILE_Y, 210)
    (spread, spots), marks = arrange(len(scene.hand)), dict(scene.marks)
    for name, (x, y) in zip(scene.hand, spots, strict=True):
        look: Look = "plain" if scene.playable is None else "lit" if name in scene.playable else "dim"
        top = y - cut - (spread.lift if look == "lit" else 0)
        lay(canvas, name, x, top, spread.width, look)
        if name in marks and spread is not _SPREADS[-1]:  # three rows leave no space
            paint_mark(canvas, marks[name], x, top, spread.width)
    if not scene.hand:
        tag(canvas, _("NO CARDS LEFT"), WIDTH // 2, _HAND_Y - cut, 40, PANEL, GOLD)
    return canvas
