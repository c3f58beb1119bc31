"""Tunes the computer players on their own model of the game, and prints values for engine/ai/weights.py.

python -m tests.bench.tune_ai style SEATS GENERATIONS
python -m tests.bench.tune_ai outlook SEATS ROUNDS
"""

import math
import random
import sys
from functools import cache

from engine.ai import weights
from engine.ai.chains import runs
from engine.ai.heuristic import best_turn
from engine.ai.links import SUIT_OF, SUITED, links_for, together
from engine.ai.rollout import DRAW, Rollout
from engine.ai.traits import Scales, Traits, traits
from engine.cards import PACK
from engine.street import Rules, deal, view

STEPS = 200
MAX_TURNS = 300
PAIRS, ROUNDS_A_TRIAL = 20, 100
NUDGE = 0.25
# These multiply a count, so they need finer steps.
FINE = {"cards": 0.4, "draw_each_held": 0.15, "pick_up_each": 0.3, "fire_each": 0.3}
NAMES = Traits._fields + weights.Tactics._fields


def new_table(rng, seats):
    pack = list(range(len(PACK)))
    rng.shuffle(pack)
    hands = [together(pack[seat * 7 : seat * 7 + 7]) for seat in range(seats)]
    top, *deck = pack[seats * 7 :]
    rollout = blank_table(seats).dealt(hands, deck, pack)
    rollout.top, rollout.fits, rollout.turn = top, rollout.links.opening[top][SUIT_OF[top]], rng.randrange(seats)
    return rollout


@cache
def blank_table(seats):
    return Rollout(view(deal("tuning", seats, 0, Rules())[0], 1))


def longest_turn(rollout):
    """The greedy baseline, near enough for a sparring partner."""
    playable = rollout.playable()
    options = playable and runs(
        links_for(rollout.rules, 0), rollout.hands[rollout.turn], playable, rollout.fire > 0, STEPS
    )
    if not options:
        return DRAW
    rest, played, _ = max(options, key=lambda run: len(run[1]) - (rollout.rules.powers.covers >> run[1][-1] & 1))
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
        rollout = new_table(rng, seats)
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


def fit_outlook(seats, rounds):
    """Softmax regression of the winner on quiet positions from medium's games against itself."""
    rng, names = random.Random(f"outlook {seats}"), (*Traits._fields, "on_turn", "able_to_play")
    values, squares = [0.0] * len(names), [1.0] * len(names)
    mean = list(values)
    for number in range(rounds):
        rollout, positions = new_table(rng, seats), []
        for _ in range(MAX_TURNS):
            if not rollout.fire and not rollout.waiting and rng.random() < 0.3:
                rows = [[*traits(rollout.links, hand), 0, 0] for hand in rollout.hands]
                rows[rollout.turn][-2:] = 1, rollout.playable() > 0
                positions.append(rows)
            rollout.take(best_turn(rollout, STEPS))
            if rollout.over:
                break
        for rows in positions if rollout.winner is not None else ():
            odds = [math.exp(sum(value * row[at] for at, value in enumerate(values))) for row in rows]
            total = sum(odds)
            for at in range(len(names)):
                slope = rows[rollout.winner][at] - sum(odds[seat] * row[at] for seat, row in enumerate(rows)) / total
                squares[at] += slope * slope
                values[at] += 0.2 * slope / math.sqrt(squares[at])
        # The mean over the later rounds is steadier than wherever the last step happened to land.
        weight = 1 / max(1, number - rounds // 4)
        mean = [old + (new - old) * weight for old, new in zip(mean, values, strict=True)]
    return dict(zip(names, mean, strict=True))


if __name__ == "__main__":
    job, seats, effort = sys.argv[1:]
    found = {"style": tune_style, "outlook": fit_outlook}[job](int(seats), int(effort))
    print(", ".join(f"{name}={value:.3f}" for name, value in found.items()))
