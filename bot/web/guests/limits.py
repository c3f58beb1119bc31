"""How much guests may ask, by address and in all. A guest costs nothing to make, so a limit on each is not enough."""

from collections.abc import Callable, Hashable

from bot.support.i18n import N_
from bot.support.rate_limit import RateLimit
from bot.web.errors import ApiError

BUSY = N_("That's too much at once. Try again in a few seconds.")
NO_MORE_GUESTS = N_("Too many new players have come just now. Try again in a few minutes.")
NO_MORE_TABLES = N_("Too many tables have been opened just now. Try again in a few minutes.")
NO_MORE_GUESSES = N_("Too many wrong codes. Wait a minute, or ask for the invite link.")


class Limit:
    """A limit by address and in all. When a flood has spent the one in all, each claimant still has a `reserve`."""

    def __init__(self, why: str, by_address: RateLimit, in_all: RateLimit, reserve: RateLimit | None = None) -> None:
        self._why, self._by_address, self._in_all, self._reserve = why, by_address, in_all, reserve

    def check(self, address: str, claimant: Hashable = None) -> None:
        in_reserve = self._reserve and claimant is not None and self._reserve.allows(claimant)
        if not (self._by_address.allows(address) and (self._in_all.allows(None) or in_reserve)):
            raise ApiError(429, self._why)

    def count(self, address: str, claimant: Hashable = None) -> None:
        self._by_address.count(address)
        if not self._in_all.spend(None) and self._reserve:
            self._reserve.count(claimant)


class GuestLimits:
    """Known guests, newcomers with an invite and other newcomers are counted apart, so none crowds another out."""

    def __init__(self, now: Callable[[], float]) -> None:
        def rate(burst: int, every: float) -> RateLimit:
            return RateLimit(every, burst, now)

        self._requests = rate(400, 0.1)
        self.uninvited = Limit(NO_MORE_GUESTS, rate(80, 120), rate(300, 30))
        self.invited = Limit(NO_MORE_GUESTS, rate(80, 60), rate(1000, 10), reserve=rate(8, 3600))  # for each invite
        self.tables = Limit(NO_MORE_TABLES, rate(120, 30), rate(500, 5), reserve=rate(3, 600))  # for each known guest
        self.wrong_codes = Limit(NO_MORE_GUESSES, rate(20, 20), rate(300, 1))

    def count_request(self, address: str, *, is_known: bool, is_invited: bool) -> None:
        if not self._requests.spend((address, is_known, is_invited)):
            raise ApiError(429, BUSY)
