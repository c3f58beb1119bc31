"""Cards, the pack and the checkable shuffle."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256
from operator import attrgetter
from random import Random

SUITS = ("c", "d", "h", "s")
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Card:
    """One of the 52 in `PACK`. Get one with `card("7h")`; they compare by identity."""

    rank: str
    suit: str
    name: str
    index: int
    bit: int  # a set of cards is the sum of their bits

    @property
    def is_red(self) -> bool:
        return self.suit in "dh"

    def __repr__(self) -> str:
        return self.name

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return card, (self.name,)


PACK = tuple(
    Card(rank, suit, rank + suit, index, 1 << index)
    for index, (suit, rank) in enumerate((suit, rank) for suit in SUITS for rank in RANKS)
)
_BY_NAME = {spelling: each for each in PACK for spelling in (each.name, each.name.lower())}
_INDEX = attrgetter("index")


def card(name: str) -> Card:
    found = _BY_NAME.get(name) or _BY_NAME.get(name.strip().lower())
    if found is None:
        raise ValueError(f"{name[:20]!r} is not a card")
    return found


@lru_cache(maxsize=4096)  # a move leaves most of a stored position as it was
def cards(names: str) -> tuple[Card, ...]:
    return tuple(map(card, names.split()))


def spell(some: Iterable[Card]) -> str:
    return " ".join([each.name for each in some])


def in_order(some: Iterable[Card]) -> tuple[Card, ...]:
    """Sort cards by suit, and then from Ace to King."""
    return tuple(sorted(some, key=_INDEX))


def bits(some: Iterable[Card]) -> int:
    total = 0
    for each in some:  # twice as quick as `sum`
        total += each.bit
    return total


def new_seed(dice: Random) -> str:
    return f"{dice.getrandbits(128):032x}"


def fingerprint(seed: str) -> str:
    """Hash the seed. The hash is shown at the deal, so that the seed can't be swapped afterwards."""
    return sha256(seed.encode()).hexdigest()


def shuffled(some: Iterable[Card], seed: str, number: int) -> tuple[Card, ...]:
    start = f"{seed}:{number}:"
    return tuple(sorted(some, key=lambda each: sha256((start + each.name).encode()).digest()))
