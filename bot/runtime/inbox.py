"""The inbox: one update in, one transaction, one acknowledgement out."""

import logging
import time
from collections.abc import Callable, Mapping
from functools import partial

from sqlalchemy import Connection

from bot.account import commands as account
from bot.account import people
from bot.audience import notices, questions
from bot.billing import admission, alerts, allowance
from bot.channels.base import Channel
from bot.commands.context import AdminUnknown, Context
from bot.commands.parsing import PLAIN_WORDS
from bot.commands.registry import COMMANDS
from bot.delivery import platform_events, receipts
from bot.delivery.direction import isolated_toast
from bot.delivery.in_flight import InFlight
from bot.delivery.send import Sends
from bot.messages import (
    Ack,
    Added,
    Blocked,
    Chat,
    GroupMoved,
    GroupOpened,
    Incoming,
    InlineQuery,
    JoinedGroup,
    LeftGroup,
    Receipt,
    Said,
    Sender,
    TryAgain,
)  # fmt: skip
from bot.owner.banning import unless_banned
from bot.runtime import answers, bare_commands, bugs
from bot.runtime.admins import Admins
from bot.runtime.guard import Guard, Refusal
from bot.runtime.inline_queries import InlineQueries
from bot.runtime.reading import understood
from bot.runtime.router import dispatch
from bot.support.i18n import DEFAULT_LOCALE
from bot.support.metrics import Metrics
from bot.support.text import render
from bot.table.transaction import Transactions, UnitOfWork
from bot.talk import commands as talk
from bot.ui.actions import Command
from bot.ui.drafts import Decline, Draft
from storage import chats, players, updates
from storage.database import Unavailable
from storage.players import Player

log = logging.getLogger(__name__)

_RECORDING_WAIT = 0.25


class Inbox:
    def __init__(
        self,
        transactions: Transactions,
        channels: Mapping[str, Channel],
        in_flight: InFlight,
        sends: Sends,
        metrics: Metrics,
    ) -> None:
        self._transactions, self._metrics = transactions, metrics
        self._in_flight, self._sends = in_flight, sends
        self._guard, self._admins = Guard(transactions), Admins(channels, transactions.now)
        self._inline_queries = InlineQueries(transactions)

    def receive(self, incoming: Incoming) -> Ack:
        began = time.perf_counter()
        try:
            if (
                isinstance(incoming, Said | Blocked)
                and self._transactions.config.traits_of(incoming.channel).paid_inbound
            ):
                self._transactions.run(alerts.count_inbound)  # first, since one that is ignored is charged for too
            if isinstance(incoming, Said):
                return isolated_toast(self._said(incoming))
            if isinstance(incoming, InlineQuery):
                return self._inline_queries.answer(incoming)
            return self._once(incoming, lambda uow: _on_event(uow, incoming))
        except Unavailable as error:
            log.warning("An update has to wait for the database: %s", error)
            raise TryAgain from None
        except Exception as error:
            # It is acknowledged all the same, or it would block its queue.
            bugs.report(self._transactions, self._metrics, "An update", error)
            return Ack()
        finally:
            self._metrics.latency.observe(time.perf_counter() - began)

    def _said(self, said: Said) -> Ack:
        """Check a line or a tap, find out who sent it, and carry it out."""
        command = self._guard.read(said)
        sender = said.sender
        if not said.tapped and (chat := said.group or (sender and Chat(said.channel, sender.address))):
            self._sends.saw_message_in(chat)
        if not (self._guard.is_for_us(said, command) or self._may_answer(said, command)):
            return Ack()
        if self._may_be_another_bots(said, command):
            return Ack()
        if refusal := self._guard.refusal(said, command):
            return self._refuse(said, command, refusal)
        if sender is None:
            return self._once(said, lambda uow: _ask_who(uow, said, command))
        if account.answers_an_erasure(command) and not self._find(said):
            return _toast(answers.NOTHING_STORED, None)
        if not said.tapped:
            self._in_flight.wait_until_recorded(said.channel, sender.address, _RECORDING_WAIT)
        try:
            return self._dispatch(said, sender, command, self._admins.known(said, sender, command))
        except Decline as decline:
            return self._decline(said, sender, command, decline)
        except Unavailable:
            raise
        except Exception as error:
            bugs.report(self._transactions, self._metrics, f"The command {command.name}", error)
            return self._answer(said, sender, command, Decline(answers.SORRY))

    def _may_be_another_bots(self, said: Said, command: Command) -> bool:
        group, traits = said.group, self._transactions.config.traits_of(said.channel)
        if group is None or not bare_commands.is_in_doubt(said, command, traits):
            return False
        return not self._transactions.database.read(
            lambda db: bare_commands.follows_from_a_table(db, group, _sender_of(db, said), command)
        )

    def _may_answer(self, said: Said, command: Command) -> bool:
        """Say whether a line in a group is from someone with a question to answer. It only reads."""
        if said.sender is None or said.forwarded or command.slashed or not said.text:
            return False

        def has_a_question(db: Connection) -> bool:
            player = _sender_of(db, said)
            return player is not None and questions.is_open(db, player.id, self._transactions.now())

        return self._transactions.database.read(has_a_question)

    def _once(self, incoming: Incoming, job: Callable[[UnitOfWork], Ack | None]) -> Ack:
        def unless_seen(uow: UnitOfWork) -> Ack | None:
            return job(uow) if updates.is_new(uow.db, incoming.channel, incoming.update_id, uow.now) else None

        with self._transactions.gate.foreground():
            return self._transactions.run(unless_seen) or Ack()

    def _dispatch(self, said: Said, sender: Sender, command: Command, is_admin: bool | None) -> Ack:
        try:
            return self._once(said, lambda uow: unless_banned(_identify(uow, said, sender, command, is_admin), _obey))
        except AdminUnknown as unknown:
            group = unknown.group or said.group
            return self._dispatch(said, sender, command, bool(group and self._admins.look_up(group, sender)))

    def _refuse(self, said: Said, command: Command, refusal: Refusal) -> Ack:
        sender = said.sender
        if sender and refusal.worth_a_message:
            return self._answer(said, sender, command, Decline(refusal.answer))
        return _toast(refusal.answer, self._find(said)) if sender and said.tapped else Ack()

    def _find(self, said: Said) -> Player | None:
        return self._transactions.database.read(lambda db: _sender_of(db, said))

    def _decline(self, said: Said, sender: Sender, command: Command, decline: Decline) -> Ack:
        if decline.wrong_code:
            self._guard.count_wrong_code(said)
        if said.group and not (command.slashed or decline.secret or decline.aloud):
            return Ack()  # it was chatter after all
        return self._answer(said, sender, decline.command or command, decline)

    def _answer(self, said: Said, sender: Sender, command: Command, decline: Decline) -> Ack:
        def answer(ctx: Context) -> Ack:
            if decline.aloud:
                ctx.reply(decline.answer)
            else:
                ctx.answer(talk.with_offer_to_say(ctx, decline.answer), secret=decline.secret)
            if isinstance(decline, admission.TurnedAway):
                alerts.tell_of_turning_away(ctx.uow, decline.shortage)
            return ctx.ack

        job = partial(allowance.metered, job=answer, declined=decline.answer)
        return self._once(said, lambda uow: unless_banned(_identify(uow, said, sender, command, False), job))


