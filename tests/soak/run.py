"""One soak from start to finish."""

import random
import subprocess
import time
from collections import Counter
from contextlib import ExitStack, closing, suppress

from bot.billing.bill import UNSEATED, unseated_share
from bot.channels.telegram.webhook import secret_for
from bot.delivery.budget import AT_ONCE
from bot.table.chips import day_of
from storage import heartbeats, spending
from storage.database import Database
from tests.fakes import cloud, twilio
from tests.postgres import Postgres, programs
from tests.processes import Processes, wait_for
from tests.soak import checks, evidence, parties
from tests.soak.chores import Chores
from tests.soak.crowd import Crowd
from tests.soak.faults import Faults
from tests.soak.fleet import Fleet, Router
from tests.soak.moves import match
from tests.soak.nights import Night
from tests.soak.pages import Page
from tests.soak.platforms import Platforms
from tests.soak.seating import Seating

_MESSAGES_A_SEAT = 120  # of the daily limit: what the bot sets aside for a round, and enough to spend on two more
_ROUNDS_LAST = 100  # seconds for those; a longer run gets a higher limit
_STRANGERS_ANSWERED = 100  # at most; the soak spends the rest of their share for them
_LOOK_EVERY, _TELL_EVERY = 1.0, 15.0
_ANSWERS_TAKE = 60  # seconds at most: after a restart, a phone on WhatsApp gets only one message in six
_LOOKING = 0.15  # the most of its time that the soak spends on reading the evidence while the bot runs


def soak(plan, folder, tell=lambda news: None):
    """Returns the `Evidence`. The logs and the database go in `folder`."""
    began = time.monotonic()
    with ExitStack() as stack:
        run = _Run(plan, folder, stack, tell)
        run.seat()
        tell(f"{plan.tables} tables are dealt; the faults begin")
        faults_at = time.time()
        done = run.do_harm()
        tell("the faults have stopped")
        run.recover()
        recovered_at = time.time()
        tell("the day's paid messages are about to run out")
        run.spend_the_day()
        tell("stopping the bot, and reading the evidence")
        found = run.finish()
    found.figures = {"tables": plan.tables, **done, **run.figures(found)} | {
        "seconds of faults": round(found.calm_at - faults_at),
        "seconds until every table had moved on": round(recovered_at - found.calm_at),
        "seconds in all": round(time.monotonic() - began),
    }
    return found


