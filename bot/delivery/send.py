"""One send, from rendering it to recording how it went. Sending is at least once."""

import json
import logging
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Executor, Future
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from bot.billing import bill, charges
from bot.channels.base import Channel
from bot.delivery import group_hands, outcomes
from bot.delivery.addressing import addressed
from bot.delivery.direction import isolated
from bot.delivery.render import Rendered, render_item
from bot.messages import Chat, Fault, Outgoing, SendFailed, Sent, TryAgain
from bot.registry import pictures
from bot.support.metrics import Metrics
from bot.support.scenes import Scene
from bot.table.transaction import Transactions, UnitOfWork
from storage.database import Unavailable
from storage.outbox import Item, Kind

log = logging.getLogger(__name__)

_CHATS_COUNTED = 50_000
_PICTURES_KEPT = 16  # a Classic table or a bracket is the same in every chat


@dataclass(slots=True)
class Send:
    item: Item
    chat: Chat
    rendered: Rendered = field(default_factory=lambda: Rendered(None))
    answer: Future[Any] = field(default_factory=Future)  # a `Sent`, or None if there was no message to send
    charge: bill.Charge | None = None
    recorded: bool = False

    @property
    def spent(self) -> bool:
        return self.rendered.out is not None

    @property
    def error(self) -> BaseException | None:
        return self.answer.exception()

    @property
    def is_finished(self) -> bool:
        return self.recorded and not self.rendered.replaces

    @contextmanager
    def catching(self) -> Iterator[None]:
        """Make any exception the send's answer."""
        try:
            yield
        except Exception as error:
            self.answer.set_exception(error)

    def resolve(self, call: Future[Any]) -> None:
        with self.catching():
            if call.cancelled():
                raise SendFailed(Fault.UNCLEAR, "cut short")
            self.answer.set_result(call.result())


