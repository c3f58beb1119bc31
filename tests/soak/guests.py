"""Players who have no chat, and are known by a cookie."""

import json
import secrets
import time
from contextlib import suppress
from http.client import HTTPException

_TRIES = 3
_EXPECTED = (200, 400, 503)


class Guest:
    def __init__(self, name, locale, number, fleet):
        self.name = self.title = name
        self.key = ""  # their cookie's value
        self.heard = []  # notices and replies, each as when it came and its JSON
        self.mishaps = []
        self._fleet = fleet
        # Guests are limited by address, so each comes through the host's proxy from a home of their own.
        self._headers = {"Accept-Language": locale.replace("_", "-"), "X-Forwarded-For": f"2001:db8:{number:x}::1"}

    def say(self, line, _group=None):
        return self.ask("guest", line=line, name=self.name)

    def ask(self, route, **body):
        """A GET, or with a body a POST. Returns the answer, or None if it was refused or never came."""
        sent = json.dumps(body | {"id": secrets.token_hex(16)}) if body else None
        headers = self._headers | {"Content-Type": "application/json", "Cookie": f"guest={self.key}"}
        for _ in range(_TRIES):
            with suppress(OSError, HTTPException), self._fleet.connect() as connection:
                connection.request("POST" if body else "GET", f"/api/{route}", sent, headers)
                return self._read(connection.getresponse())
        return None

    def _read(self, response):
        body = response.read()
        if response.status not in _EXPECTED:
            self.mishaps.append(f"{self.name}'s request by cookie was answered {response.status}")
        if response.status != 200:
            return None
        if cookie := response.getheader("Set-Cookie"):
            self.key = cookie.partition(";")[0].partition("=")[2]
        answer = json.loads(body)
        for message in answer.get("replies", []) + answer.get("notices", []):
            self.heard.append((time.time(), json.dumps(message).encode()))
        return answer
