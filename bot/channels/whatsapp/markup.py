"""The bot's marks as WhatsApp's formatting, and text cut to WhatsApp's measure."""

import re

from bot.support.text import length, render

_BOLD = re.compile(r"\0([^\0]*)\0")
_LINE_CORE = re.compile(r"\S(?:.*\S)?")


def markup(text: str) -> str:
    marked = render(text, bold="\0{text}\0", mono="```{text}```")
    # Stars work only within one line, and only when they touch the words.
    starred = _BOLD.sub(lambda bold: _LINE_CORE.sub(r"*\g<0>*", bold[1]), marked)
    return "\n".join(line.rstrip() for line in _without_braces(starred).replace("\t", " ").splitlines()).strip("\n")


def bare(text: str) -> str:
    """Put a text on one line with no formatting, as buttons show it."""
    return " ".join(_without_braces(render(text)).split())


def cut(text: str, limit: int, keep_end: int = 0) -> str:
    """Cut a text to at most `limit` UTF-16 units, with an ellipsis where something was taken out."""
    if length(text) <= limit:
        return text
    end = text[len(text) - keep_end :]
    start = text.encode("utf-16-le")[: 2 * (limit - 1 - length(end))].decode("utf-16-le", "ignore")
    return f"{start.rstrip()}…{end}"


def _without_braces(text: str) -> str:
    """Part any two opening braces, which would be read as a template's variable."""
    return re.sub(r"\{(?=\{)", "{ ", text)
