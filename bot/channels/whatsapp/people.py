"""Who wrote, and the words that WhatsApp users expect every business to honour."""

import re
from dataclasses import replace
from functools import cache

from bot.messages import Blocked, Said, Sender
from bot.support.i18n import typed_words
from bot.support.text import folded, one_line, without_numbers

MAX_NAME = 64

_START = {"start", "unstop"}
_NUMBER = re.compile(r"\+?([0-9]{6,15})")
_SCOPED_ID = re.compile(r"[A-Z]{2}\.(?:ENT\.)?[A-Za-z0-9]{1,128}")


def is_number(address: str) -> bool:
    return bool(_NUMBER.fullmatch(address))


def sender(address: str, profile_name: str, *known_as: str) -> Sender | None:
    """Identify who wrote, or return None if nothing in `known_as` is a business-scoped id or a number."""
    scoped = [given for given in known_as if _SCOPED_ID.fullmatch(given)]
    numbers = [f"+{found[1]}" for given in known_as if (found := _NUMBER.fullmatch(given))]
    if not scoped and not numbers:
        return None
    # Some people's profile name is their number, and the rest of the table sees the name.
    name = one_line(profile_name, MAX_NAME)
    return Sender(tuple(dict.fromkeys(scoped + numbers)), name if without_numbers(name) == name else "", address)


def with_keywords(said: Said) -> Said | Blocked:
    if said.tapped or said.forwarded or said.group or not said.sender:
        return said
    words = " ".join(folded(said.text).split()).strip(".!¡ ")
    if words in _opt_outs():
        return Blocked(said.channel, said.update_id, said.sender)
    return replace(said, text="/start") if words in _START else said


@cache
def _opt_outs() -> frozenset[str]:
    return frozenset(folded(each) for file in typed_words().values() for each in file.get("opt_out", ()))
