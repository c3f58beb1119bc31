"""The errors that the API answers with."""

from typing import NotRequired, TypedDict

from bot.support.i18n import DEFAULT_LOCALE, N_, translated
from bot.web.replies import MessageData


class ErrorData(TypedDict):
    error: str
    reply: NotRequired[MessageData]


class ApiError(Exception):
    """A refusal with an HTTP status. Its text goes to the client, so it must hold no token."""

    def __init__(self, status: int, why: str, reply: MessageData | None = None) -> None:
        super().__init__(why)
        self.status, self.why, self.reply = status, why, reply

    def body(self, locale: str | None = None) -> ErrorData:
        error = translated(self.why, locale or DEFAULT_LOCALE)
        return {"error": error, "reply": self.reply} if self.reply else {"error": error}

    @property
    def headers(self) -> dict[str, str]:
        return {"Retry-After": "3"} if self.status in (429, 503) else {}


def dead_link() -> ApiError:
    """Refuse forged, revoked and expired tokens alike, so that nobody learns which rooms exist."""
    return ApiError(401, N_("This link doesn't work any more."))


def too_many(what: str) -> ApiError:
    return ApiError(429, f"Too many {what}. Try again in a few seconds.")


def database_away() -> ApiError:
    return ApiError(503, N_("The database is away. Nothing was lost: try again."))
