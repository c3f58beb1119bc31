"""The served bot, with its default settings, beside a floor. Runs are interleaved, and figures are medians.

`DATABASES=sqlite PARTS="rates waits" REPEATS=3` narrows it.
"""

import asyncio
import itertools
import os
import statistics
import sys
import tempfile
from collections import defaultdict
from contextlib import AsyncExitStack

from tests import postgres
from tests.bench.plain import SWAPS
from tests.bench.rig import PACE, Rig
from tests.bench.wire import Wire

REPEATS = int(os.environ.get("REPEATS", 5))
MANY = int(os.environ.get("MANY", 10_000))
TABLES, TURNS, WARM_UP_TURNS = 24, 12, 6
PACED_SECONDS, BOT_TABLES = 10, 15


async def interleaved_rates(rigs, text_only=()):
    """Each rig's rate in every run. `rigs` maps a name to a rig and its kind of server."""
    runs, scripts = defaultdict(list), {}
    async with AsyncExitStack() as servers:
        for name, (rig, kind) in rigs.items():
            turns = [WARM_UP_TURNS] + [TURNS] * REPEATS
            scripts[name] = [rig.scripts(TABLES, each, pictures=name not in text_only) for each in turns]
            await servers.enter_async_context(rig.serving(kind))
            await rig.rate(scripts[name].pop(0))
        for _, (name, (rig, _)) in itertools.product(range(REPEATS), rigs.items()):
            sends, pictures, cpu = rig.wire.sends, rig.wire.pictures, rig.cpu_seconds()
            runs[name].append(await rig.rate(scripts[name].pop()))
            runs[name, "CPU ms"].append(1000 * (rig.cpu_seconds() - cpu) / (TABLES * TURNS))
            runs[name, "sends"].append((rig.wire.sends - sends) / (TABLES * TURNS))
            runs[name, "pictures"].append((rig.wire.pictures - pictures) / (TABLES * TURNS))
            runs[name, "MB"].append(rig.megabytes())
    return runs


def ratio(runs, one, other):
    """Of each run to its neighbour, since the machine's speed drifts."""
    ratios = [mine / theirs for mine, theirs in zip(runs[one], runs[other], strict=True)]
    return f"{statistics.median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"


async def rates(new_rig):
    kinds = {"the floor": "floor", "acknowledged": "taking", "delivered": "sending", "pictures off": "sending"}
    runs = await interleaved_rates({name: (await new_rig(), kind) for name, kind in kinds.items()}, ["pictures off"])
    for name in kinds:
        rate, sends, pictures = (statistics.median(runs[key]) for key in (name, (name, "sends"), (name, "pictures")))
        print(
            f"  {name}: {rate:.0f} a second, {ratio(runs, name, 'the floor')} of the floor; "
            f"{sends:.1f} sends and {pictures:.1f} pictures a move"
        )
    print(f"  delivered with pictures on, against off: {ratio(runs, 'delivered', 'pictures off')}")


async def libraries(new_rig):
    """Compare the bot's own Telegram transport with the library's. It must buy 20% to stay."""
    rigs = {name: (await new_rig(), "sending") for name in ("as it is", *SWAPS)}
    for name in SWAPS:
        rigs[name][0].env["SWAP"] = name
    runs = await interleaved_rates(rigs)
    for name in rigs:
        rate, cpu = statistics.median(runs[name]), statistics.median(runs[name, "CPU ms"])
        print(f"  {name}: {rate:.0f} moves delivered a second, {cpu:.1f} ms of CPU each")
    for name in SWAPS:
        print(
            f"  against {name}, the bot's own delivers {ratio(runs, 'as it is', name)} times the moves a second, "
            f"and {ratio(runs, (name, 'CPU ms'), ('as it is', 'CPU ms'))} times the moves a CPU second"
        )


async def waits(new_rig):
    async def run(rig, kind):
        warm_up, scripts = rig.scripts(TABLES, WARM_UP_TURNS), rig.scripts(PACE, PACED_SECONDS)
        async with rig.serving(kind):
            await rig.rate(warm_up)
            return await rig.waits(scripts)

    paced = defaultdict(list)
    for _ in range(REPEATS):
        rig = await new_rig()
        paced["the floor"].append(await run(rig, "floor"))
        rig.deal(BOT_TABLES, players=1, bots=3)
        paced["tap to prompt"].append(await run(rig, "sending"))
        if not rig.app.database.file:
            async with rig.serving("sending"):
                paced["the same through a second copy"].append(await run(rig, "sending"))
        rig.app.database.close()
    report_waits(paced)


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


async def scale(new_rig):
    few, many = await new_rig(), await new_rig()
    many.deal(MANY - TABLES * (REPEATS + 1), players=2)
    runs = await interleaved_rates({"few": (few, "sending"), "many": (many, "sending")})
    print(
        f"  a move with {MANY:,} tables open costs {ratio(runs, 'few', 'many')} times one with "
        f"{TABLES * (REPEATS + 1)}; {max(runs['many', 'MB']):.0f} MB"
    )


async def measure(name, new_url, parts):
    async def new_rig():
        wire = Wire()
        await wire.open()
        return Rig(wire, new_url())

    print(name)
    for part in parts:
        if part.__name__ in os.environ.get("PARTS", part.__name__):
            await part(new_rig)
            sys.stdout.flush()


def on_each_database(*parts):
    databases = os.environ.get("DATABASES", "sqlite postgres")
    if "sqlite" in databases:
        with tempfile.TemporaryDirectory() as folder:
            numbers = itertools.count()
            asyncio.run(measure("SQLite", lambda: f"sqlite:///{folder}/{next(numbers)}.db", parts))
    if "postgres" not in databases:
        return
    if not postgres.programs():
        print("PostgreSQL is not installed.")
        return
    server = postgres.Postgres(durable=True)
    try:
        asyncio.run(measure("PostgreSQL", server.new_database, parts))
    finally:
        server.close()


def main():
    parts = [rates, libraries, waits]
    if MANY:
        parts.append(scale)
    on_each_database(*parts)
