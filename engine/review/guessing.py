"""Making real moves on a guessed deal. The engine plays them, since a person's may be wrong moves."""

from collections.abc import Sequence

from engine.ai import advise
from engine.ai.links import each
from engine.ai.sampling import SampledDeal
from engine.cards import PACK
from engine.street import Event, Move, State, View, apply, view

_SEEN = [name for name in State._fields if name in View._fields]


def play_on_guess(seen: View, deal: SampledDeal, moves: Sequence[Move]) -> tuple[State, list[Event]]:
    hands, deck, order = deal
    state = State(
        seed=str(order[:8]),
        hands=tuple(tuple(PACK[card] for card in reversed(each(hand))) for hand in hands),
        deck=tuple(PACK[card] for card in reversed(deck)),
        **{name: getattr(seen, name) for name in _SEEN},
    )
    events: list[Event] = []
    while moves:
        for move in moves:
            state, happened = apply(state, move)
            events += happened
        # A last card that cost a draw leaves the turn still to be ended.
        moves = advise("medium", view(state, state.turn), ()) if state.closed and not state.over else ()
    return state, events
