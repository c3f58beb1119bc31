"""Playing a guessed deal on until a seat's turn comes round, and saying how it then stands."""

from collections.abc import Sequence

from engine.ai.heuristic import scored_turns
from engine.ai.network import chance
from engine.ai.prospects import prospects
from engine.ai.rollout import DRAW, Rollout
from engine.ai.signs import Signs

QUICK = 60  # steps for finding a big hand's runs while looking ahead
# The network has not learnt hoarders or collapses, so near those the seat plays as medium too, for this many turns.
LONGEST_LOOK = 20
GIVING_UP = 60  # turns


def look_ahead(rollout: Rollout, signs: Signs, seat: int, hoarders: Sequence[int], own_turns: int) -> tuple[float, int]:
    """Estimate the seat's chance of winning, and count the steps taken. The others play as medium would."""
    steps, signs = 1, signs.copy()
    for depth in range(GIVING_UP):
        if rollout.over or seat not in rollout.in_play:
            break
        turn, held = DRAW, len(rollout.hands[rollout.turn])
        if rollout.turn == seat and (depth >= LONGEST_LOOK or (rollout.deck and not hoarders)):
            options = prospects(rollout, signs, QUICK)
            log_odds, turn = max(options)
            steps += 2 + 2 * len(options) + _cost_of_runs(held)
            own_turns -= 1
            if own_turns <= 0:
                return chance(log_odds), steps
        else:
            if rollout.playable():
                options = scored_turns(rollout, QUICK)
                turn = max(options)[1]
                steps += len(options) + _cost_of_runs(held)
            if rollout.turn in hoarders and len(turn[0]) < held and not rollout.fire and not rollout.waiting:
                turn = DRAW
            signs.note(rollout, turn)
        rollout.take(turn)
        steps += 1
    if rollout.winner is None and seat in rollout.in_play:
        return 1 / len(rollout.in_play) / 2, steps
    return float(rollout.winner == seat), steps


def _cost_of_runs(held: int) -> int:
    return held * held // 10
