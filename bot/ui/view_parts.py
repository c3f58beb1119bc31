"""The pieces that the live table's views are made of. docs/live-api.md describes them."""

from collections.abc import Iterable
from typing import Any

from bot.messages import Button
from bot.support.i18n import _
from bot.table.model import Member, Table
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


def line_of(button: Button) -> str:
    """The button's command as it could be typed. Cards are packed in its data, so a run gives its typed form."""
    command = button.data.partition("|")[0].removesuffix("~")
    return f"/play {button.typed}" if command.startswith("run ") else f"/{command}"


def choice(button: Button, kind: str = "other", **details: object) -> Data:
    return {"label": button.label, "line": line_of(button), "style": button.style.value, "kind": kind, **details}
