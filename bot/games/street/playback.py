"""A round in progress, played back from its record. Each change costs only its own moves."""

import json
from collections import deque
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from bot.games.street.screens.narration import Line, tell
from bot.support.i18n import current_locale
from engine import street
from engine.cards import Card
from engine.record import Record, play_back, read_moves
from engine.street import Event, State
from engine.street.events import Played, TurnBegan
from engine.street.moves import read_move

_ROUNDS_KEPT = 256
_VERSIONS_KEPT = 4  # of each round, because a reader on another thread may be a few moves behind


class Story(NamedTuple):
    """The events that one reader may see, and the same in words."""

    events: tuple[Event, ...] = ()
    lines: tuple[Line, ...] = ()
    turns: int = 0


class _Reader(NamedTuple):
    seat: int | None
    names: tuple[str, ...]
    locale: str


@dataclass(frozen=True, slots=True)
class Playback:
    """The round after `moves`. It holds every secret, so only `round_view` reads it."""

    starter: Card
    state: State
    before_run: State  # the latest in which no run was being laid
    events: tuple[Event, ...]
    turn_starts: tuple[int, ...]  # among the events
    moves: list[str] = field(default_factory=list)
    finished_turns: dict[_Reader, Story] = field(default_factory=dict)  # whose words can't change any more

    def after(self, moves: list[str]) -> "Playback":
        """Return the round after these further moves."""
        state, before_run, events = self.state, self.before_run, list[Event]()
        for step in play_back(state, read_moves(moves, len(state.hands), read_move), street.apply):
            state = step.state
            events += step.events
            if not state.laid:
                before_run = state
        starts = self.turn_starts + _turn_starts(tuple(events), len(self.events))
        every_event = (*self.events, *events)
        return Playback(
            self.starter, state, before_run, every_event, starts, self.moves + moves, self.finished_turns.copy()
        )

    def story(self, seat: int | None, names: tuple[str, ...]) -> Story:
        """Tell the whole round to one reader, wording only the turns that they have not had yet."""
        reader = _Reader(seat, names, current_locale())
        known = self.finished_turns.get(reader, Story())
        laid = (event.card for event in reversed(known.events) if isinstance(event, Played))
        events = street.seen_by(self.events[len(known.events) :], seat)
        lines = tell(events, names, seat, next(laid, self.starter), known.turns, self.state.rules)
        if known.events:
            del lines[0]  # it announces the starter
        turn = len(self.turn_starts)
        whole = Story(known.events + events, (*known.lines, *lines), turn)
        if turn > known.turns + 1:
            finished = (*known.lines, *(line for line in lines if line.turn < turn))
            self.finished_turns[reader] = Story(whole.events[: self.turn_starts[-1]], finished, turn - 1)
        return whole


def playback_of(record: Record) -> Playback:
    """Play a record on from the longest known start of it. A rewritten record matches none, and starts afresh."""
    moves = list(record["moves"])
    dealt, recent = _versions(json.dumps({**record, "moves": []}))
    starts = (each for each in recent.copy() if each.moves == moves[: len(each.moves)])
    found = max(starts, key=lambda each: len(each.moves), default=dealt)
    if len(found.moves) < len(moves):
        found = found.after(moves[len(found.moves) :])
        recent.append(found)
    return found


@lru_cache(maxsize=_ROUNDS_KEPT)
def _versions(deal: str) -> tuple[Playback, deque[Playback]]:
    """Return the round as it was dealt, and a place to keep its latest versions."""
    played = street.replay(json.loads(deal))
    dealt = Playback(played.dealt.top, played.dealt, played.dealt, played.opening, _turn_starts(played.opening, 0))
    return dealt, deque(maxlen=_VERSIONS_KEPT)


def _turn_starts(events: tuple[Event, ...], first: int) -> tuple[int, ...]:
    return tuple(index for index, event in enumerate(events, first) if isinstance(event, TurnBegan))
