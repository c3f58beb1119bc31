"""A list of people, as an operator writes it, into the ids that the platforms report."""

import re
from typing import NamedTuple

import phonenumbers

from bot.support.numbers import in_ascii

# WhatsApp knows some accounts by an older or longer form of their number. Each pair is one phone.
_SAME_PHONE = (
    (r"\+521?(\d{10})", (r"+52\1", r"+521\1")),  # Mexico
    (r"\+549?(\d{10})", (r"+54\1", r"+549\1")),  # Argentina
    (r"\+55(\d\d)9?([6-9]\d{7})", (r"+55\1\2", r"+55\g<1>9\2")),  # Brazil
    (r"\+229(?:01)?(\d{8})", (r"+229\1", r"+22901\1")),  # Benin
    (r"\+225(\d{8})", (r"+225\1",)),  # Ivory Coast, where the old form can't be told from the new
)
_SCOPED_ID = r"[A-Z]{2}\.(?:ENT\.)?[A-Za-z0-9]+"
_LONGEST_TELEGRAM_ID = 10


class Listed(NamedTuple):
    ids: frozenset[str]
    unread: tuple[int, ...]  # the places in the list, from 1, of what names nobody


def read(listed: str) -> Listed:
    """Read Telegram ids, WhatsApp's business-scoped ids, and phone numbers with their country code."""
    text = re.sub(r"""(?i)whatsapp:|tel:|[][{}"'“”‘’]""", " ", in_ascii(listed))
    entries = [each.strip() for each in re.split(r"[,;|、\n]|(?<!\()(?=\(?\+)", text) if each.strip()]
    found = [_entry(each) for each in entries]
    return Listed(frozenset().union(*found), tuple(place for place, ids in enumerate(found, 1) if not ids))


def read_loosely(listed: str) -> frozenset[str]:
    """Do as `read` does, and also take every word as an id and a number. It is too generous for a list of owners."""
    numbers = re.findall(r"\+[\d ()-]*\d", listed)
    words = re.findall(r"[\w.]+", re.sub(r"(?i)whatsapp:|\+[\d ()-]*\d", " ", listed))
    return read(listed).ids.union((re.sub(r"[ ()-]", "", each) for each in numbers), words, (f"+{w}" for w in words))


def phone(written: str) -> str | None:
    """Return a number as +14155238886, or None unless it has a country code and a length possible there."""
    text = re.sub(r"^\(?(?:\+|00)?", "+", in_ascii(written), count=1)
    if not re.fullmatch(r"\+[\d\s()./‐‑–—−-]+", text):
        return None
    digits = "+" + re.sub(r"\D", "", text)
    if any(re.fullmatch(pattern, digits) for pattern, _ in _SAME_PHONE):
        return digits
    try:
        number = phonenumbers.parse(digits)
    except phonenumbers.NumberParseException:
        return None
    if phonenumbers.is_possible_number_with_reason(number) != phonenumbers.ValidationResult.IS_POSSIBLE:
        return None
    return phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164)


def _entry(entry: str) -> set[str]:
    if re.match(r"\(?(?:\+|00)", entry):
        return _forms(phone(entry))
    words = entry.split()
    # Short groups of digits are one number that lacks its country code, and not several ids.
    shape = rf"{_SCOPED_ID}|[1-9]\d{{{6 if len(words) > 1 else 0},}}"
    if not all(re.fullmatch(shape, word) for word in words):
        return set()
    # Anything shorter could be a Telegram id, and the phone with the same digits is a stranger's.
    return set(words).union(*(_forms(phone(word)) for word in words if len(word) > _LONGEST_TELEGRAM_ID))


def _forms(number: str | None) -> set[str]:
    if number is None:
        return set()
    same = (
        found.expand(form) for shape, forms in _SAME_PHONE if (found := re.fullmatch(shape, number)) for form in forms
    )
    return {number, *same}
