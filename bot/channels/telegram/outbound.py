"""Neutral messages, as calls to Telegram."""

import html
from typing import Any
from urllib.parse import urlsplit

from telegram import Bot, InputFile
from telegram.error import BadRequest

from bot.channels.telegram.api import Call
from bot.channels.telegram.limits import MAX_BUTTONS_IN_ROW, MAX_CAPTION, MAX_TEXT, MAX_TOAST
from bot.messages import Ack, Button, Chat, Fault, Outgoing, Rows, SendFailed, Sent
from bot.support.text import length, render

_GLANCE = 80  # a longer toast fades before it is read, so it becomes an alert, which stays until dismissed
_NO_PREVIEW = {"is_disabled": True}
_FILENAME = "cards.jpg"
_CHATS_TO_PICK = {"allow_user_chats": True, "allow_group_chats": True, "allow_channel_chats": True}


def message_call(chat: Chat, out: Outgoing, has_inline_mode: bool = False) -> Call[Sent]:
    """Make the call that sends or edits a message. Raise `SendFailed` for a text that Telegram is sure to refuse."""
    method, fields = _content(out)
    fields |= {"chat_id": chat.address, "reply_markup": _keyboard(out.message.buttons, out.plain, has_inline_mode)}
    if out.edit is None:
        fields |= {"disable_notification": out.silent, "message_thread_id": int(chat.topic) if chat.topic else None}
    else:
        fields["message_id"] = int(out.edit)

    async def call(bot: Bot) -> Sent:
        try:
            message = await bot.do_api_request(method, fields)
        except BadRequest as refusal:
            if out.edit and "message is not modified" in refusal.message.lower():
                return Sent(out.edit)
            raise
        return Sent(out.edit) if out.edit else Sent(str(int(message["message_id"])), float(message["date"]))

    return call


def text_fields(out: Outgoing) -> dict[str, Any]:
    """Return the fields of a message that has no picture."""
    return _content(out)[1] | {"reply_markup": _keyboard(out.message.buttons, out.plain)}


def answer_fields(query_id: str, ack: Ack) -> dict[str, Any]:
    toast = render(ack.toast)
    if length(toast) > MAX_TOAST:
        toast = toast.encode("utf-16-le")[: 2 * (MAX_TOAST - 1)].decode("utf-16-le", "ignore").rstrip() + "…"
    return _filled(callback_query_id=query_id, text=toast, show_alert=len(toast) > _GLANCE, url=ack.url)


def _content(out: Outgoing) -> tuple[str, dict[str, Any]]:
    text, mode = _body(out), None if out.plain else "HTML"
    if out.same_picture:
        return "editMessageCaption", {"caption": text, "parse_mode": mode}
    if out.picture is None:
        preview = {"url": out.message.preview} if out.message.preview and not out.plain else _NO_PREVIEW
        fields = {"text": text, "parse_mode": mode, "link_preview_options": preview}
        return "editMessageText" if out.edit else "sendMessage", fields
    photo = InputFile(out.picture, _FILENAME)
    if out.edit:
        media = _filled(type="photo", media="attach://cards", caption=text, parse_mode=mode)
        return "editMessageMedia", {"media": media, "cards": photo}
    return "sendPhoto", {"photo": photo, "caption": text, "parse_mode": mode}


def _body(out: Outgoing) -> str:
    text, limit = out.message.text, MAX_CAPTION if out.picture or out.same_picture else MAX_TEXT
    if length(render(text)) > limit:
        raise SendFailed(Fault.BAD_CONTENT, f"the text is over {limit} characters")
    if out.plain:
        return render(text)
    return render(
        text,
        escape=lambda part: html.escape(part, quote=False),
        bold="<b>{text}</b>",
        mono="<code>{text}</code>",
        countdown='<tg-time unix="{unix}" format="r">{text}</tg-time>',
        mention=f'<a href="tg://user?id={int(out.mentions)}">{{text}}</a>' if out.mentions else "{text}",
    )


def _keyboard(rows: Rows, plain: bool, has_inline_mode: bool = False) -> dict[str, Any] | None:
    """Make an inline keyboard. An edit without one removes the message's keyboard."""
    # Telegram would refuse the whole message for a link to a host with no dot, such as localhost.
    kept = [[each for each in row if not each.url or "." in urlsplit(each.url).netloc] for row in rows]
    lines = [row[at : at + MAX_BUTTONS_IN_ROW] for row in kept for at in range(0, len(row), MAX_BUTTONS_IN_ROW)]
    keyboard = [[_button(button, plain, has_inline_mode) for button in line] for line in lines]
    return {"inline_keyboard": keyboard} if keyboard else None


def _button(button: Button, plain: bool, has_inline_mode: bool) -> dict[str, Any]:
    action: dict[str, Any] = {"url": button.url} if button.url else {"callback_data": button.data}
    if button.web_app.startswith("https://") and not plain:
        action = {"web_app": {"url": button.web_app}}
    if button.inline_query and has_inline_mode and not plain:
        action = {"switch_inline_query_chosen_chat": {"query": button.inline_query, **_CHATS_TO_PICK}}
    return action | _filled(text=button.label, style=not plain and button.style.value)


def _filled(**fields: object) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value}
