"""Two copies on PostgreSQL share every table's pages, and one is killed. `PAGES=80 KILL=leader` narrows it.

It is killed while it has a move in hand. The run fails unless the database then holds every acknowledged move once.
"""

import asyncio
import os
import random
import signal
import time

import uvloop

from tests import postgres
from tests.bench import crowd
from tests.bench.audit import check_moves
from tests.bench.crowd import SEATS
from tests.bench.pacing import TURN_SECONDS, median_and_p99, paced, take, unfinished
from tests.bench.page_tables import SETUP_SECONDS, TIMER, PageTables
from tests.bench.rig import Rig
from tests.bench.wire import Wire

PAGES = max(map(int, os.environ.get("PAGES", "5000").split()))
COPIES = ["leader", "other"]  # in the order of starting
KILL = os.environ.get("KILL", " ".join(COPIES)).split()
TURNS_BEFORE, TURNS_AFTER = 1, int(os.environ.get("TURNS", 2))
_IN_HAND_SECONDS = 0.005  # about as long as a move takes, so the kill may fall on either side of its commit


async def play_through_kill(tables, scripts, victim, pid):
    """Return the moves' timings, and when the copy was killed."""
    loop, due = asyncio.get_running_loop(), time.perf_counter() + TURNS_BEFORE * TURN_SECONDS
    killed = loop.create_future()

    def kill():
        if not killed.done():
            os.kill(pid, signal.SIGKILL)
            killed.set_result(time.perf_counter())

    async def move(tap):
        if time.perf_counter() > due and tables.pages[tap.user].copy == victim:
            loop.call_later(random.uniform(0, _IN_HAND_SECONDS), kill)
        await tables.move(tap)

    timings = await paced(scripts, move)
    if not killed.done():
        raise TimeoutError
    return timings, killed.result()


def latency(timings):
    return "{:.1f}, {:.1f}".format(*median_and_p99(timings)) if timings else "none"


async def row(wire, url, dealt, victim):
    copies = [Rig(wire, url) for _ in COPIES]
    scripts = [crowd.script(table, number, 1 + TURNS_BEFORE + TURNS_AFTER) for table, number in dealt]
    to_play = [list(script) for script in scripts]
    crowd.put_on_pages(copies[0].app, [table for table, _ in dealt])
    print(f"| The {COPIES[victim]} |", end=" ", flush=True)
    async with copies[0].serving("sending"), copies[1].serving("sending"):
        tables = PageTables(dealt, *(copy.port for copy in copies))
        try:
            async with tables.opened():
                await tables.flat_out(take(to_play, 1))
                timings, killed_at = await play_through_kill(tables, to_play, victim, copies[victim].pid)
        except (TimeoutError, ConnectionError):
            print(f"DID NOT KEEP UP before the kill, with {SETUP_SECONDS} s to open the pages and as long for a turn |")
            return
    checked, pages = check_moves(copies[0].app, dealt, scripts, tables.acknowledged), tables.pages.values()
    behind, current_at = sum(not page.is_current for page in pages), max(page.current_since for page in pages)
    print(
        latency([each for each in timings if each.ended < killed_at]),
        "never" if behind else f"{current_at - killed_at:.1f}",
        latency([each for each in timings if each.began < current_at and each.ended >= killed_at]),
        latency([each for each in timings if each.began >= current_at]),
        sum(page.resends for page in pages),
        f"all {checked:,} |",
        sep=" | ",
        flush=True,
    )
    if unfinished(timings) or behind:
        print(f"DID NOT KEEP UP: {unfinished(timings)} of {len(timings)} moves unfinished, {behind} pages behind")


async def measure(server):
    await (wire := Wire()).open()
    original = Rig(wire, url := server.new_database())
    dealt = crowd.in_mid_round(original.app, original.deal_guests(PAGES // SEATS, TIMER))
    original.app.database.close()  # or it can't be copied
    print(f"{PAGES:,} pages, with a turn every {TURN_SECONDS} s. Moves are a median and a p99, in ms.")
    print("| Killed | Before | Every page current, s | Meanwhile | After | Moves resent | Acknowledged, stored once |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    for victim in KILL:
        await row(wire, server.new_database(like=url), dealt, COPIES.index(victim))


def main():
    if not postgres.programs():
        print("PostgreSQL is not installed.")
        return
    server = postgres.Postgres(durable=True)
    try:
        uvloop.run(measure(server))
    finally:
        server.close()
