"""`streetjack replay`: records in, rounds or positions out."""

from collections.abc import Iterable
from typing import Any

from bot.games.classic.screens import narration as classic_story
from bot.games.street.screens import narration as street_story
from bot.games.street.screens.house_rules import unlike_popular
from bot.screens.parts import cards_text
from engine import classic, street
from engine.ai import advise
from engine.record import BadRecord, Step, game_of
from engine.street.rules import SWITCHES


def position(record: Any, level: str | None) -> dict[str, Any]:
    if _game(record) == "classic":
        return classic.position(classic.replay(record))
    played = street.replay(record)
    found, state = street.position(played), played.state
    if level and not state.over:
        moves = advise(level, street.view(state, state.turn), street.seen_by(played.events, state.turn))
        found["advice"] = [str(move) for move in moves]
    return found


def telling(record: Any, level: str | None) -> list[str]:
    if _game(record) == "classic":
        return _tell_classic(classic.replay(record))
    told = _tell_street(street.replay(record))
    advice = position(record, level).get("advice") if level else None
    return [*told, f"The {level} computer player would now play: {', '.join(advice)}"] if advice else told


def _game(record: object) -> str:
    if isinstance(record, BadRecord):
        raise record
    if (game := game_of(record)) not in ("street", "classic"):
        raise BadRecord(f"'game' must be street or classic, not {game[:20]!r}")
    return game


def _tell_street(played: street.Replay) -> list[str]:
    state = played.state
    names = [f"Seat {seat}" for seat in range(len(state.hands))]
    dealt = [f"{name} is dealt {cards_text(hand)}" for name, hand in zip(names, played.dealt.hands, strict=True)]
    story = [line.text for line in street_story.tell(played.events, names, None, played.dealt.top, 0, state.rules)]
    if not state.over:
        ending = f"The round goes on: it is seat {state.turn}'s turn"
    else:
        ending = "Stalemate" if state.winner is None else f"{names[state.winner]} wins"
    unusual = [unlike_popular(state.rules, 10_000)] * (state.rules[len(SWITCHES) :] != street.Rules()[len(SWITCHES) :])
    return [*unusual, *dealt, *story, *_refusals(played.steps), ending]


def _tell_classic(played: classic.Replay) -> list[str]:
    view = classic.view(played.state)
    names = [f"Seat {seat}" for seat in range(len(view.hands))]
    ending = [f"{name}: {net:+,}" for name, net in zip(names, view.net, strict=False)] or ["The round goes on"]
    return [*classic_story.tell(played.events, names), *_refusals(played.steps), *ending]


def _refusals(steps: Iterable[Step[Any, Any, Any]]) -> list[str]:
    return [
        f"Move {at} ({step.move}) was refused: {step.refused.reason}" for at, step in enumerate(steps) if step.refused
    ]
