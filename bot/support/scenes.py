"""What a picture shows. Cards are names such as `10h`. Seats count from 1, and stand in for a missing name."""

from dataclasses import dataclass
from typing import Literal

Fate = Literal["", "bust", "blackjack"]
MOST_NAMED_BOXES = 12  # beyond that, a Classic picture has space only for seat numbers


@dataclass(frozen=True, slots=True)
class Pile:
    top: str
    suit: str  # the active suit, which a wild card may have changed
    fire: int
    deck: int
    mark: str = ""  # the top card's power, where the powers are a crew's own


@dataclass(frozen=True, slots=True)
class HandScene:
    pile: Pile | None  # None where it would go out of date
    hand: tuple[str, ...]
    playable: tuple[str, ...] | None  # None without hints, or out of turn
    kind: Literal["hand"] = "hand"
    marks: tuple[tuple[str, str], ...] = ()  # cards and their powers, where those are a crew's own


@dataclass(frozen=True, slots=True)
class SeatScene:
    cards: int
    status: str  # playing, waiting, safe or forfeited
    on_turn: bool = False
    last_card: bool = False
    name: str = ""


@dataclass(frozen=True, slots=True)
class TableScene:
    pile: Pile
    direction: int
    seats: tuple[SeatScene, ...]
    kind: Literal["table"] = "table"


@dataclass(frozen=True, slots=True)
class BoxScene:
    seat: int
    cards: tuple[str, ...]
    total: str  # in words: "17", "soft 18", "bust"
    bet: int
    net: int | None = None  # once settled
    active: bool = False
    short_total: str = ""  # for where `total` has no space
    fate: Fate = ""
    name: str = ""


@dataclass(frozen=True, slots=True)
class ClassicScene:
    dealer: tuple[str, ...]  # one card while the hole card is face down
    dealer_total: str
    boxes: tuple[BoxScene, ...]  # 1 to 36, in seat order
    kind: Literal["classic"] = "classic"
    dealer_fate: Fate = ""


@dataclass(frozen=True, slots=True)
class HeatScene:
    entrants: tuple[int, ...]  # entry numbers; empty until drawn
    winner: int | None = None
    done: bool = False


@dataclass(frozen=True, slots=True)
class BracketScene:
    stages: tuple[tuple[HeatScene, ...], ...]  # at most 9, 3 and 1 tables; the last is the final
    kind: Literal["bracket"] = "bracket"
    names: tuple[str, ...] = ()  # by entry number


Scene = HandScene | TableScene | ClassicScene | BracketScene
