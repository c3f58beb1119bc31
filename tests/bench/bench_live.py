"""The live table under load: one served process with its default settings, beside the speed benchmark's floor.

`DATABASES=sqlite PARTS="spread crowd" REPEATS=1` narrows it. `churn` takes 10 minutes, or `CHURN_SECONDS`.
"""

import asyncio
import gzip
import os
import random
import resource
import statistics
import time
from contextlib import asynccontextmanager
from importlib.resources import files

from bot.audience.board import SLOW_BOARD_SECONDS
from bot.table import tokens
from tests.bench import crowd as scripted
from tests.bench.bench_speed import on_each_database
from tests.bench.open_pages import OpenPage

REPEATS = int(os.environ.get("REPEATS", 3))
CHURN_SECONDS = int(os.environ.get("CHURN_SECONDS", 600))
TABLES, TURN_SECONDS, TURNS = 500, 8, 3
PROBES = 10  # webhooks a second, at other tables
WATCHERS = 500
_OPENED_AT_ONCE = 50


class Hall:
    """Four-player tables, each with a turn every 8 seconds and a page for each player."""

    def __init__(self, rig, tables, turns):
        self.rig, self.pace, self.dealt = rig, tables / TURN_SECONDS, list(rig.deal(tables))
        self.scripts = [scripted.script(table, number, turns) for table, number in self.dealt]
        self.pages = {
            number * 10 + seat: OpenPage(rig, tokens.spell(table, member.secret))
            for table, number in self.dealt
            for seat, member in enumerate(table.humans)
        }

    @asynccontextmanager
    async def opened(self):
        async with self.rig.serving("sending"), open_all(list(self.pages.values())):
            await asyncio.sleep(2)  # for their first reports
            await self.rig.sent()  # each chat is told that its player has gone to the page
            self.rig.app.transactions.run(self._stagger_boards)
            await asyncio.sleep(3)  # for the server to notice
            yield

    def _stagger_boards(self, uow):
        """Tables that were all dealt at once would all update their boards at once."""
        dice = random.Random(0)
        for table, _ in self.dealt:
            uow.table(table.id).board.slowed_at = uow.now + 3 - dice.uniform(0, SLOW_BOARD_SECONDS)

    async def move(self, connection, tap, watchers=()):
        """Until the last of the table's pages has it, and the mover has their answer."""
        host = tap.user - tap.user % 10
        pages = [*(self.pages[host + seat] for seat in range(4)), *watchers]
        shown = asyncio.gather(*(page.shows(tap.shown) for page in pages))
        await asyncio.gather(self.pages[tap.user].post(connection, "command", line=tap.line), shown)

    def waits(self):
        return self.rig.waits(self.scripts, self.pace, self.move)


@asynccontextmanager
async def open_all(pages):
    for at in range(0, len(pages), _OPENED_AT_ONCE):
        await asyncio.gather(*(page.open() for page in pages[at : at + _OPENED_AT_ONCE]))
    try:
        yield
    finally:
        for page in pages:
            page.close()


def probing(rig):
    """Call what this returns to time webhooks, to their acknowledgement, for as long as a hall plays."""
    scripts = rig.scripts(PROBES * TURN_SECONDS, TURNS)
    return lambda: rig.waits(scripts, PROBES, rig.wire.tap)


def report(what, runs, base=None):
    """Each run is a median and a p99."""
    median, p99 = map(statistics.median, zip(*runs, strict=True))
    line = f"  {what}: median {median:.1f} ms, p99 {p99:.1f} ms ({', '.join(f'{each:.0f}' for _, each in runs)})"
    if base:
        theirs = [statistics.median(each) for each in zip(*base[1], strict=True)]
        line += f"; {median / theirs[0]:.1f} and {p99 / theirs[1]:.1f} times {base[0]}"
    print(line)


