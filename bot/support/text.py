"""Cleaning what people type, and the marks that format what the bot says.

Marks are control characters. `clean` takes those out of everything that comes in, so users' text can't format anything.
"""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache

MAX_INCOMING = 2000

_UNWANTED = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
)
_MARKED = re.compile(
    r"\x02(?P<bold>[^\x03]*)\x03|\x04(?P<mono>[^\x05]*)\x05|\x06(?P<unix>\d+) (?P<when>[^\x07]*)\x07"
    r"|\x0e(?P<mention>[^\x0f]*)\x0f"
)
# WhatsApp can't escape its formatting or template braces, and Telegram links whatever follows / or @.
_MARKUP = re.compile(r"[*_~`{}]|(?<!\w)[/@]+")
_BLANKS = re.compile(r"[\s\u115f\u1160\u17b4\u17b5\u180e\u2800\u3164\uffa0]+")
_PHONE = re.compile(r"\+?\d(?:[\s().-]{0,2}\d){6,}")
_CARDS_OR_BETS = re.compile(r"(?:(?:[2-9]|[1-9]\d{0,3}0)(?: +|$))+")
_MAX_ACCENTS = 2


def clean(text: str) -> str:
    """Make a text safe to store, log and show: no control characters, direction controls or lone surrogates."""
    return _UNWANTED.sub("", text[:MAX_INCOMING]).strip()


def command_in(caption: str) -> str:
    """Return a picture's caption if it is a command. Any other words there are about the picture."""
    return caption if caption.startswith("/") else ""


def one_line(text: str, limit: int) -> str:
    """Make a person's words fit to appear inside the bot's own, on any platform."""
    kept, accents = [], 0
    for char in _BLANKS.sub(" ", _MARKUP.sub(" ", clean(text))):
        kind = unicodedata.category(char)
        accents = accents + 1 if kind in ("Mn", "Me") else 0
        if accents <= _MAX_ACCENTS and (kind != "Cf" or char in "\u200c\u200d"):
            kept.append(char)
    return shorten(" ".join("".join(kept).split()), limit)


def shorten(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"


def folded(text: str) -> str:
    """Put a text in lower case, with no accents, apostrophes or Arabic stretching, and all digits as 0 to 9."""
    if text.isascii():
        return text.lower().replace("'", "").replace("`", "")
    letters = (char for char in unicodedata.normalize("NFKD", text).casefold() if char not in "'’‘`\u0640")
    return "".join(str(unicodedata.decimal(char, char)) for char in letters if unicodedata.category(char) != "Mn")


def without_numbers(text: str) -> str:
    """Take out anything that could be a phone number or a platform's id."""
    return _PHONE.sub(lambda found: found[0] if _CARDS_OR_BETS.fullmatch(found[0]) else "[number]", text)


def bold(text: str) -> str:
    return f"\x02{text}\x03"


def mono(text: str) -> str:
    return f"\x04{text}\x05"


def mention(name: str) -> str:
    """Mark a name so that it notifies the person in `Outgoing.mentions`."""
    return f"\x0e{name}\x0f"


@lru_cache(maxsize=4096)
def from_tags(message: str) -> str:
    """Turn the tags that translators type into marks. It is only for the bot's own messages."""
    return re.sub(r"<(b|code)>(.*?)</\1>", lambda tag: (bold if tag[1] == "b" else mono)(tag[2]), message)


def countdown(until: float, otherwise: str) -> str:
    """Mark a time that the reader's app keeps up to date, where it can."""
    return f"\x06{int(until)} {otherwise}\x07"


def render(
    text: str,
    *,
    escape: Callable[[str], str] = str,
    bold: str = "{text}",
    mono: str = "{text}",
    countdown: str = "{text}",
    mention: str = "{text}",
) -> str:
    """Turn the marks into a platform's markup, by format strings (`countdown` also has `{unix}`). Marks don't nest."""
    parts, at = [], 0
    for found in _MARKED.finditer(text):
        kind = found.lastgroup or ""
        form = {"bold": bold, "mono": mono, "when": countdown, "mention": mention}[kind]
        parts += [escape(text[at : found.start()]), form.format(text=escape(found[kind]), unix=found["unix"])]
        at = found.end()
    return "".join([*parts, escape(text[at:])])


def pieces(text: str) -> list[tuple[str, str]]:
    """Split a text into pieces, each with its kind of mark: bold, mono or none."""
    found, at = [], 0
    for marked in _MARKED.finditer(text):
        kind = marked.lastgroup or ""
        found += [(text[at : marked.start()], ""), (marked[kind], kind if kind in ("bold", "mono") else "")]
        at = marked.end()
    return [piece for piece in [*found, (text[at:], "")] if piece[0]]


def length(text: str) -> int:
    """Measure a text in UTF-16 units, as the platforms do."""
    return len(text.encode("utf-16-le")) // 2
