"""The whole bot, on a real database and talking to strict stand-ins, with time in the test's hands."""

import math
import os
import random
import re
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache

from sqlalchemy import text

from bot import settings
from bot.app import App
from bot.audience import prompts
from bot.commands.registry import COMMANDS
from bot.games.street import match
from bot.registry.games import read_table
from bot.runtime.asgi import AsyncRoutes, Server, Site
from bot.table.events import Changed
from bot.table.model import Phase
from engine import classic, street
from storage import ledger
from storage.prepared import Prepared
from tests.fakes.clock import FakeClock
from tests.fakes.cloud import FakeCloud
from tests.fakes.in_process.telegram import InProcessTelegram
from tests.fakes.in_process.whatsapp import InProcessWhatsApp
from tests.fakes.telegram import FakeTelegram
from tests.fakes.telegram_chats import TelegramPerson
from tests.fakes.twilio import FakeTwilio
from tests.pages import Guest, Page, token_in
from tests.statements import share_compiled

STAND_INS = {
    "telegram": FakeTelegram,
    "twilio": FakeTwilio,
    "sandbox": lambda clock: FakeTwilio(clock, sandbox=True),
    "cloud": lambda clock: FakeCloud(clock, official=False),
    "official": FakeCloud,
    "telegram-in-process": InProcessTelegram,
    "whatsapp-in-process": InProcessWhatsApp,
}
IN_PROCESS = {"telegram": "telegram-in-process", "twilio": "whatsapp-in-process", "cloud": "whatsapp-in-process"}
NAMES = ("Dee", "Mo", "Nia", "Sam", "Lex", "Joy")
_text, _prepared = cache(text), cache(Prepared)  # so that each statement is compiled once
_WHAT_IS_OWED = """SELECT EXISTS (SELECT 1 FROM chats WHERE pictures), EXISTS (
    SELECT 1 FROM tables WHERE due_at <= :now UNION ALL SELECT 1 FROM nights UNION ALL SELECT 1 FROM faults
    UNION ALL SELECT 1 FROM announcements UNION ALL SELECT 1 FROM crews WHERE coalesce(season_ends, post_at) > 0)"""
_LONGEST_BUDGET_WAIT = 7


