"""What cards count, and a player's hand."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.cards import PACK, RANKS, Card

VALUE = {card: min(RANKS.index(card.rank) + 1, 10) for card in PACK}  # with the Ace as 1


def total(cards: Iterable[Card]) -> tuple[int, bool]:
    """Return the best total, and whether it is soft, which means that an Ace in it counts 11."""
    values = [VALUE[card] for card in cards]
    hard = sum(values)
    return (hard + 10, True) if hard <= 11 and 1 in values else (hard, False)


def is_blackjack(cards: tuple[Card, ...]) -> bool:
    return len(cards) == 2 and VALUE[cards[0]] + VALUE[cards[1]] == 11 and 1 in (VALUE[cards[0]], VALUE[cards[1]])


class Hand(NamedTuple):
    cards: tuple[Card, ...]
    bet: int  # with the double, if there was one
    box: int  # which of the seat's boxes it is on; the two halves of a split share one
    total: int
    soft: bool
    done: bool
    from_split: bool
    doubled: bool

    @property
    def is_bust(self) -> bool:
        return self.total > 21

    @property
    def is_blackjack(self) -> bool:
        return self.total == 21 and len(self.cards) == 2 and not self.from_split

    def stood(self) -> "Hand":
        return Hand(self.cards, self.bet, self.box, self.total, self.soft, True, self.from_split, self.doubled)


def hand_of(cards: tuple[Card, ...], bet: int, box: int, from_split: bool = False, doubled: bool = False) -> Hand:
    """Make a hand, and mark it done if the rules leave it no choice."""
    count, soft = total(cards)
    split_ace = from_split and len(cards) == 2 and cards[0].rank == "A"
    done = count >= 21 or doubled or split_ace  # ⚖ a hand on 21 stands by itself
    return Hand(cards, bet, box, count, soft, done, from_split, doubled)
