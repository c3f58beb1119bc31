"""Both ends of Telegram, as cheaply as can be: the benchmark shares its cores with what it measures."""

import asyncio
import itertools
import json
import re
import time
from collections import defaultdict
from urllib.parse import parse_qsl

from bot.channels.telegram.webhook import secret_for

TOKEN = "1:bench"
_BOT = {"id": 1, "is_bot": True, "first_name": "Streetjack", "username": "StreetjackBot"}
_SENDS = (b"sendMessage", b"sendPhoto", b"editMessageText", b"editMessageMedia", b"editMessageCaption")
_CHAT_ID = re.compile(rb'"chat_id"(?:: "|\r\n\r\n)(-?\d+)')  # in JSON, or in a form


async def read_message(reader):
    head = await reader.readuntil(b"\r\n\r\n")
    length = re.search(rb"(?i)content-length: (\d+)", head)
    return head, await reader.readexactly(int(length[1])) if length else b""


class Wire:
    def __init__(self):
        self.prompts = defaultdict(asyncio.Event)  # by user
        self.secret, self.webhook = secret_for(TOKEN), ""
        self.sends = self.pictures = self.answers = self.refusals = 0
        self._numbers = itertools.count(time.time_ns() // 1000)

    async def open(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0, limit=2**20)
        self.url = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"

    async def _serve(self, reader, writer):
        try:
            while True:
                head, body = await read_message(reader)
                answer = json.dumps(
                    {"ok": True, "result": self._answer(head.split()[1].rpartition(b"/")[2], body)}
                ).encode()
                writer.write(b"HTTP/1.1 200 OK\r\nContent-Length: %d\r\n\r\n%s" % (len(answer), answer))
        except (asyncio.IncompleteReadError, ConnectionError, asyncio.CancelledError):
            writer.close()

    def _answer(self, method, body):
        if not body.startswith((b"{", b"--")):
            body = json.dumps(dict(parse_qsl(body.decode()))).encode()  # the library's own client posts a form
        if method in _SENDS:
            chat = int(_CHAT_ID.search(body)[1])
            self.sends += 1
            self.pictures += body.startswith(b"--")  # only an upload is a form
            if b"Your turn" in body:
                self.prompts[chat].set()
            return {"message_id": self.sends, "date": int(time.time()), "chat": {"id": chat, "type": "private"}}
        if method == b"setWebhook":
            self.webhook = json.loads(body)["url"]
        info = {"url": self.webhook, "has_custom_certificate": False, "pending_update_count": 0}
        return {b"getMe": _BOT, b"getWebhookInfo": info}.get(method, True)

    async def tap(self, connection, tap):
        """Returns once the update is acknowledged."""
        number, user = next(self._numbers), {"id": tap.user, "is_bot": False, "first_name": f"P{tap.user % 10}"}
        message = {
            "message_id": 1,
            "date": 1,
            "chat": {"id": tap.user, "type": "private"},
            "from": _BOT,
            "text": "hand",
        }
        query = {"id": str(number), "from": user, "chat_instance": "1", "message": message, "data": tap.data}
        body = json.dumps({"update_id": number, "callback_query": query})
        reader, writer = connection
        writer.write(
            f"POST /telegram HTTP/1.1\r\nHost: 127.0.0.1\r\nX-Telegram-Bot-Api-Secret-Token: {self.secret}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        head, reply = await read_message(reader)
        assert head.startswith(b"HTTP/1.1 200"), head
        self.answers += b"answerCallbackQuery" in reply
        self.refusals += b'"text"' in reply
