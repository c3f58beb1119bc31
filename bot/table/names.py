"""What a player may be called, and what they are called at a table."""

import re
import unicodedata
from itertools import count, takewhile

from bot.support.text import one_line, shorten, without_numbers
from bot.table.model import Table

NAME_LENGTH = 16
NAMELESS = "Player"


# What the bot's own lines are made of.
_BOTS_SIGNS = re.compile("[▶·🔥💬🏆👑⭐✅⏸⏱🔒🃏♠♥♦♣①-⑥“”:]\ufe0f?")


# A name often starts a line, where these would make WhatsApp show a quote or a list.
_LINE_MARKUP = re.compile(r"^(?:(?:[>-]|\d+\.)(?: |$))+")
_RESERVED = re.compile(r"streetjack|lastcard|yourturn|^(you|bot|dealer|thedealer|host|someone|agroupadmin|admin)$")


def tidy_name(given: str) -> str:
    """Tidy a name, or return "" if nothing fit to be one is left."""
    name = _LINE_MARKUP.sub("", one_line(_BOTS_SIGNS.sub(" ", given), NAME_LENGTH * 4))
    visible = any(unicodedata.category(char)[0] in "LNS" for char in name)
    passes_for_us = _RESERVED.search(re.sub(r"\W", "", _folded(name)))
    return shorten(name, NAME_LENGTH) if visible and not passes_for_us and without_numbers(name) == name else ""


def name_at(table: Table, member_id: int, name: str) -> str:
    name = NAMELESS if table.member(member_id).person_id in table.moderation.nameless else name
    if table.among_strangers:  # one word, or a name would be a way to talk
        name = "".join(takewhile(lambda char: unicodedata.category(char)[0] in "LMN", name)) or NAMELESS
    taken = {_folded(member.name) for member in table.members if member.id != member_id}
    candidates = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(each for each in candidates if _folded(each) not in taken)


def _folded(name: str) -> str:
    return re.sub("[\u200c\u200d\ufe0f]", "", unicodedata.normalize("NFKC", name).casefold())
