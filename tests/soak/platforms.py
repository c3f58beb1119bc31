"""The stand-ins, made to retry as the real platforms do, to repeat and reorder, and to note acknowledgements."""

import json
import math
import re
import time
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import partial
from urllib.parse import parse_qsl

from tests.fakes.base import Traffic
from tests.fakes.cloud import FakeCloud
from tests.fakes.telegram import FakeTelegram
from tests.fakes.twilio import FakeTwilio

REPEATED, _HELD = 0.15, 0.05  # shares of the updates
_RETRY_EVERY = 0.5
_RETRIERS = 4
_NUMBER = re.compile(rb"4477009\d{5}")


@dataclass(eq=False)
class Taps:
    """All of one person's taps on one button, or one line that they type."""

    seen_at: float = 0
    sent: list[float] = field(default_factory=list)
    acknowledged: dict[object, float] = field(default_factory=dict)  # by the update's id
    refused: bool = False  # a page is told when it is too late
    in_group: bool = False  # the button was on a hand inside the group
    asked_again_at: float = 0  # when the prompt that a line answered came once more


class Platforms:
    def __init__(self, router, chores, dice, longest_delay):
        self._router, self._chores, self._dice, self._longest_delay = router, chores, dice, longest_delay
        self.taps = defaultdict(Taps)  # by the person's name and the button's data
        self._lines = {}  # the same for the latest line, by the name and the text
        self._taken = set()  # lines' update ids
        self.unruly = False
        self.mischief = Counter()
        self.telegram = _Telegram(time.time)
        self.telegram.patience = 0  # nobody waits for a toast
        self.telegram.updates.on_acknowledged = self._telegram_took
        self.telegram.updates.arrange = self._arrange
        self.cloud = _Cloud(router.fleet, self._cloud_took, official=False)
        self.twilio = _Twilio(router.fleet, self._twilio_took)
        self.cloud.public_url = self.twilio.public_url = router.url
        self.unmuted_at = {}  # by group
        router.hold = self._hold
        for _ in range(_RETRIERS):
            chores.every(_RETRY_EVERY, self.telegram.redeliver)
            for provider in (self.cloud, self.twilio):
                chores.every(_RETRY_EVERY, partial(provider.flush, "shuffled"))

    def __iter__(self):
        return iter((self.telegram, self.cloud, self.twilio))

    def env(self):
        return self.telegram.env() | self.cloud.env() | self.twilio.env() | {"PUBLIC_URL": self._router.url}

    def say(self, person, text, taps):
        """Types a line in private, and has its acknowledgement noted in `taps`."""
        self._lines[person.name, text] = taps
        person.say(text)

    def cut_off_whatsapp(self, *, api, webhooks):
        for provider in (self.cloud, self.twilio):
            provider.down, provider.webhooks_down = api, webhooks

    def mute(self, group, seconds):
        """The time runs from the first post that it refuses, since a mute that refused none would prove nothing."""

        def refuse(*where):
            del group.admit
            self._chores.soon(unmute, after=seconds)
            return group.admit(*where)

        def unmute():
            group.mutes_bot, self.unmuted_at[group] = False, time.time()

        group.admit, group.mutes_bot, self.unmuted_at[group] = refuse, True, math.inf

    def recover(self):
        """Returns how many bad answers were never given."""
        self.unruly = False
        return sum(platform.recover() for platform in self)

    def close(self):
        for platform in self:
            platform.close()

    def _telegram_took(self, update, chat_id):
        repeat = (self.telegram.updates.repeat, update, chat_id)
        if tap := update.get("callback_query"):
            self._took(self.taps[tap["from"]["first_name"], tap["data"]], update["update_id"], repeat)
        elif message := update.get("message"):
            self._took_line(message["from"]["first_name"], message.get("text"), update["update_id"], repeat)

    def _cloud_took(self, webhook):
        value = json.loads(webhook.body)["entry"][0]["changes"][0]["value"]
        for message in value.get("messages", ()):
            name, repeat = value["contacts"][0]["profile"]["name"], (self.cloud.update, webhook)
            if reply := message.get("interactive"):
                self._took(self.taps[name, reply[reply["type"]]["id"]], message["id"], repeat)
            else:
                self._took_line(name, message["text"]["body"], message["id"], repeat)

    def _twilio_took(self, webhook):
        form, repeat = dict(parse_qsl(webhook.body.decode())), (self.twilio.update, webhook)
        if data := form.get("ButtonPayload") or form.get("ListId"):
            self._took(self.taps[form["ProfileName"], data], form["MessageSid"], repeat)
        elif "Body" in form:
            self._took_line(form["ProfileName"], form["Body"], form["MessageSid"], repeat)

    def _took_line(self, name, text, update_id, repeat):
        taps = self._lines.get((name, text))
        if taps and update_id not in self._taken:  # a repeat says nothing of a later line with the same words
            self._taken.add(update_id)
            self._took(taps, update_id, repeat)

    def _took(self, taps, update_id, repeat):
        taps.acknowledged.setdefault(update_id, time.time())
        if self.unruly and self._dice.random() < REPEATED:
            self.mischief["repeated"] += 1
            self._chores.soon(*repeat, after=self._dice.uniform(0, self._longest_delay))

    def _hold(self):
        if not self.unruly or self._dice.random() >= _HELD:
            return 0
        self.mischief["reordered"] += 1
        return self._dice.uniform(0, self._longest_delay)

    def _arrange(self, batch):
        shuffled = self._dice.sample(batch, len(batch)) if self.unruly else batch
        self.mischief["reordered"] += sum(one is not other for one, other in zip(batch, shuffled, strict=True))
        return shuffled


class _Telegram(FakeTelegram):
    dropped = 0  # the most messages that it took without saying so

    def fail_next(self, method, how, times=1, **options):
        if how == "hangup":
            self.dropped += times
        super().fail_next(method, how, times, **options)


class _Provider:
    """For either of WhatsApp's: it notes acknowledgements, and counts what the operator would be billed for."""

    def __init__(self, fleet, took, **options):
        super().__init__(time.time, **options)
        self._fleet, self._took = fleet, took
        self.taken = self.dropped = 0
        self.tries = Counter()  # by chat

    def recover(self):
        with self.lock:
            return len(self._failures.pop("message", ()))

    def fail_next(self, how, **options):
        self.dropped += how == "hangup"
        super().fail_next(how, **options)

    def handle(self, request):
        """Notes in the traffic each message that didn't reach its phone."""
        number = _NUMBER.search(request.body)
        phone = number and self.phone_at(f"+{number[0].decode()}")
        before = phone and len(phone.messages)
        try:
            return super().handle(request)
        finally:
            if phone and len(phone.messages) == before:
                self.traffic.append(Traffic(time.time(), "lost", phone, ""))

    def post(self, webhook):
        if not self._fleet.listening:
            return 503  # as the router would say, but without taking the CPU from a copy that is starting
        status = super().post(webhook)
        if status == 200:
            self._took(webhook)
        return status

    def _obstacle(self, chat):
        self.tries[chat] += 1
        return super()._obstacle(chat)

    def _send(self, *message):
        answer = super()._send(*message)
        with self.lock:
            self.taken += 1
        return answer


class _Twilio(_Provider, FakeTwilio):
    pass


class _Cloud(_Provider, FakeCloud):
    def update(self, webhook):
        """Unlike Twilio, Meta keeps what people send until it is taken."""
        if self.post(webhook) != 200:
            self.queue(webhook)
