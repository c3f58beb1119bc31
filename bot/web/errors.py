"""The errors that the API answers with."""

from typing import NotRequired, TypedDict

from bot.support.i18n import DEFAULT_LOCALE, N_, translated
from bot.table.tokens import Token
from bot.web.replies import MessageData


class ErrorData(TypedDict):
    error: str
    by: str  # so that a client can tell it from a proxy's own error
    reason: NotRequired[str]
    reply: NotRequired[MessageData]


class ApiError(Exception):
    """A refusal with an HTTP status. Its text goes to the client, so it must hold no token."""

    def __init__(self, status: int, why: str, reply: MessageData | None = None, *, reason: str = "") -> None:
        super().__init__(why)
        self.status, self.why, self.reply, self.reason = status, why, reply, reason

    def body(self, locale: str | None = None) -> ErrorData:
        body: ErrorData = {"error": translated(self.why, locale or DEFAULT_LOCALE), "by": "streetjack"}
        if self.reply:
            body["reply"] = self.reply
        if self.reason:
            body["reason"] = self.reason
        return body

    @property
    def headers(self) -> dict[str, str]:
        return {"Retry-After": "3"} if self.status in (429, 503) else {}


def dead_link() -> ApiError:
    """Refuse forged, revoked and expired tokens alike, so that nobody learns which rooms exist."""
    return ApiError(401, N_("This link doesn't work any more."))


def removed() -> ApiError:
    return ApiError(401, N_("You were removed from this table."), reason="removed")


def too_many_pages(token: Token) -> ApiError:
    if token.is_for_watching:
        return ApiError(429, N_("Too many people are watching this table. It will open here when there is room."))
    return ApiError(429, N_("You have this table open in too many tabs. Close one, and it will open here."))


def server_full() -> ApiError:
    return ApiError(429, N_("This server is full just now. The table will open here when there is room."))


def too_many(what: str) -> ApiError:
    return ApiError(429, f"Too many {what}. Try again in a few seconds.")


def bug() -> ApiError:
    return ApiError(500, "That hit a bug on my side. You can play on in the chat.")


def database_away() -> ApiError:
    return ApiError(503, N_("The database is away. Nothing was lost: try again."))
