"""Thousands of pages, as cheaply as can be. Each asks for what `stream.js`, `session.js` and `api.js` would."""

import asyncio
import json
import random
import re
import secrets
import time
from contextlib import suppress

_VIEW = re.compile(
    rb'(?:id: (\w+)\n)?data: \{"version":(\d+)(?:.*?"report_from":([\d.]+))?'
    rb'.*?"stamp":"(.*?)","you":(\w+),"turn":(\w+)'
)
_FIRST_WORD, _SILENCE, _PATIENCE, _TRIES = 8, 4.5, 8, 7
_REPORT_EVERY, _TRIAL_EVERY, _TRIAL, _PING_EVERY = 20, 30, 3, 1
_FAILURES = (ConnectionError, TimeoutError)


class Refusal(Exception):
    """The server understood, and said no."""


def _back_off(failures):
    return asyncio.sleep(min(0.25 * 2**failures, 8) * random.uniform(0.5, 1))


class OpenPage:
    """It begins as one that has long been open. One that `polls` is behind a proxy that buffers."""

    def __init__(self, proxy, token, *, plays=True, polls=False, copy=0):
        self._proxy, self._token, self._plays, self._is_buffered, self.copy = proxy, token, plays, polls, copy
        self._name, self._after, self._polls, self._is_lost = secrets.token_hex(8), "", polls, False
        self._next_trial = time.monotonic() + random.uniform(0, _TRIAL_EVERY) if polls else 0
        self._tasks, self._waiting = set(), []  # each wait is what to look for in a view, and a future
        self.version, self._stamp, self._report_from = 0, b"", 0.0
        self.is_current = False  # whether it has had a view since its last failure
        self.current_since = 0.0
        self.losses = self.resends = 0  # how often it has greyed the felt, and sent a command again

    async def open(self):
        first = self.shows(b"")
        self._start(self._follow())
        if self._plays:
            self._start(self._keep_reporting())
        await first

    def close(self):
        for task in self._tasks:
            task.cancel()

    def shows(self, mark):
        """Return a future for the next view that holds these bytes."""
        self._waiting.append((mark, future := asyncio.get_running_loop().create_future()))
        return future

    async def command(self, **body):
        """Send a command until it is answered, or the page would give up."""
        body["id"] = secrets.token_hex(12)
        for failures in range(1, _TRIES):
            with suppress(*_FAILURES):
                return await self._post("command", body)
            await _back_off(failures)
            self.resends += 1
        return await self._post("command", body)

    def _start(self, work):
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)

    async def _request(self, route, **options):
        status, answer = await self._proxy.request(f"/api/{route}", token=self._token, copy=self.copy, **options)
        if status in (408, 429) or status >= 500:
            raise ConnectionError(f"{status} {answer.decode()}")
        if status != 200:
            raise Refusal(f"{status} {answer.decode()}")

    async def _post(self, route, body):
        async with asyncio.timeout(_PATIENCE):
            await self._request(route, body=json.dumps(body))

    async def _report(self):
        with suppress(*_FAILURES):
            await self._post("seen", {"version": self.version, "visible": not self._is_lost})

    async def _keep_reporting(self):
        await asyncio.sleep(random.uniform(0, _REPORT_EVERY))
        while True:
            if self._is_lost or time.time() >= self._report_from:
                self._start(self._report())
            await asyncio.sleep(_REPORT_EVERY)

    async def _follow(self):
        failures = 0
        self._word_due = asyncio.get_running_loop().time() + _FIRST_WORD
        while True:
            try:
                await self._read()
            except _FAILURES as error:
                failures += 1
                await self._recover(failures, was_silent=isinstance(error, TimeoutError))
                continue
            failures = 0
            if time.monotonic() >= self._next_trial:
                self._next_trial = time.monotonic() + _TRIAL_EVERY
                self._start(self._try_streaming())

    async def _read(self):
        is_poll, loop = self._polls, asyncio.get_running_loop()

        def hear(event):
            self._word_due, self._is_lost = loop.time() + _SILENCE, False
            if not watchdog.expired():
                watchdog.reschedule(self._word_due)
            self._take(event)

        async with asyncio.timeout_at(self._word_due) as watchdog:
            await self._request(f"events?page={self._name}&after={self._after}{'&poll' if is_poll else ''}", hear=hear)
        if not is_poll:
            raise ConnectionError("The stream has ended.")

    def _take(self, event):
        if not (found := _VIEW.match(event)):
            return
        after, version, report_from, stamp, you, turn = found.groups(b"")
        self._report_from = float(report_from or 0)
        may_start_clock = you == turn and (stamp != self._stamp or b'"ends_at":null' in event)
        if self._plays and (may_start_clock or not self._stamp or b'"on_page":false' in event):
            self._start(self._report())
        self._after, self.version, self._stamp = after.decode(), int(version), stamp
        if not self.is_current:
            self.is_current, self.current_since = True, time.perf_counter()
        for mark, future in self._waiting:
            if mark in event and not future.done():
                future.set_result(None)
        self._waiting = [each for each in self._waiting if not each[1].done()]

    async def _recover(self, failures, was_silent):
        """Wait until it is time to ask again. The first retry is at once."""
        self._polls, self._after, self.is_current = True, "", False
        if (was_silent or failures > 1) and not self._is_lost:
            self._is_lost, self._next_trial = True, 0
            self.losses += 1
            if self._plays:
                self._start(self._report())
        if failures > 1:
            await _back_off(failures - 1)
        while self._is_lost:
            with suppress(*_FAILURES):
                async with asyncio.timeout(_PATIENCE):
                    await self._request("events?ping")
                self._word_due = asyncio.get_running_loop().time() + _FIRST_WORD
                return
            await asyncio.sleep(_PING_EVERY)

    async def _try_streaming(self):
        def hear(_):
            if not (self._is_buffered or limit.expired()):
                self._polls = False
                limit.reschedule(0)

        with suppress(*_FAILURES):
            async with asyncio.timeout(_TRIAL) as limit:
                await self._request("events?trial", hear=hear)
