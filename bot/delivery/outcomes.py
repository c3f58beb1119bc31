"""What a platform's answer to a send changes, in the outbox and at the table."""

from collections.abc import Sequence
from dataclasses import replace

from bot.audience import board, out_of_reach, prompts
from bot.audience.readers import mark_read
from bot.billing import charges
from bot.delivery import group_hands, platform_events, receipts
from bot.delivery.render import Rendered
from bot.messages import Fault, GroupMoved, SendFailed, Sent, Trouble
from bot.table.clock import RECEIPT_WAIT
from bot.table.transaction import UnitOfWork
from storage import chats, dispatches, erasures, outbox
from storage.outbox import Item, Kind, Priority


def succeeded(uow: UnitOfWork, sends: Sequence[tuple[Item, Rendered, Sent | None]]) -> list[int]:
    """Record sends that went well, and return how many paid messages each cost."""
    costs = [charges.cost_of(uow, item.chat) for item, _, _ in sends]
    finished = []
    for item, rendered, sent in sends:
        if sent and rendered.shown and group_hands.is_placeholder(item, rendered):
            group_hands.placeholder_sent(uow, item, rendered.shown, sent)
        else:
            finished.append((item, rendered, sent))
    outbox.all_done(uow.db, [(item, _shown(rendered, sent)) for item, rendered, sent in finished])
    for item, rendered, sent in finished:
        if item.entry.kind != Kind.GROUP_HAND:
            _follow_up(uow, item, rendered, sent)
    return costs


def _shown(rendered: Rendered, sent: Sent | None) -> str | None:
    shown = rendered.shown
    if shown and sent and not shown.id:
        shown = replace(shown, id=sent.message_id)
    return shown.stored() if shown else None


def _follow_up(uow: UnitOfWork, item: Item, rendered: Rendered, sent: Sent | None) -> None:
    chat, traits = item.chat, uow.config.traits_of(item.chat.channel)
    message_id, is_new = sent.message_id if sent else "", rendered.out is not None and not rendered.out.edit
    if table := uow.table(rendered.marks):
        taken_at = sent.at if sent and is_new else None
        prompts.start(uow, table, rendered.asks, message_id, taken_at, RECEIPT_WAIT if traits.receipts else 0)
        mark_read(table, chat.id, rendered.last_note, uow.now)
        if sent and chat.is_group:
            board.set_refused(table, False)
    if sent and traits.receipts:
        stored = receipts.stored(item)
        if report := dispatches.sent(uow.db, chat.channel, message_id, uow.now, stored):
            receipts.act(uow, chat.channel, message_id, report)
    if item.entry.key == outbox.GOODBYE:
        erasures.forget_addresses(uow.db)


def failed(uow: UnitOfWork, item: Item, rendered: Rendered, failure: SendFailed) -> None:
    entry, fault = item.entry, receipts.meaning(failure.fault, item.chat)
    if entry.kind == Kind.NEW_GROUP and item.chat.open_until > uow.now:
        if table := uow.table(entry.table_id):
            platform_events.send_invite(uow, table)
        outbox.done(uow.db, item, None)
    elif entry.kind == Kind.GROUP_HAND and group_hands.is_refused(item, rendered, fault):
        group_hands.refused(uow, item, rendered, fault)
    elif fault in receipts.SHUT:
        table, chat = uow.table(entry.table_id), chats.get(uow.db, item.chat.id)
        if chat.open_until <= item.chat.open_until:  # or they have just written, and it is tried again
            receipts.unreachable(uow, chat, table, fault)
            outbox.done(uow.db, item, item.shown)
    elif fault is Fault.MOVED:
        platform_events.group_moved(uow, GroupMoved(item.chat.channel, "", item.chat.address, failure.new_address))
    elif fault is Fault.NO_MESSAGE and entry.kind == Kind.SCREEN:
        outbox.postpone(uow.db, item.id, shown=None)
    elif fault is Fault.NO_MESSAGE:
        outbox.postpone(uow.db, item.id, key=f"resent {item.id}")
    else:
        _retry_or_give_up(uow, item, failure, fault)
    receipts.record(uow, item.chat.channel, failure.trouble)


def _retry_or_give_up(uow: UnitOfWork, item: Item, failure: SendFailed, fault: Fault) -> None:
    entry, chat = item.entry, item.chat
    table = uow.table(entry.table_id) if entry.priority == Priority.PROMPT or fault is Fault.MUTED else None
    if table and fault is Fault.MUTED:
        platform_events.group_refuses(uow, table, chat.id)
    if receipts.should_give_up(fault, entry, table):
        outbox.done(uow.db, item, item.shown)
        if table:
            out_of_reach.begin_wait(uow, table, chat.id)
        if not failure.trouble and fault is not Fault.MUTED:
            receipts.record(uow, chat.channel, Trouble(fault, "A message was given up on. The log says why."))
    else:
        plain, not_before = entry.plain or fault is Fault.BAD_CONTENT, uow.now + delay(item, failure)
        attempts = receipts.attempts_after(uow, chat.channel, entry)
        outbox.postpone(uow.db, item.id, plain=plain, attempts=attempts, not_before=not_before)


def delay(item: Item, failure: SendFailed) -> float:
    return failure.retry_after or receipts.back_off(failure.fault, item.entry.attempts)
