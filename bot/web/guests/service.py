"""Carrying out a guest's commands, apart from HTTP."""

import secrets
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from bot.account.commands import answers_an_erasure
from bot.audience import guest_notices, hosts
from bot.billing import admission, alerts, allowance
from bot.commands.parsing import read_invite
from bot.commands.registry import Use, has
from bot.messages import Ack, Message, Said, Sender
from bot.owner.banning import unless_banned
from bot.runtime import answers, bugs
from bot.runtime.guard import Guard, may_hold_a_code
from bot.runtime.router import dispatch
from bot.support.i18n import N_, reading
from bot.support.metrics import Metrics
from bot.support.text import clean, render
from bot.table import tokens
from bot.table.model import Table
from bot.table.names import tidy_name
from bot.table.placeholders import NAMELESS
from bot.table.transaction import Transactions, UnitOfWork
from bot.ui.actions import Command
from bot.ui.buttons import without_hosting
from bot.ui.drafts import Decline, Draft
from bot.web import access
from bot.web.context import PageContext
from bot.web.errors import ApiError
from bot.web.guests import keys
from bot.web.guests.limits import GuestLimits
from bot.web.guests.retries import NewKeys
from bot.web.replies import MessageData, message
from storage import crews, guests, phone_links, players, updates
from storage.database import Unavailable
from storage.players import GUESTS, Player

_OPENERS = ("host", "solo", "classic", "tournament", "tutorial")


@dataclass(frozen=True, slots=True)
class Visitor:
    key: str  # from their cookie, if they have one
    locale: str | None  # their browser's
    name: str = ""  # the one that they gave with this request
    address: str = ""
    request_id: str = ""  # the same in a retry


class Outcome(NamedTuple):
    key: str  # for their cookie, or empty if they aren't stored
    token: str | None  # for the table that they now sit at
    replies: list[MessageData]
    erased: bool = False
    opened_table: bool = False


class _OnlyLooked(Exception):
    """Rolls back the guest who was made in order to answer someone who only looks."""

    def __init__(self, replies: list[Message]) -> None:
        super().__init__()
        self.replies = replies


class Guests:
    def __init__(self, transactions: Transactions, metrics: Metrics) -> None:
        self._transactions, self._metrics = transactions, metrics
        self._guard, self._limits = Guard(transactions), GuestLimits(transactions.now)
        self._new_keys = NewKeys(transactions.now)

    def sit(self, visitor: Visitor, invite: str) -> Outcome:
        room = self._transactions.look(lambda uow: room_of_invite(uow, invite))
        if room is None:
            self._limits.count_request(visitor.address, is_known=False, is_invited=False)
            raise ApiError(404, N_("This invite doesn't work any more. Ask for a new one."))
        return self._run(visitor, f"/join {room.code}", room.id)

    def host(self, visitor: Visitor, line: str) -> Outcome:
        if self._guard.read(_said(visitor, line)).name not in _OPENERS:
            raise ApiError(400, "line: It has to open a table, as /host, /solo and /classic do.")
        return self._run(visitor, line)

    def command(self, visitor: Visitor, line: str) -> Outcome:
        return self._run(visitor, line)

    def open_phone_link(self, visitor: Visitor, secret: str) -> Outcome:
        def redeem(uow: UnitOfWork) -> Outcome:
            player, key = keys.redeem(uow, secret, visitor.key, visitor.locale)
            return Outcome(key, _own_token(uow, player), [])

        works = self._transactions.look(lambda uow: phone_links.works(uow.db, secret, uow.now))
        self._limits.count_request(visitor.address, is_known=False, is_invited=works)
        if not works:
            raise ApiError(404, keys.DEAD_LINK)
        with self._answering("A phone link", visitor.locale):
            return self._transactions.run(redeem)

    def note_visit(self, key: str) -> bool:
        """Note that a guest has come, with a write once a day at most. Return False if the key is nobody's."""

        def look(uow: UnitOfWork) -> tuple[Player | None, bool]:
            player = keys.find(uow, key)
            return player, player is not None and guests.is_visit_news(uow.db, player.id, uow.calendar)

        player, is_news = self._transactions.look(look)
        if player and is_news:
            self._transactions.run(lambda uow: guests.note_visit(uow.db, player.id, uow.calendar))
        return player is not None

    def _run(self, visitor: Visitor, line: str, invited_to: int | None = None) -> Outcome:
        """Check a line against the limits, which takes no write, and then carry it out."""
        if key := self._new_keys.get(visitor.address, visitor.request_id):
            visitor = replace(visitor, key=key)
        said, address, limits = _said(visitor, line), visitor.address, self._limits
        command = self._guard.read(said)
        known, may_host, invite = self._transactions.look(
            lambda uow: (
                found := keys.find(uow, visitor.key),
                hosts.may_host(uow, found.id if found else None),
                invited_to or _crew_invite(uow, command),
            )
        )
        locale = known.locale if known else visitor.locale
        self._check_limits(visitor, said, command, known, invite)
        if known is None and answers_an_erasure(command):
            return Outcome("", None, [message(answers.NOTHING_STORED.worded(self._locale(locale)))])

        def carry_out(uow: UnitOfWork) -> Outcome:
            outcome = _carry_out(uow, visitor, said, command, invited_to)
            if outcome.opened_table:  # other commands can lead to one too
                limits.tables.check(address, known and known.id)
            return outcome

        def count_wrong_code() -> None:
            limits.wrong_codes.count(address)
            if known:
                self._guard.count_wrong_code(said)

        # Newcomers give way to those who are playing, so that a flood of them slows no table.
        gate = self._transactions.gate.foreground if known else self._transactions.gate.background
        try:
            with self._answering(f"The command {command.name}", locale, count_wrong_code, may_host=may_host), gate():
                outcome = self._transactions.run(carry_out)
        except _OnlyLooked as looked:
            return Outcome("", None, [*map(message, looked.replies)])
        if known is None:
            (limits.invited if invite else limits.uninvited).count(address, invite)
            self._new_keys.keep(address, visitor.request_id, outcome.key)
        if outcome.opened_table:
            limits.tables.count(address, known and known.id)
        return outcome

    def _check_limits(
        self, visitor: Visitor, said: Said, command: Command, known: Player | None, invite: Hashable
    ) -> None:
        address, limits, is_invited = visitor.address, self._limits, invite is not None
        # First, so that one guest's flood spends little of what their address shares.
        if known and (refusal := self._guard.refusal(said, command, is_invited=is_invited)):
            raise _refusal(429, refusal.answer, known.locale)
        try:
            limits.count_request(address, is_known=known is not None, is_invited=is_invited)
            if may_hold_a_code(command) and not is_invited:
                limits.wrong_codes.check(address)
            if known is None and not has(command.name, Use.ONLY_LOOKS):
                (limits.invited if is_invited else limits.uninvited).check(address, invite)
            if command.name in _OPENERS:
                limits.tables.check(address, known and known.id)
        except ApiError as error:
            raise ApiError(error.status, error.body(known and known.locale)["error"]) from None

    @contextmanager
    def _answering(
        self, what: str, locale: str | None, on_wrong_code: Callable[[], None] = lambda: None, *, may_host: bool = True
    ) -> Iterator[None]:
        """Turn a declined command, or a bug, into the API's answer."""
        try:
            yield
        except Decline as decline:
            if decline.wrong_code:
                on_wrong_code()
            if isinstance(decline, admission.TurnedAway):
                self._transactions.run(partial(alerts.tell_of_turning_away, shortage=decline.shortage))
            raise _refusal(400, decline.answer, self._locale(locale), may_host=may_host) from None
        except (ApiError, Unavailable, _OnlyLooked):
            raise
        except Exception as error:
            bugs.report(self._transactions, self._metrics, what, error)
            raise _refusal(500, answers.SORRY, self._locale(locale)) from None

    def _locale(self, locale: str | None) -> str:
        return locale or self._transactions.config.locale


