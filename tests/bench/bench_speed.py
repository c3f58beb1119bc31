"""The served bot beside a floor, on real processes. Runs are interleaved, and figures are medians."""

import asyncio
import gc
import itertools
import os
import re
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import asynccontextmanager
from pathlib import Path

from bot import settings
from bot.app import App
from storage import outbox
from storage.migrate import migrate
from tests import postgres
from tests.bench import crowd
from tests.bench.wire import TOKEN, Wire

REPEATS = int(os.environ.get("REPEATS", 5))
PACED_REPEATS = 2 * REPEATS - 1  # one stall of the disk decides a whole run's p99
MANY = int(os.environ.get("MANY", 10_000))
CLIENTS, TABLES, TURNS = 8, 24, 40
PACE, PACED_SECONDS, BOT_TABLES = 50, 10, 15


class Rig:
    def __init__(self, wire, url):
        self.wire, self._numbers = wire, itertools.count(1)
        self.env = {"DATABASE_URL": url, "TELEGRAM_BOT_TOKEN": TOKEN, "TELEGRAM_API_URL": wire.url}
        self.app = App(settings.load(self.env, env_file=None))
        migrate(self.app.database)

    def deal(self, count, **options):
        numbers = list(itertools.islice(self._numbers, count))
        return zip(crowd.deal_tables(self.app, numbers, settings=["timer 12h"], **options), numbers, strict=True)

    def scripts(self, count=TABLES, turns=TURNS):
        return [crowd.script(table, number, turns) for table, number in self.deal(count)]

    @asynccontextmanager
    async def serving(self, kind):
        self.port = postgres.free_port()
        env = self.env | {"PORT": str(self.port), "PUBLIC_URL": f"http://127.0.0.1:{self.port}"}
        process = await asyncio.create_subprocess_exec(sys.executable, "-m", "tests.bench.servers", kind, env=env)
        try:
            for _ in range(600):
                try:
                    (await self.connect())[1].close()
                    break
                except ConnectionError:
                    await asyncio.sleep(0.05)
            # Or the setting up would stall the run: its garbage, and its writes still on their way to the disk.
            gc.collect()
            gc.freeze()
            os.sync()
            await asyncio.sleep(1 if kind == "sending" else 0)
            yield process
        finally:
            process.terminate()
            await process.wait()

    def connect(self):
        return asyncio.open_connection("127.0.0.1", self.port)

    async def move(self, connection, tap, await_prompt):
        self.wire.prompts[tap.prompts].clear()
        await self.wire.tap(connection, tap)
        if await_prompt:
            await asyncio.wait_for(self.wire.prompts[tap.prompts].wait(), 30)

    async def rate(self, kind, scripts):
        """Moves a second, until every tap is answered and, if it sends, nothing is owed."""
        async with self.serving(kind) as process:
            answers, began = self.wire.answers, time.perf_counter()

            async def client(own):
                connection = await self.connect()
                for tap in itertools.chain.from_iterable(zip(*own, strict=True)):
                    await self.move(connection, tap, kind == "sending")
                connection[1].close()

            await asyncio.gather(*(client(scripts[each::CLIENTS]) for each in range(CLIENTS)))
            moves = sum(map(len, scripts))
            assert kind == "floor" or self.wire.answers == answers + moves, "a tap went unanswered"
            while kind == "sending" and self.app.database.read(outbox.depth):
                await asyncio.sleep(0.02)
            rate = moves / (time.perf_counter() - began)
            self.megabytes = (
                int(re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]) / 1024
            )
        assert not self.wire.refusals, "the bot refused a move"
        return rate

    async def waits(self, kind, scripts):
        """The median and p99, in milliseconds, from when a tap was due to the floor's answer or the next prompt."""
        async with self.serving(kind):
            waits, began = [], time.perf_counter() + 1

            async def table(at, taps):
                connection = await self.connect()
                for turn, tap in enumerate(taps):
                    due = began + (turn * len(scripts) + at) / PACE
                    await asyncio.sleep(due - time.perf_counter())
                    await self.move(connection, tap, kind == "sending")
                    waits.append(1000 * (time.perf_counter() - due))
                connection[1].close()

            await asyncio.gather(*itertools.starmap(table, enumerate(scripts)))
        return statistics.quantiles(waits[PACE:], n=100)[49::49]  # the first second warms up


def report_waits(paced):
    """The best runs are compared too, since a stall in the floor's runs would flatter the bot."""
    floor = sorted(p99 for _, p99 in paced["the floor"])
    for what, runs in paced.items():
        medians, p99s = map(sorted, zip(*runs, strict=True))
        p99 = statistics.median(p99s)
        print(
            f"  {what} at {PACE} a second: median {statistics.median(medians):.1f} ms, p99 {p99:.1f} ms, "
            f"{p99 / statistics.median(floor):.1f} times the floor's ({p99s[0] / floor[0]:.1f} between the best runs)"
        )
        print("    each run's p99:", *(f"{each:.1f}" for each in p99s))


async def measure(name, new_url):
    wire = Wire()
    await wire.open()
    rig, runs = Rig(wire, new_url()), {}

    def note(**figures):
        for key, figure in figures.items():
            runs.setdefault(key, []).append(figure)

    for _ in range(REPEATS):
        note(sending=await rig.rate("sending", rig.scripts(turns=TURNS // 2)))
        scripts = rig.scripts()
        note(floor=await rig.rate("floor", scripts), taking=await rig.rate("taking", scripts))
    paced = defaultdict(list)
    for _ in range(PACED_REPEATS):
        rig = Rig(wire, new_url())
        scripts = rig.scripts(PACE, PACED_SECONDS + 1)
        paced["the floor"].append(await rig.waits("floor", scripts))
        rig.deal(BOT_TABLES, players=1, bots=3)
        paced["tap to prompt"].append(await rig.waits("sending", scripts))
        if not rig.app.database.file:
            scripts = rig.scripts(PACE, PACED_SECONDS + 1)
            async with rig.serving("sending"):
                paced["the same through a second copy"].append(await rig.waits("sending", scripts))
        rig.app.database.close()
    if MANY:
        few, many = Rig(wire, new_url()), Rig(wire, new_url())
        few.deal(100 - TABLES, players=2)
        many.deal(MANY - TABLES, players=2)
        for _ in range(REPEATS):
            note(few=await few.rate("sending", few.scripts(turns=TURNS // 2)))
            note(many=await many.rate("sending", many.scripts(turns=TURNS // 2)), megabytes=many.megabytes)
    got = {key: statistics.median(figures) for key, figures in runs.items()}
    print(f"{name}: floor {got['floor']:.0f} a second (runs {min(runs['floor']):.0f} to {max(runs['floor']):.0f})")
    print(f"  acknowledged {got['taking']:.0f} a second: {got['taking'] / got['floor']:.3f} of the floor")
    print(f"  delivered {got['sending']:.0f} a second: {got['sending'] / got['floor']:.3f} of the floor")
    report_waits(paced)
    if MANY:
        print(
            f"  a move with {MANY:,} tables open costs {got['few'] / got['many']:.2f} times one with 100; "
            f"{got['megabytes']:.0f} MB"
        )
    sys.stdout.flush()


def main():
    with tempfile.TemporaryDirectory() as folder:
        numbers = itertools.count()
        asyncio.run(measure("SQLite", lambda: f"sqlite:///{folder}/{next(numbers)}.db"))
    if not postgres.programs():
        print("PostgreSQL is not installed.")
        return
    server = postgres.Postgres(durable=True)
    try:
        asyncio.run(measure("PostgreSQL", server.new_database))
    finally:
        server.close()