async def spread(new_rig):
    floor, pages, webhooks, in_chat, idle, megabytes = [], [], [], [], [], 0
    for _ in range(REPEATS):
        hall = Hall(rig := await new_rig(), TABLES, TURNS)
        async with rig.serving("floor"):
            floor.append(await rig.waits(hall.scripts, hall.pace))
        probe = probing(rig)
        async with hall.opened():
            for runs, figures in zip((pages, webhooks), await asyncio.gather(hall.waits(), probe()), strict=True):
                runs.append(figures)
            megabytes = max(megabytes, rig.megabytes())

        hall = Hall(rig := await new_rig(), TABLES, TURNS)
        probe, alone = probing(rig), probing(rig)
        async with rig.serving("sending"):
            idle.append(await alone())
            in_chat.append((await asyncio.gather(probe(), rig.waits(hall.scripts, hall.pace, rig.wire.tap)))[0])
    report("the floor", floor)
    report(f"a move to its last page, with {4 * TABLES:,} open", pages, ("the floor's", floor))
    report("webhooks with no page open, and those tables played in the chat", in_chat)
    report("webhooks with no page open, and those tables idle", idle)
    report("webhooks with the pages open", webhooks, ("those with the tables in the chat", in_chat))
    print(f"  memory at its peak: {megabytes:.0f} MB")


async def growth(new_rig):
    for tables in (TABLES // 10, TABLES // 2, TABLES):
        hall = Hall(rig := await new_rig(), tables, TURNS)
        async with hall.opened():
            cpu, began = await rig.metric("process_cpu_seconds_total"), time.perf_counter()
            median, p99 = await hall.waits()
            cpu = await rig.metric("process_cpu_seconds_total") - cpu
            print(
                f"  {4 * tables:,} pages: median {median:.1f} ms, p99 {p99:.1f} ms, "
                f"{1000 * cpu / (tables * TURNS):.1f} ms of CPU a move, "
                f"{cpu / (time.perf_counter() - began):.0%} of a core, {rig.megabytes():.0f} MB"
            )


async def crowd(new_rig):
    hall = Hall(rig := await new_rig(), 1, turns=20)
    [(table, _)], [script] = hall.dealt, hall.scripts
    watchers = [OpenPage(rig, tokens.spell(table, table.watch_secret), plays=False) for _ in range(WATCHERS)]
    async with hall.opened(), open_all(watchers):
        built, version = await rig.metric("streetjack_live_views_total"), watchers[0].version
        median, _ = await rig.waits([script], 2, lambda *move: hall.move(*move, watchers))
        await asyncio.sleep(0.5)
        built, changes = await rig.metric("streetjack_live_views_total") - built, watchers[0].version - version
    print(
        f"  four players and {WATCHERS} watchers: {built / changes:.1f} views built for each change, "
        f"and a move reaches the last of them in a median of {median:.0f} ms"
    )


async def churn(new_rig):
    """While the tables play, 20 pages a second close, and as many open."""
    hall, dice, sizes = Hall(rig := await new_rig(), TABLES, CHURN_SECONDS // TURN_SECONDS), random.Random(0), []
    pages = list(hall.pages.values())

    async def play(connection, tap):
        await hall.pages[tap.user].post(connection, "command", line=tap.line)

    async with hall.opened():
        playing, began = asyncio.create_task(rig.waits(hall.scripts, hall.pace, play)), time.perf_counter()
        while not playing.done():
            if time.perf_counter() - began >= (len(sizes) + 1) * CHURN_SECONDS / 10 - 2:
                sizes.append(rig.megabytes("VmRSS"))
            (page := dice.choice(pages)).close()
            await asyncio.gather(page.open(), asyncio.sleep(0.05))
        await playing
    print(f"  MB after each tenth of {CHURN_SECONDS} s of pages coming and going:", *(f"{each:.0f}" for each in sizes))


def main():
    parts = [each.read_bytes() for each in (files("bot.web") / "page").iterdir()]
    print(f"The page: {len(parts)} files, {sum(len(gzip.compress(each)) for each in parts) / 1000:.0f} KB compressed")
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 16_384), most))
    on_each_database(spread, growth, crowd, churn)
