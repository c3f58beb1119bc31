"""What goes wrong, and when."""

import math
import resource
import time
from collections import Counter
from contextlib import suppress

from tests.processes import wait_for
from tests.soak.plan import ALWAYS_FAILS

_TELEGRAM = [("send", how) for how in (429, 500, "hang", "hangup")]
_OTHER_CALLS = [("answerCallbackQuery", 500), ("getUpdates", 500), ("getWebhookInfo", 500), ("deleteMessage", 429)]
_WHATSAPP = (429, 500, "hang", "hangup")
_METAS_OWN_FAILURE, _METAS_HOURLY_LIMIT = 131000, 80008
_BAD_ANSWERS_EVERY = 8  # seconds, on average
_AIMED = 0.2  # of the kills go for the copy that sends; the rest take any copy
_QUIET = 1 / 12  # of the outage, before and after it
_MUTED = 1 / 3  # of the outage
_ROOM_FOR_THE_LOG = 8000


class Faults:
    def __init__(self, plan, fleet, platforms, groups, database, dice, note):
        """`database` is PostgreSQL's server and the URL, or None. `note` is told of each fault as it comes."""
        self._plan, self._fleet, self._platforms, self._groups = plan, fleet, platforms, groups
        self._postgres, self._url = database or (None, None)
        self._dice, self._note = dice, note
        self.done = Counter()

    def run(self):
        plan, platforms = self._plan, self._platforms
        quiet, half = plan.away * _QUIET, plan.away / 2
        storm = max(0, plan.seconds - half - max(half, plan.deaf) - 2 * quiet) / 2
        platforms.unruly = True
        self._storm(
            storm, plan.kills // 2, math.ceil(storm / _BAD_ANSWERS_EVERY), self._mute, self._fleet.set_clock_back
        )
        # A restart excuses every running clock, so one near the outage would hide a timeout that it caused.
        wait_for(lambda: len(self._fleet.listening) == plan.copies, "every copy to be back", plan.patience)
        time.sleep(quiet)
        self._note("the outage begins")
        self._outage()
        self._note("the outage is over")
        time.sleep(quiet)
        platforms.cloud.fail_next(_METAS_HOURLY_LIMIT, on="account")
        self._storm(storm, plan.kills - plan.kills // 2, math.floor(storm / _BAD_ANSWERS_EVERY), self._refuse_writes)
        self.done["bad answers"] -= platforms.recover()

    def _outage(self):
        """All are away at first. Then WhatsApp takes messages again, but still sends no webhook."""
        plan, platforms, half = self._plan, self._platforms, self._plan.away / 2
        platforms.telegram.down = plan.away_as[0]
        platforms.cut_off_whatsapp(api=True, webhooks=True)
        time.sleep(half)
        platforms.telegram.down = plan.away_as[-1]
        platforms.cut_off_whatsapp(api=False, webhooks=plan.deaf > 0)
        time.sleep(half)
        platforms.telegram.down = False
        time.sleep(max(0, plan.deaf - half))
        platforms.cut_off_whatsapp(api=False, webhooks=False)

    def _storm(self, seconds, kills, bouts, *others):
        events = [self._kill] * kills + [self._answer_badly] * bouts + list(others)
        events += [self._restart_postgres] * bool(self._postgres)
        self._dice.shuffle(events)
        began = time.monotonic()
        for event, at in zip(events, sorted(self._dice.uniform(0, seconds) for _ in events), strict=True):
            time.sleep(max(0, began + at - time.monotonic()))
            event()
            self._note(f"done: {event.__name__.strip('_').replace('_', ' ')}")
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

    def _refuse_writes(self):
        """PostgreSQL turns read-only, as in a failover. SQLite's disk fills up."""
        seconds = self._plan.away / 6
        if self._postgres:
            self._postgres.set_read_only(self._url, True)
            time.sleep(seconds)
            self._postgres.set_read_only(self._url, False)
        else:
            [copy] = self._wait_for_a_copy()
            for most, lasts in [(len(copy.log) + _ROOM_FOR_THE_LOG, seconds), (resource.RLIM_INFINITY, 0)]:
                with suppress(ProcessLookupError):  # the fleet reports a death
                    resource.prlimit(copy.pid, resource.RLIMIT_FSIZE, (most, resource.RLIM_INFINITY))
                time.sleep(lasts)

    def _mute(self):
        for group in self._groups[::3]:
            self._platforms.mute(group, self._plan.away * _MUTED)
            self.done["groups muted"] += 1

    def _answer_badly(self):
        telegram, cloud, twilio = self._platforms
        most = max(1, self._plan.tables // 40)
        for method, how in [*_TELEGRAM, self._dice.choice(_OTHER_CALLS)]:
            times = self._dice.randint(1, most)
            telegram.fail_next(method, how, times, retry_after=self._dice.randint(1, most))
            self.done["bad answers"] += times
        for provider, late_error in [(cloud, _METAS_OWN_FAILURE), (twilio, ALWAYS_FAILS)]:
            provider.fail_next(self._dice.choice(_WHATSAPP))
            provider.fail_next(late_error, by_callback=True)
            self.done["bad answers"] += 2
