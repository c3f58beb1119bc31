"""Trains one of hard's two networks from nothing, and writes it into engine/ai.

python -m tests.bench.train_ai SEATS MILLIONS_OF_TURNS

SEATS is 2 for the network that plays one on one, and more for the other.
"""

import ctypes
import random
import sys
from pathlib import Path

from engine.ai import network
from engine.ai.weights import style_for
from engine.street import PRESETS, Rules
from tests.bench.training import native
from tests.engine.street.positions import RULE_SETS, crew_rules

FIRST_RATE, LAST_RATE = 1e-4, 3e-6
CREWS = 800
MEDIUMS = 0.7  # the share of rivals in a crowd, where who will stop a leader depends on who is there


def train(seats, turns):
    rng, library = random.Random(f"training {seats}"), native.build("self_play.c")
    weights = native.weights_in(library)
    weights[:] = [rng.gauss(0, 0.01) for _ in weights]
    native.load_style(library, style_for(seats))
    mediums = ctypes.c_float(0 if seats == 2 else MEDIUMS)
    crews = [crew_rules(f"training {number}") for number in range(CREWS)]
    kinds = [[*map(native.packed_rules, kind)] for kind in ([Rules()], PRESETS.values(), RULE_SETS, crews)]
    played = 0
    while played < turns:
        [kind] = rng.choices(kinds, [55, 10, 5, 30])
        table = 2 if seats == 2 else rng.choice([3, 3, 4, 4, 4, 4, 4, 5, 6])
        rate = FIRST_RATE * (LAST_RATE / FIRST_RATE) ** (played / turns)
        played += library.train_on_round(rng.choice(kind), table, mediums, ctypes.c_float(rate))
    return native.stored_weights(library)


if __name__ == "__main__":
    seats, millions = map(int, sys.argv[1:])
    Path(network.__file__).with_name(network.file_name(seats)).write_bytes(train(seats, millions * 10**6))
