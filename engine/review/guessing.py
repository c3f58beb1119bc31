"""Making a person's moves on a guessed deal. Unlike a search's turns, they may be wrong moves or lack a call."""

from collections.abc import Sequence

from engine.ai import advise
from engine.street import Event, Move, State, apply, view


def play_on_guess(state: State, moves: Sequence[Move]) -> tuple[State, list[Event]]:
    events: list[Event] = []
    while moves:
        for move in moves:
            state, happened = apply(state, move)
            events += happened
        # A last card that cost a draw leaves the turn still to be ended.
        moves = advise("medium", view(state, state.turn), ()) if state.closed and not state.over else ()
    return state, events
