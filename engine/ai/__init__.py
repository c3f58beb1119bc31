"""The computer players. Each is a pure function of one seat's view and of the events that the seat has seen."""

from collections.abc import Sequence

from engine.ai import easy, medium
from engine.street import Event, Move, View

__all__ = ["LEVELS", "advise"]

LEVELS = ("easy", "medium", "hard")


def advise(level: str, view: View, history: Sequence[Event]) -> list[Move]:
    """The moves for the seat on turn, to the end of that turn, even if an 8 or a King then gives it another."""
    if level not in LEVELS:
        raise ValueError(f"the level must be one of {', '.join(LEVELS)}")
    if not view.my_turn:
        raise ValueError("only the seat on turn can be advised")
    return easy.play(view) if level == "easy" else medium.play(view)
