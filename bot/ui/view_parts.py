"""The pieces that the live table's views are made of. docs/live-api.md describes them."""

from collections.abc import Iterable
from typing import Any

from bot.support.i18n import _
from bot.table.model import Member, Table
from bot.ui.actions import Choice
from bot.ui.parts import listed

Data = dict[str, Any]


def seat(table: Table, member: Member, *, cards: int = 0, badges: Iterable[str] = (), holds: str = "") -> Data:
    shown = [*badges, *[_("bot")] * (not member.is_human)]
    return {
        "name": member.name,
        "cards": cards,
        "bot": not member.is_human,
        "host": member.id == table.host,
        "wins": member.wins,
        "badges": shown,
        "label": listed(filter(None, [member.name, holds, *shown])),
    }


def choice(offered: Choice) -> Data:
    shown = {"label": offered.label, "line": offered.line, "style": offered.style.value, "kind": offered.kind}
    return {**shown, **offered.details}
