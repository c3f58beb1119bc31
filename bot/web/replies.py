"""The bot's answers to a page's commands, as plain data."""

from typing import NotRequired, TypedDict

from bot.commands.parsing import from_button
from bot.messages import Button, Message
from bot.support.text import pieces, render
from bot.table.model import Table
from bot.ui.actions import Choice
from bot.web import scope


class SpanData(TypedDict):
    text: str
    kind: str


class ButtonData(TypedDict):
    label: str
    style: str
    line: NotRequired[str]
    url: NotRequired[str]


class MessageData(TypedDict):
    text: str
    spans: list[SpanData]
    buttons: list[list[ButtonData]]
    answered_by: NotRequired[str]  # the start of the line that a typed answer completes


def message(reply: Message, room: Table | None = None) -> MessageData:
    """Convert a reply. With a room, leave out the buttons whose commands its token may not give."""
    rows = (
        [_button(each) for each in row if not (room and isinstance(each, Choice)) or scope.allows(each.command, room)]
        for row in reply.buttons
    )
    spans = [SpanData(text=text, kind=kind) for text, kind in pieces(reply.text)]
    data: MessageData = {"text": render(reply.text), "spans": spans, "buttons": [row for row in rows if row]}
    if reply.on_words:
        data["answered_by"] = f"/{reply.on_words}"
    return data


def _button(button: Button) -> ButtonData:
    if isinstance(button, Choice):
        return {"label": button.label, "style": button.style.value, "line": button.line}
    if button.data:  # a notice's, which was stored
        return {"label": button.label, "style": button.style.value, "line": f"/{from_button(button.data).line}"}
    return {"label": button.label, "style": button.style.value, "url": button.url}
