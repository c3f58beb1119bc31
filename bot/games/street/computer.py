"""What the computer's processes run. It imports nothing but the engine, so that they start quickly."""

from collections.abc import Mapping
from typing import Any

from engine import street
from engine.ai import advise
from engine.record import Record


def choose_turn(level: str, stored: Mapping[str, Any], record: Record) -> list[street.Move]:
    """Choose the moves of the seat on turn, from only what that seat has seen."""
    return _whole_turn(level, street.from_json(stored), street.replay(record).events)


def choose_quickly(level: str, stored: Mapping[str, Any]) -> list[street.Move]:
    """Choose a turn with no search, so that the serving process can afford it."""
    return _whole_turn("medium" if level == "hard" else level, street.from_json(stored), [])


def _whole_turn(level: str, state: street.State, events: list[street.Event]) -> list[street.Move]:
    """Choose a whole turn. A drawn card that may be played is decided on at once, to spare the table a second wait."""
    moves = advise(level, street.view(state, state.turn), street.seen_by(events, state.turn))
    for move in moves:
        state, happened = street.apply(state, move)
        events += happened
    return moves + _whole_turn(level, state, events) if state.drawn else moves
