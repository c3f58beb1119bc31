"""Keeping a chat up to date where messages can't be edited, and each one costs money.

A bulletin is a deadline: by then, the chat must have heard of everything so far. Any message that gets there sooner
carries the news and cancels it, and one bulletin does for all that are waiting.
"""

import json
from collections.abc import Iterable

from bot.audience import outgoing
from bot.audience.notices import NOTICE_SECONDS
from bot.audience.routes import Route, route_to
from bot.table.model import Member, Table
from bot.table.transaction import UnitOfWork
from storage.outbox import Entry, Kind, Priority

GATHER_SECONDS = 12.0  # leaves 3 for the send to arrive within 15
SILENCE_SECONDS = 60.0
ARRIVALS_SECONDS = 300.0  # for guests who drift into a lobby
_BOARD_SECONDS = 3.0  # so that the computer's moves share one


def are_sent_at(uow: UnitOfWork, table: Table) -> bool:
    return any(_are_sent_on(uow, channel) for channel in {table.channel, *(each.channel for each in table.humans)})


def readers(uow: UnitOfWork, members: Iterable[Member]) -> list[Member]:
    return [
        each
        for each in members
        if _are_sent_on(uow, each.channel) and route_to(each, uow.now) is Route.PRIVATE and not each.gone
    ]


def note_change(table: Table) -> None:
    """Mark the screens sent so far as out of date, so that the next bulletin brings a new one."""
    table.last_change = table.next_number()


def soon(uow: UnitOfWork, table: Table, members: Iterable[Member]) -> None:
    for member in readers(uow, members):
        _queue(uow, table, member.id, uow.now + GATHER_SECONDS)


def at_leisure(uow: UnitOfWork, table: Table, members: Iterable[Member]) -> None:
    for member in readers(uow, members):
        _queue(uow, table, member.id, uow.now + ARRIVALS_SECONDS)


def after_silence(uow: UnitOfWork, table: Table, members: Iterable[Member], *, if_next: bool = False) -> None:
    for member in readers(uow, members):
        _queue(uow, table, member.id, max(uow.now, member.reader.silent_since + SILENCE_SECONDS), if_next=if_next)


def to_group(uow: UnitOfWork, table: Table) -> None:
    if table.group and _are_sent_on(uow, table.channel) and not table.all_on_page(uow.now):
        _queue(uow, table, table.group, uow.now + _BOARD_SECONDS)


def _are_sent_on(uow: UnitOfWork, channel: str) -> bool:
    return not uow.config.quiet and channel in uow.config.traits and not uow.config.traits[channel].live


def _queue(uow: UnitOfWork, table: Table, chat_id: int, due: float, *, if_next: bool = False) -> None:
    key, body = f"bulletin {table.id} {table.counter}", json.dumps({"up_to": table.counter, "if_next": if_next})
    outgoing.add(
        uow,
        Entry(chat_id, key, Kind.BULLETIN, Priority.TALK, body, table.id, False, due + NOTICE_SECONDS, not_before=due),
    )
