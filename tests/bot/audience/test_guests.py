"""What guests are told, what chat players are told of them, and what they cost."""

import pytest

from bot.table.model import Phase
from tests import evenings, monkey
from tests.bot.tournament.rigging import heats


@pytest.fixture
def world(fresh_world):
    with fresh_world("whatsapp-in-process", "telegram-in-process", pages=True) as world:
        yield world
        monkey.check_outbox(world)


def table_of(world, *names, line="/host"):
    host, *others = guests = [world.guest(name) for name in names]
    invite = host.host(line)
    for guest in others:
        guest.sit(invite)
    return guests


def second_wins(world, first, second):
    world.rig("9d 4s", "7h", called=[1])
    first.page.say("draw")
    second.page.say("7h")
    first.page.say("draw")


def hosted_on_whatsapp(world):
    dee = world.person("Dee", started=False)
    dee.say("/host")
    return dee, next(word for word in dee.find("You in?").text.split() if "/t/" in word)


def test_an_evening_of_eight_guests_costs_nothing(world):
    evenings.of_eight_guests(world, rounds=1, short=True)
    assert evenings.paid(world) == 0


@pytest.mark.parametrize(("opens_page_first", "before_the_deal"), [(True, 3), (False, 5)])
def test_a_host_on_whatsapp_pays_for_the_lobby_and_one_result_a_round(world, opens_page_first, before_the_deal):
    evenings.with_a_host_on_whatsapp(world, guests=5, rounds=2, short=True, opens_page_first=opens_page_first)
    assert evenings.paid(world) == before_the_deal + 2


def test_a_host_in_the_chat_hears_soon_of_the_first_guest_and_of_the_next_few_together(world):
    dee, invite = hosted_on_whatsapp(world)
    for name in ("Mo", "Nia", "Sam"):
        world.guest(name).sit(invite)
        world.wait(20)
    assert evenings.paid(world) == 3
    assert "Mo · guest" in dee.last.text
    world.wait(300)
    assert evenings.paid(world) == 4
    assert "Sam · guest" in dee.last.text


def test_a_host_who_comes_back_to_the_page_is_sent_no_arrivals(world):
    dee, invite = hosted_on_whatsapp(world)
    page = world.page(dee)
    page.show()
    page.hide()
    world.guest("Mo").sit(invite)
    world.wait(200)
    page.show()
    page.hide()
    world.wait(200)
    assert evenings.paid(world) == 3  # the invite, the lobby and their own link


def test_a_kicked_guest_is_told_with_their_next_answer(world):
    dee, mo = table_of(world, "Dee", "Mo")
    dee.page.say("/kick Mo yes")
    assert mo.say("/rules")[0]["text"] == f"You were removed from room {world.table.code}."


def test_a_result_that_was_on_the_page_is_not_told_again(world):
    dee, mo = table_of(world, "Dee", "Mo")
    dee.page.say("/deal")
    second_wins(world, dee, mo)
    assert world.table.phase is Phase.FINISHED
    assert mo.sit(dee.page.view["invite"]) == []


def test_a_guest_who_is_called_up_is_not_told_that_they_lost_their_seat(world):
    dee, mo = table_of(world, "Dee", "Mo")
    for line in ("/settings seats 2", "/settings stays on"):
        dee.page.say(line)
    invite, nia = dee.page.view["invite"], world.guest("Nia")
    assert "Your seat will show on the invite's page." in nia.sit(invite)[0]["text"]
    dee.page.say("/deal")
    second_wins(world, dee, mo)
    world.wait(20)
    assert [each.name for each in world.table.humans] == ["Mo", "Nia"]
    nia.say("/leave yes")
    assert {each.name for each in world.table.humans} == {"Dee", "Mo"}
    assert dee.sit(invite) == []


@pytest.mark.parametrize("line", ["/host", "/classic", "/tournament"])
def test_guests_who_all_walk_away_leave_nothing_waiting(world, line):
    guests = table_of(world, "Dee", "Mo", "Nia", "Sam", line=line)
    guests[0].page.say("/bet 20" if line == "/classic" else "/deal")
    assert bool(heats(world)) == (line == "/tournament")
    for _ in range(6):
        world.skip(86_400)
    assert {table.phase for table in world.tables()} == {Phase.CLOSED}


def test_a_pause_stops_the_clock_of_a_guest_who_is_away(world):
    dee, _ = table_of(world, "Dee", "Mo")
    dee.page.say("/deal")
    dee.page.say("/pause")
    world.wait(100)
    dee.page.say("/resume")
    world.wait(30)
    assert world.moves == []
    world.wait(20)
    assert len(world.moves) == 1


def test_play_goes_on_without_a_guest_once_the_site_is_switched_off(world):
    [mo] = table_of(world, "Mo")
    people = world.people(3, on="telegram")[::2]
    for person in people:
        person.say(f"/join {world.table.code}")
    mo.page.say("/deal")
    world.rig("7h 8h", "9d 4s", "9h 4h")
    world.restart(PUBLIC_URL="")
    world.wait(50)
    assert people[0].find("I couldn't get Mo's turn to them")
    assert world.on_turn(people) is people[0]


def test_the_help_on_a_page_offers_nothing_that_needs_a_chat(world):
    [manual] = world.guest("").say("/help")
    assert manual["text"].endswith("Tap cards to build a run, then press Play.")
    assert not {"Pictures", "All commands"} & {each["label"] for row in manual["buttons"] for each in row}
