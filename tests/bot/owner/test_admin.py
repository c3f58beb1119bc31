import pytest

from bot.owner.commands import VERBS
from bot.table.model import Phase
from tests.fakes.base import Choice
from tests.players import transcript


def read_by(world, person):
    return transcript([each for each in world.platform.traffic if each.chat is person])


def test_to_anyone_else_it_is_any_unknown_word(anywhere, owned):
    dee, mo = anywhere.people(2)
    owned(anywhere, dee)
    mo.say("/admix stop")
    unknown = mo.last.text
    mo.say("/admin stop")
    assert mo.last.text == unknown.replace("admix", "admin")
    mo.say("/help commands")
    assert "/admin" not in mo.last.text
    assert anywhere.sql("SELECT * FROM owner_log") == []


def test_a_forged_button_or_a_group_gets_nothing(telegram, owned):
    crew, (dee, mo) = telegram.telegram.group("Crew"), telegram.people(2)
    owned(telegram, dee)
    dee.say("/top", crew)
    assert "button is old" in mo.press(mo.last, Choice("forged", "admin stop"))
    assert "button is old" in dee.press(crew.last, Choice("forged", "admin stop"), crew)
    dee.say("/admin stop", crew)
    assert len(crew.messages) == 1
    assert telegram.sql("SELECT * FROM owner_log") == []


def test_a_command_that_an_owner_forwards_is_not_theirs(anywhere, owned):
    dee = owned(anywhere, anywhere.person("Dee"))
    dee.forward("/admin stop")
    assert anywhere.sql("SELECT * FROM owner_log") == []


def test_an_owner_whose_number_is_now_hidden_is_still_one(open_world, owned):
    world = open_world("twilio")
    dee = owned(world, world.person("Dee"))
    dee.hidden = True
    dee.say("/admin")
    assert "Your Streetjack" in dee.last.text


def test_the_overview_counts_tables_players_and_spend(open_world, owned, database_url):
    world = open_world("telegram", "twilio")
    (dee, mo, nia), sam = world.people(3), world.person("Sam", on="twilio")
    owned(world, dee, WHATSAPP_PRICE="0.5", WHATSAPP_DAILY_LIMIT="1000")
    world.deal([mo, sam], "7h 9d", "4d 5s")
    nia.say("/host")
    dee.say("/admin")
    paid = len(sam.messages)
    assert "Tables: 2 open, 1 in play\nPlayers seated: 3" in dee.last.text
    assert f"{paid} paid messages, about {paid / 2:.2f} at 0.50 each\nIncoming" in dee.last.text
    assert "Daily limit: 1,000" in dee.last.text


def test_every_screen_is_reached_by_buttons_and_shows_no_card_seed_or_number(anywhere, owned):
    dee, *others = [anywhere.person(f"Pal {letter}") for letter in "ABCDEFGHI"]
    owned(anywhere, dee)
    anywhere.seat(others, command="/tournament")
    others[0].say("/deal")
    for each in others:
        each.say("/report it broke")
    seen, to_tap = set(), []
    dee.say("/admin")
    for _ in range(200):
        assert len(dee.last.buttons) <= 10
        if "Type" not in dee.last.text:
            assert dee.last.buttons
        fresh = [each for each in dee.last.buttons if each.data not in seen and " yes" not in each.data]
        to_tap += [(dee.last, each) for each in fresh]
        seen |= {each.data for each in fresh}
        if not to_tap:
            break
        anywhere.clock.advance(0.25)  # under the flood limit
        dee.press(*to_tap.pop())
    assert {"".join(data.rstrip("~").split()[1:2]) for data in seen} == set(VERBS) - {"unban", "send", "recall"}
    assert {f"admin ban {handle}~" for handle in range(2, 10)} <= seen
    read = read_by(anywhere, dee).partition("/admin")[2]
    secrets = [table.round.record["seed"] for table in anywhere.tables() if table.round]
    secrets += [user_id for (user_id,) in anywhere.sql("SELECT user_id FROM identities")]
    assert [each for each in [*secrets, *"♣♦♥♠"] if each in read] == []


