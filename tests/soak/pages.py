"""The live table's pages. They come and go, and find another copy of the bot when theirs dies."""

import json
import secrets
import threading
import time
from collections import Counter, defaultdict
from contextlib import closing, suppress
from functools import partial
from http.client import HTTPConnection, HTTPException

from bot.games.street.notation import pack_run
from bot.ui.actions import Stamp, button_data
from engine.cards import card
from tests.soak.crowd import MOVES
from tests.soak.platforms import REPEATED, Taps

_STAYS, _AWAY = (0.5, 2), (0.05, 0.4)  # in shares of the plan's pace
_RECONNECT_AFTER = 0.3
_TRIES = 3
_SILENCE = 30  # twice the time between the server's keep-alives
_PASSING = (429, 503)


class Page:
    """A player's, or with no `reader` a watcher's."""

    def __init__(self, party, reader, plan, fleet, crowd, dice):
        self.party, self.reader = party, reader
        self._plan, self._fleet, self._crowd, self._dice = plan, fleet, crowd, dice
        self._headers = {"Authorization": f"Bearer {party.tokens[reader]}", "Content-Type": "application/json"}
        self.streamed, self.answered = [], []  # views, each as when it came and its JSON
        self.taps = defaultdict(Taps)  # by the data of the chat's button for the same move
        self.mishaps, self.counts = [], Counter()
        self._over = threading.Event()

    def run(self):
        while not self._over.is_set():
            try:
                self._visit()
            except (OSError, HTTPException):
                self.counts["page streams broken"] += 1
                self._over.wait(_RECONNECT_AFTER)
            else:
                self.counts["pages put away"] += 1
                self._over.wait(self._dice.uniform(*_AWAY) * self._plan.pace)

    def close(self):
        self._over.set()

    def _connect(self):
        while not (listening := self._fleet.listening):
            if self._over.wait(_RECONNECT_AFTER):
                raise ConnectionError
        return closing(HTTPConnection("127.0.0.1", self._dice.choice(listening).port, timeout=_SILENCE))

    def _visit(self):
        """Returns when its reader puts it away, which they never do on a turn that they have seen."""
        leaves_at = time.time() + self._dice.uniform(*_STAYS) * self._plan.pace
        view, rematch = None, Taps()
        with self._connect() as connection:
            connection.request("GET", "/api/events", headers=self._headers)
            response = connection.getresponse()
            if not self._is_expected(response.status, "the stream", 200) or response.status != 200:
                raise ConnectionError
            for line in filter(bytes.strip, response):
                if line.startswith(b"event: error"):
                    self.mishaps.append(f"a page's token died at {self.party.code}")
                    break
                if line.startswith(b"data: "):
                    self.streamed.append((time.time(), line.removeprefix(b"data: ")))
                    view = json.loads(self.streamed[-1][1])
                if self.reader and view:
                    self._show(view, rematch)
                if view and time.time() > leaves_at and not (self.reader and view["turn"] == view["you"] is not None):
                    if self.reader and self._dice.random() < 0.5:  # or it vanishes without a word
                        self._post("seen", version=view["version"], visible=False)
                    return
        raise ConnectionError

    def _show(self, view, rematch):
        self._post("seen", version=view["version"])
        if choice := _best(view["choices"]):
            data = _as_a_button(view, choice)
            self._offer(view, choice, data, self.taps[data])
        for choice in (each for each in view["choices"] if each["line"].startswith("/rematch")):
            self._offer(view, choice, "rematch", rematch)  # once a visit, since a yes lapses

    def _offer(self, view, choice, data, taps):
        command = {"line": choice["line"], "stamp": view["stamp"], "id": secrets.token_hex(8)}
        self._crowd.offer(self.reader, data, taps, partial(self._send, command, taps, is_move=data != "rematch"))

    def _send(self, command, taps, *, is_move):
        for _ in range(1 + (self._dice.random() < REPEATED)):
            status, body = self._post("command", **command)
            if status == 200:
                taps.acknowledged.setdefault(command["id"], time.time())
                self.answered.append((time.time(), body))
            elif status == 409 and taps.acknowledged:
                self.mishaps.append(f"a page's repeat of a command was taken for a new one at {self.party.code}")
            elif status and status not in _PASSING:
                taps.refused = True
                self._is_expected(status, "a command", 409, *[400] * (not is_move))

    def _post(self, route, **body):
        """Returns the status and the body, or two Nones."""
        for _ in range(_TRIES):
            with suppress(OSError, HTTPException), self._connect() as connection:
                connection.request("POST", f"/api/{route}", json.dumps(body), self._headers)
                response = connection.getresponse()
                if route == "seen":
                    self._is_expected(response.status, "a report", 200)
                return response.status, response.read()
        return None, None

    def _is_expected(self, status, what, *statuses):
        if status not in (*statuses, *_PASSING):
            self.mishaps.append(f"{what} from a page was answered {status} at {self.party.code}")
        return status in statuses


def _best(choices):
    """The first move, with Last Card where it comes with it."""
    moves = [each for each in choices if each["kind"] in MOVES]
    twin = len(moves) > 1 and moves[1]["line"] == moves[0]["line"] + " last"
    return moves[twin] if moves else None


def _as_a_button(view, choice):
    """The moment is read from the stamp, which is opaque to any other client."""
    code, _, step = view["stamp"].partition(".")
    line = choice["line"].removeprefix("/")
    if choice["kind"] == "run":
        line = f"run {pack_run([card(name) for name in choice['cards']], last=line.endswith(' last'))}"
    return button_data(line, Stamp(code, step))
