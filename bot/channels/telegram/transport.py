"""HTTP for the library, by aiohttp: its own httpx backend costs several times the CPU for each call."""

import json
import ssl
from functools import cache
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
import httpx
from telegram.error import NetworkError
from telegram.request import BaseRequest, RequestData

NEVER_SENT = (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError, aiohttp.ClientHttpProxyError)
_JSON = {"Content-Type": "application/json"}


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
        files = request_data is not None and request_data.contains_files
        body = request_data and (_multipart(request_data) if files else json.dumps(request_data.parameters).encode())
        try:
            async with self._session.request(method, url, data=body, headers=None if files else _JSON) as response:
                return response.status, await response.read()
        except aiohttp.ClientError as error:
            raise NetworkError(type(error).__name__) from error


def _multipart(request_data: RequestData) -> aiohttp.FormData:
    form = aiohttp.FormData(request_data.json_parameters)
    for name, (filename, content, kind) in request_data.multipart_data.items():
        form.add_field(name, content, filename=filename, content_type=kind)
    return form


@cache
def _certificates() -> ssl.SSLContext:
    """The same ones that the library would trust. Loading them is most of the cost of making a client."""
    return httpx.create_ssl_context()
