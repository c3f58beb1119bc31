"""Who is ready to be dealt in, and who may say so."""

from bot.audience.reach import set_in_private
from bot.commands import answers
from bot.commands.context import Context
from bot.lobby import stakes
from bot.lobby.screens import joining
from bot.lobby.screens.door import let_in_first
from bot.table.model import Member, Table
from bot.table.transaction import UnitOfWork
from bot.ui.drafts import Decline
from storage import chats

HOST_AWAY_SECONDS = 300


def ready_to_deal(ctx: Context, table: Table, least: int, *, bots: bool) -> list[Member]:
    """List who is ready. Decline unless the caller may deal now, to enough players, leaving nobody out unawares."""
    uow = ctx.uow
    if table.host != ctx.player.id and uow.now - table.host_seen_at < HOST_AWAY_SECONDS:
        raise Decline(answers.host_alone(table, joining.HOST_DEALS))
    if table.paused:
        raise Decline(answers.paused(table))
    ready = ready_members(uow, table)
    late = [member for member in table.humans if member not in ready and not member.sitting_out]
    enough = len(ready) >= least and any(member.is_human for member in ready)
    if late and not (enough and ctx.command.words == ["now"]):
        raise Decline(joining.stragglers(table, uow.config, late, enough), aloud=True)
    if not enough:
        raise Decline(joining.too_few(table, least, bots))
    if (outsiders := stakes.not_let_in(table, ready)) and ctx.command.words != ["now"]:
        raise Decline(let_in_first(table, outsiders, can_start=len(ready) - len(outsiders) >= least), aloud=True)
    return ready


def ready_members(uow: UnitOfWork, table: Table) -> list[Member]:
    check_reach(uow, table)
    willing = (m for m in table.present if not m.sitting_out and m.agreed >= table.stake)
    return [member for member in willing if member.can_get_cards and not table.is_kicked(member)]


def unagreed(table: Table) -> list[Member]:
    return [member for member in table.humans if member.agreed < table.stake and not member.sitting_out]


def check_reach(uow: UnitOfWork, table: Table) -> None:
    """Look at every member's window, since one closes without any event."""
    rows = chats.by_ids(uow.db, [member.id for member in table.humans])
    for member in table.humans:
        set_in_private(member, rows[member.id].open_until > uow.now and member.channel in uow.config.traits)
