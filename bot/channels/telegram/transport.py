"""Make python-telegram-bot's HTTP requests with aiohttp.

Its own httpx backend adds over a third to a move's CPU time: see the speed benchmark's `libraries`.
"""

import json
import ssl
from functools import cache
from typing import Any
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
import httpx
from telegram.error import NetworkError
from telegram.request import BaseRequest, RequestData
from urllib3 import encode_multipart_formdata

NEVER_SENT = (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError, aiohttp.ClientHttpProxyError)
_JSON = "application/json"


class Transport(BaseRequest):
    """Only connecting has a timeout here. The caller bounds the whole call."""

    def __init__(self, url: str, connect_timeout: float) -> None:
        parts = urlsplit(url)
        self._proxy = None if proxy_bypass(parts.netloc) else getproxies().get(parts.scheme)
        self._timeout = aiohttp.ClientTimeout(total=None, sock_connect=connect_timeout)
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> None:
        return None

    async def initialize(self) -> None:
        """The session is made on first use, in the loop that uses it."""

    async def shutdown(self) -> None:
        if self._session:
            await self._session.close()

    async def do_request(
        self, url: str, method: str, request_data: RequestData | None = None, *_: object, **__: object
    ) -> tuple[int, bytes]:
        if self._session is None:
            connector = aiohttp.TCPConnector(ssl=_certificates())
            self._session = aiohttp.ClientSession(
                connector=connector, timeout=self._timeout, cookie_jar=aiohttp.DummyCookieJar(), proxy=self._proxy
            )
        body, kind = _encode(request_data) if request_data else (None, _JSON)
        try:
            async with self._session.request(method, url, data=body, headers={"Content-Type": kind}) as response:
                return response.status, await response.read()
        except aiohttp.ClientError as error:
            raise NetworkError(type(error).__name__) from error


def _encode(request_data: RequestData) -> tuple[bytes, str]:
    """The body and its type. A form is encoded whole, since aiohttp's would be written in dozens of small pieces."""
    if request_data.contains_files:
        fields: dict[str, Any] = {**request_data.json_parameters, **request_data.multipart_data}
        return encode_multipart_formdata(fields)
    return json.dumps(request_data.parameters).encode(), _JSON


@cache
def _certificates() -> ssl.SSLContext:
    """The same ones that the library would trust. Loading them is most of the cost of making a client."""
    return httpx.create_ssl_context()