class _Run:
    def __init__(self, plan, folder, stack, tell):
        self._plan, self._folder, self._tell = plan, folder, tell
        self._pages, self._strangers, self._timeline = [], [], []
        self._restarts = self._padding = self._unseated_padding = self._look_took = 0
        self._waiting_on, self._calm_at = [], None
        self._cpu_before = time.process_time()
        self._postgres = stack.enter_context(closing(Postgres(durable=True))) if plan.database == "postgres" else None
        self._url = self._postgres.new_database() if self._postgres else f"sqlite:///{folder / 'soak.db'}"
        if self._postgres:
            stack.callback(self._dump)
        self._processes = Processes(folder, DATABASE_URL=self._url, TURN_SECONDS=str(plan.turn_seconds))
        self._fleet, self._chores = Fleet(self._processes, plan.copies), Chores()
        self._router = stack.enter_context(closing(Router(self._fleet)))
        self._platforms = Platforms(self._router, self._chores, self._dice("updates"), plan.pace / 20)
        stack.callback(self._platforms.close)
        self._parties = parties.gather(plan, self._platforms, self._fleet)
        self._crowd = Crowd(plan, self._parties, self._platforms, self._chores, self._dice("players"))
        on_whatsapp = sum(len(party.on_whatsapp) for party in self._parties)
        self._limit = round(_MESSAGES_A_SEAT * on_whatsapp * max(1, plan.seconds / _ROUNDS_LAST))
        self._most_strangers = 2 * min(unseated_share(self._limit), _STRANGERS_ANSWERED)
        own = {"TELEGRAM_POLLING": str(int(plan.polling)), "WHATSAPP_DAILY_LIMIT": str(self._limit)}
        self._processes.env |= self._platforms.env() | own
        stack.enter_context(self._processes)
        stack.callback(self._chores.close)  # first, or it would start what has just been killed
        stack.callback(self._close_pages)

    def _dice(self, purpose):
        return random.Random(f"{self._plan.seed} {purpose}")

    def _dump(self):
        subprocess.run([programs() / "pg_dump", "--file", self._folder / "soak.sql", self._url], check=False)

    def _note(self, fault):
        self._timeline.append((time.time(), f"== {fault}"))

    def _tell_progress(self):
        taps = [*self._platforms.taps.copy().values()]
        taps += [each for page in self._pages for each in page.taps.copy().values()]
        counts = {
            "processes started": len(self._processes.started),
            "taps acknowledged": sum(bool(each.acknowledged) for each in taps),
            "Telegram messages": sum(each.kind in ("send", "edit") for each in self._platforms.telegram.traffic),
            "updates waiting": len(self._platforms.telegram.updates.pending()),
            "seconds of the soak's own CPU": round(time.process_time() - self._cpu_before),
        }
        news = ", ".join(f"{number:,} {name}" for name, number in counts.items())
        if left := self._waiting_on:
            news += f"; waiting on {len(left)}, such as {left[0]}"
        self._tell(news)
        for crash in self._chores.crashes[:1]:
            self._tell(f"the soak itself has crashed: {crash}")

    def seat(self):
        plan, fleet, updates = self._plan, self._fleet, self._platforms.telegram.updates
        self._chores.every(0.05, fleet.tend)
        self._chores.every(_TELL_EVERY, self._tell_progress)
        wait_for(lambda: fleet.listening and (updates.url or updates.polls), "the bot to start", plan.patience)
        seating = Seating(plan, self._parties, self._platforms, fleet)
        seating.seat(self._tell)
        self._chores.every(0.05, self._crowd.play)
        for party in self._parties:
            for reader in dict.fromkeys([*party.tokens, *(guest.name for guest in party.guests)]):
                self._pages.append(Page(party, reader, plan, fleet, self._crowd, self._dice(len(self._pages))))
                self._chores.apart(self._pages[-1].run)
        wait_for(lambda: self._crowd.has_every_hand, "the hands in the groups", plan.patience)
        self._tell("dealing")
        seating.deal()
        # The wait that follows lasts minutes, so it has to run alongside the faults.
        wait_for(self._has_given_up, "the bot to give up on the phone that always fails", plan.patience)

    def _has_given_up(self):
        time.sleep(_LOOK_EVERY)
        lost = [party for party in self._parties if party.out_of_reach]
        return evidence.read_database(self._url, lost, self._limit).stories[0].given_up

    def do_harm(self):
        plan = self._plan
        self._unseated_padding = self._pad(UNSEATED, unseated_share(self._limit), _STRANGERS_ANSWERED)
        self._chores.every(plan.seconds / self._most_strangers, self._write_as_a_stranger)
        self._crowd.talk.begin(self._parties)
        for party in (each for each in self._parties if "night" in each.has):
            self._chores.every(1, Night(party, plan, self._url, self._fleet, self._chores, self._dice(party.code)).tend)
        groups = [party.group for party in self._parties if party.group and party.game == "street"]
        database = self._postgres and (self._postgres, self._url)
        faults = Faults(plan, self._fleet, self._platforms, groups, database, self._dice("faults"), self._note)
        faults.run()
        self._note("the faults have stopped")
        self._calm_at = time.time()
        self._restarts = faults.done["kills of the sender"] + faults.done["PostgreSQL restarts"]
        return faults.done

    def _write_as_a_stranger(self):
        if len(self._strangers) < self._most_strangers:
            provider = (self._platforms.cloud, self._platforms.twilio)[len(self._strangers) % 2]
            self._strangers.append(provider.person("Stranger"))
            self._chores.soon(self._strangers[-1].say, "/chips")

    def recover(self):
        """Waits for every table to move on, and then for the answers to what was typed. The checks say what didn't."""
        with suppress(AssertionError):
            wait_for(self._has_recovered, "every table to move on", self._plan.patience)
        self._crowd.is_typing, self._waiting_on = False, []
        self._crowd.talk.stop()
        for party in self._parties:
            party.is_awaited = False
        with suppress(AssertionError):
            wait_for(self._has_answered_every_line, "the answers to typed moves", _ANSWERS_TAKE)

    def _has_recovered(self):
        time.sleep(max(_LOOK_EVERY, self._look_took / _LOOKING))
        began = time.thread_time()
        found = self._evidence()
        missing = checks.never_played(found)
        for party, story in zip(self._parties, found.stories, strict=True):
            party.moved_on = not checks.is_stuck(story, found)  # then it slows down, to leave room for the rest
            party.is_awaited = bool(story.meant & missing)
        self._waiting_on = [fault for check in checks.OF_RECOVERY for fault in check(found)]
        self._look_took = time.thread_time() - began
        return not self._waiting_on

    def _has_answered_every_line(self):
        if any(match(story).unanswered for story in self._evidence().stories if "typed" in story.has):
            time.sleep(max(_LOOK_EVERY, self._look_took / _LOOKING))
            return False
        return True

    def _pad(self, account, limit, short_by):
        """Moves an account's count for the day, and the total, up to so many short of its limit. Returns how far."""

        def pad(db):
            today = day_of(heartbeats.latest(db))
            spending.lock(db, today)
            padding = max(0, limit - short_by - spending.of(db, today, [account])[account])
            spending.add(db, today, [account], padding)
            return padding

        with closing(Database(self._url)) as database:
            padding = database.write(pad)
        self._padding += padding
        return padding

    def spend_the_day(self):
        """The count is moved up to a few short of the limit, and then twice as many people ask for an answer."""
        askers = [each for party in self._parties if not party.out_of_reach for each in party.on_whatsapp]

        def is_spent(db):
            return spending.of(db, day_of(heartbeats.latest(db)), [spending.TOTAL])[spending.TOTAL] >= self._limit

        self._note("the day's paid messages run out")
        self._pad(spending.TOTAL, self._limit, len(askers) // 2)
        for person in askers:
            self._chores.soon(person.say, "/chips")
        with closing(Database(self._url)) as database, suppress(AssertionError):  # the bill's check says so
            wait_for(lambda: database.read(is_spent), "the limit to be reached", self._plan.patience)
        time.sleep(self._plan.spent)

    def _evidence(self):
        """All but the views' texts, which are slow to read."""
        found = evidence.read_database(self._url, self._parties, self._limit)
        found.calm_at, found.ended_at, found.is_brief = self._calm_at, time.time(), self._plan.is_brief
        found.restarts, found.dropped = self._restarts, self._platforms.telegram.dropped
        found.bill.padding, found.bill.unseated_padding = self._padding, self._unseated_padding
        evidence.add_taps(found.stories, self._platforms, self._pages, self._crowd)
        evidence.add_messages(found.stories, self._parties, self._platforms)
        evidence.add_streams(found.stories, self._pages)
        return found

    def _close_pages(self):
        for page in self._pages:
            page.close()

    def finish(self):
        platforms, guests = self._platforms, [guest for party in self._parties for guest in party.guests]
        self._fleet.stop()  # with the pages' streams still open
        self._close_pages()
        self._chores.close()
        found = self._evidence()
        evidence.add_views(found.stories, self._pages)
        found.bill.taken = platforms.cloud.taken + platforms.twilio.taken
        cut_short = 2 * AT_ONCE * self._restarts
        found.bill.in_doubt = platforms.cloud.dropped + platforms.twilio.dropped + cut_short
        found.bill.to_strangers = sum(len(each.messages) for each in self._strangers)
        found.timeline = self._timeline
        found.logs = [process.log for process in self._processes.started]
        found.secrets = [platforms.telegram.token.partition(":")[2], secret_for(platforms.telegram.token)]
        found.secrets += [cloud.TOKEN, cloud.APP_SECRET, cloud.VERIFY_TOKEN, twilio.AUTH_TOKEN]
        found.secrets += [token for party in self._parties for token in party.owners]
        found.secrets += [guest.key for guest in guests]
        found.mishaps = [*self._fleet.mishaps, *self._chores.crashes]
        found.mishaps += [each for platform in platforms for each in platform.violations]
        found.mishaps += [each for source in [*self._pages, *guests] for each in source.mishaps]
        found.mishaps += [f"a webhook was answered {each}" for each in self._router.statuses if each not in (200, 503)]
        return found

    def figures(self, found):
        buttons = [button for story in found.stories for button in story.buttons]
        rounds = [dealt for story in found.stories for dealt in story.rounds]
        delivered = Counter(each.on_page for story in found.stories for each in story.delivered)
        return {
            "players": sum(len(story.people) for story in found.stories),
            "guests": sum(len(party.guests) for party in self._parties),
            "pages": len(self._pages),
            **sum((page.counts for page in self._pages), Counter()),
            **{f"updates {how}": number for how, number in self._platforms.mischief.items()},
            "webhooks answered 503": self._router.statuses[503],
            "taps acknowledged in chats": sum(len(each.acknowledged) for each in buttons if not each.on_page),
            "moves acknowledged on pages": sum(len(each.acknowledged) for each in buttons if each.on_page),
            "of those in chats, typed moves": sum(len(each.acknowledged) for each in buttons if each.typed),
            "typed moves that may have been refused": sum(len(story.refusals) for story in found.stories),
            **dict(sorted(checks.kinds_of_play(found).items())),
            "moves recorded": sum(len(dealt.record["moves"]) for dealt in rounds),
            "rounds finished": sum(dealt.kept for dealt in rounds),
            "tournaments finished": sum(story.crowned for story in found.stories),
            "messages checked": delivered[False],
            "views checked": delivered[True],
            "paid messages taken": found.bill.taken,
            "paid messages counted": found.bill.counted,
            "paid messages allowed": found.bill.limit,
            "paid messages to the phone that always fails": sum(story.tries for story in found.stories),
            "answers to strangers": found.bill.to_strangers,
            "answers to strangers allowed": unseated_share(found.bill.limit) - found.bill.unseated_padding,
            "sends over a platform's rate": sum(platform.throttled for platform in self._platforms),
            "seconds of the soak's own CPU": round(time.process_time() - self._cpu_before),
            "seconds that a tap waited for the soak itself, at most": round(self._chores.longest_wait),
        }
