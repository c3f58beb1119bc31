"""Buttons and lists, which Twilio sends only from Content templates.

A template fixes the number of options and, since a variable can't hold a line break, the number of lines. All the rest
is variables, so there are at most 13 times `MAX_LINES` templates, each made when it is first needed.
"""

import re
import threading
from dataclasses import dataclass
from typing import Any

from bot.channels.base import Memory
from bot.channels.twilio.api import Api
from bot.channels.whatsapp.layout import Layout, list_button
from bot.channels.whatsapp.limits import TIMEOUT_SECONDS
from bot.messages import Fault, SendFailed
from bot.support.i18n import DEFAULT_LOCALE

MAX_LINES = 32

# Stands in for a blank line and breaks up a run of spaces: a variable may be neither empty nor hold five in a row.
_INVISIBLE = "\u200b"


@dataclass(frozen=True, slots=True)
class Shape:
    lines: int
    options: int
    as_list: bool
    locale: str = DEFAULT_LOCALE  # of a list's button

    @classmethod
    def of(cls, layout: Layout) -> "Shape":
        locale = layout.locale if layout.as_list else DEFAULT_LOCALE
        return cls(layout.body.count("\n") + 1, len(layout.options), layout.as_list, locale)

    @property
    def name(self) -> str:
        suffix = "" if self.locale == DEFAULT_LOCALE else f"_{self.locale.lower()}"
        return f"streetjack_{'list' if self.as_list else 'buttons'}_{self.options}_lines_{self.lines}{suffix}"

    def definition(self) -> dict[str, Any]:
        fields = ("id", "item", "description") if self.as_list else ("id", "title")
        count = self.lines + self.options * len(fields)
        slots = (f"{{{{{number}}}}}" for number in range(1, count + 1))
        body = "\n".join(next(slots) for _ in range(self.lines))
        options = [{field: next(slots) for field in fields} for _ in range(self.options)]
        if self.as_list:
            types = {"twilio/list-picker": {"body": body, "button": list_button(self.locale), "items": options}}
        else:
            actions = [{"type": "QUICK_REPLY", **option} for option in options]
            types = {"twilio/quick-reply": {"body": body, "actions": actions}}
        samples = {str(number): f"sample {number}" for number in range(1, count + 1)}
        return {"friendly_name": self.name, "language": "en", "variables": samples, "types": types}


def variables(layout: Layout) -> dict[str, str]:
    """Return a template's variables, numbered in the order of `Shape.definition`."""
    values = [_shown(line) for line in layout.body.split("\n")]
    for option in layout.options:
        values += [option.data, _shown(option.title), *([_shown(option.description)] if layout.as_list else [])]
    return {str(number): value for number, value in enumerate(values, 1)}


def _shown(text: str) -> str:
    """Make a text fit to be a variable. Twilio is reported to refuse one that holds a straight apostrophe."""
    return re.sub(r" {4}(?= )", rf"\g<0>{_INVISIBLE}", text).replace("'", "’") or _INVISIBLE


class Templates:
    def __init__(self, api: Api, memory: Memory, account_sid: str) -> None:
        self._api = api
        self._memory = memory
        self._account_sid = account_sid
        self._locks: dict[Shape, threading.Lock] = {}

    def sid(self, shape: Shape, gone: str = "") -> str:
        """Return the id of the shape's template, made now if there is none or if it is the one that is `gone`."""
        if known := self._known(shape, gone):
            return known
        lock = self._locks.setdefault(shape, threading.Lock())
        if not lock.acquire(timeout=TIMEOUT_SECONDS):
            raise SendFailed(Fault.DOWN, "still waiting for a template")
        try:
            return self._known(shape, gone) or self._create(shape)
        finally:
            lock.release()

    def _known(self, shape: Shape, gone: str) -> str:
        sid = (self._memory.get(self._key(shape)) or b"").decode()
        return "" if sid == gone else sid

    def _create(self, shape: Shape) -> str:
        try:
            sid = self._api.create_template(shape.definition())
        except SendFailed as failure:
            if failure.fault is Fault.UNCLEAR:  # only about the template: the message has not been sent
                raise SendFailed(Fault.DOWN, "no answer from Twilio about a template") from None
            raise
        self._memory.put(self._key(shape), sid.encode())
        return sid

    def _key(self, shape: Shape) -> str:
        return f"template:{self._account_sid}:{shape.name}"
