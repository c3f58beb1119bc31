"""Getting to a table, and away from it."""

import json
from functools import partial

from bot.account.people import check_reach
from bot.audience.news import tell
from bot.audience.screens import news
from bot.audience.screens.overview import free_seats, is_open
from bot.commands import answers as commands_answers
from bot.commands import is_code, options
from bot.commands.context import Context
from bot.crews import membership
from bot.crews.screens import membership as crew_answers
from bot.lobby import queue, stakes
from bot.lobby.screens import joining
from bot.lobby.screens import lobby as screens
from bot.lobby.screens import queue as queue_screens
from bot.lobby.screens import stakes as screens_stakes
from bot.table import pauses, seating
from bot.table.game import game_of
from bot.table.model import Member, News, Phase, Table
from bot.table.transaction import NOTICE_SECONDS, Decline, UnitOfWork
from bot.ui.drafts import Draft
from storage import outbox, tables
from storage.outbox import Entry, Kind, Priority

HOST_AWAY_SECONDS = 300


def invitation(uow: UnitOfWork, table: Table) -> Draft:
    game = game_of(table)
    return screens.invite(table, uow.config, game.title, partial(game.terms, table, uow.config))


def announce(ctx: Context, table: Table) -> None:
    """Show a new table to its host, with a way to bring friends."""
    uow = ctx.uow
    if ctx.group:
        _welcome(ctx, table, table.member(ctx.player.id))
    elif ctx.traits.makes_groups and table.phase is Phase.LOBBY:
        body = json.dumps({"code": table.code, "title": f"Streetjack {table.code}"})
        expiry = uow.now + NOTICE_SECONDS
        uow.enqueue(
            Entry(ctx.player.id, f"group {table.id}", Kind.NEW_GROUP, Priority.ANSWER, body, table.id, False, expiry)
        )
    elif table.phase is Phase.LOBBY:
        uow.notify(ctx.player.id, ctx.said.channel, invitation(uow, table))
    ctx.show(table)


def join(ctx: Context, table: Table | None = None) -> None:
    table = table or _table_to_join(ctx)
    if not table.seated(ctx.player.id) and len(table.present) >= table.setup.seats:
        _wait_for_a_seat(ctx, table)
        return
    stakes.agree(table, member := take_seat(ctx, table), _amount_agreed(ctx, table))
    game_of(table).arrived(ctx.uow, table, member)
    if ctx.group:
        _welcome(ctx, table, member)
        return
    lent_out = ctx.player.parent_id == table.id
    ctx.show((lent_out and ctx.own_table()) or table)
    if member.agreed < table.stake and table.phase is not Phase.LOBBY:  # a lobby asks by itself
        ctx.reply(screens_stakes.agree_first(table, member))


def _wait_for_a_seat(ctx: Context, table: Table) -> None:
    _check_door(ctx, table)
    if not ctx.reachable:
        ctx.send_to_private_chat(table.code)
        return
    seating.make_way(ctx)
    seating.leave_queues(ctx.uow, ctx.player.id, but_for=table.id)
    queue.join(ctx, table)


def unqueue(ctx: Context) -> None:
    ctx.answer(queue_screens.left(seating.leave_queues(ctx.uow, ctx.player.id)))


def _amount_agreed(ctx: Context, table: Table) -> int:
    """A button carries the amount on its label. A typed `/join` under the lobby means the amount on show there."""
    words = ctx.command.words
    if len(words) > 1:
        return sum((options.amounts(ctx.command.args.split(maxsplit=1)[-1]) or [])[:1])
    return table.stake if not ctx.said.tapped and stakes.is_on_show(ctx.uow, table, ctx.chat_id) else 0


def take_seat(ctx: Context, table: Table) -> Member:
    """Also for someone who has one, and may be sitting out."""
    uow, member = ctx.uow, table.seated(ctx.player.id)
    if member is None:
        _check_door(ctx, table)
        if len(table.present) >= table.setup.seats:
            raise Decline(joining.FULL)
        seating.make_way(ctx)
        member = seating.sit(ctx, table)
        tell(uow, table, News.JOINED, member.id)
    elif member.sitting_out:
        game_of(table).readmit(table)
        member.sitting_out = False
        tell(uow, table, News.BACK, member.id)
    member.in_group |= ctx.group is not None and ctx.group.id == table.group
    table.touched_at, member.seen_at, member.away_until = uow.now, uow.now, 0
    game_of(table).arrived(uow, table, member)
    uow.refresh(table)
    return member


def _table_to_join(ctx: Context) -> Table:
    uow, words = ctx.uow, ctx.command.words
    if not words and not ctx.group:
        raise Decline(joining.WHICH_CODE)
    if not words:
        return (not ctx.command.stamp and likeliest_here(ctx)) or ctx.room()
    table = uow.table(tables.by_code(uow.db, words[0].upper())) if is_code(words[0]) else None
    if table is None:
        raise Decline(commands_answers.no_such_table(words[0]), wrong_code=True)
    if table.phase is Phase.CLOSED:
        raise Decline(news.closed(table))
    return table


