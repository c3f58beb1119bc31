"""What players say to their tables. Each line begins with a word of its own, so that it can be followed."""

import re
import time
from collections import defaultdict
from dataclasses import dataclass
from itertools import count

from bot.talk.commands import SAYS_AT_ONCE
from engine.cards import card
from tests.soak.languages import LANGUAGES, in_words
from tests.soak.platforms import Taps

OFFER = "say #h"  # begins the button that passes on a line that was held back
MARKER = re.compile(r"zumzum[bfglmnpvxz]+")
_LETTERS = str.maketrans("0123456789", "bfglmnpvxz")  # a digit could be a card


@dataclass(eq=False)
class Remark(Taps):
    who: str = ""
    marker: str = ""
    text: str = ""
    card: str = ""  # the hidden one that it names
    is_within_limit: bool = True  # so the bot has no reason to refuse it
    was_held: bool = False


class Talk:
    def __init__(self, plan, dice):
        self._plan, self._dice, self._serials = plan, dice, count(10_000)
        self.remarks = defaultdict(list)  # by name
        self._due = {}  # by name: the times of their lines to come

    def begin(self, parties):
        for person in (person for party in parties if "talk" in party.has for person in party.people):
            times = (time.time() + self._dice.uniform(0, self._plan.seconds) for _ in range(SAYS_AT_ONCE))
            self._due[person.name] = sorted(times)

    def stop(self):
        self._due = {}

    def next_remark(self, party, name, hand):
        """Returns what someone who is looking at this hand says now, if anything. Every other line names a card.

        After the faults they go on talking only while the run is waiting for their table.
        """
        due, said, now = self._due.get(name), self.remarks[name], time.time()
        if due is None or not hand:
            return None
        if due and due[0] <= now:
            del due[0]
        elif due or not party.is_awaited or now < said[-1].sent[0] + 2 * self._plan.pace:
            return None
        locale, marker = party.locales[name], "zumzum" + str(next(self._serials)).translate(_LETTERS)
        named = "" if len(said) % 2 else self._dice.choice(hand)
        words = LANGUAGES[locale]
        text = words.holding.format(card=in_words(card(named), locale)) if named else words.chatter
        about = {"who": name, "marker": marker, "text": f"{marker} {text}", "card": named}
        said.append(Remark(sent=[now], **about, is_within_limit=len(said) < SAYS_AT_ONCE))
        return said[-1]

    def note_held(self, name):
        if remark := next((each for each in self.remarks[name][::-1] if each.card), None):
            remark.was_held = True
