"""Filling in the bot's descriptions, picture and menu button, wherever its operator has not."""

import json
import logging
import threading
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from telegram import InputProfilePhotoStatic, MenuButton, MenuButtonCommands

from bot.channels.base import Memory
from bot.channels.telegram.api import Api, Call, Lane
from bot.channels.telegram.inbound import Fields
from bot.channels.telegram.limits import Timeouts, language_code
from bot.messages import Fault, SendFailed, TryAgain
from bot.support.i18n import DEFAULT_LOCALE, N_, locales, translated

log = logging.getLogger(__name__)

_ATTEMPTS = 3


class Text(NamedTuple):
    method: str  # after "get" or "set"
    field: str
    words: str


TEXTS = (
    Text(
        "MyDescription",
        "description",
        N_(
            "🃏 I deal Street Blackjack: match the suit or rank, pile on the fire, and be first out of cards.\n\n"
            "Play with friends, in a group or against the computer. It takes a minute to learn, "
            "and the chips are only for fun."
        ),
    ),
    Text(
        "MyShortDescription",
        "short_description",
        N_("Street Blackjack with friends. Add me to a group and I'll deal."),
    ),
)


class Profile:
    """Fills in the profile in the background, from when it is made until it is done or stopped."""

    def __init__(
        self, api: Api, memory: Memory, bot_id: str, picture: Callable[[], bytes] | None, timeouts: Timeouts
    ) -> None:
        self._api, self._memory, self._timeouts = api, memory, timeouts
        self._bot_id, self._picture = bot_id, picture
        self._stopped = threading.Event()
        threading.Thread(target=self._run, name="telegram-profile", daemon=True).start()

    def stop(self) -> None:
        self._stopped.set()

    def _run(self) -> None:
        self._stopped.wait(self._timeouts.profile_delay)
        for text in TEXTS:
            self._attempt(text.field.replace("_", " "), partial(self._set_text, text))
        if self._picture:
            self._attempt("picture", partial(self._once, "picture", partial(self._set_picture, self._picture)))
        self._attempt("menu button", partial(self._once, "menu button", self._set_menu_button))

    def _attempt(self, what: str, step: Callable[[], None]) -> None:
        for attempt in range(1, _ATTEMPTS + 1):
            if self._stopped.is_set():
                return
            try:
                step()
                return
            except (SendFailed, TryAgain) as failure:
                is_refused = isinstance(failure, SendFailed) and failure.fault is Fault.BAD_CONTENT
                if (is_refused or attempt == _ATTEMPTS) and not self._stopped.is_set():
                    log.warning("The bot's %s wasn't set (%s). The next start will try again.", what, failure)
                    return
                wanted = failure.retry_after if isinstance(failure, SendFailed) else 0
                self._stopped.wait(max(wanted, self._timeouts.longest_retry))

    def _set_text(self, text: Text) -> None:
        """Set a text in each language where it is empty or the bot's own.

        If the operator wrote the main one, the bot's translations are removed, since they would hide it.
        """
        wanted = {locale: translated(text.words, locale) for locale in locales()}
        written = self._recall(f"{text.field} written") or []
        own = {"", *written, *wanted.values()}
        main = self._read(text, DEFAULT_LOCALE)
        if main not in own:
            wanted = dict.fromkeys(wanted, "") | {DEFAULT_LOCALE: main}
        if main == wanted[DEFAULT_LOCALE] and self._recall(text.field) == wanted:
            return
        # Before any is set, so that a later release knows them for its own even if this run is cut short.
        self._remember(f"{text.field} written", sorted(own))
        self._remember(text.field, None)
        for locale, words in wanted.items():
            current = self._read(text, locale)
            if current in own and current != words:
                self._request(f"set{text.method}", {text.field: words, "language_code": language_code(locale)})
        self._remember(text.field, wanted)

    def _read(self, text: Text, locale: str) -> str:
        answer = self._request(f"get{text.method}", {"language_code": language_code(locale)})
        if text.field not in answer:  # which must not pass for an empty text
            raise SendFailed(Fault.UNCLEAR, "the answer can't be read")
        return answer.text(text.field)

    def _set_picture(self, picture: Callable[[], bytes]) -> None:
        if not self._call(lambda bot: bot.get_user_profile_photos(int(self._bot_id), limit=1)).total_count:
            photo = InputProfilePhotoStatic(picture())
            self._call(lambda bot: bot.set_my_profile_photo(photo))

    def _set_menu_button(self) -> None:
        """Make it the command menu. The live table would take that away, and is no use to anyone without a seat."""
        if self._call(lambda bot: bot.get_chat_menu_button()).type == MenuButton.DEFAULT:
            self._call(lambda bot: bot.set_chat_menu_button(menu_button=MenuButtonCommands()))

    def _once(self, name: str, step: Callable[[], None]) -> None:
        """Take a step once for this bot, so that what the operator changes or removes later stays that way."""
        if not self._recall(name):
            step()
            self._remember(name, True)

    def _request(self, method: str, fields: dict[str, Any]) -> Fields:
        return Fields(self._call(lambda bot: bot.do_api_request(method, fields)))

    def _call(self, call: Call[Any]) -> Any:
        if self._stopped.is_set():
            raise SendFailed(Fault.DOWN, "this process no longer leads")
        return self._api.call(call, Lane.ASK)

    def _recall(self, name: str) -> Any:
        return json.loads(self._memory.get(f"profile:{self._bot_id}:{name}") or "null")

    def _remember(self, name: str, value: object) -> None:
        self._memory.put(f"profile:{self._bot_id}:{name}", json.dumps(value).encode())
