"""A unit of work with nothing around it, for tests of a table's rules. Its events are only collected."""

from dataclasses import replace
from decimal import Decimal
from itertools import count
from random import Random

from bot.games.street import match
from bot.games.street.state import STREET, StreetSetup, StreetTable
from bot.registry.games import read_table
from bot.support.clock import Reading
from bot.table import chips, seating
from bot.table.config import Config
from bot.table.events import Noted
from bot.table.transaction import UnitOfWork
from bot.traits import Invite, Traits
from storage import ledger, players

NOW = 1_800_000_000.0
FREE = Traits("free", "Free", 4000, 1000, 10, live=True)
PAID = Traits("paid", "Paid", 4000, 1000, 10, paid=True)


def config(**changes):
    codes = count(2222)
    usual = Config(
        traits={each.name: each for each in (FREE, PAID)},
        invite=lambda _channel, _code: Invite(""),
        turn_seconds=35,
        daily_limit=1000,
        hosts=frozenset(),
        owners=frozenset(),
        message_price=Decimal(0),
        terms_url="",
        community_url="",
        classic=True,
        rng=Random(0),
        new_code=lambda: str(next(codes)),
        public_url="",
        mini_app=lambda _channel, _start: "",
    )
    return replace(usual, **changes)


class Unit:
    def __init__(self, db):
        self.events = []
        self.uow = UnitOfWork(db, Reading(NOW, NOW), config(), read_table, lambda _, event: self.events.append(event))
        self._numbers = count(1)

    def lobby(self, people, *, stake=0, channel=FREE.name):
        """Opens a table of Street Blackjack with so many people at it. The first is its host."""
        uow = self.uow
        table = uow.new_table(StreetTable, STREET, channel, StreetSetup(stake=stake))
        for _ in range(people):
            name = f"P{next(self._numbers)}"
            player = players.create(uow.db, channel, name, name, None, chips.day_of(NOW))._replace(open_until=2 * NOW)
            chips.open_account(uow.db, uow.now, player.id, chips.ALLOWANCE)
            seating.seat(uow, table, player, handle="", in_group=False, hidden=[])
        return table

    def dealt(self, people, **options):
        table = self.lobby(people, **options)
        match.deal(self.uow, table, table.present)
        self.uow.save(table, None)
        self.events.clear()
        return table

    def wait(self, seconds):
        self.uow.now += seconds
        self.uow.calendar += seconds

    def chips(self, table):
        return [ledger.account(self.uow.db, member.id)[0] for member in table.members]

    @property
    def news(self):
        return [event.note.news for event in self.events if isinstance(event, Noted)]
