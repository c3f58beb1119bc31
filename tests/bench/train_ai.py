"""Trains one of hard's two networks from nothing, and writes it into engine/ai.

python -m tests.bench.train_ai SEATS MILLIONS_OF_TURNS

The network plays itself and medium on the engine, and learns by temporal differences with Adam.
"""

import argparse
import random
import struct
import sys
from math import sqrt
from operator import add
from pathlib import Path
from typing import NamedTuple

from engine.ai.heuristic import best_turn
from engine.ai.network import ONE, SIZE, UNITS, Network, chance, file_name
from engine.ai.prospects import DECIDED, prospects
from engine.ai.rollout import Rollout
from engine.ai.signs import ANY, QUIET, UNTOLD, Signs
from engine.street import MAX_SEATS, MIN_SEATS, PRESETS, Rules, deal
from engine.street.links import each
from tests.engine.street.positions import RULE_SETS, crew_rules

FIRST_RATE, LAST_RATE = 1e-4, 3e-6
BATCH = 1024  # turns
LAMBDA = 0.6  # how far a turn is judged by what happened, and not by the next turn's estimate
DISCOUNT = 0.997  # a win is worth this much a turn later, or a seat that is behind learns to stall
EXPLORING, NOISE = 0.05, 0.8  # the share of turns that are chosen with noise, and its size in log-odds
ALWAYS_CALLING = 0.12  # the share of seats whose calls say nothing
MEDIUMS = 0.7  # the share of rivals at a bigger table, where who will stop a leader depends on who is there
CREWS = 50  # rule sets at a time, few enough for their tables of links to stay cached
NEW_CREWS_EVERY = 50  # batches
STEPS = 150  # for finding a big hand's runs
MAX_TURNS = 250


class RecordingNetwork(Network):
    """Notes which inputs were on for each rating. Each row has its own bit below its weights, so a sum holds both."""

    def __init__(self, stored):
        super().__init__(stored)
        marks = (1 << number for number in range(SIZE))
        self.rows = {name: [row << SIZE | next(marks) for row in rows] for name, rows in self.rows.items()}
        self.rated = []

    def log_odds(self, total):
        odds = super().log_odds(total >> SIZE)
        self.rated.append((total & (1 << SIZE) - 1, odds))
        return odds


class Taken(NamedTuple):
    seat: int
    inputs: list[int]
    decided: bool  # the turn wins or loses at once, so the network has nothing to learn from it
    was_best: bool
    best_chance: float


class Learner:
    """Holds the weights as floats, a row for each input, with Adam's running averages."""

    def __init__(self, rng):
        self.weights = [[rng.gauss(0, 0.01) for _ in range(UNITS)] for _ in range(SIZE)]
        self.momentum, self.spread, self.steps = _zeros(), _zeros(), 0

    def stored(self):
        return b"".join(struct.pack(f"<{UNITS}h", *(round(weight * ONE) for weight in row)) for row in self.weights)

    def learn(self, examples, rate):
        """Take one step down the cross-entropy of these pairs of inputs and a chance of winning."""
        slopes, signs = _zeros(), [1] * (UNITS // 2) + [-1] * (UNITS // 2)
        for inputs, target in examples:
            hidden = [*map(sum, zip(*(self.weights[on] for on in inputs), strict=True))]
            active = [sign if unit > 0 else 0 for sign, unit in zip(signs, hidden, strict=True)]
            error = chance(sum(sign * unit for sign, unit in zip(active, hidden, strict=True))) - target
            push = [sign * error / len(examples) for sign in active]
            for on in inputs:
                slopes[on] = [*map(add, slopes[on], push)]
        self.steps += 1
        memory = max(0.002, 1 / self.steps)
        for weights, momentum, spread, row in zip(self.weights, self.momentum, self.spread, slopes, strict=True):
            for unit, slope in enumerate(row):
                momentum[unit] += 0.1 * (slope - momentum[unit])
                spread[unit] += memory * (slope * slope - spread[unit])
                weights[unit] -= rate * (momentum[unit] / (sqrt(spread[unit]) + 1e-5) + 0.005 * weights[unit])


def _zeros():
    return [[0.0] * UNITS for _ in range(SIZE)]


def play_round(rng, network, rules, seats):
    """Play one round, and return the inputs of the network's turns, each with the chance that it should have given."""
    rollout, trail = Rollout(deal(str(rng.random()), seats, rng.randrange(seats), rules)[0]), []
    tells = [UNTOLD if rules.call_as_you_go or rng.random() < ALWAYS_CALLING else QUIET for _ in range(seats)]
    signs = Signs(tells, [ANY] * seats, [0] * seats)
    mediums = [seat for seat in range(1, seats) if seats > 2 and rng.random() < MEDIUMS]
    while not rollout.over and rollout.turns < MAX_TURNS:
        if rollout.turn in mediums:
            turn = best_turn(rollout, STEPS)
        else:
            turn, taken = _choose(rng, network, rollout, signs)
            trail.append(taken)
        signs.note(rollout, turn)
        rollout.take(turn)
    targets, examples = [float(rollout.winner == seat) for seat in range(seats)], []
    for seat, inputs, decided, was_best, best_chance in reversed(trail):
        if not decided:
            examples.append((inputs, targets[seat]))
        trust = LAMBDA if was_best else 0
        targets[seat] = DISCOUNT * (best_chance + trust * (targets[seat] - best_chance))
    return examples


def _choose(rng, network, rollout, signs):
    network.rated.clear()
    rated = prospects(rollout, signs, STEPS, network)
    best = chosen = rated.index(max(rated))
    if rng.random() < EXPLORING:
        chosen = max(range(len(rated)), key=lambda at: rated[at][0] + rng.gauss(0, NOISE))
    (odds, turn), (inputs, own_odds) = rated[chosen], network.rated[chosen]
    decided = abs(odds - own_odds) > DECIDED / 2
    return turn, Taken(rollout.turn, each(inputs), decided, chosen == best, chance(rated[best][0]))


def train(seats, turns, batch=BATCH):
    """Return the contents of a file of weights."""
    rng = random.Random(f"training {seats}")
    learner, played = Learner(rng), 0
    while played < turns:
        if learner.steps % NEW_CREWS_EVERY == 0:
            crews = [crew_rules(f"training {rng.random()}") for _ in range(CREWS)]
            print(f"{played:,} of {turns:,} turns", file=sys.stderr)
        network, examples = RecordingNetwork(learner.stored()), []
        while len(examples) < batch:
            [kind] = rng.choices([[Rules()], [*PRESETS.values()], RULE_SETS, crews], [55, 10, 5, 30])
            table = 2 if seats == 2 else rng.choice([3, 3, 4, 4, 4, 4, 4, 5, 6])
            examples += play_round(rng, network, rng.choice(kind), table)
        learner.learn(examples, FIRST_RATE * (LAST_RATE / FIRST_RATE) ** (played / turns))
        played += len(examples)
    return learner.stored()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument(
        "seats", type=int, choices=range(MIN_SEATS, MAX_SEATS + 1), help="2 for one on one, or more for bigger tables"
    )
    parser.add_argument("millions", type=float, help="of turns to learn from")
    given = parser.parse_args()
    path = Path(__file__).parents[2] / "engine" / "ai" / file_name(given.seats)
    path.write_bytes(train(given.seats, round(given.millions * 10**6)))
