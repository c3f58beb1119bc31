"""Carrying out a guest's commands, apart from HTTP."""

import secrets
from dataclasses import dataclass
from typing import NamedTuple

from bot.audience import guest_notices
from bot.billing import allowance
from bot.commands.parsing import parse
from bot.commands.registry import Use, has
from bot.messages import Message, Said
from bot.owner.banning import unless_banned
from bot.runtime.router import dispatch
from bot.support.i18n import N_, reading
from bot.support.text import clean, render
from bot.table import tokens
from bot.table.model import Table
from bot.table.names import NAMELESS, tidy_name
from bot.table.transaction import Transactions, UnitOfWork
from bot.ui.actions import Command
from bot.ui.drafts import Decline
from bot.web import access
from bot.web.context import PageContext
from bot.web.errors import ApiError
from bot.web.guests import keys
from bot.web.replies import MessageData, message
from storage import players
from storage.players import GUESTS, Player


@dataclass(frozen=True, slots=True)
class Visitor:
    key: str  # from their cookie, if they have one
    locale: str | None  # their browser's
    name: str = ""  # the one that they gave with this request


class Outcome(NamedTuple):
    key: str  # for their cookie, or empty if they aren't stored
    token: str | None  # for the table that they now sit at
    replies: list[MessageData]


class _OnlyLooked(Exception):
    """Rolls back the guest who was made in order to answer someone who only looks."""

    def __init__(self, replies: list[Message]) -> None:
        super().__init__()
        self.replies = replies


class Guests:
    def __init__(self, transactions: Transactions) -> None:
        self._transactions = transactions

    def sit(self, visitor: Visitor, invite: str) -> Outcome:
        room = self._transactions.look(lambda uow: room_of_invite(uow, invite))
        if room is None:
            raise ApiError(404, N_("This invite doesn't work any more. Ask for a new one."))
        return self._run(visitor, Command("join", room.code), room.id)

    def host(self, visitor: Visitor, line: str) -> Outcome:
        command = parse(clean(line))
        if not has(command.name, Use.TAKES_A_SEAT):
            raise ApiError(400, "line: It has to open a table, as /host, /solo and /classic do.")
        return self._run(visitor, command)

    def command(self, visitor: Visitor, line: str) -> Outcome:
        return self._run(visitor, parse(clean(line)))

    def _run(self, visitor: Visitor, command: Command, invited_to: int | None = None) -> Outcome:
        try:
            with self._transactions.gate.foreground():
                return self._transactions.run(lambda uow: _carry_out(uow, visitor, command, invited_to))
        except _OnlyLooked as looked:
            return Outcome("", None, [*map(message, looked.replies)])


def room_of_invite(uow: UnitOfWork, invite: str) -> Table | None:
    token = tokens.read(invite)
    rooms = uow.peek([token.room_id]) if token else []
    return rooms[0] if token and rooms and access.is_invite(rooms[0], token.secret) else None


def _carry_out(uow: UnitOfWork, visitor: Visitor, command: Command, invited_to: int | None) -> Outcome:
    known = keys.find(uow, visitor.key)
    only_looks = known is None and has(command.name, Use.ONLY_LOOKS)
    if known:
        player, key = _renamed(uow, known, visitor.name), visitor.key
    else:
        player, key = keys.enrol(uow, NAMELESS if only_looks else _name(visitor.name), visitor.locale)
    said = Said(GUESTS, secrets.token_hex(8), None, command.line)
    ctx = PageContext(uow, said, command, player, None, invited_to=invited_to)
    try:
        unless_banned(ctx, lambda ctx: allowance.metered(ctx, dispatch))
    except Decline as decline:
        answer = decline.answer.worded(player.locale)
        with reading(player.locale):
            raise ApiError(400, render(answer.text), message(answer)) from None
    replies = [*guest_notices.take(uow, player.id), *ctx.worded_replies()]
    if only_looks:
        raise _OnlyLooked(replies)
    after = players.get(uow.db, player.id)
    return Outcome(key if after else "", after and _own_token(uow, after), [*map(message, replies)])


def _name(given: str) -> str:
    if not given.strip():
        raise ApiError(400, N_("What shall we call you? Give a name first."))
    if not (name := tidy_name(given)):
        raise ApiError(400, N_("That can't be a name here. Try your first name."))
    return name


def _renamed(uow: UnitOfWork, player: Player, given: str) -> Player:
    if not given.strip() or (name := _name(given)) == player.name:
        return player
    players.change(uow.db, player.id, name=name)
    return player._replace(name=name)


def _own_token(uow: UnitOfWork, player: Player) -> str | None:
    room = uow.table(player.parent_id or player.table_id)
    member = room.seated(player.id) if room else None
    return tokens.spell(room, member.secret) if room and member else None