class Sends:
    def __init__(self, transactions: Transactions, channels: Mapping[str, Channel], metrics: Metrics) -> None:
        self._transactions, self._channels, self._metrics = transactions, channels, metrics
        self._since_screen: Counter[Chat] = Counter()
        self._chatter: Counter[Chat] = Counter()  # in each group, for the hands inside it
        self._unrecorded: dict[int, Send] = {}  # by item
        self._paint = lru_cache(maxsize=_PICTURES_KEPT)(pictures.paint)

    def is_locked_out(self, channel: str) -> bool:
        return self._channels[channel].locked_out is not None

    def saw_message_in(self, chat: Chat) -> None:
        """Count a message that pushes a chat's screens up. It is only a hint, so it needn't outlive the process."""
        if len(self._since_screen) > _CHATS_COUNTED:
            self._since_screen.clear()
        if len(self._chatter) > _CHATS_COUNTED:
            self._chatter.clear()
        self._since_screen[chat] += 1
        if chat.is_group:
            self._chatter[chat] += 1

    def begin(self, item: Item, threads: Executor, defer_until: float) -> Send | None:
        """Draw an item and start sending it. Whatever goes wrong is in the send's answer.

        Until that monotonic time, return None rather than paint a picture while a tap is being handled.
        """
        send = Send(item, Chat(item.chat.channel, item.chat.address, item.chat.is_group, item.chat.topic))
        channel, entry, now = self._channels[item.chat.channel], item.entry, self._transactions.now()
        expired, earlier = entry.expires_at is not None and entry.expires_at <= now, self._unrecorded.get(item.id)
        if earlier and not expired and (earlier.item.entry, earlier.item.wanted) == (entry, item.wanted):
            return earlier  # only its recording is tried again
        with send.catching():
            if expired:
                send.answer.set_result(None)
            elif item.chat.open_until <= now:
                raise SendFailed(Fault.UNREACHABLE)
            elif entry.kind == Kind.NEW_GROUP:
                wanted = json.loads(entry.body)
                threads.submit(channel.open_group, wanted["code"], wanted["title"]).add_done_callback(send.resolve)
            elif entry.kind == Kind.GROUP_HAND:
                send.rendered = group_hands.render(self._transactions, item, self._chatter[send.chat])
                send.chat = replace(send.chat, reader=send.rendered.reader)
                self._submit(send, None, threads)
            else:
                send.rendered = render_item(self._transactions, item, self._since_screen[send.chat])
                out = send.rendered.out
                scene = send.rendered.scene if out and channel.needs_picture(send.chat, out) else None
                if scene and self._transactions.gate.wait_left(defer_until):
                    return None
                self._submit(send, self._picture_for(send, scene) if scene else None, threads)
        return send

    def _picture_for(self, send: Send, scene: Scene) -> bytes | None:
        """Paint the send's picture. If that fails, the send is rendered again as text."""
        item = send.item
        try:
            return self._paint(scene, item.chat.locale)
        except Exception:
            log.exception("A picture failed, so its text goes alone")
            text_only = item._replace(chat=item.chat._replace(pictures=False))
            send.rendered = render_item(self._transactions, text_only, self._since_screen[send.chat])
            return None

    def _submit(self, send: Send, picture: bytes | None, threads: Executor) -> None:
        if out := send.rendered.out:
            channel = self._channels[send.chat.channel]
            out = replace(out, picture=picture)
            if send.chat.is_group and not send.chat.reader:
                out = replace(out, silent=not out.message.rings)
            if send.chat.is_group and channel.traits.other_bots:
                out = addressed(out, channel.handle(), channel.traits)
            out = isolated(out, channel.traits)
            if channel.traits.paid:
                threads.submit(self._pay_and_send, send, out).add_done_callback(send.resolve)
            else:
                channel.begin_send(send.chat, out, threads).add_done_callback(send.resolve)
        else:
            send.answer.set_result(None)

    def _pay_and_send(self, send: Send, out: Outgoing) -> Sent:
        rendered, send.rendered = send.rendered, Rendered(None)  # nothing is spent unless it gets past here
        send.charge = self._transactions.run(lambda uow: charges.reserve(uow, send.item))
        if send.charge is None:
            raise charges.Unaffordable
        send.rendered = rendered
        return self._channels[send.chat.channel].send(send.chat, out)

    def record_together(self, sends: Sequence[Send]) -> None:
        """Record the sends that went well, without waiting. If that fails, `finish` takes them one by one."""
        if succeeded := [each for each in sends if not each.error]:
            with suppress(Exception):
                self._record(succeeded, hasty=True)

    def finish(self, send: Send) -> float:
        """Do the rest of a send, which may be slow. Return how many seconds to leave the chat alone."""
        if isinstance(send.error, Unavailable) and not send.spent:
            raise send.error
        if isinstance(send.error, charges.Unaffordable):
            self._transactions.run(lambda uow: charges.hold_back(uow, send.item))
            return 0
        if send.spent and not send.recorded:
            self._unrecorded[send.item.id] = send
        if error := send.error:
            return self._fail(send, error)
        if not send.recorded:
            self._record([send], hasty=False)
        old, new = send.rendered.replaces, send.answer.result()
        if old and not (new and new.message_id == old):  # the id of one that has expired may be used again
            self._channels[send.chat.channel].delete(send.chat, old)
        return 0

    def _record(self, sends: list[Send], *, hasty: bool) -> None:
        in_lock_order = sorted(sends, key=lambda each: each.item.chat.id)
        table_ids = sorted({each.rendered.marks for each in sends if each.rendered.marks})

        def job(uow: UnitOfWork) -> list[int]:
            for table_id in table_ids:
                uow.table(table_id)
            return outcomes.succeeded(uow, [(each.item, each.rendered, each.answer.result()) for each in in_lock_order])

        # A power cut that undoes this only has them sent again, which matters only where each is paid for.
        costs = self._transactions.run(job, hasty=hasty, synced=any(each.charge for each in sends))
        for send, cost in zip(in_lock_order, costs, strict=True):
            send.recorded, out = True, send.rendered.out
            self._unrecorded.pop(send.item.id, None)
            if out:
                self._metrics.sent(send.chat.channel, cost)
            if out and not out.edit and send.item.entry.kind == Kind.SCREEN:
                self._since_screen.pop(send.chat, None)
            elif out and not out.edit and not send.chat.reader:
                self.saw_message_in(send.chat)

    def _fail(self, send: Send, error: BaseException) -> float:
        item = send.item
        if isinstance(error, SendFailed):
            failure = error
        elif isinstance(error, TryAgain):
            failure = SendFailed(Fault.UNCLEAR, "the database was away")
        else:
            log.error("Sending %s hit a bug", item.entry.key, exc_info=error)
            failure = SendFailed(Fault.BAD_CONTENT)
        if send.spent or failure.fault is not Fault.UNREACHABLE:  # a chat known to be closed is no platform's error
            self._metrics.failed(item.chat.channel, failure.fault)
            log.info("%s didn't take %s for chat %s: %s", item.chat.channel, item.entry.kind, item.chat.id, failure)

        def job(uow: UnitOfWork) -> None:
            if send.charge and isinstance(error, SendFailed) and error.fault is not Fault.UNCLEAR:
                bill.give_back(uow.db, send.charge)
            outcomes.failed(uow, item, send.rendered, failure)

        self._transactions.run(job)
        self._unrecorded.pop(item.id, None)
        return outcomes.delay(item, failure) if send.spent and failure.fault is Fault.SLOW_DOWN else 0
