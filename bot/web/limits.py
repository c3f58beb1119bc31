"""How much one token, and everyone together, may ask of the API."""

from collections.abc import Callable

from bot.support.rate_limit import RateLimit
from bot.table.tokens import Token

STREAMS_A_PLAYER = 4
STREAMS_A_WATCH_LINK = 1000
STREAMS_IN_ALL = 5000
KEPT_FOR_PLAYERS = 1000  # of those, so that watchers can't crowd them out


class Limits:
    def __init__(self, now: Callable[[], float]) -> None:
        self._players = RateLimit(every=0.1, burst=100, now=now)
        self._watchers = RateLimit(every=0.01, burst=2 * STREAMS_A_WATCH_LINK, now=now)  # they share one token
        self._commands = RateLimit(every=0.25, burst=40, now=now)  # as in a chat
        self._sign_ins = RateLimit(every=2, burst=10, now=now)

    def allows_request(self, token: Token) -> bool:
        return (self._watchers if token.is_for_watching else self._players).spend(token)

    def allows_command(self, token: Token) -> bool:
        return self._commands.spend(token)

    def allows_sign_in(self, init_data: str) -> bool:
        return self._sign_ins.spend(hash(init_data))

    def allows_crew_page(self, token: str) -> bool:
        return self._watchers.spend(hash(token))