class World:
    """Whatever a person does, the world then settles: all that is owed is sent, and time passes as budgets need.

    `platforms` are names from `STAND_INS`. Those that are not in process are reached by the real libraries over HTTP.
    With `pages`, the live table is served even if they are all in process. With no platform, the playground is on.
    """

    def __init__(self, database_url, *platforms, pictures=False, seed=0, pages=False, budgets=True, **env):
        self.clock, self.dice = FakeClock(), random.Random(seed)
        self._clock_error, self._clock_was_set = 0, False
        self.platforms = {name: STAND_INS[name](self.clock) for name in platforms}
        self.platform = next(iter(self.platforms.values()), None)
        self._budgets = budgets
        self.telegram = next((each for each in self.platforms.values() if isinstance(each, FakeTelegram)), None)
        self.pictures = pictures  # off unless a test is about them, since they take most of the time
        self.receipts = True  # whether WhatsApp's status callbacks come by themselves
        self.expects_bugs = False
        self._settling = True
        self._server = None
        self.env = {"DATABASE_URL": database_url, **env}
        over_http = [each for each in self.platforms.values() if not each.channel]
        self._over_http = bool(over_http)
        if over_http or pages:
            self._listen(over_http)
        self._start()

    def _listen(self, platforms):
        routes = AsyncRoutes(  # of whichever app is running by then
            stream=lambda *request: self.app.async_routes.stream(*request),
            post=lambda *request: self.app.async_routes.post(*request),
        )
        self._server = Server(Site(self._site, routes, threads=4), "127.0.0.1", 0, grace=1)
        self._server.start()
        self.url = f"http://127.0.0.1:{self._server.port}"
        self.env = {"PUBLIC_URL": self.url} | self.env
        for platform in platforms:
            platform.public_url = self.url
            self.env = platform.env() | self.env

    def _site(self, *request):
        return self.app.public_site(*request)

    def _start(self):
        given = settings.load(self.env, env_file=None)
        self.app = App(
            given,
            now=lambda: self.clock() + self._clock_error,
            monotonic=self.clock,
            dice=self.dice,
            budgets=self._budgets,
            thinking_pool=lambda: ThreadPoolExecutor(1),
            extra_channels=[each.channel for each in self.platforms.values() if each.channel],
        )
        share_compiled(self.app.database.engine)
        self.app.open()
        self.app.lead()
        if self.telegram:
            self.telegram.wait_connected()
        self._beat()

    def _stop(self):
        self.app.stand_down()
        self.app.close()

    def restart(self, after=0, **env):
        """Everything in memory is lost. `after` is how long the bot stays away."""
        self._stop()
        self.clock.advance(after)
        self.env |= env
        self._start()

    def close(self):
        self._stop()
        if self._server:
            threading.Thread(target=self._server.stop).start()  # uvicorn sleeps for up to 0.2 s as it stops
        for platform in self.platforms.values():
            platform.close()

    def check(self):
        """What has to hold whatever a test did."""
        assert self.app.database.read(ledger.discrepancies) == []
        for platform in self.platforms.values():
            assert platform.violations == []
            assert platform.throttled == 0
        for table in self.tables():
            if table.round:
                game = classic if table.game == "classic" else street
                assert game.replay(table.round.record).state == game.from_json(table.round.state)

    # People

    def person(self, name, on=None, started=True):
        """In a Telegram group their `say` names the bot in a command, and their `say_bare` doesn't."""
        person = self.named(on).person(name)
        for action in ("say", "forward", "send_photo", "press"):
            setattr(person, action, self._then_settle(getattr(person, action)))
        person.say_bare = person.say
        if isinstance(person, TelegramPerson):
            person.say = lambda text, group=None: person.say_bare(from_the_menu(text) if group else text, group)
        if started:
            with self.at_once():
                person.say("/start")
        return person

    def page(self, person, line="/live"):
        """The page that this command's link opens."""
        person.say(line)
        return Page(self.url, token_in(person.last), self)

    def guest(self, name, **headers):
        return Guest(self, name, **headers)

    def people(self, number, on=None):
        return [self.person(name, on) for name in NAMES[:number]]

    def named(self, platform):
        """A platform's name also finds what stands in for it in process, so a test reads the same on either."""
        return (self.platforms.get(platform) or self.platforms[IN_PROCESS[platform]]) if platform else self.platform

    def _then_settle(self, action):
        def act(*arguments, **options):
            outcome = action(*arguments, **options)
            if self.env.get("TELEGRAM_POLLING"):
                self.telegram.wait_delivered()
            if self._settling:
                self.settle()
            return outcome

        return act

    @contextmanager
    def at_once(self, then_settle=True):
        """Nothing is sent, and no time passes, until the block ends."""
        before, self._settling = self._settling, False
        yield
        self._settling = before
        if before and then_settle:
            self.settle()

    def together(self, *actions):
        """In threads, in the same instant. Returns what each returned."""
        with self.at_once(), ThreadPoolExecutor(len(actions)) as pool:
            return [future.result() for future in [pool.submit(action) for action in actions]]

    # Time

    def _beat(self):
        for name in self.app.channels:
            self.app.scheduler.heartbeat_if_due(name)

    def step(self):
        """Do all that can be done this instant. Returns when a budget next lets something be sent."""
        self._beat()
        for _ in range(10_000):
            [(has_pictures, may_be_due)] = self.sql(_WHAT_IS_OWED, now=self.app.now())
            if has_pictures and not self.pictures:
                self.sql("UPDATE chats SET pictures = false WHERE pictures")
            # An idle sweep is six queries, and was a quarter of a small test. A run over HTTP skips none.
            busy = self.app.scheduler.sweep() if may_be_due or self._over_http or self._clock_was_set else 0
            self.app.ai_pool.drain()
            started, next_at = self.app.sender.dispatch() if self._anything_owed(math.inf) else (0, math.inf)
            self.app.sender.drain()
            busy += sum(each.flush() for each in self.platforms.values() if each is not self.telegram and self.receipts)
            if not busy + started:
                return next_at
        raise AssertionError("the bot never comes to rest")

    def settle(self):
        while (next_at := self.step()) - self.app.now() <= _LONGEST_BUDGET_WAIT and self._anything_owed(next_at):
            self.clock.now = next_at - self._lead() + 1e-6

    def _lead(self):
        """Of the bot's time over the clock's, after `set_clock`."""
        return self.app.now() - self.clock()

    def _anything_owed(self, by):
        return self.sql("SELECT 1 FROM outbox WHERE priority IS NOT NULL AND not_before <= :by LIMIT 1", by=by)

    def wait(self, seconds):
        until = self.clock() + seconds
        while (next_at := self.step()) and self.clock() < until:
            [(due,)] = self.sql("SELECT min(due_at) FROM tables")
            [(retry,)] = self.sql("SELECT min(not_before) FROM outbox WHERE not_before > :now", now=self.app.now())
            soonest = min(min(next_at, due or math.inf, retry or math.inf) - self._lead(), self.clock() + 10)
            self.clock.now = min(soonest + 1e-6, until)

    def set_clock(self, seconds):
        """Step the clock of the bot's machine. The platforms keep the right time."""
        self.app.now()
        self._clock_error += seconds
        self._clock_was_set = True
        self.app.now()

    def skip_to(self, when):
        self.skip(when - self.app.now.read().calendar)

    def skip(self, seconds):
        """A long, quiet stretch with the bot up throughout."""
        self.clock.advance(seconds)
        self.sql("UPDATE heartbeats SET beat_at = :now", now=self.app.now() - 6)
        self.settle()

    # Looking behind the scenes, and setting them

    def sql(self, statement, **values):
        if statement.startswith("SELECT"):
            return self.app.database.read(lambda db: _prepared(statement).run(db, **values))

        def run(db):
            result = db.execute(_text(statement), values)
            return [tuple(row) for row in result] if result.returns_rows else None

        return self.app.database.write(run)

    def tables(self):
        return [read_table(state) for (state,) in self.sql("SELECT state FROM tables ORDER BY id")]

    @property
    def table(self):
        return self.tables()[-1]

    @property
    def state(self):
        return street.from_json(self.table.round.state)

    @property
    def moves(self):
        return self.table.round.record["moves"]

    def chips(self, person):
        [(chips,)] = self.sql("SELECT chips FROM players WHERE name = :name", name=person.name)
        return chips

    def seat(self, people, *settings, group=None, command="/host"):
        """A lobby with the first of them as its host. Returns its code."""
        host, *guests = people
        with self.at_once():
            host.say(command, group)
            for setting in settings:
                host.say(f"/settings {setting}")
            for guest in guests:
                guest.say(f"/join {self.table.code} {self.table.stake}", group)
        return self.table.code

    def deal(self, people, *hands, settings=(), group=None, **position):
        """A round in which the first of them, the host, is on turn. See `rig`."""
        self.seat(people, *settings, group=group)
        with self.at_once():
            people[0].say("/deal", group)
            self.rig(*hands, **position)

    def rig(self, *hands, **position):
        """The newest table. See `swap_deal`."""
        swap_deal(self.app, self.table.id, *hands, **position)
        if self._settling:
            self.settle()

    def on_turn(self, people):
        table = self.table
        name = table.at_seat(table.round.state["turn"]).name
        return next((each for each in people if each.name == name), None) if table.phase is Phase.PLAYING else None


