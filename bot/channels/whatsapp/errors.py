"""A provider's error codes as faults, and as advice when only the operator can put them right.

A provider's own wording is never passed on: it quotes phone numbers.
"""

import logging
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from http import HTTPStatus

from bot.channels.base import Finding, Memory
from bot.channels.whatsapp.limits import SECONDS_PER_MESSAGE
from bot.messages import Fault, Receipt, SendFailed, Trouble

ADVICE_KEPT_SECONDS = 24 * 3600
ADVICE_EVERY_SECONDS = 600
# What people and busy hours cause, so there is nothing for the operator to do.
_EVERYDAY = (Fault.UNREACHABLE, Fault.LAPSED, Fault.SLOW_DOWN)

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Codes:
    provider: str
    faults: Mapping[Fault, Collection[int]]
    advice: Mapping[int, str]


class Refused(SendFailed):
    """The provider answered, with an error."""

    def __init__(self, fault: Fault, detail: str, code: int | None) -> None:
        super().__init__(fault, detail, retry_after=SECONDS_PER_MESSAGE if fault is Fault.SLOW_DOWN else 0)
        self.code = code


def unconfirmed(channel: str, message_id: str) -> Receipt:
    """Make the receipt for a message that the provider took, but can't be shown to have sent."""
    trouble = Trouble("unconfirmed", "A prompt wasn't confirmed as sent, so its timeout didn't count.")
    return Receipt(channel, f"{message_id}:unconfirmed", message_id, Fault.DOWN, trouble)


class Errors:
    def __init__(self, codes: Codes, memory: Memory, now: Callable[[], float]) -> None:
        self._codes = codes
        self._memory = memory
        self._now = now
        self._key = f"advice:{codes.provider}"
        self._unknown_key = f"unknown:{codes.provider}"
        self._advised_at: dict[str, float] = {}
        self._cleared_at = float("-inf")

    def refusal(self, code: int | None, status: int = 0) -> Refused:
        """Turn an error code into an exception. `status` is HTTP's, and 0 for an error that came by webhook."""
        detail = f"{self._codes.provider} error {code}" + (f", HTTP {status}" if status else "")
        refused = Refused(self._fault(code, status), detail, code)
        if advice := self.advice(refused) or self._general_advice(refused):
            refused.trouble = Trouble(str(code or status or "no code"), advice)
        return refused

    def advice(self, failure: SendFailed) -> str | None:
        return self._codes.advice.get(failure.code) if isinstance(failure, Refused) and failure.code else None

    def note(self, failure: SendFailed) -> None:
        """Tell the operator, in the log and through `findings`."""
        if not (trouble := failure.trouble):
            return
        if self._now() - self._advised_at.get(trouble.code, float("-inf")) < ADVICE_EVERY_SECONDS:
            return
        self._advised_at[trouble.code] = self._now()
        theirs_to_fix = self.advice(failure)
        level = logging.ERROR if theirs_to_fix else logging.WARNING
        log.log(level, "%s error %s: %s", self._codes.provider, trouble.code, trouble.advice)
        # Plain text may get past an unknown code, so a delivery doesn't show that it is over.
        unknown = isinstance(failure, Refused) and failure.fault is Fault.BAD_CONTENT and not self._knows(failure.code)
        line = theirs_to_fix or f"{self._codes.provider} error {trouble.code}: {trouble.advice}"
        self._memory.put(self._unknown_key if unknown else self._key, line.encode(), ADVICE_KEPT_SECONDS)

    def undelivered(self, code: int | None) -> tuple[Fault, Trouble | None]:
        failure = self.refusal(code)
        self.note(failure)
        return failure.fault, failure.trouble

    def delivered(self) -> None:
        """Clear the advice, since a delivery shows that whatever the operator had to fix is fixed."""
        if self._advised_at or self._now() - self._cleared_at >= ADVICE_EVERY_SECONDS:
            self._advised_at, self._cleared_at = {}, self._now()
            if self._memory.get(self._key):
                self._memory.put(self._key, b"", ADVICE_KEPT_SECONDS)

    def findings(self) -> list[Finding]:
        kept = map(self._memory.get, (self._key, self._unknown_key))
        return [Finding(False, line.decode()) for line in kept if line]

    def _knows(self, code: int | None) -> bool:
        return any(code in codes for codes in self._codes.faults.values())

    def _general_advice(self, failure: Refused) -> str:
        provider = self._codes.provider
        if failure.fault in _EVERYDAY:
            return ""
        if failure.fault is not Fault.BAD_CONTENT:
            return f"A message failed at {provider}'s end. If it goes on, see {provider}'s status page."
        if self._knows(failure.code):
            return "A message's buttons or picture were refused, so it was tried as plain text."
        return f"A message failed with a code that this bot doesn't know. Look it up in {provider}'s list of errors."

    def _fault(self, code: int | None, status: int) -> Fault:
        if status == HTTPStatus.GATEWAY_TIMEOUT:
            return Fault.UNCLEAR
        for fault, codes in self._codes.faults.items():
            if code in codes:
                return fault
        if status == HTTPStatus.TOO_MANY_REQUESTS:
            return Fault.SLOW_DOWN
        # A player must not be marked unreachable, and timed out, for what is wrong with the account.
        if code is None or code in self._codes.advice or status >= HTTPStatus.INTERNAL_SERVER_ERROR:
            return Fault.DOWN
        return Fault.BAD_CONTENT
