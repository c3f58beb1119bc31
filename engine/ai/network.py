"""A network of one hidden layer, quick enough for plain Python because a row of weights is one big integer.

Each input is on or off, so the hidden layer is the sum of the rows that are on. The output, in log-odds of winning, is
the rectified sum of the first half of the units less that of the second half.
"""

import struct
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from itertools import accumulate
from math import exp

UNITS = 96
LANE = 24  # bits for each unit
ONE = 1 << 13  # a weight of 1, as stored

_FULL = (1 << LANE) - 1
_HALF = 1 << LANE - 1
_LOWEST_BITS = sum(1 << LANE * unit for unit in range(UNITS))
_SIGN_BITS = _LOWEST_BITS * _HALF
_AGAINST = (1 << LANE * UNITS) - (1 << LANE * UNITS // 2)

# Each group of inputs, with its size. At most one input of a group is on.
INPUTS = {
    # The rules and the table.
    "seats": 7, "runs": 3, "endings": 4, "drawing": 4, "links": 4, "adding_up": 4, "deck": 5, "unseen_fires": 9,
    "unseen_wilds": 5, "unseen_wipes": 4,
    # The hand that is left.
    "cards": 16, "chains": 9, "loners": 6, "dead_ends": 3, "suits": 5, "wilds": 4, "small_fires": 4, "big_fires": 3,
    "wipes": 3, "covers": 4, "skips": 3, "reverses": 3, "lone_fires": 3, "lone_wilds": 3, "ending_fires": 3,
    "plain_chains": 7, "exit_powers": 8, "tops_out": 10, "tops_fitting": 11, "tops_opening": 11, "joiners": 9,
    "end_joiners": 9,
    # How the turn ends.
    "ending": 9, "picked_up": 11, "fire": 13, "own_fits": 4, "own_suit": 4, "fits_out": 2, "replies_out": 7,
    "next_can_play": 11, "next_holds": 5, "last_holds": 5, "unseen_answers": 7,
    "reply_fires": 5, "replies_opening": 7,
    # The other seats, in the order that they will play.
    "place": 6, "next_count": 13, "next_tell": 20, "second_count": 13, "second_tell": 20, "last_count": 13,
    "last_tell": 20, "others_count": 13, "others_tell": 5, "next_plays": 6, "last_plays": 6, "second_plays": 6,
    "next_answers": 6, "last_answers": 6, "second_answers": 6,
}  # fmt: skip
SIZE = sum(INPUTS.values())


class Network:
    def __init__(self, stored: bytes) -> None:
        rows = [_packed(row) for row in struct.iter_unpack(f"<{UNITS}h", stored)]
        ends = accumulate(INPUTS.values())
        self.rows = {name: rows[end - size : end] for (name, size), end in zip(INPUTS.items(), ends, strict=True)}

    @staticmethod
    def log_odds(hidden: int) -> float:
        """Turn a sum of rows into the output."""
        hidden += _SIGN_BITS  # a lane's top bit is now set unless its unit is negative
        signs = hidden & _SIGN_BITS
        rectified = hidden & signs - (signs >> LANE - 1)
        # Modulo a full lane, a number is the sum of its lanes, and a lane with its bits flipped is its own negative.
        return (((rectified ^ _AGAINST) % _FULL + _HALF) % _FULL - _HALF) / ONE


def _packed(weights: Sequence[int]) -> int:
    return sum(weight << LANE * unit for unit, weight in enumerate(weights))


def chance(odds: float) -> float:
    return 1 / (1 + exp(-odds))


def file_name(seats: int) -> str:
    return "duel.weights" if seats == 2 else "crowd.weights"


def network_for(seats: int) -> Network:
    return _load(file_name(seats))


@cache
def _load(name: str) -> Network:
    """Read a file of weights, as `python -m tests.bench.train_ai` writes it."""
    return Network(files("engine.ai").joinpath(name).read_bytes())
