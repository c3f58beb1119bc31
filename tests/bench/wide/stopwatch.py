"""Timing one case at a time, and making sure that it did its work and was not merely refused."""

import gc
import logging
from collections import defaultdict
from contextlib import ExitStack, contextmanager
from time import perf_counter
from typing import NamedTuple
from unittest.mock import patch

import httpx
from flask import request, request_finished

from bot.commands.parsing import ADMIN, parse
from bot.commands.registry import COMMANDS, HANDLERS, seat_handlers
from storage.database import Database
from tests.fakes.clock import FakeClock
from tests.pages import token_in

CHAT, PAGE, ROUTE, JOB = "chat", "page", "route", "job"
_PAUSE = 1.0  # on the bot's clock before each case, so that no flood limit refuses it


class Timing(NamedTuple):
    seconds: float
    held: float  # by its longest write transaction, which on SQLite every move waits for


class Stopwatch(logging.Handler):
    """Each case is timed until all that it caused has been drawn and sent."""

    def __init__(self):
        super().__init__(logging.ERROR)
        self.world, self.way = None, CHAT  # the way by which `say` is timed
        self.clock = FakeClock()
        self.timings = defaultdict(list)  # by way and label
        self.http = httpx.Client(timeout=60)
        self._handled, self._served, self._troubles, self._held = set(), set(), [], []
        self._tokens = {}

    @contextmanager
    def watching(self):
        """Have handlers, routes, transactions and the log report to it."""
        with ExitStack() as stack:
            stack.enter_context(patch.object(Database, "write", self._noting_writes(Database.write)))
            stack.enter_context(request_finished.connected_to(self._note_route))
            noting = {name: self._noting(name, handler) for name, handler in HANDLERS.items()}
            stack.enter_context(patch.dict(HANDLERS, noting))
            for name in COMMANDS:
                noting = {game: self._noting(name, handler) for game, handler in seat_handlers(name).items()}
                stack.enter_context(patch.dict(seat_handlers(name), noting))
            logging.root.addHandler(self)
            stack.callback(logging.root.removeHandler, self)
            stack.callback(self.http.close)
            stack.callback(gc.enable)
            gc.disable()  # or a collection of the stand-ins' messages would be charged to some case
            yield self
        gc.collect()

    def emit(self, record):
        self._troubles.append(self.format(record))

    def _noting(self, name, handler):
        def handle(*arguments):
            handler(*arguments)
            self._handled.add(name)

        return handle

    def _note_route(self, _site, response):
        if response.status_code < 400:
            self._served.add(f"{request.method} {request.url_rule}")

    def _noting_writes(self, write):
        def noted(database, work, **options):
            began = []
            try:
                return write(database, lambda db: began.append(perf_counter()) or work(db), **options)
            except Exception as error:
                if refusal := getattr(error, "answer", None):
                    self._troubles.append(f"refused: {refusal.worded('en').text}")
                raise
            finally:
                self._held += [perf_counter() - each for each in began[-1:]]

        return noted

    def time(self, way, label, act):
        """Run `act` and send what it owes. With no label it is only a step towards a case."""
        self.clock.advance(_PAUSE)
        for each in (self._handled, self._served, self._troubles, self._held):
            each.clear()
        began = perf_counter()
        outcome = act()
        self._send_all()
        timing = Timing(perf_counter() - began, max(self._held, default=0))
        assert not self._troubles, f"{label or 'a step'} by {way}: {self._troubles}"
        if label:
            self.timings[way, label].append(timing)
        return outcome

    def _send_all(self):
        app = self.world.app
        while True:
            app.ai_pool.drain()
            started, next_at = app.sender.dispatch()
            app.sender.drain()
            if not started and next_at - app.now() > _PAUSE:
                return
            if not started:
                self.clock.advance(max(0, next_at - app.now()) + 1e-6)

    def step(self, person, *lines, group=None):
        for line in lines:
            self._type(person, line, group, None)

    def chat(self, person, line, label=None, *, group=None, says=""):
        """Time a line in a chat, if that is the way being timed. `says` is in some message that it causes."""
        self._type(person, line, group, (label or line) if self.way == CHAT else None, says)

    def _type(self, person, line, group, label, says=""):
        traffic = self.world.platform.traffic
        traffic.clear()
        self.time(CHAT, label, lambda: person.say(line, group))
        self._check(line, says, [each.text for each in traffic if each.kind != "say"])

    def _check(self, line, says, answers):
        name = ADMIN if line.startswith("/admin") else parse(line).name
        assert name in self._handled, f"{line} was not carried out: {answers}"
        assert not says or any(says in each for each in answers), f"{line} didn't say {says!r}: {answers}"

    def say(self, person, line, label=None, *, group=None):
        """Time a line that a page may give too, by whichever way is being timed."""
        if self.way == CHAT:
            self.chat(person, line, label, group=group)
            return
        token = self.token(person)
        body = {"line": line, "stamp": self.show(token)["stamp"]}
        answer = self.time(PAGE, label or line, lambda: self.request("POST", "/api/command", token, json=body))
        self._check(line, "", [answer.text])

    def token(self, person):
        key = person.name, self.room_id(person)
        if key not in self._tokens:
            self.step(person, "/live")
            self._tokens[key] = token_in(person.last)
        return self._tokens[key]

    def show(self, token):
        """Do what a visible page does, and return its view."""
        view = self.request("GET", "/api/view", token).json()
        self.time(ROUTE, None, lambda: self.request("POST", "/api/seen", token, json={"version": view["version"]}))
        return view

    def request(self, method, path, token="", *, http=None, **options):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        answer = (http or self.http).request(method, self.world.url + path, headers=headers, **options)
        assert answer.status_code == 200, f"{method} {path}: {answer.status_code} {answer.text[:300]}"
        return answer

    def route(self, label, token="", *, fill=(), **options):
        """Time a route. Its label is its method and its rule, whose blanks `fill` has, and then any remark."""
        method, path, *_ = label.split()
        for value in fill:
            path = path[: path.index("<")] + str(value) + path[path.index(">") + 1 :]
        return self.time(ROUTE, label, lambda: self.request(method, path, token, **options))

    def reaching(self, label, act):
        """Time a route that `act` reaches by some other client."""
        outcome = self.time(ROUTE, label, act)
        assert " ".join(label.split()[:2]) in self._served, f"{label} was not served"
        return outcome

    def job(self, label, act):
        return self.time(JOB, label, act)

    def one(self, query, **values):
        return self.world.sql(query, **values)[0][0]

    def id_of(self, person):
        return self.one(
            "SELECT player_id FROM identities WHERE channel = 'telegram' AND user_id = :id", id=str(person.id)
        )

    def room_id(self, person):
        query = (
            "SELECT coalesce(parent_id, id) FROM tables JOIN seats ON id = table_id WHERE seated AND player_id = :id"
        )
        return self.one(query, id=self.id_of(person))

    def table_of(self, person):
        return self.table(
            self.one("SELECT table_id FROM seats WHERE seated AND player_id = :id", id=self.id_of(person))
        )

    def table(self, table_id):
        return self.world.app.transactions.look(lambda uow: uow.peek([table_id]))[0]
