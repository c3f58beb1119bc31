"""Links that open a WhatsApp chat."""

import re
from urllib.parse import quote


def chat_link(number: str, text: str = "") -> str:
    """Make a link that opens the chat with this number, with `text` ready to send."""
    link = f"https://wa.me/{re.sub(r'[^0-9]', '', number)}"
    return f"{link}?text={quote(text, safe='')}" if text else link


def join_link(number: str, code: str) -> str:
    return chat_link(number, code and f"/join {code}")
