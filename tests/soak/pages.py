"""The live table's pages. They come and go, and find another copy of the bot when theirs dies."""

import json
import re
import secrets
import threading
import time
from collections import Counter, defaultdict
from contextlib import suppress
from functools import partial
from http.client import HTTPException

from bot.games.street.notation import pack_run
from bot.ui.actions import Stamp, button_data
from engine.cards import card
from tests.soak.crowd import MID_TURN, MOVES
from tests.soak.platforms import REPEATED, Taps
from tests.soak.talk import OFFER

_STAYS, _AWAY, _ASK_FOR_A_SEAT_EVERY = (0.5, 2), (0.05, 0.4), 0.15  # in shares of the plan's pace
_RECONNECT_AFTER = 0.3
_TRIES = 3
_REPORT_EVERY = 15  # seconds
_AGAIN = re.compile(r"/rematch( \d+)?")
_PASSING = (429, 503)


class _SeatLost(Exception):
    pass


class Page:
    """A player's, or with no `reader` a watcher's."""

    def __init__(self, party, reader, plan, fleet, crowd, dice):
        self.party, self.reader = party, reader
        self._plan, self._fleet, self._crowd, self._dice = plan, fleet, crowd, dice
        self._guest = next((each for each in party.guests if each.name == reader), None)
        self.streamed = []  # views, each as when it came, its room, its version and its JSON
        self.answered = []  # the answers to commands, each as when it came and its JSON
        self.taps = defaultdict(Taps)  # by the data of the chat's button for the same move
        self.queued_at = 0  # when it last heard that its guest is in the queue
        self.found_by_cookie = 0
        self.mishaps, self.counts = [], Counter()
        self._over = threading.Event()

    def run(self):
        has_a_seat = self.reader in self.party.tokens
        while not self._over.is_set():
            try:
                if has_a_seat or (has_a_seat := self._find_seat()):
                    self._visit()
                    self.counts["pages put away"] += 1
                    self._over.wait(self._dice.uniform(*_AWAY) * self._plan.pace)
                    has_a_seat = not self._guest  # who comes back by way of the home page
                else:
                    self._over.wait(_ASK_FOR_A_SEAT_EVERY * self._plan.pace)
            except _SeatLost:
                if not self.party.changes_seats:
                    self.mishaps.append(f"a page's token died at {self.party.code}")
                    return
                has_a_seat = self._follow_a_move()
            except (OSError, HTTPException):
                self.counts["page streams broken"] += 1
                self._over.wait(_RECONNECT_AFTER)

    def close(self):
        self._over.set()

    @property
    def _headers(self):
        return {"Authorization": f"Bearer {self.party.tokens[self.reader]}", "Content-Type": "application/json"}

    def _connect(self):
        while not self._fleet.listening:
            if self._over.wait(_RECONNECT_AFTER):
                raise ConnectionError
        return self._fleet.connect()

    def _find_seat(self):
        """Asks by the guest's cookie, and says whether they have one."""
        party = self.party
        if not (own := self._guest.ask("guest")):
            return False
        if not party.changes_seats and own["token"] != party.tokens[self.reader]:
            self.mishaps.append(f"{self.reader}'s cookie no longer leads to their seat at {party.code}")
            self.close()
        if own["token"]:
            self.found_by_cookie += 1
            party.give(self.reader, own["token"])
        elif own["queued"]:
            self.queued_at = time.time()
        elif "queue" in party.has:  # they missed a deal, and their seat went to the queue
            self._guest.ask("sit", invite=party.invite)
        return bool(own["token"])

    def _follow_a_move(self):
        """Says whether the dead token leads on to another of a night's tables."""
        with suppress(OSError, HTTPException), self._connect() as connection:
            connection.request("GET", "/api/moved", headers=self._headers)
            response = connection.getresponse()
            if self._is_expected(response.status, "a moved player", 200) and (token := json.load(response)["token"]):
                self.party.give(self.reader, token)
                return True
        return False

    def _visit(self):
        """Returns when its reader puts it away, which they never do on a turn that they have seen."""
        leaves_at = time.time() + self._dice.uniform(*_STAYS) * self._plan.pace
        view, report_at, rematches = None, 0, defaultdict(Taps)
        with self._connect() as connection:
            connection.request("GET", "/api/events", headers=self._headers)
            response = connection.getresponse()
            if response.status == 401:
                raise _SeatLost
            if not self._is_expected(response.status, "the stream", 200):
                raise ConnectionError
            for line in filter(bytes.strip, response):
                if line.startswith(b"event: error"):
                    raise _SeatLost
                if line.startswith(b"data: "):
                    view, report_at = json.loads(raw := line.removeprefix(b"data: ")), 0
                    self.streamed.append((time.time(), view["room"], view["version"], raw))
                if self.reader and view and time.time() > report_at:
                    if self._post("seen", version=view["version"])[0] == 200:
                        report_at = time.time() + _REPORT_EVERY
                    self._show(view, rematches)
                if view and time.time() > leaves_at and not (self.reader and view["turn"] == view["you"] is not None):
                    if self.reader and self._dice.random() < 0.5:  # or it vanishes without a word
                        self._post("seen", version=view["version"], visible=False)
                    return
        raise ConnectionError

    def _show(self, view, rematches):
        if choice := _best(view["choices"]):
            self._offer(view, choice, self.taps[_as_a_button(view, choice)], is_move=True)
        if choice := next((each for each in view["choices"] if _AGAIN.fullmatch(each["line"])), None):
            self._offer(view, choice, rematches[view["code"], view["round"]], is_move=False)  # a yes lapses
        if remark := self._crowd.talk.next_remark(self.party, self.reader, view["hand"]):
            command = {"line": f"/say {remark.text}", "id": remark.marker}
            self._crowd.offer(self.reader, remark, partial(self._send, command, remark, is_move=False), at_once=True)

    def _offer(self, view, choice, taps, *, is_move):
        command = {"line": choice["line"], "stamp": view["stamp"], "id": secrets.token_hex(8)}
        tap = partial(self._send, command, taps, is_move=is_move)
        self._crowd.offer(self.reader, taps, tap, is_mid_turn=bool(MID_TURN.search(view["stamp"])))

    def _send(self, command, taps, *, is_move):
        for _ in range(1 + (self._dice.random() < REPEATED)):
            status, body = self._post("command", **command)
            if status == 200:
                taps.acknowledged.setdefault(command["id"], time.time())
                self.answered.append((time.time(), body))
                if OFFER.encode() in body:
                    self._crowd.talk.note_held(self.reader)
            elif status == 409 and taps.acknowledged:
                self.mishaps.append(f"a page's repeat of a command was taken for a new one at {self.party.code}")
            elif status and status not in _PASSING:
                taps.refused = True
                self._is_expected(status, "a command", *[409] if is_move else [409, 400])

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
        has_left = status == 401 and self.party.changes_seats
        if status not in (*statuses, *_PASSING) and not has_left:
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
