"""Which rounds count towards a rating, and for whom."""

from collections.abc import Sequence
from enum import StrEnum, auto

from bot.games import ratings
from bot.games.street import feats
from bot.games.street.state import StreetTable
from bot.table.events import Rated
from bot.table.transaction import UnitOfWork
from engine import street
from engine.street import Event, State
from engine.street import events as e


class Unrated(StrEnum):
    WALK_OVER = auto()
    PLAYED_ENOUGH = auto()


def count(uow: UnitOfWork, table: StreetTable, state: State, events: Sequence[Event]) -> Unrated | None:
    """Rate a round, or return why it could not count. Whoever dropped out before their first move isn't in it."""
    dealt = table.dealt
    if state.winner is None or not dealt.rated:
        return None
    played = {event.seat for event in events if isinstance(event, e.Played)}
    moved = played | {
        event.seat for event in events if isinstance(event, e.Drew) and event.cause is not e.Cause.TIMEOUT
    }
    no_shows = set(state.forfeited) - moved
    seats = [seat for seat, each in enumerate(dealt.seats) if seat not in no_shows and each not in dealt.excused]
    if not played or len(seats) < 2:
        return Unrated.WALK_OVER
    moments, places = feats.moments(events), street.places(state)
    finishers = [
        ratings.Finisher(dealt.seats[seat], places[seat], seat == state.winner, feats.bests(moments, seat))
        for seat in seats
    ]
    [room] = uow.peek([table.parent]) if table.parent else [table]
    counted = ratings.count_round(
        uow.db,
        uow.calendar,
        table.pot_key,
        table.crew.id,
        finishers,
        among_strangers=table.among_strangers,
        let_in=room.door.let_in,
    )
    if not counted:
        return Unrated.PLAYED_ENOUGH
    uow.emit(Rated(table, dealt.seats[state.winner]))
    return None
