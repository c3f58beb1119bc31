"""The stand-ins, made to retry as the real platforms do, to repeat and reorder, and to note acknowledgements."""

import json
import time
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from tests.fakes.cloud import FakeCloud
from tests.fakes.telegram import FakeTelegram

_REPEATED, _HELD = 0.15, 0.05  # shares of the updates
_RETRY_EVERY = 0.5
_RETRIERS = 4


@dataclass
class Taps:
    """All of one person's taps on one button."""

    seen_at: float = 0
    sent: list[float] = field(default_factory=list)
    acknowledged: dict[object, float] = field(default_factory=dict)  # by the update's id


class Platforms:
    def __init__(self, router, chores, dice, longest_delay):
        self._router, self._chores, self._dice, self._longest_delay = router, chores, dice, longest_delay
        self.taps = defaultdict(Taps)  # by the person's name and the button's data
        self.unruly = False
        self.mischief = Counter()
        self.telegram = FakeTelegram(time.time)
        self.telegram.patience = 0  # nobody waits for a toast
        self.telegram.updates.on_acknowledged = self._telegram_took
        self.telegram.updates.arrange = self._arrange
        self.whatsapp = _RetryingCloud(self._whatsapp_took)
        self.whatsapp.public_url = router.url
        router.hold = self._hold
        for _ in range(_RETRIERS):
            chores.every(_RETRY_EVERY, self.telegram.redeliver)
            chores.every(_RETRY_EVERY, lambda: self.whatsapp.flush("shuffled"))

    def __iter__(self):
        return iter((self.telegram, self.whatsapp))

    def env(self):
        return self.telegram.env() | self.whatsapp.env() | {"PUBLIC_URL": self._router.url}

    def be_away(self, how):
        """As `FakeTelegram.down` takes it."""
        self.telegram.down = how
        self.whatsapp.down = self._router.cut_off = bool(how)

    def recover(self):
        """Returns how many bad answers were never given."""
        self.unruly = False
        return self.telegram.recover() + self.whatsapp.recover()

    def close(self):
        for platform in self:
            platform.close()

    def _telegram_took(self, update, chat_id):
        if tap := update.get("callback_query"):
            repeat = (self.telegram.updates.repeat, update, chat_id)
            self._took(tap["from"]["first_name"], tap["data"], update["update_id"], repeat)

    def _whatsapp_took(self, webhook):
        value = json.loads(webhook.body)["entry"][0]["changes"][0]["value"]
        for message in value.get("messages", ()):
            if reply := message.get("interactive"):
                name = value["contacts"][0]["profile"]["name"]
                self._took(name, reply[reply["type"]]["id"], message["id"], (self.whatsapp.update, webhook))

    def _took(self, name, data, update_id, repeat):
        self.taps[name, data].acknowledged.setdefault(update_id, time.time())
        if self.unruly and self._dice.random() < _REPEATED:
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


class _RetryingCloud(FakeCloud):
    def __init__(self, took):
        super().__init__(time.time, official=False)
        self._took = took

    def recover(self):
        with self.lock:
            return len(self._failures.pop("message", ()))

    def update(self, webhook):
        if self.post(webhook) != 200:
            self.queue(webhook)

    def post(self, webhook):
        status = super().post(webhook)
        if status == 200:
            self._took(webhook)
        return status
