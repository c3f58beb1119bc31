"""Neutral messages, as calls to Telegram."""

import html
import re

from telegram import InlineKeyboardButton, InlineKeyboardMarkup, InputMediaPhoto, LinkPreviewOptions, Message
from telegram.constants import ParseMode

from bot.channels.telegram.api import Call, Client
from bot.channels.telegram.limits import MAX_BUTTONS_IN_ROW, MAX_CAPTION, MAX_TEXT, MAX_TOAST
from bot.messages import Ack, Button, Chat, Fault, Outgoing, Rows, SendFailed
from bot.text import length, render

_GLANCE = 80  # a longer toast fades before it is read, so it becomes an alert, which stays until dismissed
_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)
_FILENAME = "cards.png"
_RTL = r"[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
_RTL_RUN = re.compile(rf"{_RTL}+(?:[ '\-\u200c\u200d]+{_RTL}+)*")


def message_call(chat: Chat, out: Outgoing) -> Call[Message | bool]:
    """Raises `SendFailed` for a text that Telegram is sure to refuse."""
    text = _body(out)
    mode = None if out.plain else ParseMode.HTML
    keyboard = _keyboard(out.message.buttons, out.plain)
    edit = None if out.edit is None else int(out.edit)
    topic = int(chat.topic) if chat.topic else None

    async def call(bot: Client) -> Message | bool:
        if edit is not None and out.picture is not None:
            photo = InputMediaPhoto(out.picture, text, mode, filename=_FILENAME)
            return await bot.edit_message_media(photo, chat.address, edit, reply_markup=keyboard)
        if edit is not None:
            return await bot.edit_message_text(
                text, chat.address, edit, parse_mode=mode, reply_markup=keyboard, link_preview_options=_NO_PREVIEW
            )
        if out.picture is not None:
            return await bot.send_photo(
                chat.address,
                out.picture,
                text,
                filename=_FILENAME,
                parse_mode=mode,
                reply_markup=keyboard,
                disable_notification=out.silent,
                message_thread_id=topic,
            )
        return await bot.send_message(
            chat.address,
            text,
            parse_mode=mode,
            reply_markup=keyboard,
            disable_notification=out.silent,
            message_thread_id=topic,
            link_preview_options=_NO_PREVIEW,
        )

    return call


def answer_call(query_id: str, ack: Ack) -> Call[bool]:
    toast = _isolate_within(render(ack.toast), MAX_TOAST)
    if length(toast) > MAX_TOAST:
        toast = toast.encode("utf-16-le")[: 2 * (MAX_TOAST - 1)].decode("utf-16-le", "ignore").rstrip() + "…"
    return lambda bot: bot.answer_callback_query(query_id, toast or None, len(toast) > _GLANCE, ack.url or None)


def _body(out: Outgoing) -> str:
    limit = MAX_TEXT if out.picture is None else MAX_CAPTION
    if length(render(out.message.text)) > limit:
        raise SendFailed(Fault.BAD_CONTENT, f"the text is over {limit} characters")
    text = _isolate_within(out.message.text, limit)
    if out.plain:
        return render(text)
    return render(
        text,
        escape=lambda part: html.escape(part, quote=False),
        bold="<b>{text}</b>",
        mono="<code>{text}</code>",
        countdown='<tg-time unix="{unix}" format="r">{text}</tg-time>',
    )


def _isolate(text: str) -> str:
    """So that a right-to-left name can't turn its line round, or swap places with the number after it."""
    return _RTL_RUN.sub("\u2068\\g<0>\u2069", text)


def _isolate_within(text: str, limit: int) -> str:
    isolated = _isolate(text)
    return isolated if isolated == text or length(render(isolated)) <= limit else text


def _keyboard(rows: Rows, plain: bool) -> InlineKeyboardMarkup | None:
    """An edit without one removes the message's keyboard."""
    lines = [row[at : at + MAX_BUTTONS_IN_ROW] for row in rows for at in range(0, len(row), MAX_BUTTONS_IN_ROW)]
    return InlineKeyboardMarkup([[_button(button, plain) for button in line] for line in lines]) if lines else None


def _button(button: Button, plain: bool) -> InlineKeyboardButton:
    return InlineKeyboardButton(
        _isolate(button.label),
        url=button.url or None,
        callback_data=None if button.url else button.data,
        style=None if plain else button.style.value or None,
    )
