"""What a move caused, in the order that it happened. Every event is public.

`hand` is an index into the seat's hands as they were at that moment: a split moves the later ones up by one.
"""

from dataclasses import dataclass

from engine.cards import Card


@dataclass(frozen=True, slots=True)
class Dealt:
    seat: int
    hand: int
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class DealerShowed:
    card: Card


@dataclass(frozen=True, slots=True)
class InsuranceOffered:
    seat: int
    price: int


@dataclass(frozen=True, slots=True)
class Insured:
    seat: int
    stake: int


@dataclass(frozen=True, slots=True)
class Declined:
    seat: int


@dataclass(frozen=True, slots=True)
class DealerChecked:
    """The dealer looked for a blackjack, which happens only under an Ace or a ten-value card."""

    blackjack: bool


@dataclass(frozen=True, slots=True)
class Drew:
    """A hand took a card: a hit, a double's one card, or a split hand's second."""

    seat: int
    hand: int
    card: Card
    total: int  # over 21 is bust
    soft: bool


@dataclass(frozen=True, slots=True)
class Stood:
    """A player stood, by choice or on a timeout. A hand that stands by itself has no such event."""

    seat: int
    hand: int
    total: int


@dataclass(frozen=True, slots=True)
class Doubled:
    seat: int
    hand: int
    bet: int  # after doubling


@dataclass(frozen=True, slots=True)
class Split:
    seat: int
    hand: int


@dataclass(frozen=True, slots=True)
class TimedOut:
    seat: int


@dataclass(frozen=True, slots=True)
class DealerRevealed:
    card: Card
    total: int


@dataclass(frozen=True, slots=True)
class DealerDrew:
    card: Card
    total: int


@dataclass(frozen=True, slots=True)
class Ended:
    pass


Event = (
    Dealt | DealerShowed | InsuranceOffered | Insured | Declined | DealerChecked | Drew | Stood | Doubled | Split
    | TimedOut | DealerRevealed | DealerDrew | Ended
)  # fmt: skip
