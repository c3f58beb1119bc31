"""Pretend players, who choose from what their phones and pages show. They go by buttons' data, not by wording."""

import re
import time
from functools import partial
from queue import SimpleQueue

from tests.players import hand_in
from tests.soak.languages import plain
from tests.soak.plan import CHIP
from tests.soak.talk import OFFER, Talk
from tests.soak.typists import Typists

MOVES = ("run", "draw", "end", "suit")
DECISIONS = ("hit", "stand", "double", "split", "insure", "decline")
# In shares of the plan's pace. Tables that are unhurried leave Telegram's rate some room for boards and talk.
_HURRIED, _THINKING, _UNHURRIED = (0.005, 0.02), (0.02, 0.25), (0.4, 0.5)
MID_TURN = re.compile(r"\.\d+\.(?!0$)\d+[nd]*$")  # how such a stamp ends. One clock covers a whole turn
_TAP_AGAIN, _LONGEST_BETWEEN_TAPS = 0.25, 0.75
# Telegram keeps a tap for 150 seconds, so more than two at a time would only swamp a bot that is catching up.
_TAPS_AT_A_TIME, _TAP_KEPT = 2, 120
_ASK_FOR_A_HAND_EVERY = 11  # seconds; the bot ignores anything sooner


class Crowd:
    def __init__(self, plan, parties, platforms, chores, dice):
        self._plan, self._platforms, self._chores, self._dice = plan, platforms, chores, dice
        self._party_of = {person.name: party for party in parties for person in party.people}
        self.typists, self.talk = Typists(plan, platforms, chores, dice), Talk(plan, dice)
        self.is_typing = True
        self._read = dict.fromkeys(platforms, 0)
        self._offers = SimpleQueue()
        self._intents = {}  # by `Taps`: how to tap, whether the platform keeps a tap, and when
        self._invitations = set()
        self._without_a_hand = {person: 0 for party in parties for person in party.at("h")}  # and when they last asked
        self._looking_in_group = set()

    @property
    def has_every_hand(self):
        return not self._without_a_hand

    def offer(self, name, taps, tap, *, at_once=False, is_kept=False, is_mid_turn=False):
        """Someone has seen a button that they mean to tap. From any thread."""
        if not taps.seen_at:
            taps.seen_at = time.time()
            self._offers.put((taps, tap, is_kept, 0 if at_once else self._after_thinking(name, is_mid_turn)))

    def play(self):
        now = time.time()
        for platform, read in self._read.items():
            news = platform.traffic[read:]
            self._read[platform] += len(news)
            for person, chat in dict.fromkeys(filter(None, map(self._notice, news))):
                self._look(self._party_of[person.name], person, chat)
        self.typists.type(now)
        self._ask_for_hands(now)
        while not self._offers.empty():
            taps, *intent = self._offers.get()
            self._intents[taps] = intent
        for taps, (tap, is_kept, due) in list(self._intents.items()):
            # Tapping again after an acknowledgement would paper over a lost move.
            if taps.acknowledged or taps.refused:
                del self._intents[taps]
            elif due <= now:
                taps.sent.append(now)
                wait = min(_TAP_AGAIN * len(taps.sent), _LONGEST_BETWEEN_TAPS) * self._plan.pace
                if is_kept and len(taps.sent) % _TAPS_AT_A_TIME == 0:
                    wait = _TAP_KEPT
                self._intents[taps] = tap, is_kept, now + wait
                self._chores.soon(tap)

    def _after_thinking(self, name, is_mid_turn):
        party = self._party_of[name]
        # A tournament is hurried, or none would reach its prize within a run.
        if party.game == "tournament" or party.is_awaited or is_mid_turn:
            shares = _HURRIED
        else:
            shares = _UNHURRIED if party.moved_on else _THINKING
        return time.time() + self._dice.uniform(*shares) * self._plan.pace

    def _notice(self, message):
        """Returns the person and the chat, if this makes someone look at it."""
        chat = message.chat
        person = getattr(chat, "reader", chat)
        party = self._party_of.get(person.title)
        if not party or person is party.sleeper:
            return None
        if person in party.typists:
            self.typists.hear(message)
        if message.kind not in ("send", "edit"):
            return None
        if chat is not person:
            self._looking_in_group.add(person)
            if message.kind == "edit":
                self._without_a_hand.pop(person, None)
        elif message.kind == "send" and any(data.startswith(MOVES) for data in message.data):
            self._looking_in_group.discard(person)
            if person in party.at("h"):
                self._without_a_hand.setdefault(person, 0)
        elif message.kind == "edit" and person in self._looking_in_group and not _is_mid_turn(message):
            return None  # an edit makes no sound, so they see only one that follows their own tap
        if "talk" in party.has:
            self._chat(party, person, message)
        return person, chat

    def _ask_for_hands(self, now):
        """Someone who plays in the group taps My hand at first, and whenever their turn has come in private."""
        for person, asked_at in self._without_a_hand.items():
            group = self._party_of[person.name].group
            if now - asked_at > _ASK_FOR_A_HAND_EVERY and (shown := _newest_with(group, "hand|")):
                self._without_a_hand[person] = now
                for choice in _offered(shown, "hand|"):
                    self._chores.soon(person.press, shown, choice)

    def _chat(self, party, person, message):
        if any(data.startswith(OFFER) for data in message.data):
            self.talk.note_held(person.name)
            # Only the host ever says yes, so that nobody else's line has an excuse for getting out.
            if person is party.people[0] and (shown := _newest_with(person, OFFER)):
                for choice in _offered(shown, OFFER):
                    taps = self._platforms.taps[person.name, choice.data]
                    self.offer(person.name, taps, partial(person.press, shown, choice))
        hand = [card.name for card in hand_in(plain(message.text))]
        if person in party.at("tmw") and (remark := self.talk.next_remark(party, person.name, hand)):
            self._chores.soon(self._platforms.say, person, remark.text, remark)

    def _look(self, party, person, chat):
        for shown, choice in (_classic if party.game == "classic" else _street)(chat, self._dice):
            key = person.name, choice.data
            if choice.data.startswith("rematch"):
                if party.sleeper or party.out_of_reach:
                    continue
                if (chat, shown.id) not in self._invitations:
                    self._invitations.add((chat, shown.id))
                    self._platforms.taps.pop(key, None)  # an earlier yes may have lapsed
            is_new, taps = key not in self._platforms.taps, self._platforms.taps[key]
            press = partial(person.press, shown, choice)
            is_kept, is_mid_turn = person not in party.on_whatsapp, bool(MID_TURN.search(choice.data))
            tap = partial(self.offer, person.name, taps, press, is_kept=is_kept, is_mid_turn=is_mid_turn)
            if is_new:
                taps.in_group = chat is not person
            if is_new and self.is_typing and person in party.typists:
                due = self._after_thinking(person.name, is_mid_turn)
                self.typists.take_on(person, party.locales[person.name], choice.data, due, partial(tap, at_once=True))
            if (person, choice.data) not in self.typists.lines:
                tap()


def _is_mid_turn(message):
    return any(map(MID_TURN.search, message.data))


def _offered(shown, *commands):
    return [choice for choice in shown.buttons if choice.data.startswith(commands)]


def _newest_with(chat, *commands):
    return next((shown for shown in chat.messages[::-1] if _offered(shown, *commands)), None)


def _street(chat, _):
    # The answer to talk may offer to play the card that it named, which is no prompt.
    shown = next((each for each in chat.messages[::-1] if _offered(each, *MOVES) and not _offered(each, OFFER)), None)
    if shown and (moves := _offered(shown, *MOVES)):
        # The first is the best, and it may be followed by its twin that calls Last Card.
        twin = len(moves) > 1 and moves[1].data.replace("!", "").replace(" last", "") == moves[0].data
        yield shown, moves[twin]
    if shown := _newest_with(chat, "rematch"):
        yield from ((shown, each) for each in _offered(shown, "rematch") if not each.data.startswith("rematch no"))


def _classic(chat, dice):
    bet = f"bet add {CHIP}|"
    shown = _newest_with(chat, *DECISIONS, "deal", bet)
    if shown and (moves := _offered(shown, *DECISIONS) or _offered(shown, "deal") or _offered(shown, bet)):
        yield shown, dice.choice(moves)
