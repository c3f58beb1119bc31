"""The computer's choice, with its reason."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.ai import advise
from engine.cards import Card
from engine.review.reasons import Outline, Why, explain
from engine.street import Action, Event, Move, View, runs


@dataclass(frozen=True, slots=True)
class Hint:
    moves: tuple[Move, ...]
    why: Why  # beside playing no card, or beside the longest run
    cards: tuple[Card, ...]


def hint(view: View, history: Sequence[Event], level: str = "hard") -> Hint:
    """Suggest a turn to the seat on turn, with a reason. Medium needs no search or history, so it is quick."""
    moves = tuple(advise(level, view, history))
    if view.naming:
        return Hint(moves, Why.NAMES_SUIT, (view.top,))
    if not view.playable:
        if Outline(view, moves).goes_out:
            return Hint(moves, Why.GOES_OUT, (view.top,))
        return Hint(moves, Why.NAMES_SUIT, (view.top,)) if view.needs_suit else Hint(moves, Why.NOTHING_FITS, ())
    reasons = [explain(view, other, moves) for other in _obvious_turns(view, moves)]
    return Hint(moves, *min(reasons, key=lambda reason: list(Why).index(reason[0])))


def _obvious_turns(view: View, chosen: Sequence[Move]) -> list[list[Move]]:
    seat, covers = view.turn, view.rules.powers.covers
    found = [[Move(seat, Action.END if view.laid or view.drawn else Action.DRAW)]]
    longest = max(runs(view), key=lambda run: len(run.cards) - (run.cards[-1].bit & covers > 0)).cards
    if {*longest} != {move.card for move in chosen if move.card}:
        found.append([*(Move(seat, Action.PLAY, card) for card in longest), Move(seat, Action.END)])
    return found
