"""The server's CPU for a move at a table of four, beside boardgame.io's. `TABLES=16 REPEATS=1 WARM_UP=200` narrows it.

On both sides a move is a whole turn, which lays one card or draws, and it counts once all four clients have it. Every
table plays 24 turns, about a round: one in the middle at a turn every 8 seconds, and the rest flat out. The bot, on
SQLite, syncs each move to disk before it answers. boardgame.io tells its clients first, and never syncs.
"""

import asyncio
import json
import os
import statistics
import sys
import tempfile
from collections import defaultdict
from contextlib import asynccontextmanager
from pathlib import Path
from subprocess import DEVNULL, PIPE

import uvloop

from tests import postgres
from tests.bench import crowd
from tests.bench.pacing import CLIENTS, TURN_SECONDS, flat_out, paced, take, unfinished
from tests.bench.page_tables import TIMER, PageTables
from tests.bench.rig import Rig, cpu_seconds, stop, until_listening
from tests.bench.wire import Wire

TABLES = int(os.environ.get("TABLES", 96))
REPEATS = int(os.environ.get("REPEATS", 3))
WARM_UP = int(os.environ.get("WARM_UP", 4000))  # moves, for V8's compiler; the bot needs far fewer
FLAT_OUT, PACED = "flat out", f"a turn every {TURN_SECONDS} s"
STAGES = [(FLAT_OUT, 11), (PACED, 1), (FLAT_OUT, 12)]  # each with its turns
TURNS = sum(turns for _, turns in STAGES)
OURS, FILES, MEMORY = "Streetjack", "boardgame.io on flat files", "boardgame.io in memory"
PEER = Path(__file__).parent / "peer"
_SETTLE_SECONDS = 0.2  # for the reports and writes that follow the last move
_STAGE_SECONDS = 120


@asynccontextmanager
async def node(script, *arguments, **streams):
    env = {"PATH": os.environ["PATH"], "NODE_ENV": "production"}
    process = await asyncio.create_subprocess_exec("node", PEER / script, *map(str, arguments), env=env, **streams)
    try:
        yield process
    finally:
        await stop(process)


@asynccontextmanager
async def their_server(*folder):
    """Yield its process id and port."""
    async with node("server.js", port := postgres.free_port(), *folder, stdout=DEVNULL) as process:
        await until_listening(process, port)
        yield process.pid, port


@asynccontextmanager
async def their_tables(port, count):
    """Yield a function that plays so many turns at every table, one every so many seconds, or flat out at 0."""
    async with node("clients.js", port, count, CLIENTS, stdin=PIPE, stdout=PIPE) as clients:

        async def answer():
            return (await asyncio.wait_for(clients.stdout.readline(), _STAGE_SECONDS)).decode().strip()

        async def play(turns, every):
            clients.stdin.write(f"{turns} {every}\n".encode())
            assert await answer() == str(turns * count), "boardgame.io's clients missed a move"

        assert await answer() == "ready", "boardgame.io's clients could not sit down"
        await asyncio.sleep(1)  # for their sockets to be upgraded from polling
        yield play


@asynccontextmanager
async def our_tables(rig, count):
    """Do as `their_tables` does."""
    dealt = rig.deal_guests(count, TIMER)
    tables, scripts = PageTables(dealt, rig.port), [crowd.script(table, number, TURNS) for table, number in dealt]

    async def play(turns, every):
        if every:
            assert not unfinished(await paced(take(scripts, turns), tables.move, every)), "a page missed a move"
        else:
            await asyncio.wait_for(flat_out(take(scripts, turns), tables.move), _STAGE_SECONDS)

    async with tables.opened():
        await asyncio.sleep(1)  # for their first reports
        yield play


async def milliseconds_a_move(pid, play):
    """Play a round, and return the process's CPU for a move at each pace."""
    spent, moves = defaultdict(float), defaultdict(int)
    for pace, turns in STAGES:
        before = cpu_seconds(pid)
        await play(turns, TURN_SECONDS if pace == PACED else 0)
        await asyncio.sleep(_SETTLE_SECONDS)
        spent[pace] += cpu_seconds(pid) - before
        moves[pace] += turns * TABLES
    return {pace: 1000 * spent[pace] / moves[pace] for pace in spent}


async def our_round(url):
    """Use a new process, since the last round's tables would go on timing out."""
    await (wire := Wire()).open()
    async with (rig := Rig(wire, url)).serving("sending"):
        async with our_tables(rig, CLIENTS) as play:
            await play(TURNS, 0)
        async with our_tables(rig, TABLES) as play:
            return await milliseconds_a_move(rig.pid, play)


async def measure(folder):
    runs = defaultdict(list)
    async with their_server(f"{folder}/matches") as on_files, their_server() as in_memory:
        theirs = {FILES: on_files, MEMORY: in_memory}
        for _, port in theirs.values():
            async with their_tables(port, max(1, WARM_UP // (2 * TURNS))) as play:
                await play(2 * TURNS, 0)
        for repeat in range(REPEATS):
            runs[OURS].append(await our_round(f"sqlite:///{folder}/{repeat}.db"))
            for name, (pid, port) in theirs.items():
                async with their_tables(port, TABLES) as play:
                    runs[name].append(await milliseconds_a_move(pid, play))
    return runs


def spread(figures):
    return f"{statistics.median(figures):.2f} ({min(figures):.2f} to {max(figures):.2f})"


def main():
    if not (package := PEER / "node_modules/boardgame.io/package.json").exists():
        sys.exit("boardgame.io is not installed. Run: make bench ARGS=peer")
    with tempfile.TemporaryDirectory() as folder:
        runs = uvloop.run(measure(folder))
    print(f"boardgame.io {json.loads(package.read_text())['version']}, {TABLES} tables, the median of {REPEATS} runs")
    print(f"| The server's CPU for a move | {PACED.capitalize()} | {FLAT_OUT.capitalize()} |\n|---|--:|--:|")
    for name, rounds in runs.items():
        print(f"| {name}, ms |", *(f"{spread([each[pace] for each in rounds])} |" for pace in (PACED, FLAT_OUT)))
    for name in (FILES, MEMORY):
        pairs = list(zip(runs[OURS], runs[name], strict=True))
        ratios = ([ours[pace] / theirs[pace] for ours, theirs in pairs] for pace in (PACED, FLAT_OUT))
        print(f"| {OURS} over {name} |", *(f"{spread(each)} |" for each in ratios))
