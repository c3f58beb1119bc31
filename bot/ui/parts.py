"""The pieces that screens are made of."""

import math
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from bot.messages import Button, Message, Rows, Style
from bot.support.i18n import N_, _, ngettext, number, pgettext
from bot.support.text import countdown, length
from bot.table.config import Config
from bot.table.model import Member, Table
from bot.traits import Traits
from bot.ui.actions import Choice, Stamp, button_data, read_own_line
from engine.cards import Card

T = TypeVar("T")

SIGNS = {"c": "♣", "d": "♦", "h": "♥", "s": "♠"}
_SUIT_NAMES = {"c": N_("clubs"), "d": N_("diamonds"), "h": N_("hearts"), "s": N_("spades")}
SEAT_MARKS = "①②③④⑤⑥"
# A screen fits under a picture on Telegram, and above buttons on WhatsApp.
SCREEN_LENGTH = 950
MOST_IN_A_MENU = 10
PROMPT_LINES = 12  # at most, with all that rides along
LINK_LINES = 2  # that a link takes where it can't be a button
_PAGE = Traits("", "", max_text=4096, max_text_with_buttons=4096, max_choices=100, live=True)
MEDALS = ("🥇", "🥈", "🥉")


@dataclass(frozen=True, slots=True)
class Viewer:
    """Who a screen is drawn for: a member in their private chat, or with none, a group."""

    config: Config
    now: float
    channel: str
    member: Member | None
    pictures: bool = False
    page: int = 1
    on_page: bool = False  # it is for the live table, which has none of a chat's limits
    is_bulletin: bool = False
    is_next: bool = False  # which only a bulletin says
    lines_taken: int = 0  # by what will be added to the screen
    # What has been worked out for others who look at this table, at this instant and in this language.
    shared: dict[Hashable, Any] = field(default_factory=dict, compare=False)

    def once(self, key: Hashable, make: Callable[[], T]) -> T:
        """Return something that is the same for all who share this key, making it only for the first of them."""
        if key not in self.shared:
            self.shared[key] = make()
        made: T = self.shared[key]
        return made

    @property
    def traits(self) -> Traits:
        return _PAGE if self.on_page else self.config.traits_of(self.channel)

    @property
    def editable(self) -> bool:
        """Say whether the screen will be kept up to date, and may have as many buttons as it likes."""
        return self.traits.live

    @property
    def max_choices(self) -> int:
        return self.traits.max_choices

    @property
    def max_buttons(self) -> int:
        return self.traits.max_buttons

    @property
    def max_label(self) -> int:
        return self.traits.max_label

    def mark(self, seat: int) -> str:
        """Return a seat's number, for the text beside a picture that numbers the seats."""
        return f"{SEAT_MARKS[seat]} " if self.pictures else ""


@dataclass(frozen=True, slots=True)
class Screen:
    message: Message
    stays: bool = False  # it stays in the chat when a newer one arrives
    is_first: bool = False  # of its reader's in this round


def card_text(card: Card) -> str:
    return card.rank + SIGNS[card.suit]


def cards_text(cards: Iterable[Card]) -> str:
    return " ".join(map(card_text, cards))


def suit_name(suit: str) -> str:
    return _(_SUIT_NAMES[suit])


def chips_text(amount: int) -> str:
    return ngettext("{n} chip", "{n} chips", amount)


def room_name(table: Table) -> str:
    return _("Room {code}", code=table.code)


def names(members: Iterable[Member]) -> str:
    return joined(member.name for member in members)


def joined(entries: Iterable[str]) -> str:
    *most, last = entries
    return _("{most} and {last}", most=listed(most), last=last) if most else last


def listed(entries: Iterable[str]) -> str:
    return pgettext("between the entries of a list", ", ").join(entries)


def duration(seconds: float) -> str:
    if seconds < 100:
        return ngettext("{n} s", "{n} s", math.ceil(seconds))
    if seconds < 5400:
        return ngettext("{n} min", "{n} min", round(seconds / 60))
    return ngettext("{n} hour", "{n} hours", round(seconds / 3600))


def time_left(table: Table, viewer: Viewer, member: Member) -> str:
    """Word the time left on a timer, if any. Only a long one counts down, as Telegram's may not tick by the second."""
    clock = table.clocks.get(member.id)
    if clock is None or clock.seconds is None:
        return ""
    left = min(clock.seconds, max(1, (clock.deadline or math.inf) - viewer.now))
    if left < 600:
        return duration(left)
    when = countdown(viewer.now + left, _("in {duration}", duration=duration(left)))
    return _("time's up {when}", when=when)


