import pytest

from bot.hosting import tickets
from storage.pruning import DAY


@pytest.fixture
def world(world):
    return with_inline_mode(world)


def with_inline_mode(world):
    world.telegram.has_inline_mode = True
    world.restart()
    return world


def posted_by(person, text=""):
    [invite] = person.ask_inline(text).invites.values()
    return invite


def seated(table):
    return [each.name for each in sorted(table.present, key=lambda each: each.id != table.host)]


def test_a_ticket_cannot_be_altered_or_made_without_the_key():
    text = tickets.issue(b"key", 7, 1000.5)
    assert text == "aaaaaaahaaaah2a7fay6ztbqdwbla"  # those that are already out must still open
    assert tickets.read(b"key", text) == (7, 1000)
    altered = [text[:at] + ("a" if letter != "a" else "b") + text[at + 1 :] for at, letter in enumerate(text)]
    assert {tickets.read(b"key", each) for each in [*altered, "", "é" * 29, tickets.issue(b"other", 7, 1000)]} == {None}


def test_an_invite_opens_one_table_for_its_sender_only_once_it_is_tapped(world):
    dee, mo, nia = world.person("Dee"), world.person("Mo", started=False), world.person("Nia")
    world.seat([dee], "stake 50")
    dee.say("/close")
    world.clock.advance(2)
    invite, another = posted_by(dee), posted_by(dee, "anyone?")
    assert "Street Blackjack with Dee" in invite.text
    assert len(world.tables()) == 1

    nia.say("/host")
    nia.tap("Join", on=invite)
    assert "already have a seat" in nia.last.text
    assert len(world.tables()) == 2
    nia.tap("Leave it and go on")
    mo.tap("Join", on=another)
    assert (seated(world.table), world.table.stake) == (["Dee", "Nia", "Mo"], 0)
    assert "Mo" in dee.last.text

    dee.say("/close")
    world.clock.advance(2)
    unused = posted_by(dee)
    mo.tap("Join", on=invite)
    assert "closed" in mo.last.text
    assert mo.last.labels == ["Host a table"]
    dee.say("/host")
    mo.tap("Join", on=unused)
    assert "Dee is at another table" in mo.last.text
    world.skip(DAY + 1)
    mo.tap("Join", on=unused)
    assert "no longer good" in mo.last.text
    assert mo.last.labels == ["Host a table"]


def test_invite_picks_a_chat_and_posts_only_the_askers_own_table(world):
    dee, mo, sam = world.person("Dee"), world.person("Mo", started=False), world.person("Sam", started=False)
    code = world.seat([dee], "stake 50")
    picker = next(each.button("Invite") for each in dee.messages[::-1] if "Invite" in each.labels)
    invite = posted_by(dee, picker.query)
    assert "50" in invite.text
    nosy = sam.ask_inline(code)
    assert (nosy.invites, nosy.button.label) == ({}, f"Join {code} to invite others")
    assert world.sql("SELECT name FROM players") == [("Dee",)]

    mo.tap("Join", on=invite)
    assert [each.agreed for each in world.table.present] == [50, 0]
    dee.say("/lock")
    assert dee.ask_inline().button.label == "Your table takes nobody new just now"
    sam.tap("Join", on=invite)
    assert "locked" in sam.last.text
    flooded = [dee.ask_inline() for _ in range(41)][-1]
    assert (flooded.invites, flooded.button) == ({}, None)


def test_nobody_hosts_who_may_not_or_who_has_never_pressed_start(open_world):
    world = open_world("telegram")
    dee, mo = world.person("Dee", started=False), world.person("Mo")
    world.env["WHO_MAY_HOST"] = str(dee.id)
    with_inline_mode(world)
    assert mo.ask_inline().button.label == "You can't open a table just now"
    invite = posted_by(dee)
    mo.tap("Join", on=invite)
    assert "has to tap Join first" in mo.last.text
    dee.tap("Join", on=invite)
    mo.tap("Join", on=invite)
    assert seated(world.table) == ["Dee", "Mo"]

    dee.say("/close")
    world.clock.advance(2)
    invite = posted_by(dee)
    world.restart(OWNERS=str(mo.id))
    mo.say(f"/admin ban #{world.table.members[0].id}")
    mo.tap("Ban")
    assert dee.ask_inline().invites == {}
    mo.tap("Join", on=invite)
    assert "no longer good" in mo.last.text


def test_a_finished_match_offers_a_link_that_welcomes_a_group_once(telegram):
    dee, mo = telegram.people(2)
    telegram.deal([dee, mo], "7h 7s", "4h 5s", settings=["preset pro"])
    dee.say("7h last")
    mo.say("draw")
    dee.say("7s")
    result = mo.find("Dee wins")
    assert (result.labels[0], result.labels[-1]) == ("Again", "Add to a group")

    group = telegram.telegram.group("Cousins")
    group.has_bot = False
    mo.add_bot_by_link(result.button("Add to a group").url, group)
    assert len(group.messages) == 1
    telegram.skip(120)
    mo.add_bot_by_link(result.button("Add to a group").url, group)
    assert [each.text for each in group.messages] == [group.messages[0].text] * 2
