"""Twilio's webhook forms as neutral messages. Whatever can't be used is None."""

import re
from collections.abc import Mapping

from bot.channels.whatsapp import people
from bot.channels.whatsapp.errors import Errors
from bot.channels.whatsapp.webhooks import whole_number
from bot.messages import Blocked, Receipt, Said
from bot.support.text import clean, command_in

NAME = "twilio"
_PREFIX = "whatsapp:"


def read_message(form: Mapping[str, str], sandbox_phrase: str) -> Said | Blocked | None:
    sid, address = _sid(form, "MessageSid"), form.get("From", "")
    if not sid or not re.fullmatch(rf"{_PREFIX}[!-~]{{1,140}}", address) or form.get("MessageType") == "reaction":
        return None
    known_as = (given.removeprefix(_PREFIX) for given in (form.get("ExternalUserId", ""), address))
    sender = people.sender(address, form.get("ProfileName", ""), *known_as)
    if sender is None:
        return None
    if data := clean(form.get("ButtonPayload") or form.get("ListId", "")):
        return Said(NAME, sid, sender, data, tapped=True, message_id=_sid(form, "OriginalRepliedMessageSid"))
    text = clean(form.get("Body", ""))
    if whole_number(form.get("NumMedia")):  # then the body is a caption or a file's name
        text = command_in(text)
    if sandbox_phrase and text.casefold().split() == ["join", *sandbox_phrase.casefold().split()]:
        text = "/start"
    forwarded = "true" in (form.get("Forwarded"), form.get("FrequentlyForwarded"))
    return people.with_keywords(Said(NAME, sid, sender, text, forwarded=forwarded))


def read_status(form: Mapping[str, str], errors: Errors) -> Receipt | None:
    sid = _sid(form, "MessageSid")
    return receipt(sid, form.get("MessageStatus", ""), whole_number(form.get("ErrorCode")), errors) if sid else None


def receipt(sid: str, status: str, code: int | None, errors: Errors) -> Receipt | None:
    """Make a receipt of a status, or return None if the status isn't final."""
    if status in ("delivered", "read"):
        errors.delivered()
        return Receipt(NAME, f"{sid}:{status}", sid)
    if status in ("failed", "undelivered"):
        return Receipt(NAME, f"{sid}:{status}", sid, *errors.undelivered(code))
    return None


def _sid(form: Mapping[str, str], field: str) -> str | None:
    sid = form.get(field, "")
    return sid if re.fullmatch(r"[A-Za-z0-9]{1,64}", sid) else None
