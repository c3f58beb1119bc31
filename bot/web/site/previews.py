"""The pictures that chats show with a link. They name nobody, so each is drawn once and never goes out of date."""

from functools import cache

from bot.ui.pictures import cards
from bot.ui.pictures.cloth import WIDTH, railed
from bot.ui.pictures.lettering import write
from bot.ui.pictures.palette import GOLD, PAPER
from bot.ui.pictures.pen import place
from bot.ui.pictures.png import palette_png

HEIGHT = 472  # chats crop to 1.91 to 1
PICTURES = {
    "street": ("STREET BLACKJACK", ("8h", "9h", "10h", "Jh", "Js")),
    "classic": ("CLASSIC BLACKJACK", ("As", "Kh")),
}
_CARD_WIDTH, _STEP, _DEGREES = 140, 78, 9


@cache
def picture(name: str) -> bytes:
    title, hand = PICTURES[name]
    canvas = railed(HEIGHT, (12, 12, WIDTH - 12, HEIGHT - 12), 150)
    for at, card in enumerate(hand):
        off_centre = at - (len(hand) - 1) / 2
        sprite = cards.tilted(card, _CARD_WIDTH, round(-_DEGREES * off_centre))
        place(canvas, sprite, WIDTH / 2 + _STEP * off_centre, 168 + 7 * off_centre**2)
    write(canvas, "STREETJACK", WIDTH / 2, 346, 44, GOLD)
    write(canvas, title, WIDTH / 2, 398, 18, PAPER)
    return palette_png(canvas)
