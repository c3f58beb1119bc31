"""One soak from start to finish."""

import random
import time
from collections import Counter
from contextlib import ExitStack, closing, suppress

from bot.billing.bill import unseated_share
from bot.channels.telegram.webhook import secret_for
from bot.delivery.budget import AT_ONCE
from bot.table.chips import day_of
from storage import heartbeats, spending
from storage.database import Database
from tests.fakes import cloud, twilio
from tests.postgres import Postgres
from tests.processes import Processes, wait_for
from tests.soak import checks, evidence, parties
from tests.soak.chores import Chores
from tests.soak.crowd import Crowd
from tests.soak.faults import Faults
from tests.soak.fleet import Fleet, Router
from tests.soak.pages import Page
from tests.soak.platforms import Platforms

_MESSAGES_A_SEAT = 120  # of the daily limit: what the bot sets aside for a round, and enough to spend on two more
_LOOK_EVERY, _TELL_EVERY = 2.0, 15.0


def soak(plan, folder, tell=lambda news: None):
    """Returns the `Evidence`. The logs and any SQLite file go in `folder`."""
    began = time.monotonic()
    with ExitStack() as stack:
        run = _Run(plan, folder, stack)
        run.seat()
        tell(f"{plan.tables} tables are seated; the faults begin")
        faults_at = time.time()
        done = run.do_harm()
        tell("the faults have stopped")
        with suppress(AssertionError):  # the checks say what is stuck
            wait_for(lambda: run.has_recovered(tell), "every table to move on", plan.patience)
        recovered_at = time.time()
        tell("the day's paid messages are about to run out")
        run.spend_the_day()
        found = run.finish()
    found.figures = {"tables": plan.tables, **done, **run.figures(found)} | {
        "seconds of faults": round(found.calm_at - faults_at),
        "seconds until every table had moved on": round(recovered_at - found.calm_at),
        "seconds in all": round(time.monotonic() - began),
    }
    return found


