"""A finished round, a turn at a time with every hand face up, for the live table."""

from collections.abc import Sequence

from bot.games.street.coaching import screens
from bot.games.street.coaching.tips import Tip
from bot.games.street.screens.narration import tell
from bot.support.text import render
from bot.ui.view_parts import Data
from engine import street
from engine.record import Record
from engine.street import State

MOST_TURNS = 200  # the latest


def view(key: str, record: Record, names: Sequence[str], seat: int, tips: Sequence[Tip] | None) -> Data:
    """Build the page's data for a review. `tips` is None until the review is ready."""
    played = street.replay(record)
    starts = {played.dealt.turns: played.dealt}
    for step in played.steps:
        starts.setdefault(step.state.turns, step.state)
    told: dict[int, list[str]] = {}
    for line in tell(played.events, names, seat, played.dealt.top, 0, played.dealt.rules):
        told.setdefault(line.turn, []).append(line.text)
    steps = [_step(state, told.get(turn, [])) for turn, state in [*starts.items()][-MOST_TURNS:]]
    moments = [{"turn": tip.turn, "lines": [*map(render, screens.moment(tip, names))]} for tip in tips or ()]
    return {
        "key": key,
        "names": list(names),
        "you": seat,
        "steps": [*steps, _step(played.state, []) | {"turn": None, "seat": None}],
        "verdict": None if tips is None else screens.verdict(tips),
        "moments": moments,
    }


def _step(state: State, lines: list[str]) -> Data:
    return {
        "turn": state.turns,
        "seat": state.turn,
        "top": state.top.name,
        "suit": state.suit,
        "fire": state.fire,
        "hands": [[card.name for card in hand] for hand in state.hands],
        "lines": lines,
    }