def test_a_report_arrives_and_is_answered_across_platforms(open_world, owned, database_url):
    world = open_world("telegram", "twilio")
    dee, mo = world.person("Dee"), world.person("Mo", on="twilio")
    owned(world, dee)
    mo.say("/report *stuck* /admin stop, ring 0770*0900*123")
    assert dee.last.text == "Report 1 · Mo #2 · 1 s ago\n“stuck admin stop, ring [number]”"
    dee.tap("Answer")
    assert "/admin answer 1" in dee.last.text
    dee.say("/admin answer 1 Fixed.\nSorry!")
    assert "answers your report 1\nFixed.\nSorry!" in mo.last.text
    dee.say("/admin reports")
    assert "answered" in dee.last.text
    world.skip(25 * 3600)
    dee.say("/admin answer 1 Still there?")
    assert "can't write to them" in dee.last.text


def test_an_opponents_report_is_hidden_until_the_round_is_over(telegram, owned):
    dee, mo, nia = telegram.people(3)
    owned(telegram, dee, nia)
    telegram.deal([dee, mo], "7h 9d", "4d Ks")
    mo.say("/report my king of spades is refused")
    dee.say("/admin reports")
    dee.say("/admin report 1")
    assert "king of spades" not in read_by(telegram, dee)
    assert "king of spades" in nia.last.text
    mo.say("/leave yes")
    dee.say("/admin report 1")
    assert "king of spades" in dee.last.text


def test_a_flood_of_reports_is_not_a_flood_of_messages(telegram, owned):
    dee, *others = telegram.people(4)
    owned(telegram, dee)
    for each in others * 5:
        each.say("/report again")
    assert sum("again" in shown.text for shown in dee.messages) == 10
    assert sum("pouring in" in shown.text for shown in dee.messages) == 1


def test_closing_asks_first_tells_the_table_and_is_logged(world, owned):
    dee, mo, nia = world.people(3)
    owned(world, dee)
    world.deal([mo, nia], "7h 9d", "4d 5s", settings=["stake 100"])
    dee.say("/admin")
    for label in ("Tables", world.table.code, "Close the table"):
        dee.tap(label)
    assert world.table.phase is Phase.PLAYING
    dee.tap("Close it")
    assert "closed" in nia.last.text
    assert world.chips(mo) == 1000
    mo.say("/modlog")
    assert "The bot's owner closed the table." in mo.last.text
    dee.say("/admin log")
    assert f"Dee #1 closed room {world.table.code}." in dee.last.text


def test_an_owner_who_is_dealt_in_gains_nothing_by_closing(telegram, owned):
    dee, mo = telegram.people(2)
    owned(telegram, dee)
    telegram.deal([mo, dee], "7h 9d", "4d 5s", settings=["stake 100"])
    dee.say(f"/admin close {telegram.table.code}")
    assert "you forfeit" in dee.last.text
    dee.tap("Close it")
    assert telegram.table.phase is Phase.CLOSED
    assert telegram.chips(mo) == 1100


def test_closing_a_heat_closes_its_tournament(telegram, owned):
    dee, *others = telegram.people(6)
    owned(telegram, dee)
    telegram.seat(others, command="/tournament 100")
    others[0].say("/deal")
    dee.say(f"/admin close {telegram.table.code} yes")
    assert {table.phase for table in telegram.tables()} == {Phase.CLOSED}


def test_stopping_counts_what_is_going_and_is_plain_at_a_start(telegram, owned, caplog):
    dee, mo, nia = telegram.people(3)
    owned(telegram, dee)
    telegram.deal([mo, nia], "7h 9d", "4d 5s")
    dee.say("/admin")
    dee.tap("Stop new games")
    assert "New games are stopped.\n1 game is still going." in dee.last.text
    mo.say("/leave yes")
    dee.tap("Refresh")
    assert "No game is going" in dee.last.text
    telegram.restart()
    telegram.settle()
    assert "New games are stopped" in caplog.text
    assert "still stopped" in dee.last.text
    dee.tap("Allow new games")
    mo.say("/solo")
    assert telegram.table.phase is Phase.PLAYING


@pytest.mark.parametrize("args", ["", "0", "-1", "999999999999", "9" * 30, "ZZ9Z yes", "'; --", "²"])
def test_bad_input_gets_an_answer(world, owned, args):
    dee = owned(world, world.person("Dee"))
    for verb in [*VERBS, "frobnicate"]:
        before = len(dee.messages)
        dee.say(f"/admin {verb} {args}")
        assert len(dee.messages) == before + 1, verb


def test_the_terms_are_beside_the_privacy_page_in_one_message(anywhere):
    anywhere.restart(TERMS_URL="https://cards.example.com/terms_of_use")
    dee = anywhere.person("Dee")
    dee.say("/privacy")
    assert "What I store" in dee.last.text
    assert "Terms of use: https://cards.example.com/terms_of_use" in dee.last.text
