"""The computer players. Each is a pure function of one seat's view and of the events that the seat has seen."""

from collections.abc import Sequence

from engine.ai import easy, hard
from engine.ai.heuristic import best_turn, scored_turns, suit_to_name
from engine.ai.rollout import Rollout, Turn
from engine.ai.seeding import dice_for
from engine.ai.to_moves import moves_for
from engine.cards import SUITS, bits
from engine.street import Action, Event, Move, View
from engine.street.links import SUIT_OF

__all__ = ["LEVELS", "advise"]

LEVELS = ("easy", "medium", "hard")


def advise(level: str, view: View, history: Sequence[Event]) -> list[Move]:
    """Choose the moves for the seat on turn, to the end of that turn or to a draw that leaves it open."""
    if level not in LEVELS:
        raise ValueError(f"the level must be one of {', '.join(LEVELS)}")
    if not view.my_turn:
        raise ValueError("only the seat on turn can be advised")
    if view.naming:
        suit = _starting_suit(level, view)
        return [Move(view.turn, Action.SUIT, suit=suit), *advise(level, _named(view, suit), history)]
    rollout, rng = Rollout.of(view), dice_for(view)
    turn: Turn
    if view.closed:
        turn = (), suit_to_name(rollout.links, bits(view.hand), 0) if view.needs_suit else SUIT_OF[rollout.top]
    elif level == "easy":
        turn = easy.choose(rollout, rng)
    elif level == "medium":
        turn = best_turn(rollout)
    else:
        turn = hard.choose(rollout, view, history, rng)
    return moves_for(view, rollout, turn, forgetful=level == "easy" and rng.random() < easy.FORGETS)


def _starting_suit(level: str, view: View) -> str:
    if level == "easy":
        return SUITS[suit_to_name(Rollout.of(view).links, bits(view.hand), 0)]
    return max(SUITS, key=lambda suit: max(scored_turns(Rollout.of(_named(view, suit))))[0])


def _named(view: View, suit: str) -> View:
    return view._replace(naming=False, suit=suit)
