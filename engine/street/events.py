"""What a move caused, in the order that it happened."""

from dataclasses import dataclass
from enum import StrEnum

from engine.cards import Card


class Cause(StrEnum):
    """Why cards were drawn."""

    CHOICE = "choice"
    FIRE = "fire"
    WRONG_MOVE = "wrong move"
    TIMEOUT = "timeout"
    QUEEN = "queen"  # a cover card was not covered
    NO_FINISH = "no finish"  # the last card was a cover card, or it wiped fire
    NO_CALL = "no call"
    BROUGHT_BACK = "brought back"


class Exit(StrEnum):
    LEFT = "left"
    MISSES = "misses"
    COLLAPSE = "collapse"


@dataclass(frozen=True, slots=True)
class TurnBegan:
    seat: int


@dataclass(frozen=True, slots=True)
class Played:
    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class Wiped:
    seat: int
    fire: int


@dataclass(frozen=True, slots=True)
class Lit:
    seat: int
    added: int
    fire: int


@dataclass(frozen=True, slots=True)
class Drew:
    seat: int
    cause: Cause
    count: int
    fire: int  # how much of it was owed to fire
    cards: tuple[Card, ...]  # empty in anyone else's view


@dataclass(frozen=True, slots=True)
class WrongMove:
    seat: int
    card: Card
    top: Card
    suit: str
    fitted: bool  # it went on the top card, but is no card to finish on


@dataclass(frozen=True, slots=True)
class Named:
    seat: int
    suit: str


@dataclass(frozen=True, slots=True)
class Called:
    seat: int


@dataclass(frozen=True, slots=True)
class Skipped:
    seat: int


@dataclass(frozen=True, slots=True)
class Reversed:
    seat: int


@dataclass(frozen=True, slots=True)
class TimedOut:
    seat: int
    misses: int  # 0 in the middle of a run


@dataclass(frozen=True, slots=True)
class Waiting:
    seat: int


@dataclass(frozen=True, slots=True)
class Safe:
    seat: int


@dataclass(frozen=True, slots=True)
class Forfeited:
    seat: int
    why: Exit


@dataclass(frozen=True, slots=True)
class Reshuffled:
    pass


@dataclass(frozen=True, slots=True)
class Ended:
    winner: int | None


Event = (
    TurnBegan | Played | Wiped | Lit | Drew | WrongMove | Named | Called | Skipped | Reversed | TimedOut
    | Waiting | Safe | Forfeited | Reshuffled | Ended
)  # fmt: skip
