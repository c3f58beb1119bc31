"""What goes wrong, and when."""

import math
import time
from collections import Counter

from tests.processes import wait_for

_TELEGRAM = [("send", how) for how in (429, 500, "hang", "hangup")]
_OTHER_CALLS = [("answerCallbackQuery", 500), ("getUpdates", 500), ("getWebhookInfo", 500), ("deleteMessage", 429)]
_WHATSAPP = (429, 500, "hang", "hangup")
_BAD_ANSWERS_EVERY = 8  # seconds, on average
_AIMED = 0.2  # of the kills go for the copy that sends; the rest take any copy
_QUIET = 1 / 12  # of the outage, before and after it


class Faults:
    def __init__(self, plan, fleet, platforms, postgres, dice):
        self._plan, self._fleet, self._platforms, self._postgres, self._dice = plan, fleet, platforms, postgres, dice
        self.done = Counter()

    def run(self):
        plan, platforms = self._plan, self._platforms
        quiet = plan.away * _QUIET
        storm = max(0, plan.seconds - plan.away - 2 * quiet) / 2
        platforms.unruly = True
        self._storm(storm, plan.kills // 2, math.ceil(storm / _BAD_ANSWERS_EVERY))
        # A restart excuses every running clock, so one near the outage would hide a timeout that it caused.
        wait_for(lambda: len(self._fleet.listening) == plan.copies, "every copy to be back", plan.patience)
        time.sleep(quiet)
        for how in plan.away_as:
            platforms.be_away(how)
            time.sleep(plan.away / len(plan.away_as))
        platforms.be_away(False)
        time.sleep(quiet)
        self._storm(storm, plan.kills - plan.kills // 2, math.floor(storm / _BAD_ANSWERS_EVERY))
        self.done["bad answers"] -= platforms.recover()

    def _storm(self, seconds, kills, bouts):
        events = [self._kill] * kills + [self._answer_badly] * bouts
        events += [self._restart_postgres] * bool(self._postgres)
        self._dice.shuffle(events)
        began = time.monotonic()
        for event, at in zip(events, sorted(self._dice.uniform(0, seconds) for _ in events), strict=True):
            time.sleep(max(0, began + at - time.monotonic()))
            event()
        time.sleep(max(0, began + seconds - time.monotonic()))

    def _wait_for_a_copy(self):
        return wait_for(lambda: self._fleet.listening, "a copy to listen", self._plan.patience)

    def _kill(self):
        if not self._fleet.listening:
            self._wait_for_a_copy()
            # Or a lone copy that is behind the schedule would only ever die before it had sent anything.
            time.sleep(self._dice.uniform(0, min(4, self._plan.away / 8)))
        leaders = self._fleet.leaders if self._postgres else self._fleet.listening
        victim = self._dice.choice((self._dice.random() < _AIMED and leaders) or self._wait_for_a_copy())
        self._fleet.kill(victim)
        self.done["kills"] += 1
        self.done["kills of the sender"] += victim in leaders

    def _restart_postgres(self):
        self._postgres.stop("immediate")  # as in a crash
        time.sleep(self._dice.uniform(0, self._plan.away / 12))
        self._postgres.start()
        self.done["PostgreSQL restarts"] += 1

    def _answer_badly(self):
        telegram, whatsapp = self._platforms
        most = max(1, self._plan.tables // 40)
        for method, how in [*_TELEGRAM, self._dice.choice(_OTHER_CALLS)]:
            times = self._dice.randint(1, most)
            telegram.fail_next(method, how, times, retry_after=self._dice.randint(1, most))
            self.done["bad answers"] += times
        whatsapp.fail_next(self._dice.choice(_WHATSAPP))
        self.done["bad answers"] += 1
