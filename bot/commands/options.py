"""The words that commands take: amounts, on and off."""

import re
from collections.abc import Iterable

DIGITS = re.compile("[0-9]+")
_SWITCH = {"on": True, "yes": True, "1": True, "off": False, "no": False, "0": False}
_AMOUNT = re.compile(r"([0-9]{1,3}(?:[,.٬\u00a0\u202f][0-9]{3}| 0[0-9]{2})+|[0-9]{1,12})(?![0-9])(k?)")


def switch(words: Iterable[str]) -> bool | None:
    return next((_SWITCH[word] for word in words if word in _SWITCH), None)


def number(word: str) -> int | None:
    return int(word) if re.fullmatch(r"[0-9]{1,12}", word) else None


def amounts(text: str) -> list[int] | None:
    """`50 50`, `50,50`, `1,000` or `2k`. None if anything else is there, a sign or a fraction included."""
    text = text.lower().rstrip(".!")
    if re.sub(r"[\s,£$€]|chips?|and", "", _AMOUNT.sub("", text)):
        return None
    return [int(re.sub(r"\D", "", digits)) * (1000 if k else 1) for digits, k in _AMOUNT.findall(text)]
