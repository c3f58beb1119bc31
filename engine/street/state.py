"""A position, and its stored form."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any, NamedTuple

from engine.cards import Card, card, cards, spell
from engine.street.rules import Rules, rules_from_json, rules_to_json


class Status(StrEnum):
    PLAYING = "playing"
    WAITING = "waiting"
    SAFE = "safe"
    FORFEITED = "forfeited"


IN_PLAY = (Status.PLAYING, Status.WAITING)


class State(NamedTuple):
    rules: Rules
    seed: str
    hands: tuple[tuple[Card, ...], ...]
    deck: tuple[Card, ...]  # the first is drawn first
    pile: tuple[Card, ...]  # the last is the top card
    suit: str
    turn: int
    status: tuple[Status, ...]
    called: tuple[bool, ...]  # a Last Card call stands for the seat's next turn
    misses: tuple[int, ...]
    fire: int = 0
    direction: int = 1
    laid: int = 0  # cards played so far this turn
    covered: bool = False  # a call covers this turn
    closed: bool = False  # the hand's last card has been played this turn
    naming: bool = False  # a wild starter waits for its suit
    on_starter: bool = True
    waiting: tuple[int, ...] = ()  # in the order of going out
    safe: tuple[int, ...] = ()  # in the order of becoming safe
    forfeited: tuple[int, ...] = ()  # in the order of forfeiting
    turns: int = 0  # begun so far
    still_turns: int = 0  # in a row, with no card played or drawn
    shuffles: int = 1  # the next shuffle's number
    over: bool = False
    winner: int | None = None
    carried: int = 0  # the fire or skips that the run adds to its top card's
    drawn: Card | None = None  # this turn, and it may still be played

    @property
    def top(self) -> Card:
        return self.pile[-1]


def places(state: State) -> tuple[int, ...]:
    """Give each seat its place from 1: the safe in order, then those in play together, then the latest to forfeit."""
    in_play = [seat for seat, status in enumerate(state.status) if status in IN_PLAY]
    tiers = [[seat] for seat in state.safe] + [in_play] + [[seat] for seat in reversed(state.forfeited)]
    found: dict[int, int] = {}
    for tier in tiers:
        found |= dict.fromkeys(tier, len(found) + 1)
    return tuple(found[seat] for seat in range(len(state.hands)))


def to_json(state: State) -> dict[str, Any]:
    """Write out a state. The fields that only a crew's own rules use are left out when they are empty."""
    stored = state._asdict() | {
        "rules": rules_to_json(state.rules),
        "hands": [spell(hand) for hand in state.hands],
        "deck": spell(state.deck),
        "pile": spell(state.pile),
        "drawn": state.drawn and state.drawn.name,
    }
    return {key: value for key, value in stored.items() if value or key not in ("carried", "drawn")}


def from_json(stored: Mapping[str, Any]) -> State:
    values: dict[str, Any] = {key: tuple(value) if isinstance(value, list) else value for key, value in stored.items()}
    values.update(
        rules=rules_from_json(stored["rules"]),
        drawn=card(stored["drawn"]) if stored.get("drawn") else None,
        hands=tuple(map(cards, stored["hands"])),
        deck=cards(stored["deck"]),
        pile=cards(stored["pile"]),
        status=tuple(map(Status, stored["status"])),
    )
    return State(**values)
