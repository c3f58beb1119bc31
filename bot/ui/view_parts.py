"""The parts of the page's view that every game uses. docs/live-api.md describes them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, NotRequired, TypedDict, cast

from bot.support.i18n import _, is_right_to_left, page_words
from bot.table.model import Member, Table
from bot.ui.actions import Choice
from bot.ui.parts import listed


class ClockData(TypedDict):
    seconds: float | None
    ends_at: float | None


class SeatData(TypedDict):
    name: str
    cards: int
    bot: bool
    host: bool
    wins: int
    badges: list[str]
    label: str
    clock: ClockData | None
    away_at: float | None


class ChoiceData(TypedDict):
    label: str
    line: str
    style: str
    kind: str
    cards: NotRequired[list[str]]
    suit: NotRequired[str]
    amount: NotRequired[int]
    by_cookie: NotRequired[bool]


class PreviewData(TypedDict):
    legal: bool | None
    fits: list[str] | None
    does: str
    needs_suit: bool
    line: str
    may_call: bool


class WordsData(TypedDict):
    locale: str
    rtl: bool
    words: Mapping[str, str]


class GameView(NamedTuple):
    """A game's part of a view. Without seats or choices, the view has the lobby's."""

    keys: Mapping[str, object]  # the game's own TypedDict, which is laid over the keys that all games share
    seats: Sequence[SeatData] | None = None
    choices: Sequence[Choice] | None = None


def seat(table: Table, member: Member, *, cards: int = 0, badges: Iterable[str] = (), holds: str = "") -> SeatData:
    shown = list(badges)
    if not member.is_human:
        shown.append(_("bot"))
    return {
        "name": member.name,
        "cards": cards,
        "bot": not member.is_human,
        "host": member.id == table.host,
        "wins": member.wins,
        "badges": shown,
        "label": listed(filter(None, [member.name, holds, *shown])),
        "clock": None,  # each frame fills these two in
        "away_at": None,
    }


def choice(offered: Choice) -> ChoiceData:
    shown: ChoiceData = {
        "label": offered.label,
        "line": offered.line,
        "style": offered.style.value,
        "kind": offered.kind,
    }
    return cast(ChoiceData, {**shown, **offered.details})


def words(locale: str) -> WordsData:
    """Return the translations that the page's scripts need."""
    return {"locale": locale, "rtl": is_right_to_left(locale), "words": page_words(locale)}
