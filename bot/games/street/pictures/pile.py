"""The middle of a Street table: deck, top card, active suit and fire."""

from functools import cache

from PIL import Image

from bot.games.street.pictures.marks import paint_mark
from bot.support.i18n import _
from bot.support.scenes import Pile
from bot.ui.pictures.badges import disc, plate, tag
from bot.ui.pictures.cards import BACK, BLANK, lay, tilted
from bot.ui.pictures.faces import card_height
from bot.ui.pictures.icons import flame, pip, suit_colour
from bot.ui.pictures.palette import CLOTH, GOLD, INK, LINE, PANEL, PAPER, RED
from bot.ui.pictures.pen import place, stamp
from engine.cards import card

_TOP = 150
_DECK = 104


def paint_discards(canvas: Image.Image, x: int, y: int) -> None:
    """Paint the cards under the top one. They never change, so they belong in a backdrop."""
    for degrees in (9, -6):
        place(canvas, tilted(BLANK, _TOP, degrees), x, y)


def paint_pile(canvas: Image.Image, pile: Pile, x: int, y: int, spread: int) -> None:
    """Paint the top card at the point, with the deck `spread` to its left and the warnings to its right."""
    _deck(canvas, pile.deck, x - spread, y)
    corner = x - _TOP // 2, y - card_height(_TOP) // 2
    lay(canvas, pile.top, *corner, _TOP)
    if pile.mark:
        paint_mark(canvas, pile.mark, *corner, _TOP)
    named = pile.suit != card(pile.top).suit
    apart = 62 if named and pile.fire else 0
    if named:
        _suit(canvas, pile.suit, x + spread, y + apart, 104 if apart else min(140, spread * 3 // 4))
    if pile.fire:
        _fire(canvas, pile.fire, x + spread, y - apart, 110 if apart else min(156, spread * 5 // 6))


def _deck(canvas: Image.Image, count: int, x: int, y: int) -> None:
    height = card_height(_DECK)
    if count:
        place(canvas, _stack(min(count, 2 + count // 12)), x, y)
    else:
        plate(canvas, x, y, (_DECK, height), 10, CLOTH, LINE)
    tag(canvas, str(count), x, y + height // 2, 28, PANEL, PAPER)


@cache
def _stack(layers: int) -> Image.Image:
    """Make a deck of so many cards, each a little higher and further left than the one under it."""
    back = tilted(BACK, _DECK, 0)
    stack = Image.new("RGBA", (back.width + 2 * (layers - 1), back.height + 4 * (layers - 1)))
    for steps in reversed(range(layers)):
        stack.alpha_composite(back, (2 * steps, 4 * steps))
    return stack


def _suit(canvas: Image.Image, suit: str, x: int, y: int, size: int) -> None:
    disc(canvas, x, y, size, PAPER, GOLD)
    stamp(canvas, pip(suit, size * 9 // 16), x, y - size // 24, suit_colour(suit))
    tag(canvas, _("SUIT"), x, y + size // 2, 20, GOLD, INK)


def _fire(canvas: Image.Image, fire: int, x: int, y: int, size: int) -> None:
    place(canvas, flame(size), x, y - size // 8)
    tag(canvas, f"+{fire}", x, y + size * 0.36, size // 4, RED, PAPER)
