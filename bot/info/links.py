"""`/live`, `/watch`, and the host's say over watching."""

from collections.abc import Sequence
from functools import partial

from bot.audience import presence
from bot.audience.screens import links as screens
from bot.audience.screens import news
from bot.commands import answers as commands_answers
from bot.commands import is_code
from bot.commands.context import Context
from bot.crews import membership
from bot.lobby.setting import Setting, on_or_off
from bot.table import tokens
from bot.table.game import game_of
from bot.table.model import Member, Phase, Table
from bot.table.transaction import Decline, UnitOfWork
from bot.ui.parts import Viewer
from storage import crews, tables


def live(ctx: Context) -> None:
    _check_address(ctx)
    if ctx.group:
        ctx.send_to_private_chat("live")
        return
    room, renewed = ctx.whole_room(), ctx.command.words == ["new"]
    if not game_of(room).has_page:
        raise Decline(screens.NO_PAGE)
    member = room.member(ctx.player.id)
    if renewed or not member.secret:
        renew(ctx.uow, room, member)
    ctx.reply(screens.own_link(ctx.uow.config, room, member, renewed))


def renew(uow: UnitOfWork, room: Table, member: Member) -> None:
    secret = tokens.new_secret()
    for table in [room, *game_of(room).tables_under(uow, room)]:
        if seat := table.seated(member.id):
            seat.secret = secret
            presence.leave(uow, table, seat)


def watch(ctx: Context) -> None:
    uow, code = ctx.uow, "".join(ctx.command.words[:1])
    named = uow.table(tables.by_code(uow.db, code.upper())) if is_code(code) else None
    has_link = bool(named and named.watchable and uow.config.page_url(ctx.said.channel))
    if named and (ctx.said.tapped or not has_link) and _is_their_crews(ctx, named):
        _look_in(ctx, named)
        return
    _check_address(ctx)
    if not code and not ctx.group and not ctx.player.table_id:
        raise Decline(screens.WATCH_WHICH)
    if code and (named is None or named.parent or not game_of(named).has_page):
        raise Decline(commands_answers.no_such_table(code), wrong_code=True)
    room = named or ctx.whole_room()
    if room.phase is Phase.CLOSED:
        raise Decline(news.closed(room))
    if not room.watchable:
        raise Decline(screens.WATCHING_OFF)
    if not room.watch_secret:
        _set_watch_secret(uow, room, tokens.new_secret(watching=True))
    ctx.reply(screens.watch_link(uow.config, ctx.said.channel, room))


def _is_their_crews(ctx: Context, table: Table) -> bool:
    crew = crews.of_chat(ctx.uow.db, table.crew)
    if crew is None or table.parent or table.phase is Phase.CLOSED:
        return False
    if (here := membership.of_group(ctx)) and here.id == crew.id:
        membership.enrol(ctx, crew, if_room=True)
    return crews.member(ctx.uow.db, crew.id, ctx.player.id) is not None


def _look_in(ctx: Context, table: Table) -> None:
    """The board as it stands, in their private chat, since the group has no messages to spare."""
    uow = ctx.uow
    if not ctx.reachable:
        ctx.send_to_private_chat(f"watch-{table.code}")
        return
    viewer = Viewer(uow.config, uow.now, ctx.said.channel, None)
    message = screens.look_in(uow.config, ctx.said.channel, table, partial(game_of(table).board, table, viewer))
    if ctx.group:
        uow.notify(ctx.player.id, ctx.said.channel, message)
        ctx.toast(screens.IN_PRIVATE)
    else:
        ctx.reply(message)


def _check_address(ctx: Context) -> None:
    if not ctx.uow.config.page_url(ctx.said.channel):
        raise Decline(screens.NO_ADDRESS)


def _set_watching(ctx: Context, table: Table, value: Sequence[str]) -> None:
    table.watchable = on = on_or_off(value)
    _set_watch_secret(ctx.uow, table, (table.watch_secret or tokens.new_secret(watching=True)) if on else "")


def _set_watch_secret(uow: UnitOfWork, room: Table, secret: str) -> None:
    for table in [room, *game_of(room).tables_under(uow, room)]:
        table.watch_secret = secret


WATCHING = Setting[Table]("watching", screens.watching_button, screens.watching_menu, _set_watching, lambda table: True)
