"""What the records of both games share: checked fields, and playing the moves back."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from engine.cards import Card, card
from engine.refusal import Refused

FORMAT = 1
CREW_FORMAT = 2  # a crew's own rules, which a reader of format 1 would pass over

Record = Mapping[str, Any]
State = TypeVar("State")
Move = TypeVar("Move")
Event = TypeVar("Event")


class BadRecord(ValueError):
    """A record that makes no sense. The message says why."""


@dataclass(frozen=True, slots=True)
class Step(Generic[State, Move, Event]):
    move: Move
    state: State  # after the move
    events: tuple[Event, ...]
    refused: Refused | None = None


@dataclass(frozen=True, slots=True)
class Playback(Generic[State, Move, Event]):
    dealt: State
    opening: tuple[Event, ...]
    steps: list[Step[State, Move, Event]]

    @property
    def state(self) -> State:
        return self.steps[-1].state if self.steps else self.dealt

    @property
    def events(self) -> list[Event]:
        return [*self.opening, *(event for step in self.steps for event in step.events)]

    @property
    def refused(self) -> list[int]:
        return [index for index, step in enumerate(self.steps) if step.refused]


def play_back(
    state: State, moves: Iterable[Move], apply: Callable[[State, Move], tuple[State, tuple[Event, ...]]]
) -> Iterator[Step[State, Move, Event]]:
    for move in moves:
        try:
            state, events = apply(state, move)
        except Refused as refused:
            yield Step(move, state, (), refused)
        else:
            yield Step(move, state, events)


def fields(value: object, what: str) -> dict[str, Any]:
    """Return a JSON object's fields, with their names in lower case."""
    if not isinstance(value, Mapping):
        raise BadRecord(f"{what} must be a JSON object")
    return {str(key).strip().lower(): field for key, field in value.items()}


def format_of(found: Mapping[str, Any]) -> int:
    version = found.get("format", FORMAT)
    if isinstance(version, bool) or version not in (FORMAT, CREW_FORMAT):
        if isinstance(version, int) and version > CREW_FORMAT:
            raise BadRecord("this format needs a newer Streetjack")
        raise BadRecord(f"'format' must be the number {FORMAT} or {CREW_FORMAT}")
    return int(version)


def game_of(record: object) -> str:
    found = fields(record, "a record")
    format_of(found)
    return text(found.get("game"), "'game'").strip().lower()


def text(value: object, what: str) -> str:
    if not isinstance(value, str):
        raise BadRecord(f"{what} is missing" if value is None else f"{what} must be text")
    try:
        value.encode()
    except UnicodeEncodeError:
        raise BadRecord(f"{what} holds half of a character") from None
    return value


def whole_number(value: object, what: str, low: int, high: int) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or not low <= value <= high:
        raise BadRecord(f"{what} must be a whole number from {low:,} to {high:,}")
    return value


def listed(value: object, what: str) -> list[Any]:
    if not isinstance(value, list):
        raise BadRecord(f"{what} must be a list")
    return value


def one_card(value: object, what: str) -> Card:
    name = text(value, what)
    try:
        return card(name)
    except ValueError as error:
        raise BadRecord(f"{what}: {error}") from None


def card_list(value: object, what: str) -> tuple[Card, ...]:
    return tuple(one_card(name, f"a card in {what}") for name in listed(value, what))


def read_moves(value: object, seats: int, read: Callable[[int, list[str]], Move]) -> list[Move]:
    """Read a record's moves. Each is a seat and some words, which `read` turns into a move or a ValueError."""
    moves = []
    for index, line in enumerate(listed(value, "'moves'")):
        seat, *words = text(line, f"move {index}").lower().split() or [""]
        try:
            if len(seat) != 1 or not "0" <= seat < str(seats):
                raise ValueError(f"it must start with a seat from 0 to {seats - 1}")
            moves.append(read(int(seat), words))
        except ValueError as error:
            raise BadRecord(f"move {index} ({line[:30]!r}): {error}") from None
    return moves
