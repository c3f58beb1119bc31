"""`streetjack replay`: records in, rounds or positions out."""

from collections.abc import Iterable
from typing import Any

from bot.games.classic.screens import narration as classic_story
from bot.games.street.coaching.screens import moment, verdict
from bot.games.street.coaching.tips import Tip, review_round
from bot.games.street.screens import narration as street_story
from bot.games.street.screens.house_rules import unlike_popular
from bot.support.text import render
from bot.ui.parts import cards_text
from engine import classic, street
from engine.ai import advise
from engine.record import BadRecord, Step, game_of
from engine.street.rules import SWITCHES


def position(record: Any, level: str | None, seat: int | None = None) -> dict[str, Any]:
    if _game(record, seat) == "classic":
        return classic.position(classic.replay(record))
    played = street.replay(record)
    found, state = street.position(played), played.state
    if level and not state.over:
        moves = advise(level, street.view(state, state.turn), street.seen_by(played.events, state.turn))
        found["advice"] = [str(move) for move in moves]
    if seat is not None:
        found["review"] = [
            {"turn": tip.turn, "made": tip.made, "better": tip.better, "why": tip.why, "cards": tip.cards.split()}
            for tip in _review(record, played, seat)
        ]
    return found


def telling(record: Any, level: str | None, seat: int | None = None) -> list[str]:
    if _game(record, seat) == "classic":
        return _tell_classic(classic.replay(record))
    told = _tell_street(played := street.replay(record))
    if seat is not None:
        tips, names = _review(record, played, seat), _names(played)
        told += ["", f"Review for seat {seat}. {verdict(tips)}"]
        told += [render(line) for tip in tips for line in ("", *moment(tip, names))]
    advice = position(record, level).get("advice") if level else None
    return [*told, f"The {level} computer player would now play: {', '.join(advice)}"] if advice else told


def _review(record: Any, played: street.Replay, seat: int) -> list[Tip]:
    if seat >= len(played.dealt.hands):
        raise BadRecord(f"there is no seat {seat} to review: the seats are 0 to {len(played.dealt.hands) - 1}")
    return review_round(record, seat)


def _names(played: street.Replay) -> list[str]:
    return [f"Seat {seat}" for seat in range(len(played.dealt.hands))]


def _game(record: object, reviewed: int | None) -> str:
    if isinstance(record, BadRecord):
        raise record
    if (game := game_of(record)) not in ("street", "classic"):
        raise BadRecord(f"'game' must be street or classic, not {game[:20]!r}")
    if game == "classic" and reviewed is not None:
        raise BadRecord("only a round of Street Blackjack can be reviewed")
    return game


def _tell_street(played: street.Replay) -> list[str]:
    state, names = played.state, _names(played)
    dealt = [f"{name} is dealt {cards_text(hand)}" for name, hand in zip(names, played.dealt.hands, strict=True)]
    story = [line.text for line in street_story.tell(played.events, names, None, played.dealt.top, 0, state.rules)]
    if not state.over:
        ending = f"The round goes on: it is seat {state.turn}'s turn"
    else:
        ending = "Stalemate" if state.winner is None else f"{names[state.winner]} wins"
    unusual = (
        [unlike_popular(state.rules, 10_000)] if state.rules[len(SWITCHES) :] != street.Rules()[len(SWITCHES) :] else []
    )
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
