"""A position, and its stored form."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from engine.cards import Card, cards, spell
from engine.classic.hands import Hand, hand_of


class State(NamedTuple):
    seed: str
    set_up: tuple[Card, ...] | None  # a shoe that stands in for the seed's
    chips: tuple[int, ...]  # before betting
    bets: tuple[tuple[int, ...], ...]  # as first placed, one for each box
    hands: tuple[tuple[Hand, ...], ...]
    insurance: tuple[int, ...]
    dealer: tuple[Card, ...] = ()  # the up card, the hole card, then those drawn
    asked: tuple[int, ...] = ()  # the seats yet to answer on insurance
    drawn: int = 0  # cards taken from the shoe
    over: bool = False


def staked(state: State, seat: int) -> int:
    return sum([hand.bet for hand in state.hands[seat]], state.insurance[seat])


def first_open(hands: tuple[Hand, ...]) -> int | None:
    for index, hand in enumerate(hands):
        if not hand.done:
            return index
    return None


def to_json(state: State) -> dict[str, Any]:
    return state._asdict() | {
        "set_up": None if state.set_up is None else spell(state.set_up),
        "hands": [
            [[spell(hand.cards), hand.bet, hand.box, hand.from_split, hand.doubled, hand.done] for hand in hands]
            for hands in state.hands
        ],
        "dealer": spell(state.dealer),
    }


def from_json(stored: Mapping[str, Any]) -> State:
    values: dict[str, Any] = {key: tuple(value) if isinstance(value, list) else value for key, value in stored.items()}
    values.update(
        set_up=None if stored["set_up"] is None else cards(stored["set_up"]),
        bets=tuple(map(tuple, stored["bets"])),
        hands=tuple(tuple(_stored_hand(*hand) for hand in hands) for hands in stored["hands"]),
        dealer=cards(stored["dealer"]),
    )
    return State(**values)


def _stored_hand(names: str, bet: int, box: int, from_split: bool, doubled: bool, done: bool) -> Hand:
    hand = hand_of(cards(names), bet, box, from_split, doubled)
    return hand.stood() if done else hand
