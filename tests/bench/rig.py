"""A served process under load: how many moves a second it takes, and how long each waits."""

import asyncio
import gc
import itertools
import os
import re
import statistics
import sys
import time
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from bot import settings
from bot.app import App
from storage import outbox
from storage.migrate import migrate
from tests import postgres
from tests.bench import crowd
from tests.bench.pacing import CLIENTS, flat_out
from tests.bench.wire import TOKEN, read_message

PACE = 50  # taps a second
METRICS_TOKEN = "only-for-the-benchmark"


def cpu_seconds(pid):
    """Read the CPU clock of a process, which counts all its threads. /proc has only hundredths of a second."""
    return time.clock_gettime(~pid << 3 | 2)  # what Linux's clock_getcpuclockid returns


async def until_listening(process, port):
    async with asyncio.timeout(60):
        while process.returncode is None:
            with suppress(ConnectionError):
                return (await asyncio.open_connection("127.0.0.1", port))[1].close()
            await asyncio.sleep(0.05)
    raise RuntimeError(f"The server exited with {process.returncode} before it listened.")


async def stop(process):
    """Ask a process to stop, and kill it if it is too busy to."""
    with suppress(ProcessLookupError):
        process.terminate()
        try:
            await asyncio.wait_for(process.wait(), 10)
        except TimeoutError:
            process.kill()
    await process.wait()


class Rig:
    """A database, and the server that `serving` last started on it."""

    def __init__(self, wire, url):
        self.wire, self._numbers = wire, itertools.count(1)
        self.env = {"DATABASE_URL": url, "TELEGRAM_BOT_TOKEN": TOKEN, "TELEGRAM_API_URL": wire.url}
        self.env |= {"METRICS_TOKEN": METRICS_TOKEN, "LISTEN_ADDRESS": "127.0.0.1"}
        self.app = App(settings.load(self.env, env_file=None))
        migrate(self.app.database)

    def deal(self, count, timer="timer 12h", **options):
        numbers = list(itertools.islice(self._numbers, count))
        return zip(crowd.deal_tables(self.app, numbers, settings=[timer], **options), numbers, strict=True)

    def deal_guests(self, count, *settings):
        return list(zip(crowd.deal_guests(self.app, count, settings), self._numbers, strict=False))

    def scripts(self, count, turns, **options):
        return [crowd.script(table, number, turns) for table, number in self.deal(count, **options)]

    @asynccontextmanager
    async def serving(self, kind):
        self.kind, self.port = kind, postgres.free_port()
        env = self.env | {"PORT": str(self.port), "PUBLIC_URL": f"http://127.0.0.1:{self.port}"}
        process = await asyncio.create_subprocess_exec(sys.executable, "-m", "tests.bench.servers", kind, env=env)
        self.pid = process.pid
        try:
            await until_listening(process, self.port)
            # Or the setting up would stall the run: its garbage, and its writes still on their way to the disk.
            gc.collect()
            gc.freeze()
            os.sync()
            await asyncio.sleep(1 if kind == "sending" else 0)
            yield
        finally:
            await stop(process)

    def connect(self):
        return asyncio.open_connection("127.0.0.1", self.port)

    async def move(self, connection, tap):
        self.wire.prompts[tap.prompts].clear()
        await self.wire.tap(connection, tap)
        if self.kind == "sending":
            await asyncio.wait_for(self.wire.prompts[tap.prompts].wait(), 30)

    async def rate(self, scripts):
        """Moves a second, until every tap is answered and, if it sends, the outbox is empty."""
        answers, began = self.wire.answers, time.perf_counter()
        idle = [await self.connect() for _ in range(CLIENTS)]

        async def move(tap):
            await self.move(connection := idle.pop(), tap)
            idle.append(connection)

        await flat_out(scripts, move)
        for _, writer in idle:
            writer.close()
        moves = sum(map(len, scripts))
        assert self.kind == "floor" or self.wire.answers == answers + moves, "a tap went unanswered"
        await self.sent()
        assert not self.wire.refusals, "the bot refused a move"
        return moves / (time.perf_counter() - began)

    async def sent(self):
        while self.kind == "sending" and self.app.database.read(outbox.depth):
            await asyncio.sleep(0.02)

    async def waits(self, scripts, pace=PACE, move=None):
        """The median and p99, in milliseconds, from when a tap was due to the floor's answer or the next prompt."""
        waits, began = [], time.perf_counter() + 0.3

        async def table(at, taps):
            connection = await self.connect()
            for turn, tap in enumerate(taps):
                due = began + (turn * len(scripts) + at) / pace
                await asyncio.sleep(due - time.perf_counter())
                await (move or self.move)(connection, tap)
                waits.append(1000 * (time.perf_counter() - due))
            connection[1].close()

        await asyncio.gather(*itertools.starmap(table, enumerate(scripts)))
        return statistics.quantiles(waits, n=100)[49::49]

    def cpu_seconds(self):
        return cpu_seconds(self.pid)

    def megabytes(self, figure="VmHWM"):
        """The peak, or with "VmRSS" the present size."""
        return int(re.search(rf"{figure}:\s+(\d+)", Path(f"/proc/{self.pid}/status").read_text())[1]) / 1024

    async def metric(self, name):
        reader, writer = await self.connect()
        writer.write(f"GET /metrics HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {METRICS_TOKEN}\r\n\r\n".encode())
        _, body = await read_message(reader)
        writer.close()
        return float(re.search(rf"\n{name} (\S+)", body.decode())[1])