def likeliest_here(ctx: Context) -> Table | None:
    """Of a group's tables: the player's own, or else the lobby that is nearest to full."""
    here = ctx.uow.tables_at(ctx.chat_id)
    own = [each for each in here if each.seated(ctx.player.id)]
    lobbies = [each for each in here if each.phase is Phase.LOBBY and is_open(each) and free_seats(each)]
    found = own or sorted(lobbies, key=lambda each: (bool(each.stake), free_seats(each)))
    return ctx.uow.table(found[0].id) if found else None


def _check_door(ctx: Context, table: Table) -> None:
    game_of(table).admit(table)
    if table.close_pending:
        raise Decline(joining.CLOSING)
    if ctx.player.lineage in table.barred:
        raise Decline(joining.KICKED_BEFORE)
    if table.locked and not table.member(ctx.player.id).invited:
        raise Decline(joining.LOCKED)
    if membership.is_banned(ctx.uow, table.crew, ctx.player.lineage):
        raise Decline(crew_answers.BANNED)


def _welcome(ctx: Context, table: Table, member: Member) -> None:
    uow = ctx.uow
    if table.home and not table.group:
        uow.show_overview(table.home, Priority.BOARD)
        if member.reachable:
            uow.show(table, member.id, Priority.ANSWER, fresh=True)
    if _is_one_of_a_rush(ctx, table) and member.agreed >= table.stake:
        return  # the lobby moves below them all, and names them
    if not member.can_get_cards and game_of(table).screen_chat(table, member, uow.config) == member.id:
        ctx.send_to_private_chat(table.code, member.name, table)
    elif member.agreed < table.stake:
        ctx.reply(screens_stakes.agree_first(table, member))
    elif table.phase is Phase.PLAYING and table.round and table.seat_of(member) is None:
        ctx.answer(joining.SEATED_NEXT_ROUND)
    else:
        ctx.confirm(joining.seated(table, "" if ctx.can_toast else member.name))


def _is_one_of_a_rush(ctx: Context, table: Table) -> bool:
    """An answer for each would use up the group's messages, and keep its lobby out of date."""
    return table.phase is Phase.LOBBY and ctx.is_typed_below_screens and outbox.is_owed(ctx.uow.db, ctx.chat_id)


def back(ctx: Context) -> None:
    table, member = ctx.seat()
    if member.agreed < table.stake:
        raise Decline(screens_stakes.agree_first(table, member), aloud=True)
    if not member.sitting_out:
        raise Decline(commands_answers.paused(table) if table.paused else joining.NOT_SITTING_OUT)
    take_seat(ctx, table)
    ctx.answer(joining.SEATED_NEXT_ROUND)


def leave(ctx: Context) -> None:
    uow, words = ctx.uow, ctx.command.words
    if len(words) > 1 and words[1] != str(ctx.player.id):
        raise Decline(commands_answers.NOT_YOUR_BUTTON)
    if not (ctx.player.table_id or ctx.command.stamp) and seating.leave_queues(uow, ctx.player.id):
        ctx.answer(queue_screens.left(True))
        return
    table = ctx.whole_room() if ctx.command.stamp else uow.table(ctx.player.parent_id) or ctx.seat()[0]
    member, game = table.seated(ctx.player.id), game_of(table)
    if member is None:
        raise Decline(commands_answers.NOT_AT_THIS_TABLE)
    if game.holds_cards(table, member) and words[:1] != ["yes"]:
        free = pauses.is_free(uow, table, member)
        ctx.reply(joining.confirm_leave(table, member, None if free else game.leaving_costs))
        return
    pauses.let_go(uow, table, member)
    seating.unseat(uow, table, member)
    if ctx.group:
        ctx.confirm(joining.left(table, member.name))
    else:
        ctx.reply(joining.left(table))


def ready_to_deal(ctx: Context, table: Table, least: int, *, bots: bool) -> list[Member]:
    """Who is ready, or `Decline` unless the caller may deal now, to enough and with nobody left out unawares."""
    uow = ctx.uow
    if table.host != ctx.player.id and uow.now - table.host_seen_at < HOST_AWAY_SECONDS:
        raise Decline(commands_answers.host_alone(table, joining.HOST_DEALS))
    if table.paused:
        raise Decline(commands_answers.paused(table))
    ready = ready_members(uow, table)
    late = [member for member in table.humans if member not in ready and not member.sitting_out]
    enough = len(ready) >= least and any(member.is_human for member in ready)
    if late and not (enough and ctx.command.words == ["now"]):
        raise Decline(joining.stragglers(table, uow.config, late, enough), aloud=True)
    if not enough:
        raise Decline(joining.too_few(table, least, bots))
    return ready


def ready_members(uow: UnitOfWork, table: Table) -> list[Member]:
    check_reach(uow, table)
    willing = (m for m in table.present if not m.sitting_out and m.agreed >= table.stake)
    return [member for member in willing if member.can_get_cards and not table.is_kicked(member)]


def unagreed(table: Table) -> list[Member]:
    return [member for member in table.humans if member.agreed < table.stake and not member.sitting_out]
