"""The playground channel on its own, asked as its page would ask."""

from concurrent.futures import ThreadPoolExecutor, as_completed
from io import BytesIO

import pytest
from PIL import Image

from bot.channels.playground import PlaygroundChannel
from bot.channels.playground.chats import MAX_WAITING, PICTURE_SECONDS, POSTS_KEPT, Chats
from bot.messages import Ack, Added, Button, Chat, Fault, Message, Outgoing, SendFailed, Style, TryAgain
from bot.runtime import http
from bot.support.text import bold, countdown, mono
from tests.fakes.clock import FakeClock
from tests.fakes.memory import FakeMemory

DEE, GROUP = Chat("playground", "p1"), Chat("playground", "group", is_group=True)


class FlakyMemory(FakeMemory):
    away = False

    def put(self, key, value, keep_for=None):
        if self.away:
            raise TryAgain
        super().put(key, value, keep_for)


class Rig:
    def __init__(self):
        self.clock = FakeClock()
        self.memory = FlakyMemory(self.clock)
        self.heard, self.ack = [], Ack()
        self.restart()
        self.post("people")

    def restart(self):
        self.channel = PlaygroundChannel(self.memory, self.clock)
        self.client = http.site([self.channel.routes(self._inbox)]).test_client()

    def _inbox(self, incoming):
        if self.ack is None:
            raise TryAgain
        self.heard.append(incoming)
        return self.ack

    def post(self, path, **body):
        return self.client.post(f"/api/{path}", json=body)

    def changes(self, after=""):
        return self.client.get(f"/api/changes?after={after}").json

    def send(self, text, chat=DEE, buttons=(), **options):
        return self.channel.send(chat, Outgoing(Message(text, buttons), **options)).message_id

    def newest(self):
        return self.changes()["chats"]["p1"][-1]

    def lines(self, chat="p1"):
        return ["".join(span["text"] for span in post["spans"]) for post in self.changes()["chats"][chat]]


@pytest.fixture
def rig():
    return Rig()


def test_players_press_start_and_the_first_adds_the_bot_to_the_group(rig):
    assert rig.post("people").json == {"id": "p2", "name": "Mo"}
    added, *starts = rig.heard
    assert added == Added("playground", added.update_id, GROUP)
    assert [(each.sender.name, each.text, each.group) for each in starts] == [
        ("Dee", "/start", None),
        ("Mo", "/start", None),
    ]


def test_there_are_six_phones_and_no_name_is_handed_out_twice(rig):
    rig.post("rename", person="p1", name="Mo")
    assert [rig.post("people").status_code for _ in range(6)] == [200] * 5 + [400]
    assert len({each["name"] for each in rig.changes()["people"]}) == 6


def test_a_removed_player_is_forgotten_and_the_next_starts_afresh_in_their_place(rig):
    rig.post("people")
    for person in ("p1", "p2"):
        rig.post("say", person=person, text=f"I am {person}", in_group=True)
    rig.post("remove", person="p1")
    assert rig.heard[-1].text == "/forgetme yes"
    assert rig.lines("group") == ["I am p2"]
    assert rig.post("people").json == {"id": "p1", "name": "Dee"}
    assert rig.lines() == ["/start"]


@pytest.mark.parametrize(
    ("person", "why"), [("p1", "The last player has to stay."), ("p2", "There is no such player.")]
)
def test_a_removal_that_cannot_be_says_why(rig, person, why):
    assert rig.post("remove", person=person).json == {"error": why}


def test_typing_is_cleaned_shown_and_heard(rig):
    rig.post("rename", person="p1", name=" <b>&\n\u202eDee ")
    rig.post("say", person="p1", text=f" {bold('hi')}\x00 ", in_group=True)
    said = rig.heard[-1]
    assert said.sender.name == "<b>& Dee"
    assert said.text == "hi"
    assert said.group == GROUP
    assert said.tapped is False
    assert said.sent_at == rig.clock()
    assert rig.changes()["chats"]["group"] == [{"id": said.message_id, "author": "p1", "spans": [{"text": "hi"}]}]


