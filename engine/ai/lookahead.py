"""Playing a guessed deal on for a few turns, and saying how it stands."""

from collections.abc import Sequence
from math import exp

from engine.ai.heuristic import best_turn
from engine.ai.rollout import DRAW, Rollout
from engine.ai.traits import worth
from engine.ai.weights import outlook_for

QUICK = 60  # steps for finding a big hand's runs while looking ahead
SHORTEST_LOOK = 5  # turns, or once round the table if that is more, before a quiet position is judged
LONGEST_LOOK = 24  # turns


def look_ahead(rollout: Rollout, seat: int, hoarders: Sequence[int]) -> tuple[float, int]:
    """The seat's chance of winning, and the steps that it took to say. It uses the rollout up."""
    steps, horizon = 1, max(SHORTEST_LOOK, len(rollout.in_play))
    for depth in range(LONGEST_LOOK):
        if rollout.over or (depth >= horizon and not rollout.fire and not rollout.waiting and rollout.deck):
            break
        held = rollout.counts[rollout.turn]
        steps += 2 + held * held // 8
        turn = best_turn(rollout, QUICK)
        if rollout.turn in hoarders and len(turn[0]) < held and not rollout.fire and not rollout.waiting:
            turn = DRAW
        rollout.take(turn)
    return _chance(rollout, seat), steps


def _chance(rollout: Rollout, seat: int) -> float:
    if rollout.over:
        return 1 / len(rollout.in_play) / 2 if rollout.winner is None else float(rollout.winner == seat)
    outlook = outlook_for(len(rollout.in_play))
    odds = {other: exp(worth(outlook.scales, rollout.links, rollout.hands[other])[0]) for other in rollout.in_play}
    odds[rollout.turn] *= exp(outlook.on_turn + outlook.able_to_play * (rollout.playable() > 0))
    return odds.get(seat, 0.0) / sum(odds.values())
