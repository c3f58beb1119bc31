"""Finding the choices that a seat made in a round."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.street import Action, Move, Replay, Status, View, view
from engine.street import events as e


class Decision(NamedTuple):
    view: View
    known: int  # how many of the round's events had happened
    made: tuple[Move, ...]  # to the end of the turn or the first card drawn; none, for a call that was not made
    passed_on: View | None = None  # for such a call, the table as the turn after that view began


def turns(played: Replay, seat: int) -> Iterator[Decision]:
    """Yield each turn that the seat took, except those cut short by the timer or by someone leaving."""
    before, known = played.dealt, len(played.opening)
    begun: Decision | None = None
    for step in played.steps:
        if step.refused:
            continue
        if step.move.action in (Action.TIMEOUT, Action.LEAVE):
            begun = None
        elif step.move.seat == seat == before.turn and (begun or not before.laid):
            begun = begun or Decision(view(before, seat), known, ())
            begun = begun._replace(made=(*begun.made, step.move))
            if any(isinstance(event, e.Drew | e.TurnBegan | e.Ended) for event in step.events):
                yield begun
                begun = None
        before, known = step.state, known + len(step.events)


def silences(played: Replay, seat: int) -> Iterator[Decision]:
    """Yield each turn that the seat began with no call, as things stood when it could first have made one."""
    if played.dealt.rules.call_as_you_go:
        return
    before, known = played.dealt, len(played.opening)
    chance = None if before.turn == seat else Decision(view(before, seat), known, (), view(before, seat))
    for step in played.steps:
        after = step.state
        if after.turns != before.turns and after.status[seat] is Status.PLAYING:
            if before.turn == seat or before.status[seat] is Status.WAITING:
                now = view(after, seat)
                if step.move.action is Action.TIMEOUT and step.move.seat == seat:
                    chance = None
                elif after.turn != seat:
                    chance = Decision(now, known + len(step.events), (), now)
                else:  # play came straight back, so the call had to come before this move
                    chance = Decision(view(before, seat), known, (), now) if before.hands[seat] == now.hand else None
            if after.turn == seat and chance and not after.covered:
                yield chance
        before, known = after, known + len(step.events)
