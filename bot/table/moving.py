"""Moving a player from one room to another, so that their link follows them."""

import hmac

from bot.table import archive, evening, seating, tokens
from bot.table.model import Member, News, Table
from bot.table.notes import tell
from bot.table.transaction import UnitOfWork
from storage.players import Player


def move(uow: UnitOfWork, old: Table, new: Table, player: Player) -> Member:
    """Seat a player in another room. They keep their link's secret and their wins, but no yes to a stake."""
    before = old.member(player.id)
    before.moved_to = new.id
    evening.carry_over(old, new, before.id)
    seating.unseat(uow, old, before, unsaid=True)
    if old.humans:
        tell(uow, old, News.MOVED, before.id, text=new.code)
    in_group = before.reach.in_group and new.group is not None and new.group == old.group
    member = seating.seat(uow, new, player, handle=before.handle, in_group=in_group, hidden=before.hidden)
    member.moved_to = None
    seating.set_sitting_out(member, before.sitting_out)
    tokens.carry_over(member, before)
    seating.attend(uow, new, member)
    tell(uow, new, News.JOINED, member.id)
    return member


def where_now(uow: UnitOfWork, room: Table, secret: str) -> int | None:
    """Return the id of the room that this secret's holder was moved to, if they were."""
    moved = (each for each in archive.with_the_moved(uow, room).members if each.gone and each.moved_to)
    return next((each.moved_to for each in moved if hmac.compare_digest(each.secret, secret)), None)
