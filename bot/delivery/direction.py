"""Keeping words that run the other way in their place, in all that any channel is given to show."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.commands.context import TOAST_LENGTH
from bot.messages import Ack, Outgoing
from bot.support.i18n import is_right_to_left
from bot.support.text import length, render
from bot.traits import Traits

_MAX_CAPTION = 1024  # on every platform
_RTL = r"[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
_RTL_RUN = re.compile(rf"{_RTL}+(?:[ '\-\u200c\u200d]+{_RTL}+)*")
_LTR = rf"(?:(?!{_RTL})\w|[♠♥♦♣]\ufe0f?)"
_PIECE = rf"[+/#]?{_LTR}+(?:['.,:/@-]{_LTR}+)*"
_LTR_RUN = re.compile(rf"https?://\S+|\x06\d+ |(?P<run>\x04(?:(?!{_RTL})[^\x05])*\x05|{_PIECE}(?: +{_PIECE})*)")
_LINE_START = re.compile(rf"^([\x02\x0e]?+)(?!{_RTL}|$|https?:)", re.MULTILINE)


def limits_of(out: Outgoing, traits: Traits) -> list[int]:
    """List the lengths at which a message's text would be refused, or lose its buttons or its picture."""
    limits = [traits.max_text]
    if out.message.buttons:
        limits.append(traits.max_text_with_buttons)
    if out.picture or out.same_picture:
        limits.append(_MAX_CAPTION)
    return limits


def fits(longer: str, text: str, limits: Sequence[int]) -> bool:
    """Say whether a longer form of a text is within each limit that the text is."""
    return not any(length(render(text)) <= limit < length(render(longer)) for limit in limits)


def isolated(out: Outgoing, traits: Traits) -> Outgoing:
    message, limits = out.message, limits_of(out, traits)
    words = message.text + "".join(each.label for row in message.buttons for each in row)
    if not (is_right_to_left(out.locale) or _RTL_RUN.search(words)):
        return out
    rows = tuple(
        tuple(each if each.label.isascii() else replace(each, label=_isolate(each.label, out.locale)) for each in row)
        for row in message.buttons
    )
    return replace(out, message=replace(message, text=_isolate(message.text, out.locale, *limits), buttons=rows))


def isolated_toast(ack: Ack) -> Ack:
    return replace(ack, toast=_isolate(ack.toast, ack.locale, TOAST_LENGTH))


def _isolate(text: str, locale: str, *limits: int) -> str:
    """Add direction marks, if they fit, so that a name can't turn its line round or swap places with a number."""
    marked = _from_the_right(text) if is_right_to_left(locale) else _RTL_RUN.sub("\u2068\\g<0>\u2069", text)
    return marked if marked == text or fits(marked, text, limits) else text


def _from_the_right(text: str) -> str:
    """Start every line at the right, while a run of cards, a command or a Latin name keeps its own order."""

    def kept_in_order(found: re.Match[str]) -> str:
        return f"\u2066{found[0]}\u2069" if found["run"] and not found[0].isdigit() else found[0]

    return _LINE_START.sub("\\1\u200f", _LTR_RUN.sub(kept_in_order, text))
