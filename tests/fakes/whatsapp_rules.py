"""What WhatsApp accepts and how a phone shows it. The numbers are not imported, so that the bot's are checked."""

import re
from dataclasses import dataclass, field

from tests.fakes.base import Choice

WINDOW = 24 * 3600
SECONDS_PER_MESSAGE = 6
BURST = 45
PER_SECOND = 80
MAX_PICTURE = 5 * 1024 * 1024

_JPEG = b"\xff\xd8\xff"
_AS_READ = str.maketrans("’", "'", "\u200b\u2068\u2069")
_CODE = re.compile(r"```(.+?)```", re.DOTALL)
_BOLD, _ITALIC, _STRUCK = (re.compile(rf"(?<!\w){m}(?=\S)([^{m}\n]+)(?<=\S){m}(?!\w)") for m in (r"\*", "_", "~"))


class Rejected(Exception):
    def __init__(self, code, status=400):
        self.code = code
        self.status = status


@dataclass
class Option:
    id: str
    title: str
    description: str = ""

    @property
    def label(self):
        return self.description if self.description.startswith(self.title.split("…")[0]) else self.title


@dataclass
class Content:
    body: str
    options: list[Option] = field(default_factory=list)
    as_list: bool = False
    picture: bytes | None = None

    @property
    def text(self):
        return _BOLD.sub(r"\1", _CODE.sub(r"\1", self.body)).translate(_AS_READ)

    @property
    def rows(self):
        choices = [Choice(option.label.translate(_AS_READ), option.id) for option in self.options]
        return [[choice] for choice in choices] if self.as_list or not choices else [choices]

    def problem(self, max_body):
        """Why WhatsApp would refuse this, or None."""
        most, title = (10, 24) if self.as_list else (3, 20)
        options = self.options
        rules = {
            "an empty body": self.body.strip() or (self.picture and not options),
            "a body that is too long": size(self.body) <= (1024 if options or self.picture else max_body),
            "too many options": len(options) <= most,
            "an empty list": options or not self.as_list,
            "a list with a picture": not (self.as_list and self.picture),
            "a title that is empty or too long": all(0 < size(option.title) <= title for option in options),
            "a description that is too long": all(size(option.description) <= 72 for option in options),
            "an id that is empty or too long": all(0 < len(option.id) <= 200 for option in options),
            "a repeated title": len({option.title for option in options}) == len(options),
            "a repeated id": len({option.id for option in options}) == len(options),
            "a picture that is too big": len(self.picture or b"") <= MAX_PICTURE,
            "a picture that is not the JPEG it is sent as": not self.picture or self.picture.startswith(_JPEG),
        }
        return next((problem for problem, kept in rules.items() if not kept), None)

    def blemish(self):
        """What WhatsApp would deliver though the bot can't have meant it, or None."""
        if re.search(r"[\x00-\x08\x0b-\x1f]|\{\{", self.body + "".join(option.label for option in self.options)):
            return "a control character or template braces"
        if any(accident.search(_CODE.sub("", self.body)) for accident in (_ITALIC, _STRUCK)):
            return "text that formats itself"
        return None


def size(text):
    return len(text.encode("utf-16-le")) // 2


class Bucket:
    def __init__(self, every, burst):
        self._every = every
        self._burst = burst
        self._full_at = float("-inf")

    def take(self, now):
        full_at = max(self._full_at, now) + self._every
        if full_at - now > self._every * self._burst + 1e-3:
            return False
        self._full_at = full_at
        return True
