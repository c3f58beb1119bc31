"""Banning a player from the bot or from a crew, and the little that a banned player can still do."""

from collections.abc import Callable

from bot.commands.context import Context
from bot.crews import membership, seasons
from bot.crews.screens import membership as crew_answers
from bot.messages import Ack
from bot.owner import alerts
from bot.owner.screens import alerts as screens
from bot.table import moderation, pauses, seating
from bot.table.model import Table
from bot.table.transaction import UnitOfWork
from storage import bans, chats, crew_bans, memos, outbox, players, tables
from storage.crews import Crew
from storage.outbox import Priority
from storage.players import Player
from storage.pruning import BAN_DAYS, DAY

_THEIR_RIGHTS = ("privacy", "forgetme", "cancel")
_REMIND_EVERY = 3600  # where messages are free


def room_of(uow: UnitOfWork, player_id: int) -> Table | None:
    """Where they sit, or its tournament, whose lock comes first."""
    table_id = tables.seat_of(uow.db, player_id)
    table = uow.table(table_id and (tables.parent_of(uow.db, table_id) or table_id))
    return table if table and table.seated(player_id) else None


def ban(uow: UnitOfWork, person: bans.Person) -> bool:
    """False if they were banned already."""
    if not bans.add(uow.db, person, uow.now):
        return False
    chat = chats.by_ids(uow.db, [person.player_id])[person.player_id] if person.player_id else None
    if chat and (table := room_of(uow, chat.id)):
        pauses.let_go(uow, table, table.member(chat.id))
        seating.unseat(uow, table, table.member(chat.id))
    if chat and uow.config.traits_of(chat.channel).paid:
        for each in uow.tables.values():  # or the round that they left would still send them its result
            each.member(chat.id).reachable = False
        uow.withhold(chat.id)
        outbox.drop_owed(uow.db, chat.id)
    if chat and chat.open_until > uow.now:
        uow.notify(chat.id, chat.channel, screens.BANNED, Priority.RESULT)
    else:
        memos.put(uow.db, _notice_owed(person.lineage), b"", uow.now + BAN_DAYS * DAY)
    return True


def lift(uow: UnitOfWork, person: bans.Person) -> bool:
    memos.take(uow.db, _notice_owed(person.lineage), uow.now)
    return bans.lift(uow.db, person)


def ban_from_crew(uow: UnitOfWork, crew: Crew, player_id: int, by: Player | None, *, is_removal: bool = False) -> None:
    """Keeps someone out of a crew, its tables and their queues. They play out any cards first, and can't talk."""
    living = players.successor(uow.db, player_id)
    if by and seasons.is_rival(uow.db, crew, uow.calendar, by.id, living):
        seasons.give_up(uow.db, crew, uow.calendar, by.id, living)
        reader = membership.live_group(uow, crew) or by
        uow.notify(reader.id, reader.channel, crew_answers.gave_up_season(by.name))
    crew_bans.add(uow.db, crew.id, player_id, players.lineage_of(uow.db, player_id), uow.now, is_removal=is_removal)
    membership.drop(uow, crew, living, banned=not is_removal)
    for table in filter(None, (uow.table(each.id) for each in seating.open_tables(uow, crew))):
        table.queue = [each for each in table.queue if each != living]
        if (seated := table.seated(living)) and not table.is_kicked(seated):
            moderation.kick(uow, table, seated, None, neutral=False)


def unless_banned(ctx: Context, job: Callable[[Context], Ack]) -> Ack:
    """Every answer to a person passes here."""
    uow, player, command = ctx.uow, ctx.player, ctx.command
    if not player.banned or alerts.is_owner(uow.db, uow.config, player.id):
        return job(ctx)
    if command.name in _THEIR_RIGHTS:
        ack = job(ctx)
        step = f"banned {player.lineage} {command.name} {command.words[:1] == ['yes']}"
        if ctx.traits.paid and not memos.claim(uow.db, step, uow.now, uow.now + DAY):
            uow.withhold(ctx.chat_id)
        return ack
    if ctx.can_toast:
        ctx.toast(screens.BANNED)
    elif not ctx.group and _is_due_a_notice(ctx):
        uow.notify(player.id, player.channel, screens.BANNED)
    return ctx.ack


def _is_due_a_notice(ctx: Context) -> bool:
    uow, lineage = ctx.uow, ctx.player.lineage
    if ctx.traits.paid:
        return memos.take(uow.db, _notice_owed(lineage), uow.now) is not None
    return memos.claim(uow.db, f"banned {lineage} reminded", uow.now, uow.now + _REMIND_EVERY)


def _notice_owed(lineage: int) -> str:
    return f"banned {lineage} untold"
