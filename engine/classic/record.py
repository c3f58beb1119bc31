"""The record of a round of Classic Blackjack."""

from collections.abc import Sequence
from typing import Any

from engine import record as r
from engine.classic.events import Event
from engine.classic.moves import Move, read_move
from engine.classic.play import apply, deal
from engine.classic.rules import MAX_BET, MIN_BET
from engine.classic.state import State
from engine.classic.view import view

_MOST_CHIPS = 2**63 - 1


Replay = r.Playback[State, Move, Event]


def new_record(seed: str, chips: Sequence[int], bets: Sequence[Sequence[int]]) -> dict[str, Any]:
    return {
        "format": r.FORMAT,
        "game": "classic",
        "seed": seed,
        "chips": list(chips),
        "bets": [list(boxes) for boxes in bets],
        "moves": [],
    }


def replay(record: r.Record) -> Replay:
    found = r.fields(record, "a record")
    chips = [
        r.whole_number(balance, f"seat {seat}'s chips", 0, _MOST_CHIPS)
        for seat, balance in enumerate(r.listed(found.get("chips"), "'chips'"))
    ]
    bets = [_read_bets(boxes, seat) for seat, boxes in enumerate(r.listed(found.get("bets"), "'bets'"))]
    shoe = None if found.get("shoe") is None else r.card_list(found["shoe"], "'shoe'")
    seed = r.text(found.get("seed", None if shoe is None else ""), "'seed'")
    state, opening = deal(seed, chips, bets, shoe)
    moves = r.read_moves(found.get("moves", []), len(chips), read_move)
    return r.Playback(state, opening, list(r.play_back(state, moves, apply)))


def position(played: Replay) -> dict[str, Any]:
    state = played.state
    always = {
        "over": state.over,
        "refused": played.refused,
        "dealer": [card.name for card in state.dealer],
        "hands": [[[card.name for card in hand.cards] for hand in hands] for hands in state.hands],
    }
    return always | {"net": list(view(state).net)} if state.over else always


def _read_bets(value: object, seat: int) -> list[int]:
    boxes = r.listed(value, f"seat {seat}'s bets")
    return [r.whole_number(bet, f"a bet of seat {seat}", MIN_BET, MAX_BET) for bet in boxes]
