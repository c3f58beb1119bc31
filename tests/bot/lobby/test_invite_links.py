"""The link in the chats' invites and lobbies."""

import re
from dataclasses import replace
from types import SimpleNamespace

import pytest

from bot.channels.guests import GuestChannel
from bot.lobby.screens import invites
from storage.players import GUESTS
from tests.world import code_in


@pytest.fixture
def world(fresh_world):
    with fresh_world("whatsapp-in-process", "telegram-in-process", pages=True) as world:
        yield world


def links_in(shown):
    return re.findall(r"https?://\S+", " ".join([shown.text, *(each.url for each in shown.buttons)]))


@pytest.mark.parametrize(("line", "on"), [("/host", "twilio"), ("/classic", "twilio"), ("/tournament", "telegram")])
def test_the_invite_and_the_lobby_have_one_link_and_it_seats_a_guest(world, line, on):
    dee = world.person("Dee", on, started=False)
    dee.say(line)
    [link] = links_in(dee.last)
    dee.say("/invite")
    assert "You in?" in dee.last.text
    assert links_in(dee.last) == [link]
    world.guest("Mo").sit(link)
    assert [each.name for each in world.table.humans] == ["Dee", "Mo"]


def test_an_invite_or_its_link_alone_leads_back_to_the_table(world):
    dee, mo = world.person("R2D2"), world.person("Mo")
    dee.say("/host")
    invite = dee.find("You in?")
    offer = f"That looks like an invite to room {code_in(invite)}. Want a seat?"
    for send, text in ((mo.forward, invite.text), (mo.say, invite.text), (mo.say, links_in(invite)[0])):
        mo.messages.clear()
        send(text)
        assert mo.last.text == offer
    mo.tap("Join")
    assert len(world.table.humans) == 2


def test_a_guessed_link_gives_no_code_away(world):
    dee, mo = world.people(2)
    dee.say("/host")
    mo.forward(f"{world.url}/t/{world.table.id}-i{'x' * 22}")
    assert world.table.code not in mo.last.text


def test_a_crews_invite_says_to_pin_it_and_a_nights_has_the_same_link(world):
    dee, mo = world.people(2)
    dee.say("/crew new Aces")
    invite = dee.find("Pin this in the group")
    [(key,)] = world.sql("SELECT invite FROM crews")
    assert links_in(invite) == [f"{world.url}/c/{key}"]
    dee.say("/night friday 8pm")
    dee.tap("London")
    assert links_in(dee.find("Tap to say so")) == links_in(invite)
    mo.say(links_in(invite)[0])
    mo.tap("Join")
    assert mo.find("Aces")


def test_someone_who_only_watches_is_never_given_the_link(world):
    dee, mo = world.people(2)
    dee.say("/crew new Aces")
    [(crew, key)] = world.sql("SELECT id, invite FROM crews")
    mo.say(f"C-{key}")
    dee.say(f"/host @{crew}")
    watcher = world.page(mo, f"/watch {world.table.code}")
    secret = world.table.invite_secret
    dee.say("/settings watching off")
    mo.say(f"/watch {world.table.code}")
    assert mo.find("how it stood")
    assert not [each for each in world.platform.traffic if each.chat is mo and secret in f"{each.text} {each.data}"]
    assert secret not in watcher.http.get("/view").text


def test_a_table_of_strangers_has_no_link(world):
    for person in world.people(2):
        person.say("/quick")
        person.say("/invite")
    assert world.table.among_strangers
    assert not [each for each in world.platform.traffic if "/t/" in each.text]


def test_the_playgrounds_invite_has_a_button_since_its_link_is_relative(world):
    config = replace(world.app.transactions.config, public_url="", traits={GUESTS: GuestChannel(GUESTS, "").traits})
    url = invites.crew_url(config, SimpleNamespace(invite="KEY"))
    [[way_in]] = invites.invite(config, "You in?", url, "C-KEY").buttons
    assert (way_in.label, way_in.url) == ("Open as a guest", "/c/KEY")
