"""What both providers' webhook routes have in common."""

import logging
import re

from flask import Blueprint, Response

from bot.messages import TryAgain

log = logging.getLogger(__name__)


def blueprint(name: str) -> Blueprint:
    routes = Blueprint(name, __name__)
    routes.register_error_handler(TryAgain, lambda _: answer(503, "Try again"))
    return routes


def answer(status: int, text: str) -> Response:
    return Response(text, status, mimetype="text/plain", headers={"X-Content-Type-Options": "nosniff"})


def whole_number(value: object) -> int | None:
    """Read a code or a Unix time, whether it came as a number or as text."""
    return int(value) if isinstance(value, int | str) and re.fullmatch(r"[0-9]{1,10}", str(value)) else None


class BadSignatures:
    """A log of bad signatures. Only the first is written, to hint at a wrong setting, or anyone could fill the log."""

    def __init__(self, advice: str) -> None:
        self._advice = advice
        self._logged = False

    def refuse(self) -> Response:
        if not self._logged:
            self._logged = True
            log.warning("%s", self._advice)
        return answer(403, "Bad signature")
