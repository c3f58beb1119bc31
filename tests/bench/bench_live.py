"""Open pages on one process with default settings, on SQLite, beside the speed benchmark's floor at the same pace.

`PAGES="40 200" PARTS="streaming polling"` narrows it. Polling and groups are run at the last size. The part `churn`
runs only if it is named, and takes 10 minutes, or `CHURN_SECONDS`.
"""

import asyncio
import gzip
import itertools
import json
import os
import random
import sqlite3
import tempfile
import time
from contextlib import asynccontextmanager, closing
from importlib.resources import files

import uvloop

from bot.audience.board import SLOW_BOARD_SECONDS
from bot.table import tokens
from tests.bench import crowd
from tests.bench.crowd import SEATS
from tests.bench.open_pages import OpenPage
from tests.bench.pacing import TURN_SECONDS, flat_out, median_and_p99, paced, take, unfinished
from tests.bench.page_tables import SETUP_SECONDS, TIMER, PageTables, open_all
from tests.bench.proxy import Proxy
from tests.bench.rig import Rig
from tests.bench.wire import Wire

PAGES = sorted(map(int, os.environ.get("PAGES", "200 1000 2000 5000").split()))
PARTS = os.environ.get("PARTS", "streaming polling groups crowd").split()
TURNS = int(os.environ.get("TURNS", 2))  # that are timed, after one to warm up
CHURN_SECONDS = int(os.environ.get("CHURN_SECONDS", 600))
WATCHERS = int(os.environ.get("WATCHERS", 500))


class Databases:
    """New databases. Guests are dealt in only once, and their database is copied."""

    def __init__(self, wire, folder):
        self._wire, self._paths = wire, (f"{folder}/{number}.db" for number in itertools.count())
        self._original, self._dealt = self.empty(), []

    def empty(self):
        return Rig(self._wire, f"sqlite:///{next(self._paths)}")

    def with_guests(self, tables):
        """Return a rig and the first so many of its tables, each with its number."""
        more = self._original.deal_guests(tables - len(self._dealt), TIMER)
        self._dealt += crowd.in_mid_round(self._original.app, more)
        with (
            closing(sqlite3.connect(self._original.app.database.file)) as original,
            closing(sqlite3.connect(path := next(self._paths))) as copy,
        ):
            original.backup(copy)
        return Rig(self._wire, f"sqlite:///{path}"), self._dealt[:tables]

    def with_groups(self, tables):
        return (rig := self.empty()), crowd.in_mid_round(rig.app, list(rig.deal(tables, timer=TIMER)))


@asynccontextmanager
async def served(rig, dealt, **options):
    crowd.put_on_pages(rig.app, [table for table, _ in dealt])
    async with rig.serving("sending"), PageTables(dealt, rig.port, **options).opened() as tables:
        yield tables


async def floor(rig, tables):
    """Return the median and p99 of one durable insert, at the moments when so many tables would move."""

    async def insert(_):
        status, _ = await proxy.request("/telegram", body=json.dumps({"line": "/draw", "stamp": "ABCD.1.1.0"}))
        assert status == 200

    async with rig.serving("floor"):
        with closing(proxy := Proxy(rig.port)):
            await flat_out([range(100)], insert)
            return median_and_p99(await paced([range(TURNS)] * tables, insert))


async def stagger_boards(rig, dealt):
    """Tables that were all dealt at once would all update their groups' boards at once."""
    dice = random.Random(0)

    def stagger(uow, table):
        table.board.slowed_at = uow.now - dice.uniform(0, SLOW_BOARD_SECONDS + TURN_SECONDS)

    await rig.sent()
    await asyncio.to_thread(crowd.change_all, rig.app, [table for table, _ in dealt], stagger)
    await asyncio.sleep(3)  # for the server to notice


