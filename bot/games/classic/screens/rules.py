"""The rules, as players are told them."""

from bot.support.i18n import N_, _
from bot.ui.parts import lines, paragraphs
from bot.ui.presentation import Page


def _how_to_play() -> str:
    return paragraphs(
        _("<b>Classic Blackjack</b>: get nearer to 21 than the dealer, without going over."),
        lines(
            _("Pictures count 10, an Ace 11 or 1. Blackjack pays 3 to 2."),
            _("Bet on 1 to 3 boxes: an even number from 10 to 10,000 each."),
            _("Double on any two cards. Split a pair once; split Aces get one card each."),
            _("Insurance pays 2 to 1. The dealer checks for blackjack first, and stands on every 17."),
            _("Six packs, shuffled every round. Chips are for play only."),
        ),
    )


MANUAL = Page("classic", N_("Classic rules"), _how_to_play)
