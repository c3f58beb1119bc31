"""A neutral message in one of the forms that WhatsApp has: text, reply buttons or a list."""

import re
from dataclasses import dataclass, replace
from itertools import chain, count

from bot.channels.whatsapp import limits
from bot.channels.whatsapp.markup import bare, cut, markup
from bot.messages import Button, Chat, Outgoing
from bot.support.i18n import DEFAULT_LOCALE, _, in_own_words, reading
from bot.support.text import length

# Long labels tend to differ at the end: "… + Last card".
_TITLE_END = 9
_DESCRIPTION_END = 16


@dataclass(frozen=True, slots=True)
class Option:
    data: str
    title: str
    description: str  # the whole label


@dataclass(frozen=True, slots=True)
class Layout:
    body: str
    options: tuple[Option, ...] = ()
    as_list: bool = False
    picture: bytes | None = None
    locale: str = DEFAULT_LOCALE
    preview: bool = False  # of the body's first link


@dataclass(frozen=True, slots=True)
class Provider:
    """The limits of a provider that allows less than WhatsApp does."""

    max_body: int
    max_lines_with_options: int = limits.MAX_RICH_BODY
    buttons_under_pictures: bool = True


def can_carry_picture(chat: Chat, out: Outgoing, provider: Provider) -> bool:
    return lay_out(chat, replace(out, picture=b"any"), provider).picture is not None


def list_button(locale: str) -> str:
    with reading(locale):
        return _("Choose")


def lay_out(chat: Chat, out: Outgoing, provider: Provider) -> Layout:
    with reading(out.locale):
        return replace(_lay_out(chat, out, provider), locale=out.locale, preview=bool(out.message.preview))


def _lay_out(chat: Chat, out: Outgoing, provider: Provider) -> Layout:
    buttons = [button for row in out.message.buttons for button in row]
    # WhatsApp refuses two options with one id.
    choices = list({button.data: button for button in buttons if not button.url}.values())
    text = markup(out.message.text)
    links = "\n".join(f"{bare(button.label)}: {button.url}" for button in buttons if button.url)
    body = _paragraphs(text, links)

    tappable = None
    if not (out.plain or out.message.forwardable or chat.is_group):
        tappable = _tappable(body or list_button(out.locale), choices, provider)

    if out.picture and not out.plain and len(out.picture) <= limits.MAX_PICTURE_BYTES:
        if tappable and not tappable.as_list and provider.buttons_under_pictures:
            return Layout(tappable.body, tappable.options, picture=out.picture)
        # Better to lose the picture than any of the words.
        if (caption := _with_hints(body, choices, limits.MAX_RICH_BODY)) is not None:
            return Layout(caption, picture=out.picture)

    if tappable:
        return tappable
    if (whole := _with_hints(body, choices, provider.max_body)) is not None:
        return Layout(whole)
    ending = cut(_paragraphs(links, _short_hints(choices)), provider.max_body // 2)
    return Layout(_paragraphs(cut(text, provider.max_body - length(f"\n\n{ending}")), ending))


def _tappable(body: str, choices: list[Button], provider: Provider) -> Layout | None:
    labels = [bare(choice.label) for choice in choices]
    if not 0 < len(choices) <= limits.MAX_ROWS or len(set(labels) - {""}) < len(labels):
        return None
    if length(body) > limits.MAX_RICH_BODY or body.count("\n") >= provider.max_lines_with_options:
        return None
    as_list = len(labels) > limits.MAX_REPLY_BUTTONS or max(map(length, labels)) > limits.MAX_REPLY_TITLE
    options = (
        Option(choice.data, title, cut(label, limits.MAX_ROW_DESCRIPTION, keep_end=_DESCRIPTION_END))
        for choice, label, title in zip(choices, labels, _titles(labels), strict=True)
    )
    return Layout(body, tuple(options), as_list)


def _titles(labels: list[str]) -> list[str]:
    """Cut labels to fit and keep them distinct, though never by numbering them: a number would read as a card."""
    limit = limits.MAX_ROW_TITLE
    taken = set(labels)
    titles = []
    for label in labels:
        title = label
        if length(label) > limit:
            last_resorts = (cut(label, limit - extra) + "." * extra for extra in count(1))
            forms = chain([cut(label, limit), cut(label, limit, keep_end=_TITLE_END)], last_resorts)
            title = next(form for form in forms if form not in taken)
        taken.add(title)
        titles.append(title)
    return titles


def _with_hints(body: str, choices: list[Button], limit: int) -> str | None:
    forms = (_paragraphs(body, hints(choices)) for hints in (_full_hints, _short_hints))
    return next((form for form in forms if length(form) <= limit), None)


def _full_hints(choices: list[Button]) -> str:
    lines = []
    for choice in choices:
        typed, label = _to_type(choice), bare(choice.label)
        if typed:
            lines.append(f"*{typed}*" if _words(label) == _words(typed) else f"*{typed}* – {label}")
    return "\n".join([_("Type:"), *lines]) if lines else ""


def _short_hints(choices: list[Button]) -> str:
    hints = " · ".join(f"*{_to_type(choice)}*" for choice in choices if choice.typed)
    return hints and _("Type: {hints}", hints=hints)


def _to_type(choice: Button) -> str:
    return bare(choice.typed if choice.typed.startswith("/") else in_own_words(choice.typed))


def _words(text: str) -> str:
    return "".join(re.findall(r"\w+", text.casefold()))


def _paragraphs(*parts: str) -> str:
    return "\n\n".join(part for part in parts if part)
