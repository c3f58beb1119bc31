"""Who is looking at a page, as far as their cookie says."""

from dataclasses import dataclass
from typing import TypedDict

from bot.audience import guest_notices, hosts
from bot.support.i18n import reading
from bot.table.model import Table
from bot.table.transaction import Transactions, UnitOfWork
from bot.ui.parts import crew_name
from bot.web.guests import keys
from bot.web.replies import MessageData, message
from storage import crews
from storage.players import Player


@dataclass(frozen=True, slots=True)
class Guest:
    """A guest, or with no `player`, someone who only looks."""

    player: Player | None = None
    room: Table | None = None  # where they sit
    token: str | None = None
    may_host: bool = False


class CrewData(TypedDict):
    id: int
    name: str
    invite: str


class GuestData(TypedDict):
    name: str | None
    token: str | None
    queued: bool
    crews: list[CrewData]
    notices: list[MessageData]


def find(uow: UnitOfWork, key: str) -> Guest:
    if (player := keys.find(uow, key)) is None:
        return Guest(may_host=hosts.may_host(uow, None))
    may_host = hosts.may_host(uow, player.id)
    room_id = player.parent_id or player.table_id
    for room in uow.peek([room_id]) if room_id else []:
        if token := keys.token_at(room, player):
            return Guest(player, room, token, may_host)
    return Guest(player, may_host=may_host)


def crews_of(uow: UnitOfWork, player: Player) -> list[CrewData]:
    theirs = crews.of_player(uow.db, player.id)
    with reading(player.locale):
        return [{"id": crew.id, "name": crew_name(crew.name), "invite": crew.invite} for crew, _seen_at in theirs]


def check_in(transactions: Transactions, key: str) -> GuestData:
    """Describe a guest and hand over their notices. A waiting page asks often, so it writes only if there are any."""
    data, notices_for = transactions.look(lambda uow: _describe(uow, key))
    if notices_for is not None:
        data["notices"] = [*map(message, transactions.run(lambda uow: guest_notices.take(uow, notices_for)))]
    return data


def _describe(uow: UnitOfWork, key: str) -> tuple[GuestData, int | None]:
    guest = find(uow, key)
    if (player := guest.player) is None:
        return {"name": None, "token": None, "queued": False, "crews": [], "notices": []}, None
    data: GuestData = {
        "name": player.name,
        "token": guest.token,
        "queued": guest.room is None and bool(uow.queues_of(player.id)),
        "crews": crews_of(uow, player),
        "notices": [],
    }
    return data, player.id if guest_notices.any_for(uow, player.id) else None
