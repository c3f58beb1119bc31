from enum import StrEnum
from typing import NamedTuple


class Action(StrEnum):
    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    INSURE = "insure"
    DECLINE = "decline"
    TIMEOUT = "timeout"


class Reason(StrEnum):
    """Why a move was refused."""

    ROUND_OVER = "the round is over"
    NOTHING_TO_DECIDE = "there is nothing to decide"
    INSURANCE_FIRST = "insurance comes first"
    NO_INSURANCE = "no insurance is on offer"
    NOT_TWO_CARDS = "the hand has more than two cards"
    NOT_A_PAIR = "the cards are not a pair"
    ALREADY_SPLIT = "that box has been split already"
    CANT_AFFORD = "there are not enough chips"


class Move(NamedTuple):
    seat: int
    action: Action

    def __str__(self) -> str:
        return f"{self.seat} {self.action}"


_BY_WORD = {action.value: action for action in Action}


def read_move(seat: int, words: list[str]) -> Move:
    match words:
        case [word] if word in _BY_WORD:
            return Move(seat, _BY_WORD[word])
    raise ValueError(f"expected one of {', '.join(_BY_WORD)}")
