"""Ratings and records, from rounds among humans only."""

from collections.abc import Collection, Sequence
from statistics import fmean
from typing import NamedTuple

from openskill.models import PlackettLuce
from sqlalchemy import Connection

from bot.table.chips import day_of
from storage import careers, crews
from storage.careers import Career
from storage.pruning import DAY

REPEAT_WEIGHT = 0.8  # for each round that a pair has shared in the last 24 hours
WIN_POINTS = 100  # in standings, before that discount
MOST_A_DAY = 20  # a round is not counted once every pair in it has shared this many
_MODEL = PlackettLuce()
NEWCOMER = Career(_MODEL.mu, _MODEL.sigma)


class Bests(NamedTuple):
    """One player's best feats in one round."""

    longest_run: int
    fire_dealt: int
    fire_eaten: int


class Finisher(NamedTuple):
    player_id: int
    place: int
    won: bool
    bests: Bests


def rating(mu: float, sigma: float) -> int:
    """Return a cautious estimate of skill, scaled so that a newcomer has 1,000."""
    return round(1000 + 20 * ((mu - sigma) - (NEWCOMER.mu - NEWCOMER.sigma)))


def week_start(now: float) -> float:
    """Return the last Monday, 00:00 UTC. Day 0 was a Thursday."""
    return (day_of(now) - (day_of(now) + 3) % 7) * DAY


def count_round(
    db: Connection,
    now: float,
    key: str,
    crew_id: int | None,
    finishers: Sequence[Finisher],
    *,
    among_strangers: bool,
    let_in: Collection[int] = (),
) -> bool:
    """Record a round and say whether it counted. A pair counts for less each time in a day, so nobody can farm wins.

    A guest can throw a round or gang up on someone, so a round with one moves no rating. It counts in a crew's
    season among those who are in: everyone but the guests whom no organiser has let in. `let_in` adds the guests who
    were in at the deal, and may have left the crew since.
    """
    ids = [each.player_id for each in finishers]
    known, guests = careers.lock_players(db, ids), careers.guests_among(db, ids)
    repeats = _repeats(db, now, ids, guests)
    # New guests have always played too little to stop a round from counting, so with them the winner decides.
    deciding = [each.player_id for each in finishers if each.won and guests] or ids
    if min(min(repeats[each].values()) for each in deciding) >= MOST_A_DAY:
        return False
    crew = crews.of_chat(db, crew_id)
    outsiders = guests.difference(crews.guests_let_in(db, crew_id, guests), let_in if crew else ())
    before = [careers.career(db, player_id) or NEWCOMER for player_id in ids]
    teams = [[_MODEL.rating(career.mu, career.sigma)] for career in before]
    rated = teams if guests else _MODEL.rate(teams, ranks=[each.place for each in finishers])
    for each, old, [skill] in zip(finishers, before, rated, strict=True):
        if each.player_id not in known:
            continue
        against = [rounds for other, rounds in repeats[each.player_id].items() if other not in outsiders]
        is_in = bool(against) and each.player_id not in outsiders
        weight = fmean(REPEAT_WEIGHT**rounds for rounds in against) if is_in else 0
        new = Career(
            mu=old.mu + weight * (skill.mu - old.mu),
            sigma=old.sigma + weight * (skill.sigma - old.sigma),
            rounds=old.rounds + 1,
            wins=old.wins + each.won,
            streak=old.streak + 1 if each.won else 0,
            longest_run=max(old.longest_run, each.bests.longest_run),
            fire_dealt=max(old.fire_dealt, each.bests.fire_dealt),
            fire_eaten=max(old.fire_eaten, each.bests.fire_eaten),
        )
        careers.save(db, each.player_id, new)
        more = {"points": round(WIN_POINTS * weight) if each.won else 0, "among_strangers": among_strangers}
        more |= {"with_guests": bool(guests), **each.bests._asdict()}
        counts_for = crew.id if crew and is_in else None
        careers.add_result(db, key, each.player_id, counts_for, now, each.place, each.won, **more)
    return True


def _repeats(db: Connection, now: float, ids: Sequence[int], guests: set[int]) -> dict[int, dict[int, int]]:
    """Count each player's rounds of the last day against each of the others. All guests count as one opponent."""
    shared = careers.rounds_shared(db, ids, now - DAY)
    if guests:
        played = careers.rounds_with_guests(db, ids, now - DAY)
        shared |= {(one, guest): played.get(one, 0) for one in ids for guest in guests}
    return {one: {other: shared.get((one, other), 0) for other in ids if other != one} for one in ids}
