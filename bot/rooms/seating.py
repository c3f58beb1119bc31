"""Opening a table, sitting down, standing up and closing."""

from typing import TypeVar

from bot.model import tokens
from bot.model.preferences import Preferences
from bot.model.table import Closing, Member, News, Phase, Setup, Table
from bot.rooms import admission
from bot.rooms.context import Context
from bot.rooms.game import game_of
from bot.rooms.news import tell
from bot.rooms.people import name_at
from bot.rooms.unit_of_work import Decline, UnitOfWork
from bot.screens import answers
from storage import ledger, players, rounds, tables
from storage.outbox import Priority

T = TypeVar("T", bound=Table)
DORMANT_SECONDS = 600.0
_PAST_MEMBERS_KEPT = 12


def open_table(ctx: Context, kind: type[T], game: str, setup: Setup, *, for_anyone: bool = False) -> T:
    uow = ctx.uow
    hosts = None if for_anyone else uow.config.hosts
    if hosts and hosts.isdisjoint(players.user_ids(uow.db, ctx.player.id)):
        raise Decline(answers.MAY_NOT_HOST)
    admission.check_new_game(uow)
    if ctx.group and (old := uow.table(tables.in_chat(uow.db, ctx.group.id))):
        if old.phase in (Phase.FINISHED, Phase.CLOSED):
            close(uow, old, Closing.DONE)
        elif _is_dormant(old, uow.now):
            uow.notify(ctx.group.id, old.channel, answers.moved_to_private(old))
            leave_group(uow, old)
        else:
            raise Decline(answers.group_is_busy(old))
        uow.save(old, None)
    make_way(ctx)
    table = uow.new_table(kind, game, ctx.said.channel, setup, ctx.group.id if ctx.group else None)
    table.host, table.host_seen_at, table.watch_secret = ctx.player.id, uow.now, tokens.new_secret(watching=True)
    sit(ctx, table).agreed = setup.stake
    return table


def _is_dormant(table: Table, now: float) -> bool:
    """Nobody in its group could join it or watch a move, and it has been that way for a while."""
    stalled = table.awaits_return or table.locked
    since = table.paused_at or (table.touched_at if stalled else now)
    return now - since >= DORMANT_SECONDS


def leave_group(uow: UnitOfWork, table: Table) -> None:
    """The game goes on in private chats."""
    for each in [table, *game_of(table).tables_under(uow, table)]:
        for member in each.members:
            uow.show_in_group(each, member, Priority.WATCH)  # which removes it
            member.in_group = False
        each.group, each.group_link = None, ""


def is_free_to_leave(uow: UnitOfWork, table: Table, member: Member) -> bool:
    """Whether it would cost no chips and no rating."""
    alone = len(table.humans) == 1 and not ledger.at_stake(uow.db, member.id)
    return not table.parent and (alone or not game_of(table).holds_cards(table, member))


def make_way(ctx: Context) -> None:
    """Get a player ready for a new seat. An old one is given up unasked only if nobody would miss them there."""
    uow = ctx.uow
    if old := ctx.own_table():
        member = old.member(ctx.player.id)
        wanted = ctx.command.line if ctx.command.fits_a_button and not old.parent else None
        if game_of(old).holds_cards(old, member) and not member.sitting_out:
            if wanted and is_free_to_leave(uow, old, member):
                raise Decline(answers.solo_in_progress(old, wanted), aloud=True)
            raise Decline(answers.seated_elsewhere(old, None))
        just_playing = len(old.humans) == 1 and old.round is not None  # a lobby's invite may be out
        if old.parent or not (old.phase is Phase.FINISHED or member.sitting_out or just_playing):
            raise Decline(answers.seated_elsewhere(old, wanted))
        unseat(uow, old, member)