def room_of_invite(uow: UnitOfWork, invite: str) -> Table | None:
    token = tokens.read(invite)
    rooms = uow.peek([token.room_id]) if token else []
    return rooms[0] if token and rooms and access.is_invite(rooms[0], token.secret) else None


def _crew_invite(uow: UnitOfWork, command: Command) -> str | None:
    """Return the crew's invite that a command accepts, if it is a real one."""
    found = read_invite("".join(command.words[:1])) if command.name == "join" else None
    return found[0] if found and crews.by_invite(uow.db, found[0]) else None


def _said(visitor: Visitor, line: str) -> Said:
    sender = Sender((keys.user_id(visitor.key),), "", "") if visitor.key else None
    return Said(GUESTS, secrets.token_hex(8), sender, clean(line) or " ")


def _refusal(status: int, answer: Draft, locale: str, *, may_host: bool = True) -> ApiError:
    worded = answer.worded(locale) if may_host else without_hosting(answer.worded(locale))
    with reading(locale):
        return ApiError(status, render(worded.text), message(worded))


def _carry_out(uow: UnitOfWork, visitor: Visitor, said: Said, command: Command, invited_to: int | None) -> Outcome:
    known = keys.find(uow, visitor.key)
    only_looks = known is None and has(command.name, Use.ONLY_LOOKS)
    if known:
        player, key = known, visitor.key
    else:
        player, key = keys.enrol(uow, NAMELESS if only_looks else _name(visitor.name), visitor.locale)
    if visitor.request_id and not updates.is_new(uow.db, GUESTS, f"{player.id} {visitor.request_id}", uow.now):
        return Outcome(key, _own_token(uow, player), [])
    ctx = PageContext(uow, said, command, player, None, invited_to=invited_to)
    if known and not known.banned and visitor.name.strip() and (name := _name(visitor.name)) != known.name:
        _obey(replace(ctx, command=Command("name", name), replies=[]))
        ctx.player = player._replace(name=name, chose_name=True)
    _obey(ctx)
    replies = [*guest_notices.take(uow, player.id), *ctx.worded_replies()]
    if only_looks:
        raise _OnlyLooked(replies)
    if (after := players.get(uow.db, player.id)) is None:
        return Outcome("", None, [*map(message, replies)], erased=True)
    opened_table = any(uow.next_version(each) == 1 for each in uow.tables.values() if each.is_room)
    return Outcome(key, _own_token(uow, after), [*map(message, replies)], opened_table=opened_table)


def _obey(ctx: PageContext) -> Ack:
    return unless_banned(ctx, lambda ctx: allowance.metered(ctx, dispatch))


def _name(given: str) -> str:
    if not given.strip():
        raise ApiError(400, N_("What shall we call you? Give a name first."))
    if not (name := tidy_name(given)):
        raise ApiError(400, N_("That can't be a name here. Try your first name."))
    return name


def _own_token(uow: UnitOfWork, player: Player) -> str | None:
    return keys.token_at(uow.table(player.parent_id or player.table_id), player)
