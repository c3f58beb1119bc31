"""What people type stays text, as each of the four channels puts it on the wire."""

import json

import pytest

from bot.channels.playground import PlaygroundChannel
from bot.delivery.direction import isolated
from bot.messages import Message, Outgoing
from tests.fakes.memory import FakeMemory
from tests.repeats import repeat
from tests.world import STAND_INS


class Playground:
    """The real channel, used as its page uses it."""

    def __init__(self, clock):
        self.channel = PlaygroundChannel(FakeMemory(clock), clock)
        self.violations, self.throttled = [], 0

    def flush(self):
        return 0

    def close(self):
        pass


def lobby_in_the_playground(world, name, talk):
    page = world.app.local_site.test_client()
    dee, guest = (page.post("/api/people", json={}).json["id"] for _ in range(2))
    page.post("/api/rename", json={"person": guest, "name": name})
    page.post("/api/say", json={"person": dee, "text": "/host"})
    for person, line in [(guest, world.table.code), (guest, f"/say {talk}"), (dee, "/table"), (dee, "/kick")]:
        page.post("/api/say", json={"person": person, "text": line})
        world.settle()
    posts = [post for post in page.get("/api/changes").json["chats"][dee] if "author" not in post]
    texts = ["".join(span["text"] for span in post["spans"]) for post in posts]
    return texts, [key["label"] for post in posts for row in post.get("keys", ()) for key in row]


def lobby_on_a_platform(world, name, talk):
    dee, guest = world.person("Dee"), world.person(name)
    world.seat([dee, guest])
    guest.say(f"/say {talk}")
    dee.say("/table")
    dee.say("/kick")
    if world.telegram:
        calls = [given for _, given in world.telegram.calls if given.get("chat_id") == str(dee.id) and "text" in given]
        rows = [
            row for given in calls for row in json.loads(given.get("reply_markup", "{}")).get("inline_keyboard", ())
        ]
        return [given["text"] for given in calls], [button["text"] for row in rows for button in row]
    contents = [world.platform.contents[shown.id] for shown in dee.messages]
    return [each.body for each in contents], [option.title for each in contents for option in each.options]


@pytest.fixture(params=["telegram", "twilio", repeat("cloud"), "playground"])
def sent_to_the_host(request, open_world, monkeypatch):
    """The texts and the labels, unrendered, once a guest with this name has joined and said this."""
    monkeypatch.setitem(STAND_INS, "playground", Playground)
    lobby = lobby_in_the_playground if request.param == "playground" else lobby_on_a_platform
    return lambda name, talk: lobby(open_world(request.param), name, talk)


CASES = {
    "right to left": ("نور الدين", "דנה 2", "\u2068نور الدين\u2069", "“\u2068דנה\u2069 2”"),
    "direction controls": ("Mo\u202eab\u2067", "x\u202ey\u2069", "Moab", "“xy”"),
    "the bot's marks": ("\x02Mo\x03x", "\x04a\x05\x061 b\x07", "Mox", "“a1 b”"),
    "formatting": ("*Mo* _x_", "~a~ ```b``` {{1}}", "Mo x", "“a b 1”"),
    "a quote or a list": ("> - 1. Mo", "hi", "Mo", "“hi”"),
    "a line of its own": ("Mo\nx", "hi\n▶ Dee", "Mo x", "“hi ▶ Dee”"),
    "commands, mentions and previews": ("/leave", "@all https://a.example", "leave", "“all https: a.example”"),
    "a tower of accents": ("Mo" + "\u0301" * 9, "a" + "\u0301" * 50, "Mo\u0301\u0301", "“a\u0301\u0301”"),
}


@pytest.mark.parametrize("case", CASES)
def test_a_name_and_talk_are_made_safe_alike_on_every_channel(sent_to_the_host, case):
    name, talk, safe_name, safe_talk = CASES[case]
    texts, labels = sent_to_the_host(name, talk)
    assert f"💬 {safe_name}: {safe_talk}" in "\n".join(texts)
    assert safe_name in labels


def test_a_toast_keeps_a_right_to_left_name_in_its_place(telegram):
    host, mo = telegram.person("נור"), telegram.person("Mo")
    group = telegram.telegram.group("Crew")
    telegram.seat([host, mo], group=group)
    mo.tap("Deal", group)
    assert "\u2068נור\u2069" in next(given["text"] for _, given in reversed(telegram.telegram.calls) if "text" in given)


@pytest.mark.parametrize(("size", "picture"), [(4096, None), (1024, b"png")])
def test_isolating_never_takes_a_text_past_its_limit(size, picture):
    out = Outgoing(Message("ד" * size), picture)
    assert isolated(out, PlaygroundChannel.traits) == out
