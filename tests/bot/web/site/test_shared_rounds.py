"""Sharing a round: who may, what the link shows, and for how long."""

import json
import re
from html import unescape
from io import BytesIO
from types import SimpleNamespace

import pytest
from PIL import Image

from bot.games.street.feats import Feat
from bot.games.street.sharing import links, picture, replay
from bot.games.street.sharing.shared_round import SharedRound
from bot.table.evening import QUIET_SECONDS
from bot.web.site.shared_rounds import DRAWINGS_AT_ONCE
from engine import street
from storage import memos, pruning
from tests.bot.games.street.rigging import go_out, start
from tests.bot.tournament.rigging import quick_stage

CARD = re.compile(r'"((?:10|[2-9AJQK])[cdhs])"')


def eat_four(world, people):
    """Nia eats four, and then Dee wins."""
    world.rig("2c 5h", "2h 8d Kd", "9s 4h", deck="3c 4c 5c 6c 9c 10c", called=[0])
    for person, line in zip(people * 2, ["2c last", "2h", "draw", "5h"], strict=False):
        person.say(line)


class Visitor:
    """Someone with only the link."""

    def __init__(self, world):
        self.http = world.guest("").http

    def open(self, link, **headers):
        self.page = self.http.get(link, headers=headers)
        self.tags = {name: unescape(said) for name, said in re.findall(r'og:(\w+)" content="([^"]*)"', self.page.text)}
        self.data = self.http.get(f"{link}/en.json")
        return self

    @property
    def positions(self):
        return self.data.json()["replay"]["positions"]

    @property
    def picture(self):
        return self.http.get(self.tags["image"])


def link_in(message):
    return message.text.split("\n")[0]


def test_a_link_is_signed_as_those_that_are_already_out(unit):
    memos.put(unit.uow.db, "secret of shared links", b"key", None)
    table = SimpleNamespace(id=7, opened_at=1000.5)
    assert links.signer(unit.uow).key(table, 2, 0, "en") == "7-2-1-en-06b367767d9e8b5ca346e5ea"


def test_a_shared_link_from_the_result_to_its_end(live):
    dee, mo, nia = people = live.people(3)
    outsider, visitor = live.person("Kit"), Visitor(live)
    start(live, people)
    dee.say("/share")
    assert "once it's over" in dee.last.text
    eat_four(live, people)
    assert mo.find(" wins!").labels == ["Again", "Share", "Standings", "Review", "Add to a group"]
    mo.say("/say rude words")
    mo.tap("Share")
    link, table = link_in(mo.last), live.table
    assert mo.last.text == (
        f"{link}\n⭐ Nia ate 4\n\n"
        "The replay shows only what the table saw. The link works until 7 days after the table closes."
    )
    mo.tap("Add my hand")
    with_hand = link_in(mo.last)
    outsider.say(f"/share #{table.id}-1")
    assert "that you played" in outsider.last.text

    visitor.open(link)
    assert visitor.tags["title"] == "Nia ate 4"
    assert Image.open(BytesIO(visitor.picture.content)).size == (900, 472)
    assert len(visitor.picture.content) < 300_000
    assert visitor.positions[visitor.data.json()["replay"]["moment"]]["story"][-1]["text"] == "Nia ate 4"
    assert set(CARD.findall(visitor.data.text)) == {"7c", "2c", "2h", "5h"}
    for secret in ("rude", table.code, table.invite_secret, table.dealt.record["seed"], "table#"):
        assert secret not in visitor.page.text + visitor.data.text
    assert 'data-line="/host"' in visitor.page.text
    assert not visitor.http.cookies
    assert visitor.open(link, **{"Accept-Language": "de"}).tags["title"] == "Nia schluckte 4"
    assert set(CARD.findall(visitor.open(with_hand).data.text)) == {"7c", "2c", "2h", "5h", "8d", "Kd"}
    for altered in (with_hand.replace("-1-2-en-", "-1-3-en-"), link.replace("-1-0-en-", "-2-0-en-"), link[:-1]):
        visitor.open(altered)
        assert (visitor.page.status_code, visitor.data.status_code) == (404, 404)

    named = visitor.open(link).picture.content
    for person in (mo, nia):
        person.say("/forgetme yes")
    visitor.open(with_hand)
    assert visitor.tags["title"] == "Player 3 ate 4"
    assert not re.search(r"\b(Mo|Nia|8d|Kd)\b", visitor.page.text + json.dumps(visitor.positions))
    assert visitor.picture.content != named

    dee.say("/close yes")
    for days, status in ((6.9, 200), (7.1, 404)):
        for batch in pruning.batches(live.app.database, live.app.now() + days * pruning.DAY):
            live.app.database.write(batch)
        assert visitor.open(link).page.status_code == status
    assert "This replay is gone" in visitor.page.text
    assert "Host a game" in visitor.page.text


