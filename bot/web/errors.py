from bot.support.i18n import DEFAULT_LOCALE, N_, translated
from bot.ui.view_parts import Data


class ApiError(Exception):
    """Its text is for the client, and holds no token."""

    def __init__(self, status: int, why: str, reply: Data | None = None) -> None:
        super().__init__(why)
        self.status, self.why, self.reply = status, why, reply

    @property
    def body(self) -> Data:
        return {"error": self.why} | ({"reply": self.reply} if self.reply else {})

    def body_in(self, locale: str | None) -> Data:
        return self.body | {"error": translated(self.why, locale or DEFAULT_LOCALE)}

    @property
    def headers(self) -> dict[str, str]:
        return {"Retry-After": "3"} if self.status in (429, 503) else {}


def dead_link() -> ApiError:
    """The same for a forged, revoked or expired token, so that it says nothing of which rooms exist."""
    return ApiError(401, N_("This link doesn't work any more. Send /live or /watch to the bot for a new one."))


def too_many(what: str) -> ApiError:
    return ApiError(429, f"Too many {what}. Try again in a few seconds.")


def database_away() -> ApiError:
    return ApiError(503, N_("The database is away. Nothing was lost: try again."))
