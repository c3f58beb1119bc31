"""The Telegram channel wired to its stand-in, with a list where the rest of the bot would be."""

import threading
import time

from flask import Flask
from werkzeug.serving import make_server

from bot.channels.telegram import TelegramChannel, Timeouts
from bot.messages import Ack, Button, Chat, Message, Outgoing, TryAgain
from bot.settings import load
from bot.traits import MenuCommand
from tests.fakes.clock import FakeClock
from tests.fakes.memory import FakeMemory
from tests.fakes.telegram import FakeTelegram

MENU = [MenuCommand("host", "Open a table", True, True), MenuCommand("hand", "Your cards", False, True)]
JPEG = b"\xff\xd8\xff the picture"
JOIN = ((Button("Join", "join:7K9L"),),)


def eventually(condition):
    deadline = time.monotonic() + 5
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.002)
    return result


def chat_of(conversation):
    return Chat("telegram", str(conversation.id), conversation.id < 0, str(getattr(conversation, "thread", "")))


class Rig:
    def __init__(self):
        self.clock = FakeClock()
        self.telegram = FakeTelegram(self.clock, rates=False)
        self.memory = FakeMemory(self.clock)
        self.received = []
        self.ack = Ack()
        self.storing = True  # False makes the inbox raise TryAgain
        self.refused = 0
        self.app = Flask(__name__)
        self._channels = []
        self._server = None

    def inbox(self, incoming):
        if not self.storing:
            self.refused += 1
            raise TryAgain
        self.received.append(incoming)
        return self.ack

    def build(self, env=None, **timeouts):
        settings = load(self.telegram.env() | (env or {}), None)
        waits = Timeouts(first_retry=0.005, longest_retry=0.02, **timeouts)
        self.channel = TelegramChannel(settings, self.memory, self.clock, MENU, waits, lambda: JPEG)
        self._channels.append(self.channel)
        return self.channel

    def poll(self, inbox=None, **timeouts):
        self.build(**timeouts).start()
        self.channel.lead(inbox or self.inbox)
        eventually(self.channel.is_healthy)

    def serve(self):
        self._server = make_server("127.0.0.1", 0, self.app, threaded=True)
        self.public_url = f"http://127.0.0.1:{self._server.server_port}"
        self.app.register_blueprint(self.build({"PUBLIC_URL": self.public_url}).routes(self.inbox))
        threading.Thread(target=self._server.serve_forever, args=(0.002,), daemon=True).start()
        self.channel.start()
        self.channel.lead(self.inbox)
        self.telegram.wait_connected()

    def reachable(self, name="Dee"):
        person = self.telegram.person(name)
        person.started = True
        return person

    def send(self, conversation, text="Hello", buttons=(), **how):
        return self.channel.send(chat_of(conversation), Outgoing(Message(text, buttons), **how))

    def calls(self, method):
        return [given for name, given in list(self.telegram.calls) if name == method]

    def texts(self):
        return [said.text for said in self.received]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for channel in self._channels:
            channel.stop()
        self.telegram.close()
        if self._server:
            self._server.shutdown()
            self._server.server_close()
        assert self.telegram.violations == [], self.telegram.violations
