import random
import struct

from engine.ai.network import ONE, UNITS, Network


def test_rows_packed_into_integers_give_what_plain_arithmetic_gives():
    rng = random.Random(7)
    weights = [[rng.randint(-ONE, ONE) for _ in range(UNITS)] for _ in range(7)]
    rows = Network(b"".join(struct.pack(f"<{UNITS}h", *row) for row in weights)).rows["seats"]
    for _ in range(20):
        on = rng.sample(range(len(weights)), 4)
        units = [max(0, sum(weights[row][unit] for row in on)) for unit in range(UNITS)]
        odds = Network.log_odds(sum(rows[row] for row in on))
        assert odds * ONE == sum(units[: UNITS // 2]) - sum(units[UNITS // 2 :])
