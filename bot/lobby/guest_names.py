"""Keeping a guest from taking someone else's name. A table numbers a second Mo, but a crew has to refuse one."""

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
    """Decline a guest's new name if it looks like one in their crews, at their table or in its crew."""
    if not player.is_guest:
        return
    crew_ids, taken = {crew.id for crew, _ in crews.of_player(uow.db, player.id)}, []
    for room in uow.peek([room_id] if (room_id := player.parent_id or player.table_id) else []):
        taken += [each.name for each in room.present if each.id != player.id]
        if crew := crews.of_chat(uow.db, room.crew.id):
            crew_ids.add(crew.id)
    for crew_id in crew_ids:
        taken += crews.names(uow.db, crew_id, but_for=player.id)
    if looks_like(name, taken):
        raise Decline(NAME_TAKEN)
