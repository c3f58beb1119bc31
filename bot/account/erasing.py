"""Erasing a player, because they asked or because they are a guest who never came back."""

import json

from bot.audience import guest_notices, reach, readers
from bot.crews import membership, names
from bot.lobby import door
from bot.table import archive, moderation, seating
from bot.table.transaction import UnitOfWork
from storage import crews, erasures, guests, memos, players, tables
from storage.players import Player
from storage.pruning import DAY

_LONG_GAP = _GRACE = 30 * DAY
_LAST_LOOK = "last look for lapsed guests"


def erase(uow: UnitOfWork, player: Player) -> None:
    room = uow.table(player.parent_id or player.table_id)
    for table in filter(None, map(uow.table, tables.visited(uow.db, player.id))):
        if member := seating.recall(uow, table, player.id):
            seating.erase(table, member)
            reach.set_in_private(member, False)
            archive.keep(uow, table, [member])  # over any older copy; it also keeps their player's row from pruning
        readers.drop_private_notes(table)  # they may name them
    if room and (member := room.seated(player.id)):
        moderation.leave(uow, room, member)
    door.forget(uow, player.id)
    names.forget(uow, player)
    for crew, _ in crews.of_player(uow.db, player.id):
        membership.drop(uow, crew, player.id)
    if player.is_guest:
        guest_notices.take(uow, player.id)
    players.erase(uow.db, player, uow.now)


def may_erase_the_lapsed(uow: UnitOfWork) -> bool:
    """Say whether guests who have stayed away may be erased. After a long gap in the calendar, none may for a while.

    Either the machine's clock is wrong, or the bot was off and nobody could visit. A gap during that grace doesn't
    start another, or a bot that is seldom on would keep its guests for ever.
    """
    now = uow.calendar
    last, grace_until = json.loads(memos.lock(uow.db, _LAST_LOOK, now) or "null") or (now, 0)
    if now - last > _LONG_GAP and grace_until <= last:
        grace_until = now + _GRACE
    elif grace_until > now + _GRACE + DAY:  # the clock has been put right
        grace_until = 0
    memos.put(uow.db, _LAST_LOOK, json.dumps([now, grace_until]).encode(), None)
    return now >= grace_until


def erase_if_lapsed(uow: UnitOfWork, guest_id: int) -> None:
    if guests.lapsed(uow.db, uow.calendar, [guest_id]) and (player := players.get(uow.db, guest_id)):
        erase(uow, player)
        erasures.forget_addresses(uow.db)
