"""One send, and recording how it went. Sending is at least once."""

import json
import logging
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace

from bot.channels.base import Channel
from bot.delivery import receipts
from bot.delivery.parcels import Parcel, pack
from bot.messages import Chat, Fault, GroupMoved, SendFailed, Sent, TryAgain
from bot.metrics import Metrics
from bot.rooms import clocks, happenings
from bot.rooms.news import mark_heard
from bot.rooms.transactions import Rooms
from bot.rooms.work import Work
from storage import dispatches, outbox, pruning, tables
from storage.chats import ChatRow
from storage.outbox import Item, Kind, Priority

log = logging.getLogger(__name__)

_CHATS_COUNTED = 50_000


@dataclass(frozen=True, slots=True)
class Trip:
    spent: bool  # the platform was called
    hold: float = 0  # seconds to leave the chat alone


class Errands:
    def __init__(self, rooms: Rooms, channels: Mapping[str, Channel], metrics: Metrics) -> None:
        self._rooms, self._channels, self._metrics = rooms, channels, metrics
        self._since_screen: Counter[Chat] = Counter()

    def saw_message_in(self, chat: Chat) -> None:
        """Only a hint for keeping screens findable, so it needn't outlive the process."""
        if len(self._since_screen) > _CHATS_COUNTED:
            self._since_screen.clear()
        self._since_screen[chat] += 1

    def run(self, item_id: int) -> Trip:
        rooms = self._rooms
        item = rooms.database.read(lambda db: outbox.item(db, item_id))
        if item is None:
            return Trip(spent=False)
        chat, owed = Chat(item.chat.channel, item.chat.address, item.chat.is_group, item.chat.topic), item.owed
        if owed.expires_at is not None and owed.expires_at <= rooms.now():
            rooms.run(lambda work: outbox.done(work.db, item, item.shown))
            return Trip(spent=False)
        if item.chat.open_until <= rooms.now():
            rooms.run(lambda work: self._failed(work, item, SendFailed(Fault.UNREACHABLE)))
            return Trip(spent=False)
        if owed.kind == Kind.NEW_GROUP:
            return self._open_group(item)
        channel = self._channels[chat.channel]
        try:
            parcel = pack(rooms, item, self._since_screen[chat])
            sent = channel.send(chat, parcel.out) if parcel.out else None
        except SendFailed as failure:
            return self._fail(item, failure)
        except TryAgain:
            return self._fail(item, SendFailed(Fault.UNCLEAR, "the database was away"))
        except Exception:
            log.exception("Sending %s hit a bug", owed.key)
            return self._fail(item, SendFailed(Fault.BAD_CONTENT))
        cost = rooms.run(lambda work: self._landed(work, item, parcel, sent))
        if parcel.out:
            self._metrics.sent(chat.channel, cost)
        if parcel.out and not parcel.out.edit and owed.kind == Kind.SCREEN:
            self._since_screen.pop(chat, None)
        elif parcel.out and not parcel.out.edit:
            self.saw_message_in(chat)
        if parcel.replaces:
            channel.delete(chat, parcel.replaces)
        return Trip(spent=sent is not None)

    def _landed(self, work: Work, item: Item, parcel: Parcel, sent: Sent | None) -> int:
        """Returns what it cost."""
        chat, traits, cost = item.chat, work.house.of(item.chat.channel), _cost(work, item.chat)
        message_id, is_new = sent.message_id if sent else "", parcel.out is not None and not parcel.out.edit
        if parcel.table and (parcel.asks or not traits.live) and (table := work.table(parcel.table.id)):
            taken_at = sent.at if sent and is_new else None
            clocks.start(work, table, parcel.asks, message_id, taken_at, clocks.RECEIPT_WAIT * traits.receipts)
            mark_heard(table, chat.id, parcel.table.counter)
        shown = parcel.shown and replace(parcel.shown, id=parcel.shown.id or message_id)
        outbox.done(work.db, item, shown.stored() if shown else None)
        if sent and traits.receipts:
            stored = receipts.stored(item)
            if report := dispatches.sent(work.db, chat.channel, message_id, work.now, cost, stored):
                receipts.act(work, chat.channel, message_id, report)
        if item.owed.key == outbox.GOODBYE:
            pruning.forget_addresses(work.db)
        return cost

    def _fail(self, item: Item, failure: SendFailed) -> Trip:
        self._metrics.failed(item.chat.channel, failure.fault)
        log.info("%s didn't take %s for chat %s: %s", item.chat.channel, item.owed.kind, item.chat.id, failure)
        self._rooms.run(lambda work: self._failed(work, item, failure))
        return Trip(spent=True, hold=_delay(item, failure) if failure.fault is Fault.SLOW_DOWN else 0)

    def _failed(self, work: Work, item: Item, failure: SendFailed) -> None:
        owed, fault = item.owed, failure.fault
        if fault is Fault.UNREACHABLE:
            receipts.unreachable(work, item.chat, work.table(owed.table_id))
            outbox.done(work.db, item, item.shown)
        elif fault is Fault.MOVED:
            happenings.group_moved(work, GroupMoved(item.chat.channel, "", item.chat.address, failure.new_address))
        elif fault is Fault.NO_MESSAGE and owed.kind == Kind.SCREEN:
            outbox.postpone(work.db, item.id, shown=None)
        elif fault is Fault.NO_MESSAGE:
            outbox.postpone(work.db, item.id, key=f"resent {item.id}")
        elif owed.priority != Priority.PROMPT and receipts.is_hopeless(fault, owed):
            outbox.done(work.db, item, item.shown)
        else:
            plain, delay = owed.plain or fault is Fault.BAD_CONTENT, _delay(item, failure)
            attempts = receipts.attempts_after(work, item.chat.channel, fault, owed)
            outbox.postpone(work.db, item.id, plain=plain, attempts=attempts, not_before=work.now + delay)

    def _open_group(self, item: Item) -> Trip:
        wanted, refused = json.loads(item.owed.body), False
        try:
            self._channels[item.chat.channel].open_group(wanted["code"], wanted["title"])
        except (SendFailed, TryAgain):
            refused = True

        def record(work: Work) -> None:
            if refused and (table := work.table(item.owed.table_id)):
                happenings.send_invite(work, table)
            outbox.done(work.db, item, None)

        self._rooms.run(record)
        return Trip(spent=False)


def _delay(item: Item, failure: SendFailed) -> float:
    return failure.retry_after or receipts.back_off(failure.fault, item.owed.attempts)


def _cost(work: Work, chat: ChatRow) -> int:
    """In paid messages. A group's is billed for each person in it."""
    if not work.house.of(chat.channel).paid:
        return 0
    table = work.table(tables.in_chat(work.db, chat.id)) if chat.is_group else None
    return max(1, sum(member.in_group for member in table.humans)) if table else 1
