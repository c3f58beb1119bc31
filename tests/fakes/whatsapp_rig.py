"""A WhatsApp channel on its own: served over HTTP, wired to its stand-in, with a list for an inbox."""

import threading
from contextlib import contextmanager

from flask import Flask
from PIL import Image
from werkzeug.serving import WSGIRequestHandler, make_server

from bot.channels.twilio import TwilioChannel
from bot.channels.whatsapp_cloud import CloudChannel
from bot.messages import Ack, Button, Chat, Message, Outgoing, TryAgain
from bot.settings import load
from tests.fakes.memory import FakeMemory
from tests.fakes.twilio import FakeTwilio

PUBLIC_URL = "https://cards.example.com"
JPEG = Image.new("RGB", (30, 20), "green").tobytes("jpeg", "RGB")


def choices(count, label="Play {}"):
    return tuple((Button(label.format(n), f"play:{n}", typed=f"p{n}"),) for n in range(count))


class Rig:
    def __init__(self, fake):
        self.fake = fake
        self.clock = fake.clock
        self.memory = FakeMemory(self.clock)
        self.inbox = []
        self.busy = 0  # how many more times the inbox raises TryAgain
        self.channel = self.another_channel()

    def another_channel(self, timeout=5, **env):
        """As a second process would have it: the same database, and nothing else."""
        settings = load({**self.fake.env(), "PUBLIC_URL": PUBLIC_URL, **env}, None)
        kind = TwilioChannel if isinstance(self.fake, FakeTwilio) else CloudChannel
        return kind(settings, self.memory, self.clock, timeout)

    def receive(self, update):
        if self.busy:
            self.busy -= 1
            raise TryAgain
        self.inbox.append(update)
        return Ack()

    def meet(self, name="Dee"):
        """Someone who has written to the bot, and their chat."""
        person = self.fake.person(name)
        person.say("hello")
        said = self.inbox.pop()
        return person, Chat(said.channel, said.sender.address)

    def send(self, chat, text="Your turn", buttons=(), **options):
        return self.channel.send(chat, Outgoing(Message(text, buttons), **options))

    def status_of(self, webhook):
        return self.fake.call_bot("POST", webhook.path, webhook.body, webhook.headers)[0]


class _Quiet(WSGIRequestHandler):
    def log(self, *_):
        pass


@contextmanager
def rigged(fake):
    """Always as behind a TLS proxy. On the way out, checks that the bot broke none of the platform's rules."""
    rig = Rig(fake)
    app = Flask(__name__)
    app.register_blueprint(rig.channel.routes(rig.receive))
    server = make_server("127.0.0.1", 0, app, threaded=True, request_handler=_Quiet)
    threading.Thread(target=server.serve_forever, args=(0.002,), daemon=True).start()
    fake.public_url, fake.target_url = PUBLIC_URL, f"http://127.0.0.1:{server.server_port}"
    try:
        yield rig
    finally:
        rig.channel.stop()
        server.shutdown()
        fake.close()
    assert fake.violations == []