def swap_deal(app, table_id, *hands, top="7c", deck="3c 4c 5c 6c 9c 10c 3d 4d 5d 6d 9d 10d", called=()):
    """For these hands, with seat 0 on turn. `called` seats have called Last Card."""

    def swap(uow):
        table = uow.table(table_id)
        used = {top, *" ".join(hands).split()}
        record = table.round.record
        record["deal"] = {"hands": [hand.split() for hand in hands], "starter": top}
        record["deal"]["deck"] = [card for card in deck.split() if card not in used]
        record["dealer"], record["moves"] = len(hands) - 1, [f"{seat} last" for seat in called]
        state = street.replay(record).state
        table.round.state, table.clocks = street.to_json(state), {}
        match.await_turn(uow, table, state)
        prompts.follow(uow, table)
        uow.emit(Changed(table))

    app.transactions.run(swap)


def scratch_folder():
    """For a database: in memory where the system has a folder for that, since every commit would wait for the disk."""
    memory = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None
    return tempfile.TemporaryDirectory(dir=memory, ignore_cleanup_errors=True)


def from_the_menu(text):
    """A command as Telegram's menu puts it in a group. Any other line stays as it is."""
    found = re.match(r"/([a-z]+)(?= |$)", text)
    return f"{found[0]}@{FakeTelegram.username}{text[found.end() :]}" if found and found[1] in COMMANDS else text


def code_in(message):
    return re.search(r"(?:Room|code:) ([2-9A-Z]{4})\b", message.text)[1]
