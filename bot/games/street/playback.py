"""A round in progress, played back from its record. Each change costs only its own moves, however long the round is."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from pydantic_core import to_json

from bot.games.street.screens.narration import Line, tell
from bot.support.i18n import current_locale
from engine import street
from engine.cards import Card
from engine.record import Record, play_back, read_moves
from engine.street import Event, Rules, State
from engine.street.events import Played, TurnBegan
from engine.street.moves import read_move

_TABLES_KEPT = 2000  # more than one process can keep busy
_VERSIONS_KEPT = 3  # of each round, because a reader on another thread may be a move or two behind
_TELLINGS_KEPT = 20 * _TABLES_KEPT  # a page shows eight turns, and each is told in two or three ways


@dataclass(frozen=True, slots=True, eq=False)
class Turn:
    """One turn's events, with their secrets. Turn 0 is the deal."""

    number: int
    first_event: int  # its place among the round's events
    last_played: Card  # before it began
    rules: Rules
    events: tuple[Event, ...] = ()
    seats: frozenset[int] = frozenset()  # those that the events are about

    def with_events(self, events: list[Event]) -> "Turn":
        seats = {seat for event in events if (seat := getattr(event, "seat", None)) is not None}
        all_events = (*self.events, *events)
        return Turn(self.number, self.first_event, self.last_played, self.rules, all_events, self.seats | seats)

    def next(self) -> "Turn":
        played = (event.card for event in reversed(self.events) if isinstance(event, Played))
        return Turn(self.number + 1, self.first_event + len(self.events), next(played, self.last_played), self.rules)

    def as_it_began(self) -> "Turn":
        return replace(self, events=self.events[:1])

    def lines(self, seat: int | None, names: tuple[str, ...]) -> tuple[Line, ...]:
        """Word it for one reader. All those who had no part in it are told the same."""
        return _lines(self, seat if seat in self.seats else None, names, current_locale())


@lru_cache(maxsize=_TELLINGS_KEPT)
def _lines(turn: Turn, seat: int | None, names: tuple[str, ...], _locale: str) -> tuple[Line, ...]:
    return tuple(tell(street.seen_by(turn.events, seat), names, seat, turn.last_played, turn.number, turn.rules))


class Playback(NamedTuple):
    """The round after `moves`. It holds every secret, so only `round_view` reads it."""

    deal: bytes  # the record without its moves
    moves: list[str]
    state: State
    before_run: State  # the latest in which no run was being laid
    turns: tuple[Turn, ...]

    def after(self, moves: list[str]) -> "Playback":
        """Return the round after these further moves."""
        state, before_run, events = self.state, self.before_run, list[Event]()
        for step in play_back(state, read_moves(moves, len(state.hands), read_move), street.apply):
            state = step.state
            events += step.events
            if not state.laid:
                before_run = state
        turns = self.turns[:-1] + _into_turns(self.turns[-1], events)
        return Playback(self.deal, self.moves + moves, state, before_run, turns)


def playback_of(table_id: int, record: Record) -> Playback:
    """Play a record on from the latest known start of it. A new or rewritten record matches none, and starts afresh."""
    deal, moves, recent = to_json({**record, "moves": []}), record["moves"], _versions(table_id)
    for known in recent.copy():
        if known.deal == deal and known.moves == moves[: len(known.moves)]:
            break
    else:
        played = street.replay({**record, "moves": []})
        turns = _into_turns(Turn(0, 0, played.dealt.top, played.dealt.rules), played.opening)
        recent.appendleft(known := Playback(deal, [], played.dealt, played.dealt, turns))
    if len(known.moves) < len(moves):
        recent.appendleft(known := known.after(moves[len(known.moves) :]))
    return known


@lru_cache(maxsize=_TABLES_KEPT)
def _versions(_table_id: int) -> deque[Playback]:
    """Return the place where a table's latest versions are kept, the newest first."""
    return deque(maxlen=_VERSIONS_KEPT)


def _into_turns(turn: Turn, events: Iterable[Event]) -> tuple[Turn, ...]:
    """Share events out between this turn and those that they begin."""
    shares: list[list[Event]] = [[]]
    for event in events:
        if isinstance(event, TurnBegan):
            shares.append([])
        shares[-1].append(event)
    turns = [turn.with_events(shares[0])]
    for share in shares[1:]:
        turns.append(turns[-1].next().with_events(share))
    return tuple(turns)
