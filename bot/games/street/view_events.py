"""A turn's events, as the page animates them."""

from functools import lru_cache
from typing import NotRequired, TypedDict

from bot.games.street.playback import TURNS_KEPT, SeenTurn
from engine.street import Event
from engine.street import events as e

_TYPES: dict[type, str] = {
    e.TurnBegan: "turn_began", e.Played: "played", e.Drew: "drew", e.Lit: "lit", e.Wiped: "wiped",
    e.Reversed: "reversed", e.Skipped: "skipped", e.Named: "named", e.Called: "called", e.WrongMove: "wrong_move",
    e.TimedOut: "timed_out", e.Waiting: "waiting", e.Safe: "safe", e.Forfeited: "forfeited", e.Reshuffled: "reshuffled",
}  # fmt: skip
_SHOWN = {
    kind: [name for name in ("seat", "count", "fire", "suit", "card", "cards") if hasattr(kind, name)]
    for kind in _TYPES
}


class GameEventData(TypedDict):
    id: int
    turn: int
    type: str
    seat: NotRequired[int]
    card: NotRequired[str]
    cards: NotRequired[list[str]]
    count: NotRequired[int]
    fire: NotRequired[int]
    suit: NotRequired[str]


@lru_cache(maxsize=TURNS_KEPT)
def events_of(turn: SeenTurn) -> list[GameEventData]:
    numbered = enumerate(turn.events, turn.first_event)
    return [_event(number, turn.number, event) for number, event in numbered if type(event) in _TYPES]


def _event(number: int, turn: int, event: Event) -> GameEventData:
    data: GameEventData = {"id": number, "turn": turn, "type": _TYPES[type(event)]}
    for name in _SHOWN[type(event)]:
        value = getattr(event, name)
        if name == "card":
            data["card"] = value.name
        elif name != "cards":
            data[name] = value  # type: ignore[literal-required]
        elif value:
            data["cards"] = [card.name for card in value]
    return data
