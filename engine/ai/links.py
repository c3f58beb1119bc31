"""Which card goes on which, as tables of bits. In this package a card is its index and a hand is a sum of bits."""

from collections.abc import Iterable
from functools import lru_cache

from engine.cards import PACK, SUITS, bits
from engine.street.rules import Rules, bars_finish, can_go_out_on, fitting

BIG_FIRE = 4  # cards
EVERY_CARD = bits(PACK)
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
        self.again, self.powers = again, rules.powers
        self.big_fires = bits(card for card in PACK if self.powers.fire[card.index] >= BIG_FIRE)
        self.adding_up = self.powers.fires * rules.fire_adds_up | self.powers.skips * rules.skips_add_up
        self.opening = [[fitting(top, suit, False, False, False, rules) for suit in SUITS] for top in PACK]
        self.answers = [fitting(top, top.suit, True, False, False, rules) for top in PACK]
        self.answers_in_run = [fitting(top, top.suit, True, True, False, rules) for top in PACK]
        self.in_run = [fitting(top, top.suit, False, True, False, rules) for top in PACK]
        plain = [self.opening[top][SUIT_OF[top]] for top in range(len(PACK))]
        self.onward = [(plain if top.bit & again else self.in_run)[top.index] & ~top.bit for top in PACK]
        self.before = _reversed(self.onward)
        self.goes_on = _reversed(plain)
        self.finishers = bits(card for card in PACK if can_go_out_on(card, rules, False))
        self.barred = bits(card for card in PACK if bars_finish(card, rules, False))
        self.dead_ends = self.powers.covers | again  # stopping on one of these costs a card


def _reversed(table: list[int]) -> list[int]:
    return [bits(top for top in PACK if table[top.index] & card.bit) for card in PACK]


@lru_cache(256)  # there is no end to rule sets
def links_for(rules: Rules, again: int) -> Links:
    return Links(rules, again)
