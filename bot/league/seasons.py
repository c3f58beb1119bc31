"""A crew's seasons: a week from Monday or a calendar month, by its own clock. One opens with its first result."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from sqlalchemy import Connection

from storage import crews
from storage.crews import Crew

WEEK, MONTH = "week", "month"


def zone_of(crew: Crew) -> ZoneInfo:
    return ZoneInfo(crew.zone or "UTC")


def local(crew: Crew, at: float) -> datetime:
    return datetime.fromtimestamp(at, zone_of(crew))


def around(crew: Crew, at: float) -> tuple[float, float]:
    """When the week or month that holds this moment begins and ends."""
    day = local(crew, at).replace(hour=0, minute=0, second=0, microsecond=0, fold=0)
    if crew.season == WEEK:
        first = day - timedelta(days=day.weekday())
        return first.timestamp(), (first + timedelta(weeks=1)).timestamp()
    first = day.replace(day=1)
    return first.timestamp(), (first + timedelta(days=31)).replace(day=1).timestamp()


def current(crew: Crew, now: float) -> tuple[float, float]:
    if crew.season_ends and now < crew.season_ends:
        return crew.season_began, crew.season_ends
    began, ends = around(crew, now)
    return max(began, crew.season_ends or crew.season_began), ends


def open_at(db: Connection, crew: Crew, at: float) -> None:
    """For a result at this time, unless a season is on."""
    if crew.season_ends is None and (locked := crews.lock(db, crew.id)) and locked.season_ends is None:
        began, ends = current(locked, at)
        crews.change(db, locked, season_began=began, season_ends=ends)