def dotted(*parts: object) -> str:
    return " · ".join(str(part) for part in parts if part)


def sentences(*parts: object) -> str:
    return " ".join(str(part) for part in parts if part)


def lines(*parts: object) -> str:
    return "\n".join(str(part) for part in parts if part)


def paragraphs(*parts: object) -> str:
    return "\n\n".join(str(part) for part in parts if part)


def framed(*parts: object) -> str:
    return lines("♠ ♥ ━━━━━━━━━━ ♦ ♣", *parts, "♠ ♥ ━━ Streetjack ━━ ♦ ♣")


def newest(entries: Sequence[str], limit: int) -> list[str]:
    """Return as many of the last lines as fit."""
    kept: list[str] = []
    for entry in reversed(entries):
        limit -= length(entry) + 1
        if limit < 0:
            break
        kept.append(entry)
    return kept[::-1]


def packed(entries: Iterable[str], width: int) -> list[str]:
    """Put short entries on one line, as long as it stays within `width` characters."""
    found: list[str] = []
    for entry in entries:
        if found and length(both := listed([found[-1], entry])) <= width:
            found[-1] = both
        else:
            found.append(entry)
    return found


def pages(entries: Iterable[str], limit: int, most_lines: float = math.inf) -> list[str]:
    """Split whole lines into pages of at most `limit` characters."""
    found = [""]
    for entry in entries:
        if found[-1] and (length(found[-1]) + length(entry) >= limit or found[-1].count("\n") >= most_lines):
            found.append("")
        found[-1] += entry + "\n"
    return [page.strip("\n") for page in found]


def button(
    label: str,
    line: str,
    table: Table | None = None,
    *,
    step: str = "",
    style: Style = Style.PLAIN,
    in_place: bool = False,
    typed: str | None = None,
    page_line: str = "",
    kind: str = "other",
    **details: object,
) -> Choice:
    stamp = Stamp(table.code, step) if table else None
    return Choice(
        label,
        button_data(line, stamp, in_place=in_place),
        f"/{line}" if typed is None else typed,
        style=style,
        command=read_own_line(line, stamp, in_place=in_place),
        line=page_line or f"/{line}",
        kind=kind,
        details=details,
    )


def link(label: str, url: str) -> Button | None:
    return Button(label, url=url) if url else None


def rows(*given: Iterable[Button | None]) -> Rows:
    """Make rows of buttons, leaving out missing buttons and empty rows."""
    kept = (tuple(each for each in row if each) for row in given)
    return tuple(row for row in kept if row)


def grid(buttons: Sequence[Button], width: int) -> Rows:
    """Make rows of at most `width` buttons, as even as they can be."""
    height = math.ceil(len(buttons) / width)
    width = math.ceil(len(buttons) / height) if buttons else width
    return tuple(tuple(buttons[at : at + width]) for at in range(0, len(buttons), width))


def paged(choices: Rows, always: Rows, viewer: Viewer, line: str, table: Table, most: int = 0, first: int = 1) -> Rows:
    """Return a page of `choices` if there are over `most` or the channel's limit.

    `line` and a number, counted from `first`, ask for a page.
    """
    flat = [each for row in choices for each in row]
    places = (most or viewer.max_choices) - sum(map(len, always))
    if len(flat) <= places:
        return choices + always
    size = places - 1
    total = math.ceil(len(flat) / size)
    page = (viewer.page - first) % total
    more = button(
        _("More ({page} of {pages})", page=page + 1, pages=total), f"{line} {(page + 1) % total + first}", table
    )
    return (*grid(flat[page * size : (page + 1) * size], 4), (more,), *always)


def say(text: str, *buttons: Button | None) -> Message:
    return Message(text, rows(buttons))


def crew_name(name: str) -> str:
    return name or _("The crew")


def place(position: int) -> str:
    return MEDALS[position - 1] if position <= len(MEDALS) else f"{number(position)}."


def wins_text(wins: int) -> str:
    return ngettext("{n} win", "{n} wins", wins)


def rounds_text(rounds: int) -> str:
    return ngettext("{n} round", "{n} rounds", rounds)
