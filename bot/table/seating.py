"""Opening a table, sitting down, standing up and closing."""

from typing import TypeVar

from bot.account.people import name_at
from bot.audience import board
from bot.audience.news import tell
from bot.billing import admission
from bot.commands.context import Context, preferences_of
from bot.commands.preferences import Preferences
from bot.crews import alerts, membership
from bot.crews.screens import membership as crew_answers
from bot.lobby.screens import joining
from bot.table import tokens
from bot.table.game import game_of
from bot.table.model import Closing, Member, News, Phase, Setup, Table
from bot.table.transaction import Decline, UnitOfWork
from storage import crews, ledger, players, rounds, tables
from storage.crews import Crew
from storage.outbox import Priority
from storage.players import Player

T = TypeVar("T", bound=Table)
MOST_TABLES = 12  # open at once, for one crew
REMATCH_SECONDS = 120.0  # that a finished table is left alone when someone else in its group opens another
_PAST_MEMBERS_KEPT = 12


def check_may_host(ctx: Context) -> None:
    hosts = ctx.uow.config.hosts
    if hosts and hosts.isdisjoint(players.user_ids(ctx.uow.db, ctx.player.id)):
        raise Decline(joining.MAY_NOT_HOST)


def open_table(ctx: Context, kind: type[T], game: str, setup: Setup, *, for_anyone: bool = False) -> T:
    uow, crew = ctx.uow, membership.meant(ctx)
    if not for_anyone:
        check_may_host(ctx)
    admission.check_new_game(uow)
    if crew:
        crews.lock(uow.db, crew.id)  # so that two at once can't pass its limit
    for old in (here := uow.tables_at(ctx.group.id) if ctx.group else []):
        is_done_with = len(here) == 1 and old.seated(ctx.player.id) and not old.queue and old.next_at is None
        if old.phase is Phase.FINISHED and (is_done_with or uow.now - old.touched_at >= REMATCH_SECONDS):
            _close_if_finished(uow, old.id)
    make_way(ctx)
    table = lay_table(uow, kind, game, ctx.said.channel, setup, crew, ctx.group.id if ctx.group else None)
    sit(ctx, table).agreed = setup.stake
    if crew:
        alerts.of_new_table(uow, table, crew)
    elif theirs := crews.of_player(uow.db, ctx.player.id):
        table.crew_on_offer = theirs[0][0].id, theirs[0][0].name
    return table


def _close_if_finished(uow: UnitOfWork, table_id: int) -> None:
    if (table := uow.table(table_id)) and table.phase is Phase.FINISHED:
        close(uow, table, Closing.DONE)


def lay_table(
    uow: UnitOfWork, kind: type[T], game: str, channel: str, setup: Setup, crew: Crew | None, group_id: int | None
) -> T:
    """With nobody at it yet. The first to sit down is its host."""
    has_board = group_id is not None and board.make_room(uow, group_id)
    for old in uow.tables.values():
        if old.phase is Phase.CLOSED:
            uow.save(old, None)  # which frees the board
    table = uow.new_table(kind, game, channel, setup, group_id if has_board else None)
    table.home, table.watch_secret = None if has_board else group_id, tokens.new_secret(watching=True)
    if crew:
        count_for(uow, table, crew)
    return table


def count_for(uow: UnitOfWork, table: Table, crew: Crew) -> None:
    if len(open_tables(uow, crew)) >= MOST_TABLES:
        raise Decline(crew_answers.too_many_tables(MOST_TABLES, crew.id), aloud=True)
    table.crew, table.crew_name, table.crew_on_offer = crew.id, crew.name, None


def open_tables(uow: UnitOfWork, crew: Crew) -> list[Table]:
    """A crew's, as this transaction would leave them, the oldest first. It takes no lock."""
    stored = {each.id: each for each in uow.peek(tables.of_crew(uow.db, crew.id))}
    changed = {key: each for key, each in uow.tables.items() if key in stored or each.crew == crew.id}
    found = (each for _, each in sorted((stored | changed).items()))
    return [each for each in found if not each.parent and each.phase is not Phase.CLOSED]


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
                raise Decline(joining.solo_in_progress(old, wanted), aloud=True)
            raise Decline(joining.seated_elsewhere(old, None))
        just_playing = len(old.humans) == 1 and old.round is not None  # a lobby's invite may be out
        if old.parent or not (old.phase is Phase.FINISHED or member.sitting_out or just_playing):
            raise Decline(joining.seated_elsewhere(old, wanted))
        unseat(uow, old, member)


def sit(ctx: Context, table: Table) -> Member:
    if membership.is_banned(ctx.uow, table.crew, ctx.player.lineage):
        raise Decline(crew_answers.BANNED)
    if ctx.group and table.its_group == ctx.group.id and (crew := membership.of_group(ctx)):
        membership.enrol(ctx, crew, if_room=True)
    handle, in_group = ctx.said.sender.handle if ctx.said.sender else "", ctx.chat_id == table.group
    member = seat(ctx.uow, table, ctx.player, handle=handle, in_group=in_group)
    admission.check_seat(ctx.uow, table, member)
    leave_queues(ctx.uow, member.id, but_for=table.id)
    ctx.player = ctx.player._replace(table_id=table.id, parent_id=None)
    return member


def seat(uow: UnitOfWork, table: Table, player: Player, *, handle: str, in_group: bool) -> Member:
    member = table.find(player.id)
    if member is None:
        member = table.member_type(player.id, "", player.channel, lineage=player.lineage)
        table.members.append(member)
    member.name, member.handle = name_at(table, player.id, player.name), handle.lower()
    member.gone = member.sitting_out = member.may_go = False
    member.agreed, member.away_until, member.hidden = 0, 0, preferences_of(player, Preferences).hidden
    member.secret, member.page_until, member.group_hand = tokens.new_secret(), 0, None
    member.reachable, member.heard, member.in_group = player.open_until > uow.now, table.counter, in_group
    table.queue = [each for each in table.queue if each != player.id]
    if not table.among_strangers and table.seated(table.host) is None:
        table.host, table.host_seen_at = player.id, uow.now
    tables.sit(uow.db, player.id, table.id)
    return member


def unseat(uow: UnitOfWork, table: Table, member: Member, *, kicked: bool = False, unsaid: bool = False) -> None:
    member.gone = True
    if member.is_human:
        tables.stand(uow.db, member.id, table.id)
    if not (kicked or unsaid) and not game_of(table).holds_cards(table, member):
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
        if m.gone
        and m.id not in (*table.dealt_in, *table.queue)
        and not (m.is_human and table.is_kicked(m))
        and not m.wins
    ]
    for member in past[:-_PAST_MEMBERS_KEPT]:
        table.members.remove(member)


def leave_queues(uow: UnitOfWork, player_id: int, but_for: int | None = None) -> bool:
    """Whether they were in any."""
    waiting = [each.id for each in uow.queues_of(player_id) if each.id != but_for]
    for table in filter(None, map(uow.table, sorted(waiting))):
        table.queue = [each for each in table.queue if each != player_id]
        uow.refresh(table)
    return bool(waiting)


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
