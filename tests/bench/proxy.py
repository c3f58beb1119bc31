"""What the bot sees of a reverse proxy: requests over a pool of connections. It is made to cost little CPU."""

import asyncio
from collections import defaultdict

from httptools import HttpResponseParser


class _Connection(asyncio.Protocol):
    def connection_made(self, transport):
        self.transport, self._parser, self._answer = transport, HttpResponseParser(self), None

    def ask(self, request, hear):
        self._answer, self._hear, self._body = asyncio.get_running_loop().create_future(), hear, b""
        self.transport.write(request)
        return self._answer

    def data_received(self, data):
        self._parser.feed_data(data)

    def on_body(self, chunk):
        self._body += chunk
        if self._hear and self._parser.get_status_code() == 200:
            *events, self._body = self._body.split(b"\n\n")
            for event in events:
                self._hear(event)

    def on_message_complete(self):
        if not self._answer.done():
            self._answer.set_result((self._parser.get_status_code(), self._body))

    def connection_lost(self, error):
        if self._answer and not self._answer.done():
            self._answer.set_exception(error or ConnectionResetError())


class Proxy:
    """It stands before the copies on these ports, and passes over one as soon as it has refused a connection."""

    def __init__(self, *ports):
        self._ports, self._idle = list(ports), defaultdict(list)

    async def request(self, target, *, token="", body=None, copy=0, hear=None):
        """Return the status and the body. `hear` is given each server-sent event. With a body, it is a POST."""
        head = f"{'POST' if body else 'GET'} {target} HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {token}\r\n"
        if body:
            head += f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n"
        port, connection = await self._connection(copy)
        try:
            answer = await connection.ask(f"{head}\r\n{body or ''}".encode(), hear)
        except BaseException:
            connection.transport.close()
            raise
        self._idle[port].append(connection)
        return answer

    def close(self):
        for connections in self._idle.values():
            for connection in connections:
                connection.transport.close()

    async def _connection(self, copy):
        port = self._ports[copy % len(self._ports)]
        while self._idle[port]:
            if not (connection := self._idle[port].pop()).transport.is_closing():
                return port, connection
        try:
            return port, (await asyncio.get_running_loop().create_connection(_Connection, "127.0.0.1", port))[1]
        except ConnectionRefusedError:
            if self._ports == [port]:
                raise
            self._ports = [each for each in self._ports if each != port]
            return await self._connection(copy)
