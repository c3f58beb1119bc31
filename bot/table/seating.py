"""Who is at a table: sitting down, sitting out, standing up, and who hosts."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace

from msgspec import structs

from bot.table import activity, archive, evening, lifecycle, notes, pauses, queue, tokens
from bot.table.contest import contest_of
from bot.table.events import Changed, Left
from bot.table.model import Closing, Member, News, Table
from bot.table.names import name_at
from bot.table.notes import tell
from bot.table.parts import Reach, Reader
from bot.table.placeholders import ERASED_NAME
from bot.table.transaction import UnitOfWork
from storage import crews, past_members, tables
from storage.players import Player


def seat(uow: UnitOfWork, table: Table, player: Player, *, handle: str, in_group: bool, hidden: list[int]) -> Member:
    """Seat a player. One who has been here before keeps their score and their place in the order of play."""
    old, fresh = remember(uow, table, player), table.member_type(player.id, "")
    member = structs.replace(
        old,
        stored_name=name_for(uow, table, player),
        handle=handle.lower(),
        gone=False,
        sitting_out=False,
        agreed=0,
        hidden=hidden,
        secret=tokens.new_secret(),
        reach=Reach(player.open_until > uow.now, in_group),
        page=fresh.page,
        reader=replace(old.reader, last_note=table.counter),
        absence=fresh.absence,
    )
    table.members[table.members.index(old)] = member
    queue.remove(table, player.id)
    if not table.among_strangers and table.seated(table.host) is None:
        make_host(uow, table, player.id)
    tables.sit(uow.db, player.id, table.id)
    return member


def name_for(uow: UnitOfWork, table: Table, player: Player) -> str:
    """Return what a player would be called here. A guest from outside its crew can't pass for a member."""
    crew = crews.of_chat(uow.db, table.crew.id) if player.is_guest else None
    in_crew = {each.id: each.name for each in crews.members(uow.db, crew.id)} if crew else {}
    taken = [] if player.id in in_crew else [*in_crew.values()]
    return name_at(table, player.id, player.person_id, player.name, is_guest=player.is_guest, in_crew=taken)


def seat_computer(table: Table, name: str, level: str) -> Member:
    member_id = -table.next_number()
    table.members.append(
        Member(member_id, name_at(table, member_id, member_id, name), level=level, person_id=member_id)
    )
    return table.members[-1]


def remember(uow: UnitOfWork, table: Table, player: Player) -> Member:
    """Return the player's member, made if need be, so that the table can name someone who has no seat."""
    if (member := table.find(player.id)) is None:
        name = name_for(uow, table, player)
        member = table.member_type(player.id, name, player.channel, person_id=player.person_id, gone=True)
        table.members.append(member)
        tables.visit(uow.db, player.id, table.id)
        for past in past_members.by_ids(uow.db, table.id, [player.id]):
            evening.add_wins(table, player.id, past.rounds_won)
    return member


def recall(uow: UnitOfWork, table: Table, member_id: int) -> Member | None:
    """Return anyone who has ever been a member, brought back from the archive if need be."""
    if table.find(member_id) is None:
        for past in past_members.by_ids(uow.db, table.id, [member_id]):
            table.members.append(archive.as_member(table, past))
            evening.add_wins(table, member_id, past.rounds_won)
    return table.find(member_id)


def attend(uow: UnitOfWork, table: Table, member: Member) -> None:
    """Note that a member has just done something here."""
    activity.touch(table, uow.now)
    activity.see(member, uow.now)
    pauses.come_back(member)


def lend(uow: UnitOfWork, room: Table, table: Table, members: Sequence[Member]) -> None:
    """Move a tournament's players to one of its tables. They stay members of the room."""
    for member in map(deepcopy, members):
        reach = replace(member.reach, in_group=member.reach.in_group and table.group is not None)
        table.members.append(
            structs.replace(member, reach=reach, reader=Reader(silent_since=member.reader.silent_since))
        )
        tables.stand(uow.db, member.id, room.id)
        tables.sit(uow.db, member.id, table.id)


def take_back(uow: UnitOfWork, room: Table, member: Member) -> None:
    """Bring a player who was lent back to the room, unless they have sat down elsewhere."""
    if tables.seat_of(uow.db, member.id) is None:
        tables.sit(uow.db, member.id, room.id)
    else:
        member.gone = True


def unseat(uow: UnitOfWork, table: Table, member: Member, *, kicked: bool = False, unsaid: bool = False) -> None:
    member.gone, contest = True, contest_of(table)
    activity.see(member, uow.now)
    if member.is_human:
        tables.stand(uow.db, member.id, table.id)
    if not (kicked or unsaid) and not contest.holds_cards(table, member):
        tell(uow, table, News.LEFT, member.id)
    _pass_host(uow, table, member)
    contest.withdraw(uow, table, member, voids=kicked)
    uow.emit(Left(table, member))
    if table.humans:
        uow.emit(Changed(table))
    else:
        lifecycle.close(uow, table, Closing.EMPTY)


def forget(uow: UnitOfWork, table: Table, members: Sequence[Member]) -> None:
    """Move members who have left from the document to the archive, with their scores."""
    archive.keep(uow, table, members)
    for member in members:
        table.members.remove(member)
        evening.forget(table, member.id)


def set_sitting_out(member: Member, sitting_out: bool) -> None:
    member.sitting_out = sitting_out


def sit_out(uow: UnitOfWork, table: Table, member: Member, news: News = News.SAT_OUT) -> None:
    """Leave a member out of the next deals, and tell the table why."""
    set_sitting_out(member, True)
    tell(uow, table, news, member.id)
    if news is News.SAT_OUT:
        _pass_host(uow, table, member)


def make_host(uow: UnitOfWork, table: Table, member_id: int) -> None:
    table.host = member_id
    activity.see_host(table, uow.now)


def _pass_host(uow: UnitOfWork, table: Table, member: Member) -> None:
    heirs = [other for other in table.humans if other.id != member.id]
    if table.host == member.id and heirs:
        heir = max(
            heirs,
            key=lambda each: (not table.is_kicked(each), not each.sitting_out, each.is_guest or each.reach.in_private),
        )
        make_host(uow, table, heir.id)
        if not table.moderation.close_pending:
            tell(uow, table, News.HOST_PASSED, None, heir.id)


def rename(tables_at: Sequence[Table], member_id: int, name: str) -> str:
    """Rename a member at each of these tables, of which the first is the room. Return the name that it gives them."""
    member = tables_at[0].member(member_id)
    name = name_at(tables_at[0], member_id, member.person_id, name, is_guest=member.is_guest)
    for table in tables_at:
        table.member(member_id).stored_name = name
    return name


def hide_from(member: Member, person_ids: list[int]) -> None:
    member.hidden = person_ids


def erase(table: Table, member: Member) -> None:
    member.stored_name, member.handle = ERASED_NAME, ""
    tokens.revoke(member)
    queue.remove(table, member.id)
    notes.forget(table, member.id)
