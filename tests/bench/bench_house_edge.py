"""The house edge of Classic Blackjack, with every decision made by the Hint.

Hashing 312 cards for each round would take most of the time, so a round is dealt from a uniform sample of a fresh
six-pack shoe, drawn by a seeded generator. Everything after the shuffle is the engine's own.
"""

import random
import time
from collections import Counter
from math import sqrt

from engine import classic
from engine.cards import PACK

ROUNDS = 4_000_000
SEED = "house edge"
PUBLISHED = 0.00460
BET = 10
SHOE = PACK * 6
TOP = 30  # one box all but never needs more, and the engine raises if it does


def play_round(shoe):
    state, _ = classic.deal("", [100 * BET], [[BET]], shoe)
    while not (seen := classic.view(state)).over:
        state, _ = classic.apply(state, classic.Move(0, classic.hint(seen, 0)))
    return seen.net[0]


def main():
    rng, began = random.Random(SEED), time.process_time()
    nets = Counter(play_round(rng.sample(SHOE, TOP)) for _ in range(ROUNDS))
    edge = -sum(net / BET * rounds for net, rounds in nets.items()) / ROUNDS
    deviation = sqrt(sum((net / BET + edge) ** 2 * rounds for net, rounds in nets.items()) / (ROUNDS - 1))
    margin = 1.96 * deviation / sqrt(ROUNDS)
    where = "inside" if abs(edge - PUBLISHED) <= margin else "OUTSIDE"
    print(f"{ROUNDS:,} rounds on one box, each from a fresh shoe sampled with seed {SEED!r}")
    print(f"house edge {edge:.3%} of the first bet, 95% interval {edge - margin:.3%} to {edge + margin:.3%}")
    print(f"published  {PUBLISHED:.3%}, {where} the interval")
    print(f"standard deviation {deviation:.3f} bets a round; {time.process_time() - began:.0f} s of CPU")
