"""Players who type their moves, in their own language's words.

A line carries no stamp, so it is typed only once. If the bot says that it didn't play it, or asks again, or the line
doesn't get through, the player taps the button instead.
"""

import time
from collections.abc import Callable
from dataclasses import dataclass

from bot.commands import freshness
from bot.commands.parsing import parse
from bot.support.text import render
from tests.soak.languages import LANGUAGES, as_typed, plain
from tests.soak.platforms import Taps
from tests.soak.talk import OFFER

_TYPED = 0.7  # of the moves that can be
_REFUSALS = [
    plain(render(refusal.worded(locale).text))
    for refusal in (freshness.TOO_EARLY, freshness.MAYBE_LATE)
    for locale in LANGUAGES
]


@dataclass(eq=False)
class Line:
    person: object
    data: str  # of the button for the same move
    text: str
    taps: Taps
    due: float
    tap_instead: Callable[[], None]
    is_out: bool = False
    is_in_doubt: bool = False


class Typists:
    def __init__(self, plan, platforms, chores, dice):
        self._platforms, self._chores, self._dice = platforms, chores, dice
        self._patience = max(3, plan.pace / 4)
        self.lines = {}  # by the person and the button's data
        self.refusals = []  # who was told, and when
        self._open = {}  # each person's latest, until they tap instead

    def take_on(self, person, locale, data, due, tap_instead):
        """Decides whether this move will be typed."""
        if self._dice.random() < _TYPED and (text := as_typed(parse(data, tapped=True), locale)):
            line = Line(person, data, text, Taps(seen_at=time.time()), due, tap_instead)
            self._open[person] = self.lines[person, data] = line

    def hear(self, message):
        """Reads a message to a typist. One that WhatsApp lost may have been a refusal."""
        line = self._open.get(message.chat)
        is_typed = line and line.taps.sent and line.taps.sent[0] <= message.at
        if message.kind == "lost":
            is_refusal = is_typed
        else:
            is_refusal = message.kind == "send" and any(each in plain(message.text) for each in _REFUSALS)
        if is_refusal:
            self.refusals.append((message.chat.name, message.at))
        is_a_prompt = message.kind == "send" and not any(data.startswith(OFFER) for data in message.data)
        if is_typed and is_a_prompt and line.data in message.data:
            line.taps.asked_again_at, line.is_in_doubt = message.at, True
        elif is_typed and is_refusal:
            line.is_in_doubt = True

    def type(self, now):
        for person, line in list(self._open.items()):
            taps = line.taps
            if not taps.sent and line.due <= now:
                taps.sent.append(now)
                self._chores.soon(self._send, line)
            elif line.is_out and (line.is_in_doubt or (not taps.acknowledged and now > taps.sent[0] + self._patience)):
                del self._open[person]
                line.tap_instead()

    def _send(self, line):
        self._platforms.say(line.person, line.text, line.taps)
        line.is_out = True
