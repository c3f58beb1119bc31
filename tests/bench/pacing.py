"""Playing many tables' scripts, flat out or as people would, and timing the moves."""

import asyncio
import itertools
import math
import random
import time
from typing import NamedTuple

CLIENTS = 8
TURN_SECONDS = 8
GRACE_SECONDS = 10  # after the last move is due


class Timing(NamedTuple):
    began: float
    milliseconds: float  # infinite for a move that never finished

    @property
    def ended(self):
        return self.began + self.milliseconds / 1000


async def flat_out(scripts, move):
    """Play the tables in rotation, with `CLIENTS` moves under way at a time."""

    async def client(own):
        for tap in itertools.chain.from_iterable(zip(*own, strict=True)):
            await move(tap)

    await asyncio.gather(*(client(scripts[each::CLIENTS]) for each in range(CLIENTS)))


async def paced(scripts, move, every=TURN_SECONDS, grace=GRACE_SECONDS):
    """Make each table's moves, one at a random moment in each period, and return their timings.

    Moves bunch as independent tables' do, and alike in every run. One that is held up by the last is timed from when
    it was due. A table that is still behind at the end of the grace, or whose page gives up, stops there.
    """
    dice, start = random.Random(0), time.perf_counter() + 0.2

    async def table(taps, dues):
        waits = []
        try:
            async with asyncio.timeout(start + len(taps) * every + grace - time.perf_counter()):
                for tap, began in zip(taps, dues, strict=True):
                    if (early := began - time.perf_counter()) > 0:
                        await asyncio.sleep(early)
                        began = time.perf_counter()  # a timer's slack would weigh most on the floor
                    await move(tap)
                    waits.append(1000 * (time.perf_counter() - began))
        except (TimeoutError, ConnectionError):
            waits += [math.inf] * (len(taps) - len(waits))
        return map(Timing, dues, waits)

    dues = [[start + (turn + dice.random()) * every for turn in range(len(taps))] for taps in scripts]
    return list(itertools.chain.from_iterable(await asyncio.gather(*map(table, scripts, dues))))


def median_and_p99(timings):
    waits = sorted(each.milliseconds for each in timings)
    return waits[len(waits) // 2], waits[math.ceil(0.99 * len(waits)) - 1]


def unfinished(timings):
    return sum(each.milliseconds == math.inf for each in timings)


def take(scripts, turns):
    """Remove the next turns from every script, and return them."""
    return [[script.pop(0) for _ in range(turns)] for script in scripts]
