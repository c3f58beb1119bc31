"""Reading Meta's JSON without trusting its shape: whatever is missing or of the wrong type reads as empty."""

import hashlib
import re

from bot.support.text import clean

NAME = "whatsapp"


def at(node: object, *path: str) -> object:
    for key in path:
        node = node.get(key) if isinstance(node, dict) else None
    return node


def items(node: object, *path: str) -> list[object]:
    found = at(node, *path)
    return found if isinstance(found, list) else []


def text(node: object, *path: str) -> str:
    found = at(node, *path)
    return clean(found) if isinstance(found, str) else ""


def token(node: object, *path: str) -> str:
    """Read an id or a link."""
    found = at(node, *path)
    return found if isinstance(found, str) and re.fullmatch(r"[!-~]{1,255}", found) else ""


def update_id(*parts: str) -> str:
    """Make an update's id. It is hashed, because Meta's ids have phone numbers in them and update ids are logged."""
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()[:32]
