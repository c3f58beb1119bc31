"""The calls made to Meta. Each returns, or raises `SendFailed`.

They use pywa's `GraphAPI`, since its `WhatsApp` client guesses from an id's spelling whether it is a group's.
"""

import logging
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from functools import cache
from http import HTTPStatus
from typing import Any

import httpx
from pywa.api import GraphAPI
from pywa.errors import WhatsAppError

from bot.channels.whatsapp.errors import Errors
from bot.channels.whatsapp.health import PROBE_TIMEOUT_SECONDS
from bot.channels.whatsapp.people import is_number
from bot.channels.whatsapp_cloud import wire
from bot.channels.whatsapp_cloud.codes import BAD_TOKEN
from bot.messages import Chat, Fault, SendFailed, Sent
from bot.settings import Settings

API_VERSION = 26.0

# Below this level pywa logs whole messages, with their numbers and cards.
logging.getLogger("pywa.api").setLevel(logging.ERROR)

_tls = cache(httpx.create_ssl_context)


@dataclass(frozen=True, slots=True)
class Number:
    display: str
    official: bool


class Api:
    def __init__(self, settings: Settings, errors: Errors, timeout: float) -> None:
        self._settings = settings
        self._phone_id = settings.whatsapp_phone_id
        self._errors = errors
        self._timeout = timeout
        self._connecting = threading.Lock()
        self._connection: tuple[GraphAPI, httpx.Client] | None = None
        self._answered_at: float | None = None  # by Meta's clock, which also dates what players send

    def send(self, chat: Chat, kind: str, content: dict[str, Any]) -> Sent:
        hidden = not chat.is_group and not is_number(chat.address)
        to, recipient = (None, chat.address) if hidden else (chat.address, None)
        audience = "group" if chat.is_group else "individual"
        answer = self._call(lambda graph: graph.send_message(self._phone_id, to, recipient, audience, kind, content))
        return Sent(_required(next(iter(wire.items(answer, "messages")), None), "id"), self._answered_at)

    def mark_read(self, message_id: str) -> None:
        self._call(lambda graph: graph.mark_message_as_read(self._phone_id, message_id))

    def upload(self, jpeg: bytes) -> str:
        try:
            answer = self._call(lambda graph: graph.upload_media(self._phone_id, jpeg, "image/jpeg", "table.jpg"))
            return _required(answer, "id")
        except SendFailed as failure:
            if failure.fault is Fault.UNCLEAR:  # only about the picture: the message has not been sent
                raise SendFailed(Fault.DOWN, "no answer from Meta about a picture") from None
            raise

    def create_group(self, subject: str) -> str:
        return _required(self._call(lambda graph: graph.create_group(self._phone_id, subject)), "request_id")

    def invite_link(self, group_id: str) -> str:
        return _required(self._call(lambda graph: graph.get_group_invite_link(group_id)), "invite_link")

    def number(self) -> Number:
        fields = {"fields": "display_phone_number,is_official_business_account"}
        timeout = min(self._timeout, PROBE_TIMEOUT_SECONDS)
        answer = self._call(
            lambda graph: graph.send_raw_request("GET", f"/{self._phone_id}", params=fields, timeout=timeout)
        )
        official = wire.at(answer, "is_official_business_account") is True
        return Number(wire.text(answer, "display_phone_number"), official)

    def read(self, node: str, **params: str) -> object:
        return self._call(lambda graph: graph.send_raw_request("GET", f"/{node}", params=params))

    def close(self) -> None:
        with self._connecting:
            if self._connection:
                self._connection[1].close()
            self._connection = None

    def _graph(self) -> GraphAPI:
        with self._connecting:
            if self._connection is None:
                session = httpx.Client(
                    timeout=self._timeout, verify=_tls(), event_hooks={"response": [self._note_date]}
                )
                self._connection = GraphAPI(self._settings.whatsapp_token, session, API_VERSION), session
                if self._settings.whatsapp_api_url:
                    session.base_url = f"{self._settings.whatsapp_api_url}/v{API_VERSION}"
            return self._connection[0]

    def _note_date(self, response: httpx.Response) -> None:
        with suppress(ValueError):
            self._answered_at = parsedate_to_datetime(response.headers.get("Date", "")).timestamp()

    def _call(self, call: Callable[[GraphAPI], object]) -> object:
        # The errors are not chained, because their text can quote the number.
        try:
            return call(self._graph())
        except WhatsAppError as error:
            status = error.status_code or 0
            code = BAD_TOKEN if status == HTTPStatus.UNAUTHORIZED else error.code
            raise self._errors.refusal(code, status) from None
        except httpx.HTTPError as error:
            unsent = isinstance(error, httpx.ConnectError | httpx.ConnectTimeout | httpx.PoolTimeout | httpx.ProxyError)
            fault = Fault.DOWN if unsent else Fault.UNCLEAR
            raise SendFailed(fault, f"no answer from Meta ({type(error).__name__})") from None
        except (ValueError, TypeError, KeyError, AttributeError):
            raise SendFailed(Fault.UNCLEAR, "unreadable answer from Meta") from None


def _required(answer: object, key: str) -> str:
    if found := wire.token(answer, key):
        return found
    raise SendFailed(Fault.UNCLEAR, f"no {key} in Meta's answer")
