"""Banning a player from the bot, and the little that a banned player can still do."""

from collections.abc import Callable

from bot.audience import notices, outgoing, owners, reach
from bot.commands.context import Context
from bot.commands.registry import Use, has
from bot.messages import Ack
from bot.owner.screens import alerts as screens
from bot.table import moderation
from bot.table.model import Table
from bot.table.transaction import UnitOfWork
from bot.ui.drafts import Decline
from storage import bans, chats, memos, outbox, tables
from storage.outbox import Priority
from storage.pruning import BAN_DAYS, DAY

_REMIND_EVERY = 3600  # where messages are free


def room_of(uow: UnitOfWork, player_id: int) -> Table | None:
    """Lock and return the table where they sit, or its tournament, whose lock comes first."""
    table_id = tables.seat_of(uow.db, player_id)
    table = uow.table(table_id and (tables.parent_of(uow.db, table_id) or table_id))
    return table if table and table.seated(player_id) else None


def ban(uow: UnitOfWork, person: bans.Person) -> bool:
    """Ban a person, or return False if they were banned already."""
    if not bans.add(uow.db, person, uow.now):
        return False
    chat = chats.by_ids(uow.db, [person.player_id])[person.player_id] if person.player_id else None
    if chat and (table := room_of(uow, chat.id)):
        moderation.leave(uow, table, table.member(chat.id))
    if chat and uow.config.traits_of(chat.channel).paid:
        for each in uow.tables.values():  # or the round that they left would still send them its result
            reach.set_in_private(each.member(chat.id), False)
        outgoing.withhold(uow, chat.id)
        outbox.drop_owed(uow.db, chat.id)
    if chat and chat.open_until > uow.now:
        notices.notify(uow, chat.id, chat.channel, screens.BANNED, Priority.RESULT)
    else:
        memos.put(uow.db, _notice_owed(person.person_id), b"", uow.now + BAN_DAYS * DAY)
    return True


def lift(uow: UnitOfWork, person: bans.Person) -> bool:
    memos.take(uow.db, _notice_owed(person.person_id), uow.now)
    return bans.lift(uow.db, person)


def unless_banned(ctx: Context, job: Callable[[Context], Ack]) -> Ack:
    """Run the job unless the player is banned. Every answer to a person passes here."""
    uow, player, command = ctx.uow, ctx.player, ctx.command
    if not player.banned or owners.is_owner(uow.db, uow.config, player.id):
        return job(ctx)
    if has(command.name, Use.EVEN_IF_BANNED):
        ack = job(ctx)
        step = f"banned {player.person_id} {command.name} {command.words[:1] == ['yes']}"
        if ctx.traits.paid and not memos.claim(uow.db, step, uow.now, uow.now + DAY):
            outgoing.withhold(uow, ctx.chat_id)
        return ack
    if ctx.on_page:
        raise Decline(screens.BANNED)
    if ctx.can_toast:
        ctx.toast(screens.BANNED)
    elif not ctx.group and _is_due_a_notice(ctx):
        notices.notify(uow, player.id, player.channel, screens.BANNED)
    return ctx.ack


def _is_due_a_notice(ctx: Context) -> bool:
    uow, person_id = ctx.uow, ctx.player.person_id
    if ctx.traits.paid:
        return memos.take(uow.db, _notice_owed(person_id), uow.now) is not None
    return memos.claim(uow.db, f"banned {person_id} reminded", uow.now, uow.now + _REMIND_EVERY)


def _notice_owed(person_id: int) -> str:
    return f"banned {person_id} untold"