async def row(what, rig, dealt, base, **options):
    scripts = [crowd.script(table, number, 1 + TURNS) for table, number in dealt]
    print(f"| {SEATS * len(dealt):,} {what} |", end=" ", flush=True)
    try:
        async with served(rig, dealt, **options) as tables:
            await tables.flat_out(take(scripts, 1))
            if dealt[0][0].group:
                await asyncio.wait_for(stagger_boards(rig, dealt), SETUP_SECONDS)
            before = time.perf_counter(), rig.cpu_seconds(), time.process_time(), tables.losses
            timings = await paced(scripts, tables.move)
            after = time.perf_counter(), rig.cpu_seconds(), time.process_time(), tables.losses
            megabytes = rig.megabytes()
    except (TimeoutError, ConnectionError):
        print(f"DID NOT KEEP UP: opening the pages, or their first turn, took over {SETUP_SECONDS} s |", flush=True)
        return
    seconds, cpu, own_cpu, losses = (late - early for early, late in zip(before, after, strict=True))
    median, p99 = median_and_p99(timings)
    print(
        f"{median:.1f}, {p99:.1f} | {base[0]:.1f}, {base[1]:.1f} | {p99 / base[1]:.1f} | "
        f"{cpu / seconds:.0%} | {megabytes:.0f} | {own_cpu / seconds:.0%} |",
        flush=True,
    )
    if unfinished(timings) or losses:
        print(f"DID NOT KEEP UP: {unfinished(timings)} of {len(timings)} moves unfinished, {losses} pages greyed")


async def growth(databases):
    print("| Pages | Median, p99, ms | The floor's | p99 over the floor's | Share of a core | Peak MB | Generator |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    for pages in PAGES if "streaming" in PARTS else PAGES[-1:]:
        base = await floor(databases.empty(), tables := pages // SEATS)
        if "streaming" in PARTS:
            await row("of guests", *databases.with_guests(tables), base)
    if "polling" in PARTS:
        await row("of guests, polling", *databases.with_guests(tables), base, polls=True)
    if "groups" in PARTS:
        await row("with Telegram groups", *databases.with_groups(tables), base)


async def watched(databases):
    [(table, number)] = dealt = (rig := databases.empty()).deal_guests(1, TIMER)

    async def move(tap):
        await asyncio.gather(*(each.shows(tap.shown) for each in watchers), tables.move(tap))

    async with served(rig, dealt) as tables:
        token = tokens.spell(table, table.watch_secret)
        await open_all(watchers := [OpenPage(tables.proxy, token, plays=False) for _ in range(WATCHERS)])
        median, _ = median_and_p99(await paced([crowd.script(table, number, 12)], move, every=0.5))
        for each in watchers:
            each.close()
    print(f"A move reaches the last of {WATCHERS} watchers at one table in a median of {median:.0f} ms.")


async def churn(databases):
    """While the tables play, 20 pages a second close, and as many open."""
    (rig, dealt), dice, sizes = databases.with_guests(PAGES[-1] // SEATS), random.Random(0), []
    scripts = [crowd.script(table, number, CHURN_SECONDS // TURN_SECONDS) for table, number in dealt]
    async with served(rig, dealt) as tables:
        pages, began = list(tables.pages.values()), time.perf_counter()
        playing = asyncio.create_task(paced(scripts, tables.move))
        while not playing.done():
            if time.perf_counter() - began >= (len(sizes) + 1) * CHURN_SECONDS / 10 - 2:
                sizes.append(rig.megabytes("VmRSS"))
            (page := dice.choice(pages)).close()
            await asyncio.wait_for(asyncio.gather(page.open(), asyncio.sleep(0.05)), SETUP_SECONDS)
        await playing
    print(f"MB after each tenth of {CHURN_SECONDS} s of pages coming and going:", *(f"{each:.0f}" for each in sizes))


async def measure(folder):
    await (wire := Wire()).open()
    databases = Databases(wire, folder)
    if {"streaming", "polling", "groups"} & set(PARTS):
        await growth(databases)
    if "crowd" in PARTS:
        await watched(databases)
    if "churn" in PARTS:
        await churn(databases)


def main():
    parts = [each.read_bytes() for each in (files("bot.web") / "page").iterdir()]
    print(f"The page: {len(parts)} files, {sum(len(gzip.compress(each)) for each in parts) / 1000:.0f} KB compressed")
    with tempfile.TemporaryDirectory() as folder:
        uvloop.run(measure(folder))
