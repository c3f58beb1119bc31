"""What a night does by itself. Each stage is left in the transaction that carries it out, so none happens twice."""

import math
from dataclasses import replace
from datetime import datetime, timedelta

from bot.audience import board, notices
from bot.crews import alerts, membership, seasons, tables
from bot.crews.screens import nights as screens
from bot.games.street import crew_rules
from bot.games.street.state import STREET, StreetTable
from bot.lobby import opening, stopping
from bot.table import lifecycle
from bot.table.model import MAX_SEATS, Closing, Table
from bot.table.parts import CrewLink
from bot.table.transaction import UnitOfWork
from bot.tournament.state import MAX_ENTRANTS, TOURNAMENT, TournamentTable
from bot.ui.drafts import Draft
from storage import chats, crews, nights
from storage.crews import Crew, Member
from storage.nights import Night, Stage
from storage.outbox import Priority

REMINDER_SECONDS = 3600
OPEN_SECONDS = 3 * 3600  # for latecomers, and for a bot that was away at the hour
_TOO_SOON_TO_REMIND = 300
_TRY_AGAIN_SECONDS = 60
_WEEK = timedelta(weeks=1)
_MISSED_KEPT_SECONDS = _WEEK.total_seconds()


def scheduled(night: Night, start: datetime, now: float) -> Night:
    at = start.timestamp()
    is_near = at - REMINDER_SECONDS - now < _TOO_SOON_TO_REMIND
    stage, due_at = (Stage.REMINDED, at) if is_near else (Stage.PLANNED, at - REMINDER_SECONDS)
    return night._replace(wall_time=start.replace(tzinfo=None).isoformat(), starts_at=at, stage=stage, due_at=due_at)


def covers(night: Night, start: datetime, *, weekly: bool) -> bool:
    """Say whether planning a night at this start would only repeat one that is planned."""
    if night.starts_at == start.timestamp():
        return True
    weeks, rest = divmod(start.replace(tzinfo=None) - datetime.fromisoformat(night.wall_time), _WEEK)
    return night.weekly and not rest and (weeks > 0 if weekly else weeks == 1 and night.stage == Stage.OPEN)


def keep_its_hour(uow: UnitOfWork, crew: Crew, planned: Night) -> Night:
    """Move a night to the crew's new zone, unless its hour is past there. Nobody is reminded twice."""
    night = nights.lock(uow.db, planned.id) or planned
    if night.stage == Stage.OPEN or (start := _start(crew, night.wall_time)).timestamp() <= uow.calendar:
        return night
    moved = scheduled(night, start, uow.calendar)
    if night.stage == Stage.REMINDED:
        moved = moved._replace(stage=Stage.REMINDED, due_at=moved.starts_at)
    return nights.save(uow.db, moved)


def restore(uow: UnitOfWork) -> None:
    """Plan again each night that a fast clock skipped, or opened early with nobody there."""
    for night in filter(None, (nights.lock(uow.db, each) for each in nights.open_or_missed(uow.db))):
        if (crew := crews.of_chat(uow.db, night.crew_id)) is None:
            continue
        if night.missed_time:
            start = _start(crew, night.missed_time)
            is_to_come = uow.calendar < start.timestamp() + OPEN_SECONDS
        else:
            start = _start(crew, night.wall_time)
            has_players = any(each.members for each in tables_of(uow, crew, night))
            is_to_come = uow.calendar < night.starts_at and not has_players
        if is_to_come:
            close_empty_lobbies(uow, crew, night)
            planned = nights.save(uow.db, scheduled(night._replace(missed_time=""), start, uow.calendar))
            _post(uow, crew, planned, screens.night(crew, planned, guest_names(uow, planned)))


def tables_of(uow: UnitOfWork, crew: Crew, night: Night) -> list[Table]:
    return [each for each in tables.open_tables(uow, crew) if each.crew.night == night.id]


def close_empty_lobbies(uow: UnitOfWork, crew: Crew, night: Night) -> None:
    for table in filter(None, (uow.table(each.id) for each in tables_of(uow, crew, night))):
        if not table.present:
            lifecycle.close(uow, table, Closing.EMPTY)


def ring(uow: UnitOfWork, night_id: int) -> None:
    night = nights.lock(uow.db, night_id)
    crew = crews.of_chat(uow.db, night.crew_id) if night else None
    if night is None or crew is None or night.due_at > uow.calendar:
        return
    if uow.calendar >= night.starts_at + OPEN_SECONDS:
        _end(uow, crew, night)
    elif uow.calendar < night.starts_at:
        night = nights.save(uow.db, night._replace(stage=Stage.REMINDED, due_at=night.starts_at))
        _tell(uow, crew, night, screens.reminder(crew, night, guest_names(uow, night)))
    elif stopping.is_stopped(uow.db):
        nights.save(uow.db, night._replace(due_at=uow.calendar + _TRY_AGAIN_SECONDS))
    else:
        night = night._replace(stage=Stage.OPEN, due_at=night.starts_at + OPEN_SECONDS, missed_time="")
        _open(uow, crew, nights.save(uow.db, night))


