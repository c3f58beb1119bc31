"""What an owner can look at. No screen here is given a round, a record or an address."""

from dataclasses import dataclass

from msgspec import json

from bot.audience.owners import is_owner
from bot.billing import bill
from bot.lobby import stopping
from bot.owner import alerts
from bot.owner.request import Request
from bot.owner.screens import views as screens
from bot.table.model import Phase, Table
from bot.table.transaction import UnitOfWork
from bot.ui.drafts import Draft
from bot.ui.presentation import presentation_of
from storage import announcements, bans, faults, owner_log, reports, tables
from storage.owner_log import Action
from storage.pruning import DAY


@dataclass(frozen=True, slots=True)
class _Glance:
    """The few fields of a stored table that counting and sorting need. Loading every table whole is slow."""

    id: int
    phase: Phase = Phase.LOBBY
    next_at: float | None = None


_GLANCE = json.Decoder(_Glance)


def overview(request: Request) -> Draft:
    uow, rooms = request.uow, _open_rooms(request.uow)
    config = uow.config
    figures = screens.Overview(
        tables=len(rooms),
        going=sum(map(_is_going, rooms)),
        players=tables.count_seated(uow.db),
        paid=bill.spent(uow) if bill.paid_channels(config.traits) else None,
        received=bill.spent(uow, bill.INBOUND),
        faults=sum(fault.last_at > uow.now - DAY for fault in faults.latest(uow.db)),
        reports=reports.count_all_since(uow.db, uow.now - DAY),
        stopped=stopping.is_stopped(uow.db),
        readers_left=announcements.left(uow.db, uow.now),
    )
    return screens.overview(figures, config)


def _open_rooms(uow: UnitOfWork) -> list[_Glance]:
    """List the open rooms, the newest first."""
    return [_GLANCE.decode(state) for state in tables.states(uow.db, tables.open_ids(uow.db)) if state]


def _is_going(table: Table | _Glance) -> bool:
    """Say whether a table is in play, or about to deal."""
    return table.phase is Phase.PLAYING or (table.phase is not Phase.CLOSED and table.next_at is not None)


def room_of(table: Table) -> screens.Room:
    humans = sorted((member for member in table.members if member.is_human), key=lambda member: member.gone)
    people = [screens.Seated(each.id, each.name, table.seat_of(each), each.gone) for each in humans]
    return screens.Room(table.code, presentation_of(table).title, table.phase, _is_going(table), table.paused, people)


def list_tables(request: Request) -> Draft:
    uow, listing = request.uow, request.listing()
    rooms = sorted(_open_rooms(uow), key=lambda room: not _is_going(room))[listing.skip :][: listing.size + 1]
    return screens.tables([room_of(table) for room in rooms for table in uow.peek([room.id])], listing)


def show_table(request: Request) -> Draft:
    uow, room = request.uow, room_of(request.table())
    owners = [each.handle for each in room.people if is_owner(uow.db, uow.config, each.handle)]
    return screens.table(room, request.listing(1), owners)


def list_reports(request: Request) -> Draft:
    uow, listing = request.uow, request.listing()
    found = reports.headings(uow.db, listing.skip, listing.size + 1)
    answered = owner_log.subjects(uow.db, Action.ANSWER)
    shown = [alerts.as_read_by(uow, request.owner.player_id, each) for each in found]
    return screens.reports(shown, answered, listing, uow.now)


def show_report(request: Request) -> Draft:
    return alerts.report_for(request.uow, request.owner.player_id, request.report())


def list_faults(request: Request) -> Draft:
    return screens.faults(faults.latest(request.uow.db), request.listing(), request.uow.now)


def list_bans(request: Request) -> Draft:
    uow, listing = request.uow, request.listing()
    handles = bans.handles(uow.db)[listing.skip :][: listing.size + 1]
    return screens.bans([each for handle in handles if (each := bans.person(uow.db, handle))], listing, uow.now)


def show_log(request: Request) -> Draft:
    uow, listing = request.uow, request.listing()
    return screens.log(owner_log.latest(uow.db, listing.skip, listing.size + 1), listing, uow.now)
