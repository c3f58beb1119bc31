"""The rules of which card goes on which, tabulated for searches. Here a card is its index, and a hand a sum of bits."""

from collections.abc import Iterable
from functools import lru_cache

from engine.cards import PACK, SUITS, bits
from engine.street.rules import Rules, bars_finish, can_go_out_on, fitting

BIG_FIRE = 4  # cards
EVERY_CARD = bits(PACK)
SUIT_OF = [SUITS.index(card.suit) for card in PACK]
SUITED = [bits(card for card in PACK if card.suit == suit) for suit in SUITS]


def each(hand: int) -> list[int]:
    """List the cards in a hand, from the highest index down."""
    found = []
    while hand:
        card = hand.bit_length() - 1
        hand ^= 1 << card
        found.append(card)
    return found


def together(some: Iterable[int]) -> int:
    """Make a hand of these cards."""
    return sum(1 << card for card in some)


class Links:
    """Holds, for each top card, the cards that may go on it in each situation.

    `again` is the cards that hand the turn straight back. A chain of cards carries on past those into the next turn.
    """

    def __init__(self, rules: Rules, again: int) -> None:
        self.rules, self.again, self.powers = rules, again, rules.powers
        self.big_fires = bits(card for card in PACK if self.powers.fire[card.index] >= BIG_FIRE)
        self.adds_up = rules.fire_adds_up or rules.skips_add_up
        self.opening = [[fitting(top, suit, False, False, False, rules) for suit in SUITS] for top in PACK]
        self.answers = [fitting(top, top.suit, True, False, False, rules) for top in PACK]
        self.answers_in_run = [fitting(top, top.suit, True, True, False, rules) for top in PACK]
        self.in_run = [fitting(top, top.suit, False, True, False, rules) for top in PACK]
        plain = [self.opening[top][SUIT_OF[top]] for top in range(len(PACK))]
        self.onward = [(plain if top.bit & again else self.in_run)[top.index] & ~top.bit for top in PACK]
        self.before = _reversed(self.onward)  # the cards that each may follow in a chain
        self.goes_on = _reversed(plain)  # the top cards on which each may begin a turn
        self.finishers = bits(card for card in PACK if can_go_out_on(card, rules, False))
        self.barred = bits(card for card in PACK if bars_finish(card, rules, False))
        self.dead_ends = self.powers.covers | again  # stopping on one of these costs a card


def _reversed(table: list[int]) -> list[int]:
    found = [0] * len(PACK)
    for top, cards in enumerate(table):
        for card in each(cards):
            found[card] |= 1 << top
    return found


@lru_cache(256)  # crews can make any number of rule sets
def links_for(rules: Rules, again: int) -> Links:
    return Links(rules, again)
