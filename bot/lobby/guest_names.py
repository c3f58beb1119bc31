"""Keeping a player from taking someone else's name. A table numbers a second Mo, but a crew has to refuse one."""

from bot.lobby.screens.door import NAME_TAKEN
from bot.table.names import looks_like
from bot.table.transaction import UnitOfWork
from bot.ui.drafts import Decline
from storage import crews
from storage.players import Player


def check_joining(uow: UnitOfWork, player: Player, crew_id: int) -> None:
    if player.is_guest and looks_like(player.name, crews.names(uow.db, crew_id, but_for=player.id)):
        raise Decline(NAME_TAKEN)


def check_rename(uow: UnitOfWork, player: Player, name: str) -> None:
    """Decline a new name that looks like one in the crew of the player's table, whose members may be at other tables.

    A guest has no account to be known by, so theirs must also be unlike all at the table and in their own crews.
    """
    rooms = uow.peek([room_id] if (room_id := player.parent_id or player.table_id) else [])
    crew_ids, taken = {crew.id for room in rooms if (crew := crews.of_chat(uow.db, room.crew.id))}, []
    if player.is_guest:
        crew_ids |= {crew.id for crew, _ in crews.of_player(uow.db, player.id)}
        taken = [each.name for room in rooms for each in room.present if each.id != player.id]
    elif name == player.name:  # two members may really share one
        return
    for crew_id in crew_ids:
        taken += crews.names(uow.db, crew_id, but_for=player.id)
    if looks_like(name, taken):
        raise Decline(NAME_TAKEN)
