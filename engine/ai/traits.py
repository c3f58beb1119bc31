"""What makes a hand good or bad, as numbers to be weighed."""

from functools import lru_cache
from operator import mul
from typing import NamedTuple

from engine.ai.chains import REMEMBERED, split, ways_out
from engine.cards import PACK
from engine.street.links import SUITED, Links, each

CLUBS, DIAMONDS, HEARTS, SPADES = SUITED


class Traits(NamedTuple):
    """A weight for each thing that `traits` measures."""

    cards: float
    few_cards: float
    chains: float
    few_chains: float
    dead_ends: float
    one_run: float
    tops_to_go_out_on: float
    suits: float
    wilds: float
    any_wild: float
    small_fires: float
    big_fires: float
    wipes: float
    any_fire: float
    any_answer: float
    covers: float
    turners: float  # skip and reverse cards


@lru_cache(REMEMBERED)
def traits(links: Links, hand: int) -> tuple[float, ...]:
    lasts, powers = split(links, hand)[1], links.powers
    cards, chains = hand.bit_count(), lasts.bit_count()
    tops = 0
    if chains <= 2:
        for card in each(ways_out(links, hand)):
            tops |= links.goes_on[card]
    if tops:
        chains, lasts = 1, 0
    return (
        cards,
        2 / (cards + 1),
        chains,
        2 / (chains + 1),
        (lasts & links.dead_ends).bit_count(),
        tops > 0,
        tops.bit_count() / len(PACK),
        (hand & CLUBS > 0) + (hand & DIAMONDS > 0) + (hand & HEARTS > 0) + (hand & SPADES > 0),
        (hand & powers.wilds).bit_count(),
        hand & powers.wilds > 0,
        (hand & powers.fires & ~links.big_fires).bit_count(),
        (hand & links.big_fires).bit_count(),
        (hand & powers.wipes).bit_count(),
        hand & powers.fires > 0,
        hand & powers.answers > 0,
        (hand & powers.covers).bit_count(),
        (hand & powers.turners).bit_count(),
    )


class Scales:
    """Wraps a set of weights so that `worth` can cache by its identity, which is quicker than hashing them."""

    def __init__(self, weights: Traits) -> None:
        self.weights = weights


@lru_cache(REMEMBERED)
def worth(scales: Scales, links: Links, hand: int) -> tuple[float, int]:
    """Return the hand's worth, and the cards from which it all plays out."""
    measured = traits(links, hand)
    return sum(map(mul, scales.weights, measured)), ways_out(links, hand) if measured[_ONE_RUN] else 0


_ONE_RUN = Traits._fields.index("one_run")
