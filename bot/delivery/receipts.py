"""What follows when a message doesn't arrive, whether the platform says so at once or reports it later."""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import partial

from bot.audience import group_turns, out_of_reach, outgoing, private_chats, prompts
from bot.audience.timeouts import Prompt
from bot.channels.base import Channel
from bot.delivery import platform_events
from bot.messages import Fault, Receipt, Trouble, TryAgain
from bot.table.model import Table
from bot.table.transaction import Transactions, UnitOfWork
from storage import chats, dispatches, faults, heartbeats, tables
from storage.chats import ChatRow
from storage.outbox import Entry, Item, Priority

DELIVERED = "delivered"
SHUT = (Fault.UNREACHABLE, Fault.LAPSED)
# The first wait and the longest. After an unclear answer a repeat may cost money or leave two boards.
_BACK_OFF = {
    Fault.DOWN: (1, 15),
    Fault.SLOW_DOWN: (6, 60),
    Fault.UNCLEAR: (5, 30),
    Fault.BAD_CONTENT: (0.01, 60),
    Fault.MUTED: (2, 30),
}
_UNCLEAR_TRIES = 5
_REPORTED_TRIES = 3
_REFUSED_TRIES = 40  # these cost nothing


def back_off(fault: Fault, attempts: int) -> float:
    first, longest = _BACK_OFF.get(fault, (1, 15))
    return longest if fault is Fault.BAD_CONTENT and attempts > 1 else min(first * 2.0 ** min(attempts, 10), longest)


def meaning(fault: Fault, chat: ChatRow) -> Fault:
    """Read a lapsed window in a group as a passing refusal, since it opens again when anyone writes there."""
    return Fault.MUTED if fault is Fault.LAPSED and chat.is_group else fault


def should_give_up(fault: Fault, entry: Entry, table: Table | None) -> bool:
    if fault is Fault.BAD_CONTENT:
        return entry.plain
    if table and fault is not Fault.MUTED and out_of_reach.is_waiting_on(table, entry.chat_id):
        return True  # its clock has the times of the few tries that are left
    if fault is Fault.UNCLEAR:
        return entry.attempts >= _UNCLEAR_TRIES
    return entry.attempts >= _REFUSED_TRIES and entry.priority != Priority.RESULT  # which expires instead


def attempts_after(uow: UnitOfWork, channel: str, entry: Entry) -> int:
    """Count a failed attempt. Failures during an outage never add up to giving up."""
    if heartbeats.health(uow.db, channel).healthy_since is not None:
        return entry.attempts + 1
    return min(entry.attempts + 1, _UNCLEAR_TRIES - 1)


def unreachable(uow: UnitOfWork, chat: ChatRow, table: Table | None, fault: Fault = Fault.UNREACHABLE) -> None:
    if chat.is_group:
        platform_events.lose_group(uow, chat.id)
        return
    own = uow.table(tables.seat_of(uow.db, chat.id))
    if chat.open_until > 0 and (fault is Fault.LAPSED or chat.open_until <= uow.now):
        private_chats.lapse_chat(uow, chat, own)
        if table:
            out_of_reach.begin_wait(uow, table, chat.id)
        return
    private_chats.close_chat(uow, chat.id, own)
    if table and group_turns.has_lost_the_group(table, table.member(chat.id)):
        out_of_reach.begin_wait(uow, table, chat.id)
    elif table:
        # Someone who has blocked the bot is timed out as usual, or that would be a way out of a bad hand.
        prompts.start(uow, table, prompts.asks_in(table, chat.id))


def record(uow: UnitOfWork, channel: str, trouble: Trouble | None) -> None:
    if trouble:
        faults.record(uow.db, uow.now, channel, trouble.code, trouble.advice)


def stored(item: Item) -> str:
    return json.dumps(item.entry._asdict())


def receive(uow: UnitOfWork, receipt: Receipt) -> None:
    outcome = receipt.fault or DELIVERED
    if report := dispatches.reported(uow.db, receipt.channel, receipt.message_id, uow.now, outcome):
        act(uow, receipt.channel, receipt.message_id, report)
    record(uow, receipt.channel, receipt.trouble)


def act(uow: UnitOfWork, channel: str, message_id: str, report: dispatches.Report) -> None:
    entry = Entry(**json.loads(report.item))
    table = uow.table(entry.table_id)
    dispatches.forget_item(uow.db, channel, message_id)
    clocks = prompts.carried_by(table, message_id) if table else []
    for clock in clocks:
        if report.outcome == DELIVERED:
            clock.confirm(uow.now)
        elif table:
            clock.lose_prompt(uow.config.turn_length(table))
    if report.outcome == DELIVERED:
        return
    chat = chats.get(uow.db, entry.chat_id)
    fault = meaning(Fault(report.outcome), chat)
    wrote_since = not chat.is_group and chat.open_until - (uow.config.traits_of(channel).window or 0) > report.sent_at
    if fault in SHUT and not wrote_since:
        unreachable(uow, chat, table, fault)
    elif entry.attempts >= _REPORTED_TRIES or should_give_up(fault, entry, table):
        if table and clocks:
            out_of_reach.begin_wait(uow, table, chat.id)
    elif clocks or entry.priority != Priority.PROMPT:
        plain, not_before = entry.plain or fault is Fault.BAD_CONTENT, uow.now + back_off(fault, entry.attempts)
        outgoing.add(uow, entry._replace(attempts=entry.attempts + 1, plain=plain, not_before=not_before))


def look_up(transactions: Transactions, channels: Mapping[str, Channel], prompts: Iterable[Prompt]) -> set[Prompt]:
    """Ask, outside any transaction, what became of prompts with no receipt. Return those that were asked about."""
    asked = set()
    for prompt in prompts:
        with suppress(TryAgain):  # the next sweep asks again
            if receipt := channels[prompt.channel].look_up(prompt.message_id):
                transactions.run_in_background(partial(receive, receipt=receipt))
            asked.add(prompt)
    return asked
