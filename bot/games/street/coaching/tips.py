"""What the computer's processes run for a review or a hint. Like `computer`, it imports nothing but the engine."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from engine import review, street
from engine.cards import Card, spell
from engine.record import Record
from engine.review import Why
from engine.street import Move, View


@dataclass(frozen=True, slots=True)
class Tip:
    """A better turn, and what its seat could see, as plain data that can be stored. Cards are spelt as in a record."""

    seat: int
    turn: int  # counted from the deal
    top: str
    suit: str
    fire: int
    hand: str
    counts: dict[int, int]  # of the other seats in play, in the order of play
    made: list[str]
    better: list[str]
    why: Why
    cards: str  # those that the reason is about


def review_round(record: Record, seat: int) -> list[Tip]:
    moments = review.review(street.replay(record), seat)
    return [_tip(each.view, seat, each.made, each.better, each.why, each.cards) for each in moments]


def hint_turn(stored: Mapping[str, Any], record: Record | None) -> list[Tip]:
    """Give the seat on turn a hint. Without the record there is no search, so the serving process can afford it."""
    state = street.from_json(stored)
    view = street.view(state, state.turn)
    history = street.seen_by(street.replay(record).events, state.turn) if record else ()
    hint = review.hint(view, history, "hard" if record else "medium")
    return [_tip(view, state.turn, (), hint.moves, hint.why, hint.cards)]


def _tip(view: View, seat: int, made: Sequence[Move], better: Sequence[Move], why: Why, cards: Sequence[Card]) -> Tip:
    counts = {other: view.counts[other] for other in view.seats_after(seat)}
    position = (view.top.name, view.suit, view.fire, spell(view.hand), counts)
    return Tip(seat, view.turns, *position, [*map(str, made)], [*map(str, better)], why, spell(cards))
