"""Commands that show something and change nothing."""

from dataclasses import replace
from functools import partial

from bot.audience.news import with_unheard
from bot.audience.screens.group_hand import COMING
from bot.commands import answers as commands_answers
from bot.commands import options
from bot.commands.context import Context
from bot.info import group_hand
from bot.info.screens import help as screens
from bot.table.game import GAMES, game_of
from bot.table.model import Phase, Table
from bot.table.transaction import Decline
from bot.ui.drafts import Draft
from storage import crews
from storage.outbox import Priority


def hand(ctx: Context) -> None:
    table, member = ctx.seat()
    page = options.number(ctx.command.words[0]) if ctx.command.words else None
    peek = game_of(table).peek(table, member)
    if group_hand.is_on_offer(ctx, table):
        group_hand.ask(ctx, table, member)
        ctx.toast(peek or COMING)
    elif ctx.group and ctx.can_toast and peek:
        ctx.toast(peek)
    elif ctx.group and table.shows_hand_in_group(member):
        ctx.show(table)  # only a tap can bring a new hand, and the board has the button
    elif not ctx.reachable:
        ctx.send_to_private_chat(table.code)
    else:
        ctx.uow.show(table, member.id, Priority.ANSWER, fresh=True, page=page or 1)


def board(ctx: Context) -> None:
    uow = ctx.uow
    if ctx.group and not ctx.command.stamp and any(each.home for each in uow.tables_at(ctx.group.id)):
        uow.show_overview(ctx.group.id, Priority.ANSWER, fresh=True)
        return
    table = ctx.room()
    game = game_of(table)
    if ctx.group:
        for each in [table, *game.tables_under(uow, table)]:
            if each.its_group == ctx.group.id:
                ctx.show(each)
    elif table.phase is Phase.LOBBY or (ctx.traits.live and not game.secret_hands):
        ctx.show(table)
    else:
        message = Draft(lambda: replace(game.board(table, ctx.viewer(table)), showpiece=table.phase is Phase.PLAYING))
        ctx.reply(with_unheard(uow, table, table.member(ctx.player.id), message))


def rules(ctx: Context) -> None:
    if table := _table_asked_about(ctx):
        ctx.reply(Draft(partial(game_of(table).rules, table, ctx.uow.config)))
    else:
        ctx.reply(_manual(ctx, ""))


def _table_asked_about(ctx: Context) -> Table | None:
    try:
        return ctx.room()
    except Decline:
        return None


def manual(ctx: Context) -> None:
    ctx.reply(_manual(ctx, "".join(ctx.command.words[:1])))


def _manual(ctx: Context, topic: str) -> Draft:
    config, table = ctx.uow.config, _table_asked_about(ctx)
    pages = {each.manual.topic: each.manual for each in GAMES.values() if each.manual and each.is_offered(config)}
    if table and (own := game_of(table).manual_at(table)):
        pages[own.topic] = own
    elif ctx.group and (crew := crews.of_group(ctx.uow.db, ctx.group)):
        pages |= {page.topic: page for each in GAMES.values() if (page := each.manual_of(crew))}
    return screens.manual(config, list(pages.values()), topic)


def privacy(ctx: Context) -> None:
    ctx.reply(screens.privacy(ctx.uow.config.terms_url))


def cancel(ctx: Context) -> None:
    if ctx.command.words not in ([], [str(ctx.player.id)]):
        raise Decline(commands_answers.NOT_YOUR_BUTTON)
    ctx.reply(commands_answers.CANCELLED)