def test_on_whatsapp_share_is_one_message_and_the_summary_shares_the_maddest_round(live):
    dee, mo, _nia = people = live.people(3, on="twilio")
    start(live, people)
    eat_four(live, people)
    assert dee.last.labels == ["Again", "Share", "Review"]
    with live.at_once():
        for person in people:
            person.say("again")
    go_out(live, people)
    mo.tap("Share")
    assert "Mo wins!" in mo.last.text
    live.skip(QUIET_SECONDS + 1)
    assert dee.last.labels == ["Again", "Share"]
    before = len(dee.messages)
    dee.tap("Share")
    [message] = dee.messages[before:]
    assert message.text.startswith(f"{live.url}/m/")
    assert (message.labels, "Nia ate 4" in message.text, "/share hand" in message.text) == ([], True, True)
    dee.say("/share hand")
    assert "Nia ate 4\n\nThe replay shows Dee's hand too." in dee.last.text


def test_strangers_have_no_names_and_drawing_is_limited(live, monkeypatch):
    dee, *others = people = live.people(4)
    with live.at_once():
        for person in people:
            person.say("/quick")
    live.rig("9d 4s", "7h", "10h 6s", "10s 4h", called=[1])
    for person, line in zip([*people, dee], ["draw", "7h last", "draw", "draw", "draw"], strict=True):
        person.say(line)
    dee.say("/share hand")
    shared = dee.last
    visitor = Visitor(live).open(link_in(shared))
    assert visitor.tags["title"] == "Player 2 wins!"
    for person in people:
        assert not re.search(rf"\b{person.name}\b", shared.text + visitor.page.text + json.dumps(visitor.positions))

    drawn = []
    monkeypatch.setattr(picture, "paint", lambda *given: drawn.append(given) or b"png")
    assert [visitor.picture.status_code for _ in range(2)] == [200, 200]
    assert len(drawn) == 1
    statuses = []
    for person in others:
        person.say("/share hand")
        for language in ("en", "de", "es", "fr", "ru", "ar", "pt"):
            url = link_in(person.last).replace("/m/", "/previews/m/")
            statuses.append(visitor.http.get(f"{url}/{language}.png").status_code)
    assert statuses[-1] == 429
    assert len(drawn) <= DRAWINGS_AT_ONCE


def test_a_group_gets_a_link_once(live):
    crew, people = live.telegram.group("Crew"), live.people(2)
    start(live, people, group=crew)
    go_out(live, people)
    people[0].tap("Share", crew)
    assert "just posted" in people[1].tap("Share", crew)
    assert sum("/m/" in each.text for each in crew.messages) == 1


def test_a_tournaments_champion_shares_their_last_round(live):
    people = live.people(4)
    live.seat(people, command="/tournament pro")
    people[0].say("/deal")
    quick_stage(live, people)
    live.wait(3)
    champion = next(each for each in people if each.find(f"{each.name} is the champion"))
    assert champion.find("is the champion").labels == ["Again", "Share", "Add to a group"]
    champion.tap("Share")
    assert f"{champion.name} wins!" in Visitor(live).open(link_in(champion.last)).positions[-1]["result"]["headline"]


@pytest.mark.wire  # which opens just the stand-in that it names; the others need an address
def test_with_no_web_address_there_is_no_button(open_world):
    telegram = open_world("telegram-in-process")
    dee, _mo = people = telegram.people(2)
    start(telegram, people)
    go_out(telegram, people)
    assert dee.find(" wins!").labels == ["Again", "Standings", "Review", "Add to a group"]
    dee.say("/share")
    assert "no web address" in dee.last.text


def shared(hands, deck, moves, hand=None):
    record = street.new_record("seed " + deck, 2, 1, street.PRESETS["pro"])
    deal = {"hands": [each.split() for each in hands], "starter": "7c", "deck": deck.split()}
    return SharedRound(json.dumps(record | {"deal": deal, "moves": moves}), ("Ana", "Bo"), (False, False), hand)


def test_rounds_that_differ_only_in_hidden_cards_give_the_same_bytes():
    moves = ["0 play 2c", "0 end", "1 draw", "0 draw", "1 leave"]
    one = shared(["2c 5h", "9s 4h"], "3c 4c 5c 6c", moves)
    other = shared(["10d 2c", "10h Kd"], "10s 10c Qd As", moves)
    assert one.moment == (Feat.ATE, 1, 2, 2, ("2c",))
    assert replay.replay(one, None) == replay.replay(other, None)
    assert picture.paint(one, "en") == picture.paint(other, "en")
    own = [
        shared(["2c 5h", theirs], deck, moves, 0)
        for theirs, deck in (("9s 4h", "3c 4c 5c 6c 8c"), ("10h Kd", "Qd As 5c 3s 4s"))
    ]
    assert replay.replay(own[0], None) == replay.replay(own[1], None)
    assert replay.replay(own[0], None)["positions"][-1]["hand"] == ["5c", "5h"]


def test_a_long_round_is_cut_around_its_moment(monkeypatch):
    moves = ["0 play 2c", "0 end", "1 draw", *["0 draw", "1 draw"] * 3, "0 leave"]
    monkeypatch.setattr(replay, "MOST_TURNS", 4)
    data = replay.replay(shared(["2c 5h", "9s 4h"], "3c 4c 5c 6c 8c 9c 10c 3d 4d", moves), None)
    assert len(data["positions"]) == 4
    assert data["positions"][data["moment"]]["story"][0]["text"] == "Bo ate 2"
