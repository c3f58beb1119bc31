"""What a night does by itself. Each stage is left in the transaction that carries it out, so none happens twice."""

import math
from datetime import datetime, timedelta

from bot.crews.screens import nights as screens
from bot.games.street import crew_rules, opening
from bot.games.street.state import StreetTable
from bot.games.tournament.game import MAX_ENTRANTS, Tournament
from bot.games.tournament.state import TournamentTable
from bot.league import seasons
from bot.model.table import MAX_SEATS, Table
from bot.rooms import admission, alerts, membership, seating
from bot.rooms.unit_of_work import UnitOfWork
from bot.screens.drafts import Draft
from storage import chats, crews, nights
from storage.crews import Crew, Member
from storage.nights import Night, Stage
from storage.outbox import Priority

REMINDER_SECONDS = 3600
OPEN_SECONDS = 3 * 3600  # for latecomers, and for a bot that was away at the hour
_TOO_SOON_TO_REMIND = 300
_TRY_AGAIN_SECONDS = 60


def scheduled(night: Night, start: datetime, now: float) -> Night:
    at = start.timestamp()
    is_near = at - REMINDER_SECONDS - now < _TOO_SOON_TO_REMIND
    stage, due_at = (Stage.REMINDED, at) if is_near else (Stage.PLANNED, at - REMINDER_SECONDS)
    return night._replace(wall_time=start.replace(tzinfo=None).isoformat(), starts_at=at, stage=stage, due_at=due_at)


def keep_its_hour(uow: UnitOfWork, crew: Crew, night_id: int) -> None:
    """In the crew's new zone, unless that hour is past there."""
    night = nights.lock(uow.db, night_id)
    if night and night.stage != Stage.OPEN and (start := _start(crew, night)).timestamp() > uow.now:
        nights.save(uow.db, scheduled(night, start, uow.now))


def ring(uow: UnitOfWork, night_id: int) -> None:
    night = nights.lock(uow.db, night_id)
    crew = crews.of_chat(uow.db, night.crew_id) if night else None
    if night is None or crew is None or night.due_at > uow.now:
        return
    if uow.now >= night.starts_at + OPEN_SECONDS:
        _end(uow, crew, night)
    elif uow.now < night.starts_at:
        night = nights.save(uow.db, night._replace(stage=Stage.REMINDED, due_at=night.starts_at))
        _tell(uow, crew, night, screens.reminder(crew, night, guest_names(uow, night)))
    elif admission.is_stopped(uow.db):
        nights.save(uow.db, night._replace(due_at=uow.now + _TRY_AGAIN_SECONDS))
    else:
        _open(uow, crew, nights.save(uow.db, night._replace(stage=Stage.OPEN, due_at=night.starts_at + OPEN_SECONDS)))


def guest_names(uow: UnitOfWork, night: Night) -> list[str]:
    return [each.name for each in _guests(uow, night)]


def lay_table(uow: UnitOfWork, crew: Crew, night: Night) -> Table:
    group, setup = membership.live_group(uow, crew), crew_rules.setup_for(crew)
    channel = (group or chats.by_ids(uow.db, [night.planner_id])[night.planner_id]).channel
    kind, game = (TournamentTable, Tournament.key) if night.tournament else (StreetTable, opening.KEY)
    setup.seats = _seats(night)
    table: Table = seating.lay_table(uow, kind, game, channel, setup, crew, group.id if group else None)
    table.night = night.id
    uow.show_board(table, fresh=True)
    return table


def _seats(night: Night) -> int:
    return MAX_ENTRANTS if night.tournament else MAX_SEATS


def _start(crew: Crew, night: Night) -> datetime:
    return datetime.fromisoformat(night.wall_time).replace(tzinfo=seasons.zone_of(crew))


def _guests(uow: UnitOfWork, night: Night) -> list[Member]:
    in_order = nights.guests(uow.db, night.id)
    return sorted(crews.members(uow.db, night.crew_id, in_order), key=lambda each: in_order.index(each.id))


def _open(uow: UnitOfWork, crew: Crew, night: Night) -> None:
    crews.lock(uow.db, crew.id)
    wanted = max(1, math.ceil(len(nights.guests(uow.db, night.id)) / _seats(night)))
    for _ in range(min(wanted, seating.MOST_TABLES - len(seating.open_tables(uow, crew)))):
        lay_table(uow, crew, night)
    _tell(uow, crew, night, screens.its_on(crew, night))


def _tell(uow: UnitOfWork, crew: Crew, night: Night, news: Draft) -> None:
    """The group and each guest. For whoever can't be written to, an organiser is given it to forward."""
    guests, group = _guests(uow, night), membership.live_group(uow, crew)
    told = alerts.tell_guests(uow, night.id, guests, news)
    if night.stage == Stage.OPEN:
        alerts.tell_the_keen(uow, crew, news, apart_from=guests)
    if group:
        uow.notify(group.id, group.channel, news, Priority.RESULT)
    missed = [each for each in guests if each not in told and not (group and each.channel == group.channel)]
    # With no group, only a forward reaches those who haven't said yet.
    if (missed or not group) and (organiser := _forwarder(uow, crew, night)):
        message = screens.to_forward(crew, night, uow.config, [each.name for each in missed if each != organiser])
        uow.notify(organiser.id, organiser.channel, message, Priority.RESULT)


def _forwarder(uow: UnitOfWork, crew: Crew, night: Night) -> Member | None:
    """Its planner, or another organiser, or if no organiser's window is open, a guest."""
    guests = nights.guests(uow.db, night.id)
    able = [each for each in crews.members(uow.db, crew.id) if alerts.is_open(uow, each)]
    willing = [each for each in able if each.organiser or each.id in (night.planner_id, *guests)]
    return min(willing, key=lambda each: (each.id != night.planner_id, not each.organiser), default=None)


def _end(uow: UnitOfWork, crew: Crew, night: Night) -> None:
    if night.stage != Stage.OPEN:
        group, organiser = membership.live_group(uow, crew), _forwarder(uow, crew, night)
        if reader := group or organiser:
            uow.notify(reader.id, reader.channel, screens.missed(crew, night), Priority.RESULT)
    if not night.weekly:
        nights.remove(uow.db, night.id)
        return
    start = _start(crew, night) + timedelta(weeks=1)
    while start.timestamp() + OPEN_SECONDS <= uow.now:
        start += timedelta(weeks=1)
    nights.drop_guests(uow.db, [night.id])
    nights.save(uow.db, scheduled(night, start, uow.now))
