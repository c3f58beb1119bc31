"""Dealt tables with a page open for each player, and the moves that those pages make."""

import asyncio
from contextlib import asynccontextmanager

from bot.table import tokens
from tests.bench.crowd import SEATS
from tests.bench.open_pages import OpenPage

TURN_SECONDS = 8
TIMER = "timer 2m"  # costs what the default does, and outlasts the setting up
_OPENED_AT_ONCE = 48


class PageTables:
    def __init__(self, rig, dealt):
        """`dealt` is pairs of a table and its number."""
        self.pages = {
            number * 10 + seat: OpenPage(rig, tokens.spell(table, table.at_seat(seat).secret))
            for table, number in dealt
            for seat in range(SEATS)
        }

    @asynccontextmanager
    async def opened(self):
        pages = list(self.pages.values())
        for at in range(0, len(pages), _OPENED_AT_ONCE):
            await asyncio.gather(*(page.open() for page in pages[at : at + _OPENED_AT_ONCE]))
        try:
            yield
        finally:
            for page in pages:
                page.close()

    async def move(self, connection, tap):
        """Return when the mover has their answer, and all four pages have shown the move."""
        host = tap.user - tap.user % 10
        shown = [self.pages[host + seat].shows(tap.shown) for seat in range(SEATS)]
        await self.pages[tap.user].post(connection, "command", line=tap.line, stamp=tap.stamp, id=tap.stamp)
        await asyncio.gather(*shown)