def sit(ctx: Context, table: Table) -> Member:
    player = ctx.player
    member = table.find(player.id)
    if member is None:
        member = table.member_type(player.id, "", player.channel, lineage=player.lineage)
        table.members.append(member)
    member.name = name_at(table, player.id, player.name)
    member.handle = ctx.said.sender.handle.lower() if ctx.said.sender else ""
    member.gone = member.sitting_out = member.may_go = False
    member.agreed, member.away_until, member.hidden = 0, 0, ctx.preferences(Preferences).hidden
    member.secret, member.page_until, member.group_hand = tokens.new_secret(), 0, None
    member.reachable, member.heard = ctx.reachable, table.counter
    member.in_group = ctx.group is not None and ctx.group.id == table.group
    admission.check_daily_limit(ctx.uow, table, [member])
    tables.sit(ctx.uow.db, player.id, table.id)
    ctx.player = player._replace(table_id=table.id, parent_id=None)
    return member


def unseat(uow: UnitOfWork, table: Table, member: Member, *, kicked: bool = False) -> None:
    member.gone = True
    if member.is_human:
        tables.stand(uow.db, member.id, table.id)
    if not kicked and not game_of(table).holds_cards(table, member):
        tell(uow, table, News.LEFT, member.id)
    pass_host(uow, table, member)
    game_of(table).withdraw(uow, table, member, voids=kicked)
    uow.update_screen(table, member)
    _forget_passers_by(table)
    if table.humans:
        uow.refresh(table)
    else:
        close(uow, table, Closing.EMPTY)


def _forget_passers_by(table: Table) -> None:
    past = [
        m
        for m in table.members
        if m.gone and m.id not in table.dealt_in and m.lineage not in table.barred and not m.wins
    ]
    for member in past[:-_PAST_MEMBERS_KEPT]:
        table.members.remove(member)


def remember(ctx: Context, table: Table) -> None:
    """So that the table can name someone who has never sat at it."""
    if table.find(ctx.player.id) is None:
        player = ctx.player
        name = name_at(table, player.id, player.name)
        table.members.append(table.member_type(player.id, name, player.channel, lineage=player.lineage, gone=True))
        tables.visit(ctx.uow.db, player.id, table.id)


def keep_round(uow: UnitOfWork, table: Table) -> None:
    rounds.keep(uow.db, table.id, table.dealt.number, table.dealt.record, table.dealt.seats, uow.now)


def sit_out(uow: UnitOfWork, table: Table, member: Member, news: News = News.SAT_OUT) -> None:
    member.sitting_out = True
    tell(uow, table, news, member.id)
    if news is News.SAT_OUT:
        pass_host(uow, table, member)


def pass_host(uow: UnitOfWork, table: Table, member: Member) -> None:
    heirs = [other for other in table.humans if other.id != member.id]
    if table.host == member.id and heirs:
        heir = max(heirs, key=lambda other: (not table.is_kicked(other), not other.sitting_out, other.reachable))
        table.host, table.host_seen_at = heir.id, uow.now
        if not table.close_pending:
            tell(uow, table, News.HOST_PASSED, None, heir.id)


def close(uow: UnitOfWork, table: Table, closing: Closing) -> None:
    if table.phase is Phase.CLOSED:
        return
    game = game_of(table)
    game.catch_up(uow, table)
    mid_game = table.phase in (Phase.PLAYING, Phase.BETWEEN)
    if table.phase is Phase.PLAYING:
        game.abandon(uow, table)
    table.phase, table.closing, table.touched_at, table.next_at = Phase.CLOSED, closing, uow.now, None
    worth_telling = closing is Closing.CLOSED or (closing is Closing.IDLE and mid_game)
    if table.group and (worth_telling or uow.config.traits_of(table.channel).live):
        uow.show(table, table.group, Priority.ANSWER if worth_telling else Priority.WATCH, fresh=worth_telling)
    for member in table.humans:
        tables.stand(uow.db, member.id, table.id)
        uow.drop_group_hand(table, member)
        plays_in_private = game.screen_chat(table, member, uow.config) == member.id and (
            mid_game or not member.in_group
        )
        if worth_telling and plays_in_private and member.reachable:
            uow.show(table, member.id, Priority.ANSWER, fresh=True)  # after any result
        else:
            uow.update_screen(table, member)