@pytest.mark.parametrize("code", [None, "", "7K9L"])
def test_a_tap_is_heard_and_answered_but_not_shown(rig, code):
    rig.ack = Ack("Not your turn.", "" if code is None else rig.channel.invite(code).url)
    post = rig.send("hand")
    assert rig.post("tap", person="p1", post=post, data="draw|7K9L").json == {"toast": "Not your turn.", "start": code}
    said = rig.heard[-1]
    assert said.text == "draw|7K9L"
    assert said.tapped is True
    assert said.message_id == post
    assert said.group is None
    assert rig.lines() == ["/start", "hand"]


def test_marks_become_spans_and_nothing_else_does(rig):
    rig.send(f"bold::<i>{{text}}{bold('a:b')}{mono('7h')} {countdown(99, 'soon')}")
    assert rig.newest()["spans"] == [
        {"text": "bold::<i>{text}"},
        {"text": "a:b", "kind": "bold"},
        {"text": "7h", "kind": "mono"},
        {"text": " "},
        {"text": "soon", "kind": "countdown", "until": 99},
    ]


def test_buttons_keep_their_rows_and_styles_and_link_only_to_the_web(rig):
    links = (
        Button("Cards", url=rig.channel.invite("").url),
        Button("Crew", url="https://example.org/"),
        Button("Calendar", url="/calendar/KEY"),
        Button("Odd", url="javascript:void(0)"),
    )
    rig.send("pick", buttons=((Button("Draw", "draw", style=Style.DANGER),), links))
    assert rig.newest()["keys"] == [
        [{"label": "Draw", "style": "danger", "data": "draw"}],
        [
            {"label": "Cards", "start": ""},
            {"label": "Crew", "href": "https://example.org/"},
            {"label": "Calendar", "href": "/calendar/KEY"},
        ],
    ]


def test_an_edit_keeps_its_place_and_a_delete_removes(rig):
    first, second, _ = map(rig.send, ("one", "two", "three"))
    assert rig.send("uno", edit=first) == first
    rig.channel.delete(DEE, second)
    assert rig.lines() == ["/start", "uno", "three"]


def test_only_recent_messages_are_kept(rig):
    oldest, *_ = [rig.send(str(number)) for number in range(POSTS_KEPT + 1)]
    assert rig.lines() == [str(number) for number in range(1, POSTS_KEPT + 1)]
    with pytest.raises(SendFailed) as failure:
        rig.send("late", edit=oldest)
    assert failure.value.fault is Fault.NO_MESSAGE


def test_nobody_is_at_an_unknown_address(rig):
    with pytest.raises(SendFailed) as failure:
        rig.send("hello", Chat("playground", "p5"))
    assert failure.value.fault is Fault.UNREACHABLE


def test_a_picture_is_served_across_a_restart_until_it_expires(rig):
    jpeg = BytesIO()
    Image.new("RGB", (30, 20)).save(jpeg, "JPEG")
    rig.send("hand", picture=jpeg.getvalue())
    rig.restart()
    picture = rig.newest()["picture"]
    url = f"/pictures/{picture['name']}.jpg"
    assert picture["width"] == 30
    assert picture["height"] == 20
    assert rig.client.get(url).data == jpeg.getvalue()
    rig.clock.advance(PICTURE_SECONDS)
    assert "picture" not in rig.newest()
    assert rig.client.get(url).status_code == 404


def test_a_restart_keeps_people_and_messages_and_repeats_no_id(rig):
    rig.send("board", GROUP)
    before = rig.changes()
    rig.restart()
    after = rig.changes(before["cursor"])
    assert after["people"] == before["people"]
    assert after["chats"] == before["chats"]
    rig.post("say", person="p1", text="/start")
    rig.send("board", GROUP)
    ids = [post["id"] for posts in rig.changes()["chats"].values() for post in posts]
    assert len(set(ids)) == 4
    assert len({each.update_id for each in rig.heard}) == 3


