import ctypes
import random
import shutil
import struct
from importlib.resources import files

import pytest

from engine.ai.chains import SMALL_HAND
from engine.ai.links import together
from engine.ai.network import ONE, UNITS, Network, file_name, log_odds
from engine.ai.prospects import prospects
from engine.ai.signs import ANY, QUIET, UNTOLD, Signs
from engine.cards import PACK
from tests.bench.ai_tables import table_of
from tests.bench.training import native
from tests.engine.street.positions import MIXED


def test_rows_packed_into_integers_give_what_plain_arithmetic_gives():
    rng = random.Random(7)
    weights = [[rng.randint(-ONE, ONE) for _ in range(UNITS)] for _ in range(7)]
    rows = Network(b"".join(struct.pack(f"<{UNITS}h", *row) for row in weights)).rows["seats"]
    for _ in range(20):
        on = rng.sample(range(len(weights)), 4)
        units = [max(0, sum(weights[row][unit] for row in on)) for unit in range(UNITS)]
        assert log_odds(sum(rows[row] for row in on)) * ONE == sum(units[: UNITS // 2]) - sum(units[UNITS // 2 :])


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("cc"), reason="it needs a C compiler")
@pytest.mark.parametrize("seats", [2, 3, 5])
def test_the_trainer_plays_and_rates_turns_as_the_engine_does(seats):
    library, out, compared = native.build("probe.c"), (ctypes.c_int64 * 100_000)(), 0
    native.load_weights(library, files("engine.ai").joinpath(file_name(seats)).read_bytes())
    # Where the order of a run counts, the two may keep different orders of the same cards.
    for rules in (each for each in MIXED if not (each.fire_adds_up or each.skips_add_up)):
        packed = native.packed_rules(rules)
        turn, top, *dealt = out[: library.start(packed, seats, out)]
        rollout = table_of(rules, dealt[:seats], top, dealt[seats:], range(len(PACK)), turn)
        signs = Signs([UNTOLD if rules.call_as_you_go else QUIET] * seats, [ANY] * seats, [0] * seats)
        # The two shuffle differently, and cut a big hand's runs short differently.
        while not rollout.over and len(rollout.deck) > rollout.fire + 3 and max(rollout.counts) <= SMALL_HAND:
            numbers = out[: library.rate(out)]
            theirs = {tuple(numbers[at : at + 3]): numbers[at + 3] / 1e6 for at in range(0, len(numbers), 4)}
            rated = prospects(rollout, signs, 10**6)
            ours = {outcome(rollout, turn): odds for odds, turn in rated}
            assert ours == pytest.approx(theirs, abs=1e-3)
            _, turn = max(rated)
            library.choose(list(theirs).index(outcome(rollout, turn)))
            signs.note(rollout, turn)
            rollout.take(turn)
            compared += 1
    assert compared > 200


def outcome(rollout, turn):
    (played, suit), hand = turn, rollout.hands[rollout.turn]
    return (hand ^ together(played), played[-1], suit) if played else (hand, rollout.top, rollout.suit)
