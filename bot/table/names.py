"""What a player may be called, and what they are called at a table."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, takewhile

from bot.support.text import folded, one_line, shorten, without_numbers
from bot.table.model import Table
from bot.table.placeholders import NAMELESS, as_stored

NAME_LENGTH = 16


# What the bot's own lines are made of.
_BOTS_SIGNS = re.compile("[▶·🔥💬🏆👑⭐✅⏸⏱🔒🃏♠♥♦♣①-⑥“”:]\ufe0f?")


# A name often starts a line, where these would make WhatsApp show a quote or a list.
_LINE_MARKUP = re.compile(r"^(?:(?:[>-]|\d+\.)(?: |$))+")
_RESERVED = re.compile(r"streetjack|lastcard|yourturn|^(you|bot|dealer|thedealer|host|someone|agroupadmin|admin)$")

# Cyrillic and Greek letters, small capitals and digits that pass for Latin letters, and letters that show as a gap.
_LOOK_ALIKES = str.maketrans(
    "авеһнкморстухѕіјԁԛԝӏαβεζηικμνορτυχᴀʙᴄᴅᴇɢʜɪᴊᴋʟᴍɴᴏᴘʀꜱᴛᴜᴠᴡʏᴢıɑɡi1|0",
    "abehhkmopctyxsljdqwlabezhlkmnoptyxabcdeghljklmnoprstuvwyzlaglllo",
    "\u115f\u1160\u2800",
)


def tidy_name(given: str) -> str:
    """Tidy a name, or return "" if nothing fit to be one is left."""
    # A placeholder's translation is stored as the placeholder, or two players could be read under one name.
    name = as_stored(_LINE_MARKUP.sub("", one_line(_BOTS_SIGNS.sub(" ", given), NAME_LENGTH * 4)))
    visible = any(unicodedata.category(char)[0] in "LNS" for char in name)
    passes_for_us = _RESERVED.search(re.sub(r"\W", "", _folded(name)))
    return shorten(name, NAME_LENGTH) if visible and not passes_for_us and without_numbers(name) == name else ""


def name_at(
    table: Table, member_id: int, person_id: int, name: str, *, is_guest: bool = False, in_crew: Sequence[str] = ()
) -> str:
    """Return a name that nobody else there has. A guest's doesn't even look like one, there or `in_crew`."""
    name = NAMELESS if person_id in table.moderation.nameless else name
    if table.among_strangers:  # one word, or a name would be a way to talk
        name = "".join(takewhile(lambda char: unicodedata.category(char)[0] in "LMN", name)) or NAMELESS
    others = [member.name for member in table.members if member.id != member_id]
    if is_guest:
        return unlike(name, [*others, *in_crew])
    taken = set(map(_folded, others))
    return next(each for each in _numbered(name) if _folded(each) not in taken)


def unlike(name: str, others: Iterable[str]) -> str:
    """Return the name, with a number after it if it could be taken for one of the others."""
    taken = set(map(_shape, others))
    return next(each for each in _numbered(name) if _shape(each) not in taken)


def looks_like(name: str, others: Iterable[str]) -> bool:
    return _shape(name) in map(_shape, others)


def _numbered(name: str) -> Iterator[str]:
    return (name if number == 1 else f"{name} {number}" for number in count(1))


def _shape(name: str) -> str:
    """Reduce a name to what a glance takes in: no case, accents, spacing or punctuation, and one alphabet."""
    return "".join(char for char in folded(name).translate(_LOOK_ALIKES) if unicodedata.category(char)[0] in "LNS")


def _folded(name: str) -> str:
    return re.sub("[\u200c\u200d\ufe0f]", "", unicodedata.normalize("NFKC", name).casefold())
