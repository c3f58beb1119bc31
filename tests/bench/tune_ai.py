"""Tunes medium, and prints values for engine/ai/weights.py.

python -m tests.bench.tune_ai SEATS GENERATIONS
"""

import random
import sys

from engine.ai import weights
from engine.ai.heuristic import best_turn
from engine.ai.rollout import DRAW, Rollout
from engine.ai.traits import Scales, Traits
from engine.street import Rules, deal
from engine.street.links import SUIT_OF, SUITED

STEPS = 200
MAX_TURNS = 300
PAIRS, ROUNDS_A_TRIAL = 20, 100
NUDGE = 0.25
# These multiply a count, so they need finer steps.
FINE = {"cards": 0.4, "draw_each_held": 0.15, "pick_up_each": 0.3, "fire_each": 0.3}
NAMES = Traits._fields + weights.Tactics._fields


def longest_turn(rollout):
    """The greedy baseline, near enough for a sparring partner."""
    options = rollout.runs(STEPS)
    if not options:
        return DRAW
    rest, played, *_ = max(options, key=lambda run: len(run[1]) - (rollout.rules.powers.covers >> run[1][-1] & 1))
    if rollout.rules.powers.wilds >> played[-1] & 1:
        return played, max(range(len(SUITED)), key=lambda suit: (rest & SUITED[suit]).bit_count())
    return played, SUIT_OF[played[-1]]


def as_style(values):
    split = len(Traits._fields)
    return weights.Style(Scales(Traits(*values[:split])), weights.Tactics(*values[split:]))


def win_rate(style, rival, seats, seed):
    """Half of the rounds are against greedy and half against `rival`, so that the result suits neither alone."""
    rng, wins = random.Random(seed), 0
    for number in range(ROUNDS_A_TRIAL):
        rollout = Rollout(deal(str(rng.random()), seats, rng.randrange(seats), Rules())[0])
        for _ in range(MAX_TURNS):
            if rollout.turn == 0:
                rollout.take(best_turn(rollout, STEPS, style))
            else:
                rollout.take(best_turn(rollout, STEPS, rival) if number % 2 else longest_turn(rollout))
            if rollout.over:
                break
        wins += rollout.winner == 0
    return wins / ROUNDS_A_TRIAL


def tune_style(seats, generations):
    """An evolution strategy: try opposite nudges on the same deals, and move towards the better of each pair."""
    rng, start = random.Random(f"style {seats} {generations}"), weights.style_for(seats)
    values = [*start.scales.weights, *start.tactics]
    for generation in range(generations):
        rival, moved, total = as_style(values), list(values), 0
        pace = 2.5 * (1 - 0.85 * generation / generations)
        for _ in range(PAIRS):
            nudge, seed = [rng.gauss(0, NUDGE) * FINE.get(name, 1) for name in NAMES], rng.getrandbits(60)
            up, down = (
                win_rate(as_style([value + sign * nudge[at] for at, value in enumerate(values)]), rival, seats, seed)
                for sign in (1, -1)
            )
            moved = [value + pace * 8 * (up - down) * nudge[at] / PAIRS for at, value in enumerate(moved)]
            total += up + down
        values = moved
        print(f"{total / 2 / PAIRS:.3f}", end=" ", file=sys.stderr, flush=True)
    return dict(zip(NAMES, values, strict=True))


if __name__ == "__main__":
    found = tune_style(*map(int, sys.argv[1:]))
    print(", ".join(f"{name}={value:.3f}" for name, value in found.items()))