def test_a_waiting_page_gets_only_the_chat_that_changed(rig):
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(rig.changes, rig.changes()["cursor"])
        rig.send("board", GROUP)
    assert list(waiting.result()["chats"]) == ["group"]


def test_only_a_few_pages_wait_at_once_and_stopping_releases_them(rig):
    chats = Chats(rig.memory, rig.clock)
    cursor = chats.changes("", 0).cursor
    with ThreadPoolExecutor(MAX_WAITING + 1) as pool:
        answers = as_completed([pool.submit(chats.changes, cursor, 60) for _ in range(MAX_WAITING + 1)], timeout=20)
        assert next(answers).result().rest
        chats.close()
        assert [each.result().rest for each in answers] == [False] * MAX_WAITING


def test_nothing_shows_as_sent_while_the_database_is_away(rig):
    rig.ack = None
    assert rig.post("say", person="p1", text="draw").status_code == 503
    rig.memory.away = True
    assert rig.post("people").status_code == 503
    with pytest.raises(SendFailed) as failure:
        rig.send("hand")
    assert failure.value.fault is Fault.DOWN
    rig.channel.delete(DEE, rig.newest()["id"])
    assert rig.lines() == ["/start"]
    assert len(rig.changes()["people"]) == 1


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "cards.example"},
        {"Host": "localhost.cards.example", "Origin": "http://localhost.cards.example"},
        {"Origin": "https://cards.example"},
        {"Origin": "http://localhost:3000"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_other_origins_and_host_names_are_refused(rig, headers):
    assert rig.client.get("/", headers=headers).status_code == 403
    assert rig.client.get("/api/changes", headers=headers).status_code == 403
    assert rig.client.post("/api/people", json={}, headers=headers).status_code == 403
    assert len(rig.changes()["people"]) == 1


def test_a_link_from_elsewhere_opens_the_page_and_nothing_more(rig):
    headers = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Mode": "navigate"}
    assert [rig.client.get(path, headers=headers).status_code for path in ("/", "/api/changes")] == [200, 403]


@pytest.mark.parametrize("host", ["127.0.0.1:8000", "localhost:9", "[::1]:8000"])
def test_the_page_is_served_to_this_machine_under_a_strict_policy(rig, host):
    response = rig.client.get("/", headers={"Host": host, "Origin": f"http://{host}"})
    policy = response.headers["Content-Security-Policy"]
    assert response.status_code == 200
    assert response.mimetype == "text/html"
    assert "default-src 'none'" in policy
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("people", b""),
        ("people", b"[]"),
        pytest.param("people", b"[" * 10_000, id="deep"),
        ("say", b"\xff\xfe"),
        ("say", b'{"person": "p1"}'),
        ("say", b'{"person": "p9", "text": "hi"}'),
        ("say", b'{"person": "group", "text": "hi"}'),
        ("say", b'{"person": ["p1"], "text": "hi"}'),
        ("say", b'{"person": "p1", "text": " \\u0000"}'),
        ("say", b'{"person": "p1", "text": "\\ud800"}'),
        ("say", b'{"person": "p1", "text": "hi", "in_group": "yes"}'),
        ("tap", b'{"person": "p1", "post": "\\u0000", "data": "draw"}'),
        ("tap", b'{"person": "p1", "post": "ab", "data": "draw\\n"}'),
        ("rename", b'{"person": "p1", "name": "\\u200b"}'),
    ],
)
def test_bad_input_gets_a_reason_and_reaches_nothing(rig, path, body):
    rig.heard.clear()
    response = rig.client.post(f"/api/{path}", data=body, content_type="application/json")
    assert response.status_code == 400
    assert rig.heard == []
    assert response.json["error"]


def test_posts_have_to_be_json(rig):
    assert rig.client.post("/api/people", data="{}", content_type="text/plain").status_code == 400


@pytest.mark.parametrize(
    ("path", "status"),
    [("/api/changes?after=x.y", 400), ("/page/..", 404), ("/page/chats.py", 404), ("/pictures/%00.jpg", 404)],
)
def test_bad_addresses_are_turned_away(rig, path, status):
    assert rig.client.get(path).status_code == status
