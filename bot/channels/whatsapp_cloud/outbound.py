"""A layout as the Cloud API's JSON."""

from typing import Any

from bot.channels.whatsapp.layout import Layout, Option, list_button


def content(layout: Layout, media_id: str | None) -> tuple[str, dict[str, Any]]:
    """Return the message's type, and what goes under that key."""
    if not layout.options:
        if media_id:
            return "image", {"id": media_id, **({"caption": layout.body} if layout.body else {})}
        return "text", {"body": layout.body, "preview_url": layout.preview}
    message: dict[str, Any] = {"body": {"text": layout.body}}
    if layout.as_list:
        sections = [{"rows": [_row(option) for option in layout.options]}]
        message |= {"type": "list", "action": {"button": list_button(layout.locale), "sections": sections}}
    else:
        buttons = [{"type": "reply", "reply": {"id": option.data, "title": option.title}} for option in layout.options]
        message |= {"type": "button", "action": {"buttons": buttons}}
    if media_id:
        message["header"] = {"type": "image", "image": {"id": media_id}}
    return "interactive", message


def _row(option: Option) -> dict[str, str]:
    row = {"id": option.data, "title": option.title}
    return row if option.description == option.title else {**row, "description": option.description}