def guest_names(uow: UnitOfWork, night: Night) -> list[str]:
    return [each.name for each in _guests(uow, night)]


def lay_table(uow: UnitOfWork, crew: Crew, night: Night) -> Table:
    group, setup = membership.live_group(uow, crew), crew_rules.setup_for(crew)
    channel = (group or chats.by_ids(uow.db, [night.planner_id])[night.planner_id]).channel
    kind, game = (TournamentTable, TOURNAMENT) if night.tournament else (StreetTable, STREET)
    group_id, link = group.id if group else None, CrewLink(night=night.id)
    table: Table = opening.lay_table(
        uow, kind, game, channel, replace(setup, seats=_seats(night)), crew.id, group_id, crew=link
    )
    board.show(uow, table, fresh=True)
    return table


def _seats(night: Night) -> int:
    return MAX_ENTRANTS if night.tournament else MAX_SEATS


def _start(crew: Crew, wall_time: str) -> datetime:
    return datetime.fromisoformat(wall_time).replace(tzinfo=seasons.zone_of(crew))


def _guests(uow: UnitOfWork, night: Night) -> list[Member]:
    in_order = nights.guests(uow.db, night.id)
    return sorted(crews.members(uow.db, night.crew_id, in_order), key=lambda each: in_order.index(each.id))


def _open(uow: UnitOfWork, crew: Crew, night: Night) -> None:
    crews.lock(uow.db, crew.id)
    wanted = max(1, math.ceil(len(nights.guests(uow.db, night.id)) / _seats(night)))
    for _ in range(min(wanted, tables.MOST_TABLES - len(tables.open_tables(uow, crew)))):
        lay_table(uow, crew, night)
    _tell(uow, crew, night, screens.its_on(crew, night))


def _tell(uow: UnitOfWork, crew: Crew, night: Night, news: Draft) -> None:
    """Tell the group and each guest. For whoever can't be written to, an organiser is given it to forward."""
    guests, group = _guests(uow, night), membership.live_group(uow, crew)
    told = alerts.tell_guests(uow, night.id, guests, news)
    if night.stage == Stage.OPEN:
        alerts.tell_subscribers(uow, crew, news, apart_from=guests)
    if group:
        notices.notify(uow, group.id, group.channel, news, Priority.RESULT)
    missed = [each for each in guests if each not in told and not (group and each.channel == group.channel)]
    # With no group, only a forward reaches those who haven't said yet.
    if (missed or not group) and (organiser := _forwarder(uow, crew, night)):
        message = screens.to_forward(crew, night, uow.config, [each.name for each in missed if each != organiser])
        notices.notify(uow, organiser.id, organiser.channel, message, Priority.RESULT)


def _forwarder(uow: UnitOfWork, crew: Crew, night: Night) -> Member | None:
    """Choose who forwards a night's news: its planner, another organiser, or else a guest."""
    guests = nights.guests(uow.db, night.id)
    able = [each for each in crews.members(uow.db, crew.id) if alerts.is_open(uow, each)]
    willing = [each for each in able if each.organiser or each.id in (night.planner_id, *guests)]
    return min(willing, key=lambda each: (each.id != night.planner_id, not each.organiser), default=None)


def _post(uow: UnitOfWork, crew: Crew, night: Night, news: Draft) -> None:
    if reader := membership.live_group(uow, crew) or _forwarder(uow, crew, night):
        notices.notify(uow, reader.id, reader.channel, news, Priority.RESULT)


def _end(uow: UnitOfWork, crew: Crew, night: Night) -> None:
    """End a night. One that never opened keeps its time and its guests, in case the machine's clock is wrong."""
    if night.stage == Stage.OPEN:
        nights.drop_guests(uow.db, [night.id])
    elif night.stage != Stage.MISSED:
        _post(uow, crew, night, screens.missed(crew, night))
        night = night._replace(missed_time=night.wall_time)
    if night.weekly and (start := _next_week(uow, crew, night)):
        nights.save(uow.db, scheduled(night, start, uow.calendar))
    elif night.stage in (Stage.OPEN, Stage.MISSED) or night.weekly:
        nights.remove(uow.db, night.id)
    else:
        nights.save(uow.db, night._replace(stage=Stage.MISSED, due_at=uow.calendar + _MISSED_KEPT_SECONDS))


def _next_week(uow: UnitOfWork, crew: Crew, night: Night) -> datetime | None:
    """Return a weekly night's next start that no other night has, or None if another weekly one takes over."""
    others = {each.starts_at: each for each in nights.of_crew(uow.db, crew.id) if each.id != night.id}
    start = _start(crew, night.wall_time) + _WEEK
    while (other := others.get(start.timestamp())) or start.timestamp() + OPEN_SECONDS <= uow.calendar:
        if other and other.weekly:
            return None
        start += _WEEK
    return start
