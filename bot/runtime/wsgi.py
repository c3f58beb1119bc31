"""Calling Flask from the event loop, with one hop to a thread and back."""

import asyncio
from collections.abc import Callable, Iterable, MutableMapping
from concurrent.futures import Executor
from io import BytesIO
from typing import Any, NamedTuple, cast

from a2wsgi.wsgi import build_environ
from werkzeug.test import run_wsgi_app

Application = Callable[..., Iterable[bytes]]


class Answer(NamedTuple):
    status: int
    headers: list[tuple[bytes, bytes]]
    body: bytes


def encoded(headers: Iterable[tuple[str, str]]) -> list[tuple[bytes, bytes]]:
    return [(name.lower().encode("latin-1"), value.encode("latin-1")) for name, value in headers]


async def call(flask: Application, scope: MutableMapping[str, Any], body: bytes, threads: Executor) -> Answer:
    """Answer a request whose body has been read. a2wsgi's adapter streams both ways, at the cost of five more hops."""
    environ = dict(build_environ(cast(Any, scope), cast(Any, BytesIO(body))), CONTENT_LENGTH=str(len(body)))
    environ.pop("HTTP_TRANSFER_ENCODING", None)  # Flask would ignore a body that came in chunks
    return await asyncio.get_running_loop().run_in_executor(threads, _run, flask, environ)


def _run(flask: Application, environ: dict[str, Any]) -> Answer:
    chunks, status, headers = run_wsgi_app(flask, environ, buffered=True)
    return Answer(int(status[:3]), encoded(headers), b"".join(chunks))
