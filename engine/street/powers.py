"""What each card does. This is the one place where a rank is tied to a power."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import Self

from engine.cards import PACK, RANKS, Card, bits, card

MOST_FIRE = 9  # from one card


class Power(StrEnum):
    NONE = "none"
    FIRE = "fire"
    WIPE = "wipe"
    SKIP = "skip"
    REVERSE = "reverse"
    WILD = "wild"
    COVER = "cover"


# As a record writes them. Share codes count on this order.
SPELLINGS = ("none", "wipe", "skip", "reverse", "wild", "cover", *(f"fire {n}" for n in range(1, MOST_FIRE + 1)))
OF_RANK = {rank: tuple(each for each in PACK if each.rank == rank) for rank in RANKS}

Entries = Mapping[str, str] | Iterable[tuple[str, str]]


def cards_named(name: str) -> tuple[Card, ...]:
    """Return the four cards of a named rank, or the one named card."""
    try:
        return OF_RANK.get(name.strip().upper()) or (card(name),)
    except ValueError:
        raise ValueError(f"{name[:20]!r} is not a rank or a card") from None


class Powers(tuple[tuple[str, str], ...]):
    """Pairs of a rank or a card and its power, written one way, so that tables which play alike are equal.

    >>> dict(Powers({"8": "wild", "Ah": "fire 5"}))
    {'Ah': 'fire 5', '8': 'wild'}
    """

    # By a card's index.
    spelt: tuple[str, ...]
    kinds: tuple[Power, ...]
    fire: tuple[int, ...]
    # The bits of the cards with each power.
    fires: int
    wipes: int
    skips: int
    reverses: int
    wilds: int
    covers: int
    turners: int  # skip and reverse
    answers: int  # to fire
    barred: int  # as a last card, unless Finish on Power Card is on

    def __new__(cls, entries: Entries = ()) -> Self:
        spelt = [Power.NONE.value] * len(PACK)
        named = [(cards_named(name), " ".join(power.lower().split())) for name, power in dict(entries).items()]
        for some, power in sorted(named, key=lambda pair: -len(pair[0])):  # a card's own entry beats its rank's
            if power not in SPELLINGS:
                choices = f"fire 1 to fire {MOST_FIRE}, wipe, skip, reverse, wild, cover or none"
                raise ValueError(f"{power[:20]!r} is not a power: use {choices}")
            for each in some:
                spelt[each.index] = power
        self = super().__new__(cls, _shortest(spelt))
        self.spelt = tuple(spelt)
        self.kinds = tuple(Power(power.split()[0]) for power in spelt)
        self.fire = tuple(int(power.partition(" ")[2] or 0) for power in spelt)
        self.fires, self.wipes, self.skips, self.reverses, self.wilds, self.covers = (
            bits(self.cards(kind)) for kind in Power if kind is not Power.NONE
        )
        self.turners = self.skips | self.reverses
        self.answers = self.fires | self.wipes
        self.barred = self.answers | self.turners | self.wilds
        return self

    def __reduce__(self) -> tuple[object, tuple[Entries]]:
        return Powers, (tuple(self),)

    def of(self, card: Card) -> Power:
        return self.kinds[card.index]

    def cards(self, *kinds: Power) -> tuple[Card, ...]:
        return tuple(each for each in PACK if self.kinds[each.index] in kinds)

    def giving(self, some: Iterable[Card], power: str) -> "Powers":
        """Return a copy in which these cards have this power."""
        kept = {each.name: self.spelt[each.index] for each in PACK}
        return Powers(kept | {each.name: power for each in some})

    @property
    def plain_ranks(self) -> list[str]:
        """List the ranks in which no card has a power."""
        return [rank for rank, four in OF_RANK.items() if all(self.of(each) is Power.NONE for each in four)]


def _shortest(spelt: list[str]) -> Iterable[tuple[str, str]]:
    for rank, four in OF_RANK.items():
        own = {each.name: spelt[each.index] for each in four}
        entries = own if len(set(own.values())) > 1 else {rank: spelt[four[0].index]}
        yield from ((name, power) for name, power in entries.items() if power != Power.NONE)


USUAL = Powers({
    "A": "wild", "2": "fire 2", "8": "skip", "Jc": "fire 5", "Js": "fire 5", "Jh": "wipe", "Jd": "wipe", "Q": "cover",
    "K": "reverse",
})  # fmt: skip
SWITCH = Powers({"A": "wild", "2": "fire 2", "8": "skip", "J": "reverse"})
KIWI = Powers({"A": "wild", "2": "fire 2", "5": "fire 5", "8": "reverse", "10": "skip"})
