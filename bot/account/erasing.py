"""Erasing a player, because they asked or because they are a guest who never came back."""

from bot.audience import guest_notices, reach, readers
from bot.crews import membership, names
from bot.table import moderation, seating
from bot.table.transaction import UnitOfWork
from storage import crews, guests, players, tables
from storage.players import Player


def erase(uow: UnitOfWork, player: Player) -> None:
    room = uow.table(player.parent_id or player.table_id)
    for table in filter(None, map(uow.table, tables.visited(uow.db, player.id))):
        if member := table.find(player.id):
            seating.erase(table, member)
            reach.set_in_private(member, False)
        readers.drop_private_notes(table)  # they may name them
    if room and (member := room.seated(player.id)):
        moderation.leave(uow, room, member)
    names.forget(uow, player)
    for crew, _ in crews.of_player(uow.db, player.id):
        membership.drop(uow, crew, player.id)
    if player.is_guest:
        guest_notices.take(uow, player.id)
    players.erase(uow.db, player, uow.now)


def erase_if_lapsed(uow: UnitOfWork, guest_id: int) -> None:
    if guests.lapsed(uow.db, uow.calendar, 1, [guest_id]) and (player := players.get(uow.db, guest_id)):
        erase(uow, player)
