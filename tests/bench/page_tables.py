"""Dealt tables with a page open for each player, and the moves that those pages make."""

import asyncio
import gc
import resource
from collections import defaultdict
from contextlib import asynccontextmanager

from bot.table import tokens
from tests.bench.crowd import SEATS
from tests.bench.open_pages import OpenPage
from tests.bench.pacing import flat_out
from tests.bench.proxy import Proxy

TIMER = "timer 2m"  # costs what the default does, and outlasts the setting up
SETUP_SECONDS = 60
_SETTLE_SECONDS = 0.2  # for the reports that follow the last view


class PageTables:
    def __init__(self, dealt, *ports, polls=False):
        """`dealt` is pairs of a table and its number. Each table's pages are split between the copies on `ports`."""
        self.proxy, self.acknowledged = Proxy(*ports), defaultdict(list)  # the taps, by table number
        self.pages = {
            number * 10 + seat: OpenPage(
                self.proxy, tokens.spell(table, table.at_seat(seat).secret), polls=polls, copy=seat % len(ports)
            )
            for table, number in dealt
            for seat in range(SEATS)
        }

    @asynccontextmanager
    async def opened(self):
        try:
            await open_all(self.pages.values())
            yield self
        finally:
            for page in self.pages.values():
                page.close()
            self.proxy.close()

    async def move(self, tap):
        """Return when the mover has their answer, and all four pages have shown the move."""
        number = tap.user // 10
        shown = [self.pages[number * 10 + seat].shows(tap.shown) for seat in range(SEATS)]
        await self.pages[tap.user].command(line=tap.line, stamp=tap.stamp)
        self.acknowledged[number].append(tap)
        for each in shown:
            await each

    async def flat_out(self, scripts):
        async with asyncio.timeout(SETUP_SECONDS):
            await flat_out(scripts, self.move)
        await asyncio.sleep(_SETTLE_SECONDS)

    @property
    def losses(self):
        return sum(page.losses for page in self.pages.values())


async def open_all(pages):
    async def open_together(some):
        await asyncio.gather(*(page.open() for page in some))

    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 65_536), most))
    pages = list(pages)
    async with asyncio.timeout(SETUP_SECONDS):
        await flat_out([[pages[at : at + SEATS]] for at in range(0, len(pages), SEATS)], open_together)
    await asyncio.sleep(_SETTLE_SECONDS)
    gc.freeze()  # or a collection here would be timed as the server's
