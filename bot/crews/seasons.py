"""A crew's seasons: a week from Monday or a calendar month, by its own clock. One opens with its first result."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from sqlalchemy import Connection

from storage import crew_bans, crews
from storage import seasons as results
from storage.crews import Crew
from storage.pruning import DAY

WEEK, MONTH = "week", "month"
SHORTEST = 4 * DAY  # after a change of calendar, a shorter remnant joins the season that follows it


def zone_of(crew: Crew) -> ZoneInfo:
    return ZoneInfo(crew.zone or "UTC")


def local(crew: Crew, at: float) -> datetime:
    return datetime.fromtimestamp(at, zone_of(crew))


def around(crew: Crew, at: float) -> tuple[float, float]:
    """Return when the week or month that holds this moment begins and ends."""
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
    began = max(began, crew.season_ends or crew.season_began)
    return began, ends if ends - began >= SHORTEST else around(crew, began + SHORTEST)[1]


def open_at(db: Connection, crew: Crew, at: float) -> None:
    """Open a season for a result at this time, unless one is on."""
    if crew.season_ends is None and (locked := crews.lock(db, crew.id)) and locked.season_ends is None:
        began, ends = current(locked, at)
        crews.change(db, locked, season_began=began, season_ends=ends)


def count_round(db: Connection, crew: Crew, now: float, winner_id: int | None) -> None:
    """Take a rated round into the season. Someone who has given it up scores nothing."""
    open_at(db, crew, now)
    if winner_id and has_given_up(db, crew, now, winner_id):
        results.clear_points(db, crew.id, winner_id, *current(crew, now))


def is_rival(db: Connection, crew: Crew, now: float, player_id: int, other_id: int) -> bool:
    """Say whether this player can still score this season, and the other has points and at least half as many."""
    if has_given_up(db, crew, now, player_id):
        return False
    points = {each.player_id: each.points for each in results.standings(db, crew.id, *current(crew, now))}
    return 2 * points.get(other_id, 0) >= max(1, points.get(player_id, 0))


def give_up(db: Connection, crew: Crew, now: float, player_id: int, rival_id: int) -> None:
    """Leave someone who has shut a rival out with no points for the season, so that they can't win it that way."""
    results.clear_points(db, crew.id, player_id, *current(crew, now))
    crew_bans.log(db, crew.id, now, crew_bans.GAVE_UP_SEASON, player_id, rival_id)


def has_given_up(db: Connection, crew: Crew, now: float, player_id: int) -> bool:
    return crew_bans.has_logged(db, crew.id, crew_bans.GAVE_UP_SEASON, player_id, current(crew, now)[0])