class _Run:
    def __init__(self, plan, folder, stack):
        self._plan, self._pages, self._strangers, self._told_at = plan, [], [], 0
        self._restarts = self._padding = 0
        self._postgres = stack.enter_context(closing(Postgres(durable=True))) if plan.database == "postgres" else None
        self._url = self._postgres.new_database() if self._postgres else f"sqlite:///{folder / 'soak.db'}"
        self._processes = Processes(folder, DATABASE_URL=self._url, TURN_SECONDS=str(plan.turn_seconds))
        self._fleet, self._chores = Fleet(self._processes, plan.copies), Chores()
        self._router = stack.enter_context(closing(Router(self._fleet)))
        self._platforms = Platforms(self._router, self._chores, self._dice("updates"), plan.pace / 20)
        stack.callback(self._platforms.close)
        self._parties = parties.gather(plan, self._platforms)
        self._crowd = Crowd(plan, self._parties, self._platforms, self._chores, self._dice("players"))
        self._limit = _MESSAGES_A_SEAT * sum(len(party.on_whatsapp) for party in self._parties)
        self._most_strangers = 2 * unseated_share(self._limit)  # twice as many as may be answered
        own = {"TELEGRAM_POLLING": str(int(plan.polling)), "WHATSAPP_DAILY_LIMIT": str(self._limit)}
        self._processes.env |= self._platforms.env() | own
        stack.enter_context(self._processes)
        stack.callback(self._chores.close)  # first, or it would start what has just been killed
        stack.callback(self._close_pages)

    def _dice(self, purpose):
        return random.Random(f"{self._plan.seed} {purpose}")

    def seat(self):
        plan, fleet, updates = self._plan, self._fleet, self._platforms.telegram.updates
        self._chores.every(0.05, fleet.tend)
        wait_for(lambda: fleet.listening and (updates.url or updates.polls), "the bot to start", plan.patience)
        self._chores.every(0.05, self._crowd.play)
        parties.seat(plan, self._parties, self._platforms, fleet)
        for party in self._parties:
            for reader in parties.links(party, plan.patience):
                self._pages.append(Page(party, reader, plan, fleet, self._crowd, self._dice(len(self._pages))))
                self._chores.apart(self._pages[-1].run)
        # The wait that follows lasts minutes, so it has to run alongside the faults.
        wait_for(self._has_given_up, "the bot to give up on the phone that always fails", plan.patience)

    def _has_given_up(self):
        time.sleep(_LOOK_EVERY)
        return any(story.given_up for story in self._evidence().stories if story.out_of_reach)

    def do_harm(self):
        plan = self._plan
        self._chores.every(plan.seconds / self._most_strangers, self._write_as_a_stranger)
        groups = [party.group for party in self._parties if party.group and party.game == "street"]
        database = self._postgres and (self._postgres, self._url)
        faults = Faults(plan, self._fleet, self._platforms, groups, database, self._dice("faults"))
        faults.run()
        self._crowd.calm_at = time.time()
        self._restarts = faults.done["kills of the sender"] + faults.done["PostgreSQL restarts"]
        return faults.done

    def _write_as_a_stranger(self):
        if len(self._strangers) < self._most_strangers:
            provider = (self._platforms.cloud, self._platforms.twilio)[len(self._strangers) % 2]
            self._strangers.append(provider.person("Stranger"))
            self._chores.soon(self._strangers[-1].say, "/chips")

    def has_recovered(self, tell):
        time.sleep(_LOOK_EVERY)
        found = self._evidence()
        for party, story in zip(self._parties, found.stories, strict=True):
            party.moved_on = not checks.is_stuck(story, found)  # then it slows down, to leave room for the rest
        left = [fault for check in checks.OF_RECOVERY for fault in check(found)]
        if left and time.time() - max(self._told_at, found.calm_at) > _TELL_EVERY:
            self._told_at = time.time()
            tell(f"waiting on {len(left)}, such as {left[0]}")
        return not left

    def spend_the_day(self):
        """The count is moved up to a few short of the limit, and then twice as many people ask for an answer."""
        askers = [each for party in self._parties if not party.out_of_reach for each in party.on_whatsapp]

        def left(db):
            today = day_of(heartbeats.latest(db))
            return self._limit - spending.of(db, today, [spending.TOTAL])[spending.TOTAL]

        def pad(db):
            today = day_of(heartbeats.latest(db))
            spending.lock(db, today)
            spending.add(db, today, [], padding := max(0, left(db) - len(askers) // 2))
            return padding

        with closing(Database(self._url)) as database:
            self._padding = database.write(pad)
            for person in askers:
                self._chores.soon(person.say, "/chips")
            with suppress(AssertionError):  # the bill's check says so
                wait_for(lambda: database.read(left) <= 0, "the limit to be reached", self._plan.patience)
        time.sleep(self._plan.spent)

    def _evidence(self):
        """All but the views' texts, which are slow to read."""
        found = evidence.read_database(self._url, self._parties, self._limit)
        found.calm_at, found.is_brief = self._crowd.calm_at, self._plan.is_brief
        found.restarts, found.bill.padding = self._restarts, self._padding
        evidence.add_taps(found.stories, self._platforms, self._pages)
        evidence.add_messages(found.stories, self._parties, self._platforms)
        evidence.add_streams(found.stories, self._pages)
        return found

    def _close_pages(self):
        for page in self._pages:
            page.close()

    def finish(self):
        platforms = self._platforms
        self._fleet.stop()  # with the pages' streams still open
        self._close_pages()
        self._chores.close()
        found = self._evidence()
        evidence.add_views(found.stories, self._pages)
        found.bill.taken = platforms.cloud.taken + platforms.twilio.taken
        cut_short = 2 * AT_ONCE * self._restarts
        found.bill.in_doubt = platforms.cloud.dropped + platforms.twilio.dropped + cut_short
        found.bill.to_strangers = sum(len(each.messages) for each in self._strangers)
        found.logs = [process.log for process in self._processes.started]
        found.secrets = [platforms.telegram.token.partition(":")[2], secret_for(platforms.telegram.token)]
        found.secrets += [cloud.TOKEN, cloud.APP_SECRET, cloud.VERIFY_TOKEN, twilio.AUTH_TOKEN]
        found.secrets += [token for party in self._parties for token in party.tokens.values()]
        found.mishaps = [*self._fleet.mishaps, *self._chores.crashes]
        found.mishaps += [each for platform in platforms for each in platform.violations]
        found.mishaps += [each for page in self._pages for each in page.mishaps]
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
            "answers to strangers allowed": unseated_share(found.bill.limit),
            "sends over a platform's rate": sum(platform.throttled for platform in self._platforms),
        }
