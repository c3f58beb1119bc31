"""Which card goes on which, as tables of bits. In this package a card is its index and a hand is a sum of bits."""

from collections.abc import Iterable
from functools import cache

from engine.cards import PACK, SUITS, bits
from engine.street.rules import Rules, bars_finish, can_go_out_on, fire_of, fitting, wipes


def _ranked(rank: str) -> int:
    return bits(card for card in PACK if card.rank == rank)


EVERY_CARD = bits(PACK)
ACES, TWOS, EIGHTS, QUEENS, KINGS = map(_ranked, ("A", "2", "8", "Q", "K"))
RED_JACKS = bits(filter(wipes, PACK))
FIRE_CARDS = bits(filter(fire_of, PACK))
BLACK_JACKS = FIRE_CARDS & ~TWOS
FIRE = [fire_of(card) for card in PACK]
SUIT_OF = [SUITS.index(card.suit) for card in PACK]
SUITED = [bits(card for card in PACK if card.suit == suit) for suit in SUITS]


def each(hand: int) -> list[int]:
    found = []
    while hand:
        card = hand.bit_length() - 1
        hand ^= 1 << card
        found.append(card)
    return found


def together(some: Iterable[int]) -> int:
    return sum(1 << card for card in some)


class Links:
    """`again` holds the cards that hand the turn straight back, so that a chain carries on into the next turn."""

    def __init__(self, rules: Rules, again: int) -> None:
        self.again = again
        self.opening = [[fitting(top, suit, False, False, False, rules) for suit in SUITS] for top in PACK]
        self.answers = [fitting(top, top.suit, True, False, False, rules) for top in PACK]
        self.in_run = [fitting(top, top.suit, False, True, False, rules) for top in PACK]
        plain = [self.opening[top][SUIT_OF[top]] for top in range(len(PACK))]
        self.onward = [(plain if top.bit & again else self.in_run)[top.index] & ~top.bit for top in PACK]
        self.before = _reversed(self.onward)
        self.goes_on = _reversed(plain)
        self.finishers = bits(card for card in PACK if can_go_out_on(card, rules, False))
        self.barred = bits(card for card in PACK if bars_finish(card, rules, False))
        self.dead_ends = QUEENS | again  # stopping on one of these costs a card


def _reversed(table: list[int]) -> list[int]:
    return [bits(top for top in PACK if table[top.index] & card.bit) for card in PACK]


@cache
def links_for(rules: Rules, again: int) -> Links:
    return Links(rules, again)
