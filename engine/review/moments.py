"""Picking out the few decisions of a round that clearly cost something."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.ai import advise, hard
from engine.ai.lookahead import QUICK
from engine.ai.memory import Memory
from engine.ai.prospects import prospects
from engine.ai.rollout import Rollout
from engine.ai.seeding import dice_for
from engine.cards import Card
from engine.review import trial
from engine.review.decisions import Decision, silences, turns
from engine.review.reasons import Why, explain, same_turn
from engine.street import Action, Event, Move, Replay, View, could_go_out, seen_by

MOST_MOMENTS = 3
STEPS = 85_000  # for a whole review; the last trial may run over
LATEST = 150  # of a seat's turns are looked at


@dataclass(frozen=True, slots=True)
class Moment:
    view: View  # what the seat saw as it chose
    made: tuple[Move, ...]  # none, for a call that was not made
    better: tuple[Move, ...]
    why: Why
    cards: tuple[Card, ...]  # those that the reason is about
    gain: float  # in chance of winning, from 0 to 1; in a knockout, of being the next seat safe


def review(played: Replay, seat: int) -> list[Moment]:
    """Find at most three moments where the seat could clearly have done better, in the order of play."""
    if not 0 <= seat < len(played.dealt.hands):
        raise ValueError(f"the seat must be from 0 to {len(played.dealt.hands) - 1}")
    calls = [
        each for each in [*silences(played, seat)][-LATEST:] if could_go_out(each.view.hand, each.view.rules, QUICK)
    ]
    suspects = [*calls[-MOST_MOMENTS:], *sorted([*turns(played, seat)][-LATEST:], key=_shortfall, reverse=True)]
    history, found, spent = seen_by(played.events, seat), [], 0
    for decision in suspects:
        if spent >= STEPS:
            break
        moment, steps = judge(decision, history[: decision.known])
        spent += steps + decision.known // 4  # the history is read anew each time
        if moment:
            found.append((decision.known, moment))
    costliest = sorted(found, key=lambda pair: -pair[1].gain)[:MOST_MOMENTS]
    return [moment for _, moment in sorted(costliest, key=lambda pair: pair[0])]


def judge(decision: Decision, history: Sequence[Event]) -> tuple[Moment | None, int]:
    """Judge one decision from only what the seat had seen, and count the steps taken."""
    seen, spent = decision.view, 0
    assert seen.seat is not None
    if decision.passed_on:
        better: tuple[Move, ...] = (Move(seen.seat, Action.LAST),)
    else:
        better, spent = tuple(advise("hard", seen, history)), hard.STEPS * bool(seen.playable or seen.naming)
        if same_turn(seen, decision.made, better):
            return None, spent
    finding = trial.try_out(trial.gaps(decision, better, history, dice_for(seen, "trial")))
    if not finding.is_clear:
        return None, spent + finding.steps
    why, cards = (Why.MISSED_CALL, seen.hand) if decision.passed_on else explain(seen, decision.made, better)
    return Moment(seen, decision.made, better, why, cards, finding.gain), spent + finding.steps


def _shortfall(decision: Decision) -> float:
    """Estimate at a glance how bad the turn was. This only sets the order in which turns are judged."""
    laid = [move.card.index for move in decision.made if move.card]
    rollout = Rollout.of(decision.view)
    scored = prospects(rollout, Memory(decision.view, ()).signs(rollout), QUICK)
    own = [score for score, (played, _) in scored if {*played} == {*laid} and [*played[-1:]] == laid[-1:]]
    return max(scored)[0] - max(own, default=min(scored)[0] - 1)
