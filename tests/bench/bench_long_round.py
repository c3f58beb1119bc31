"""The server's CPU for a move at turn 400, over one at turn 10. `TABLES=8 PARTS=page` narrows it.

Players keep about seven cards, so that only the round's length differs. The long rounds are played in the database up
to turn 387, and through the server from there. Then young and old tables take turns, from turns 6 and 396.
"""

import os
import statistics
import tempfile
from contextlib import asynccontextmanager

import uvloop

from tests.bench import crowd
from tests.bench.pacing import take
from tests.bench.page_tables import TIMER, PageTables
from tests.bench.rig import Rig
from tests.bench.wire import Wire

TABLES = int(os.environ.get("TABLES", 24))  # of each age
PARTS = os.environ.get("PARTS", "page chat").split()
EARLY, LATE = 10, 400
EITHER_SIDE, WARM_UP_TURNS, KEEP = 4, 8, 6


def deal_pages(rig):
    return rig.deal_guests(TABLES, TIMER)


def deal_chats(rig):
    return list(rig.deal(TABLES, timer=TIMER))


@asynccontextmanager
async def on_pages(rig, dealt):
    async with PageTables(dealt, rig.port).opened() as tables:
        yield tables.flat_out


@asynccontextmanager
async def in_chats(rig, _):
    """Telegram groups with pictures on. A turn is over when all that it changed has been delivered."""
    yield rig.rate


async def row(rig, what, deal, playing):
    dealt, warm_ups, scripts = [], [], {}
    for turn in (EARLY, LATE):
        dealt += (tables := deal(rig))
        scripts[turn] = [crowd.script(table, number, turn + EITHER_SIDE, KEEP) for table, number in tables]
        before = turn - EITHER_SIDE - 1
        warm = min(before, WARM_UP_TURNS)
        crowd.play_in_database(rig.app, [table for table, _ in tables], take(scripts[turn], before - warm))
        warm_ups.append(take(scripts[turn], warm))
    taps = {turn: [tap for script in scripts[turn] for tap in script] for turn in scripts}
    spent = dict.fromkeys(scripts, 0)
    async with rig.serving("sending"), playing(rig, dealt) as play:
        for warm_up in warm_ups:
            await play(warm_up)
        while scripts[LATE][0]:
            for turn in scripts:
                before = rig.cpu_seconds()
                await play(take(scripts[turn], 1))
                spent[turn] += rig.cpu_seconds() - before
    print(
        f"| {what}",
        *(f"{1000 * spent[turn] / len(taps[turn]):.2f}" for turn in taps),
        f"{spent[LATE] / spent[EARLY]:.2f}",
        ", ".join(f"{statistics.mean(tap.held for tap in each):.1f}" for each in taps.values()),
        ", ".join(f"{statistics.mean(tap.line == '/draw' for tap in each):.0%}" for each in taps.values()) + " |",
        sep=" | ",
        flush=True,
    )


async def measure(folder):
    await (wire := Wire()).open()
    print(f"| A move | At turn {EARLY}, ms of CPU | At turn {LATE} | Ratio | Cards in hand | Draws |")
    print("|---|--:|--:|--:|--:|--:|")
    if "page" in PARTS:
        await row(Rig(wire, f"sqlite:///{folder}/page.db"), "On the page", deal_pages, on_pages)
    if "chat" in PARTS:
        await row(Rig(wire, f"sqlite:///{folder}/chat.db"), "In the chat, delivered", deal_chats, in_chats)


def main():
    with tempfile.TemporaryDirectory() as folder:
        uvloop.run(measure(folder))