def _sender_of(db: Connection, said: Said) -> Player | None:
    ids = said.sender.ids if said.sender else ()
    return next(filter(None, (players.find(db, said.channel, each) for each in ids)), None)


def _obey(ctx: Context) -> Ack:
    ctx.command = command = understood(ctx)
    if ctx.group and ctx.question and command.name == PLAIN_WORDS:
        return Ack()  # declining it would roll back, and leave the question open to a yes that is meant for a friend
    try:
        return allowance.metered(ctx, dispatch)
    except Decline as decline:
        decline.command = command
        raise


def _toast(answer: Draft, reader: Player | None) -> Ack:
    locale = reader.locale if reader else DEFAULT_LOCALE
    return Ack(render(answer.worded(locale).text), locale=locale)


def _identify(uow: UnitOfWork, said: Said, sender: Sender, command: Command, is_admin: bool | None) -> Context:
    player = people.identify(uow, said.channel, sender, in_private=said.group is None, said=said)
    group = (
        chats.group(uow.db, said.channel, said.group.address, said.group.topic, player.locale) if said.group else None
    )
    return Context(uow, said, command, player, group, is_admin, question=questions.take(uow.db, player.id, uow.now))


def _ask_who(uow: UnitOfWork, said: Said, command: Command) -> None:
    if said.group and command.name in COMMANDS:
        chat = chats.group(uow.db, said.channel, said.group.address, said.group.topic, uow.config.locale)
        notices.notify(uow, chat.id, said.channel, answers.who_are_you(command.line))


def _on_event(uow: UnitOfWork, event: Incoming) -> None:
    match event:
        case Receipt():
            receipts.receive(uow, event)
        case Blocked():
            platform_events.blocked(uow, event)
        case Added():
            platform_events.added(uow, event)
        case JoinedGroup():
            platform_events.joined_group(uow, event)
        case LeftGroup():
            platform_events.left_group(uow, event)
        case GroupMoved():
            platform_events.group_moved(uow, event)
        case GroupOpened():
            platform_events.group_opened(uow, event)
