"""Logging that can't leak: no secret, no phone number, and no exception text, which may quote a hand."""

import logging
import re
import traceback
from collections.abc import Sequence
from types import TracebackType

_NUMBER = re.compile(r"\+?\d{7,}")
_LOUD = ("httpx", "httpcore", "twilio", "pywa", "telegram", "alembic", "urllib3", "PIL")
_ExcInfo = tuple[type[BaseException], BaseException, TracebackType | None] | tuple[None, None, None]


class RedactingFormatter(logging.Formatter):
    def __init__(self, secrets: Sequence[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S")
        self._secrets = sorted(secrets, key=len, reverse=True)

    def formatException(self, ei: _ExcInfo) -> str:
        kind, _, where = ei
        return "".join(traceback.format_tb(where)) + (f"{kind.__module__}.{kind.__qualname__}" if kind else "")

    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None  # another handler may have left the full text there
        line = super().format(record)
        for secret in self._secrets:
            line = line.replace(secret, "[secret]")
        return _NUMBER.sub("[number]", line)


def configure(secrets: Sequence[str]) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(RedactingFormatter(secrets))
    logging.basicConfig(level=logging.INFO, handlers=[handler], force=True)
    for name in _LOUD:
        logging.getLogger(name).setLevel(logging.WARNING)
    for name in ("apscheduler", "uvicorn"):
        logging.getLogger(name).setLevel(logging.ERROR)
