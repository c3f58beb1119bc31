"""A finished round, a turn at a time with every hand face up, for the page."""

from collections.abc import Sequence
from typing import TypedDict

from bot.games.street.coaching import screens
from bot.games.street.coaching.tips import Tip
from bot.games.street.screens.narration import tell
from bot.support.text import render
from engine import street
from engine.record import Record
from engine.street import State

MOST_TURNS = 200  # the latest


class StepData(TypedDict):
    turn: int | None  # None at the end of the round
    seat: int | None
    top: str
    suit: str
    fire: int
    hands: list[list[str]]
    lines: list[str]


class MomentData(TypedDict):
    turn: int
    lines: list[str]


class ReviewData(TypedDict):
    key: str
    names: list[str]
    you: int
    steps: list[StepData]
    verdict: str | None
    moments: list[MomentData]


def view(key: str, record: Record, names: Sequence[str], seat: int, tips: Sequence[Tip] | None) -> ReviewData:
    """Build the page's data for a review. `tips` is None until the review is ready."""
    played = street.replay(record)
    starts = {played.dealt.turns: played.dealt}
    for step in played.steps:
        starts.setdefault(step.state.turns, step.state)
    lines_by_turn: dict[int, list[str]] = {}
    for line in tell(played.events, names, seat, played.dealt.top, 0, played.dealt.rules):
        lines_by_turn.setdefault(line.turn, []).append(line.text)
    steps = [_step(state, lines_by_turn.get(turn, [])) for turn, state in [*starts.items()][-MOST_TURNS:]]
    moments = [MomentData(turn=tip.turn, lines=[*map(render, screens.moment(tip, names))]) for tip in tips or ()]
    return {
        "key": key,
        "names": list(names),
        "you": seat,
        "steps": [*steps, {**_step(played.state, []), "turn": None, "seat": None}],
        "verdict": None if tips is None else screens.verdict(tips),
        "moments": moments,
    }


def _step(state: State, lines: list[str]) -> StepData:
    return {
        "turn": state.turns,
        "seat": state.turn,
        "top": state.top.name,
        "suit": state.suit,
        "fire": state.fire,
        "hands": [[card.name for card in hand] for hand in state.hands],
        "lines": lines,
    }
