from enum import StrEnum
from typing import NamedTuple

from engine.cards import SUITS, Card, card


class Action(StrEnum):
    PLAY = "play"
    DRAW = "draw"
    END = "end"
    SUIT = "suit"
    LAST = "last"
    TIMEOUT = "timeout"
    LEAVE = "leave"


class Reason(StrEnum):
    """Why a move was refused."""

    ROUND_OVER = "the round is over"
    NOT_IN_PLAY = "that seat is not in play"
    NOT_YOUR_TURN = "it is not that seat's turn"
    NOT_HELD = "that card is not in the hand"
    SUIT_FIRST = "the starter Ace needs a suit first"
    RUN_CLOSED = "the last card has been played"
    ALREADY_PLAYED = "a card has been played this turn"
    NOTHING_PLAYED = "no card has been played this turn"
    NO_ACE = "there is no Ace to name a suit for"
    ALREADY_DRAWN = "a card has been drawn this turn"
    ONLY_DRAWN = "only the card just drawn may be played"


class Move(NamedTuple):
    seat: int
    action: Action
    card: Card | None = None
    suit: str | None = None

    def __str__(self) -> str:
        return f"{self.seat} {self.action} {self.card or self.suit or ''}".rstrip()


_BARE = {action.value: action for action in Action if action not in (Action.PLAY, Action.SUIT)}


def read_move(seat: int, words: list[str]) -> Move:
    match words:
        case ["play", name]:
            return Move(seat, Action.PLAY, card(name))
        case ["suit", suit] if suit in SUITS:
            return Move(seat, Action.SUIT, suit=suit)
        case [word] if word in _BARE:
            return Move(seat, _BARE[word])
    raise ValueError(f"expected play CARD, suit c|d|h|s, or one of {', '.join(_BARE)}")
