"""A round in progress, played back from its record. Each change costs only its own moves, however long the round is."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from msgspec.json import encode

from bot.games.street.screens.narration import Line, tell
from engine import street
from engine.cards import Card
from engine.record import Record, play_back, read_moves
from engine.street import Event, Rules, State
from engine.street.events import Drew, Played, TurnBegan
from engine.street.moves import read_move

_TABLES_KEPT = 2000  # more than one process can keep busy
_VERSIONS_KEPT = 3  # of each round, because a reader on another thread may be a move or two behind
TURNS_KEPT = 12 * _TABLES_KEPT  # a page shows eight, and some differ by reader


@dataclass(slots=True, eq=False)
class SeenTurn:
    """One turn's events, without what its readers may not see. Turn 0 is the deal."""

    number: int
    first_event: int  # its place among the round's events
    events: tuple[Event, ...]
    last_played: Card  # before it began
    rules: Rules
    seats: tuple[int, ...]  # those that the events are about

    def lines(self, seat: int | None, names: tuple[str, ...], locale: str) -> tuple[Line, ...]:
        """Word it for one reader, whose locale is the current one. All who had no part in it are told the same."""
        return _lines(self, seat if seat in self.seats else None, names, locale)


@lru_cache(maxsize=2 * TURNS_KEPT)
def _lines(turn: SeenTurn, seat: int | None, names: tuple[str, ...], _locale: str) -> tuple[Line, ...]:
    return tuple(tell(turn.events, names, seat, turn.last_played, turn.number, turn.rules))


class Turn:
    """One turn, with its secrets."""

    __slots__ = ("_events", "_of_drawers", "public")

    def __init__(
        self, number: int, first_event: int, events: tuple[Event, ...], last_played: Card, rules: Rules
    ) -> None:
        seats = tuple({seat for event in events if (seat := getattr(event, "seat", None)) is not None})

        def seen_by(seat: int | None) -> SeenTurn:
            return SeenTurn(number, first_event, street.seen_by(events, seat), last_played, rules, seats)

        self._events, self.public = events, seen_by(None)
        self._of_drawers: dict[int | None, SeenTurn] = {
            event.seat: seen_by(event.seat) for event in events if isinstance(event, Drew)
        }

    def seen_by(self, seat: int | None) -> SeenTurn:
        return self._of_drawers.get(seat, self.public)

    def as_it_began(self) -> "Turn":
        return self._with(self._events[:1])

    def continued(self, events: list[Event]) -> "Turn":
        return self._with((*self._events, *events)) if events else self

    def followed_by(self, events: list[Event]) -> "Turn":
        turn = self.public
        played = (event.card for event in reversed(turn.events) if isinstance(event, Played))
        first_event, last_played = turn.first_event + len(turn.events), next(played, turn.last_played)
        return Turn(turn.number + 1, first_event, tuple(events), last_played, turn.rules)

    def _with(self, events: tuple[Event, ...]) -> "Turn":
        turn = self.public
        return Turn(turn.number, turn.first_event, events, turn.last_played, turn.rules)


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
    deal, moves, recent = encode({**record, "moves": []}), record["moves"], _versions(table_id)
    for known in recent.copy():
        if known.deal == deal and known.moves == moves[: len(known.moves)]:
            break
    else:
        played = street.replay({**record, "moves": []})
        turns = _into_turns(Turn(0, 0, (), played.dealt.top, played.dealt.rules), played.opening)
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
    turns = [turn.continued(shares[0])]
    for share in shares[1:]:
        turns.append(turns[-1].followed_by(share))
    return tuple(turns)
