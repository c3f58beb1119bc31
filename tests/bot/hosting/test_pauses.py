"""Nobody is held hostage."""

import pytest

from bot.table.model import Phase
from tests.players import prompt

HANDS = ("7h 9d", "4d 5s", "6h 6s")
HOUR = 3600


@pytest.fixture
def paused(anywhere):
    """By Dee, on Mo's turn, with 100 each in the pot."""
    dee, mo = anywhere.people(2)
    anywhere.deal([dee, mo], *HANDS[:2], settings=["stake 100"])
    dee.say("7h")
    dee.say("/pause")
    return dee, mo


def test_the_budget_is_for_the_whole_round(anywhere, paused):
    dee, mo = paused
    anywhere.skip(200)
    dee.say("/resume")
    dee.say("/pause")
    anywhere.skip(101)
    mo.say("/resume")
    dee.say("/pause")
    assert "had all its pauses" in dee.last.text
    assert not anywhere.table.paused


def test_there_are_three_pauses_to_a_deal(telegram):
    dee, mo, nia = telegram.people(3)
    telegram.deal([dee, mo], *HANDS[:2], settings=["match 3"])
    for line in ["/pause", "/resume"] * 3 + ["/pause"]:
        dee.say(line)
    assert not telegram.table.paused
    nia.say(telegram.table.code)
    mo.say("/leave yes")
    telegram.wait(11)
    dee.say("/pause")
    assert telegram.table.paused


def test_after_a_long_pause_no_clock_runs_until_its_player_is_back(anywhere, database_url, paused):
    dee, mo = paused
    anywhere.skip(8 * HOUR)
    dee.say("/resume")
    anywhere.wait(200)
    anywhere.skip(5 * HOUR)
    assert anywhere.moves == ["0 play 7h", "0 end"]
    assert not dee.find("kept the table waiting")
    mo.say("/hand")
    assert prompt(mo).text.startswith("Your turn · 35 s")
    anywhere.wait(51)
    assert anywhere.moves[-1] == "1 timeout"


@pytest.mark.parametrize("resumed", [False, True])
def test_after_a_long_pause_anyone_else_may_go_with_their_stake(anywhere, database_url, paused, resumed):
    dee, mo = paused
    anywhere.skip(601)
    notice = mo.find("may also leave with their stake")
    if resumed:
        dee.say("/resume")
    mo.tap("Leave", on=notice)
    assert "it costs you nothing" in mo.last.text
    mo.tap("Leave")
    assert anywhere.chips(mo) == 1000
    assert anywhere.chips(dee) == 1000
    assert anywhere.sql("SELECT * FROM results") == []


def test_leaving_is_a_forfeit_in_a_short_pause_and_once_play_has_gone_on(telegram):
    dee, mo, nia = telegram.people(3)
    telegram.deal([dee, mo, nia], *HANDS, settings=["stake 100"])
    dee.say("/pause")
    telegram.skip(590)
    nia.say("/leave yes")
    telegram.skip(20)
    for person, line in [(mo, "/resume"), (dee, "7h"), (mo, "draw"), (mo, "/leave yes")]:
        person.say(line)
    assert [telegram.chips(each) for each in (dee, mo, nia)] == [1200, 900, 900]


@pytest.mark.parametrize("how", ["leaving", "never resuming", "never coming back"])
def test_a_long_pause_is_no_way_out_for_whoever_made_it(anywhere, paused, how):
    dee, mo = paused
    anywhere.skip(8 * HOUR)
    if how == "leaving":
        dee.say("/leave yes")
    elif how == "never resuming":
        anywhere.skip(17 * HOUR)
    else:
        mo.say("/resume")
        mo.say("draw")
        anywhere.skip(1700)
        assert not any("timeout" in move for move in anywhere.moves)
        anywhere.skip(100)
        for _ in range(3):
            anywhere.wait(51)
            mo.say("draw")
    assert anywhere.chips(dee) == 900
    assert anywhere.chips(mo) == 1100


def test_an_entrant_may_take_their_buy_in_out_of_a_long_paused_tournament(telegram):
    dee, mo, *_ = people = telegram.people(4)
    telegram.seat(people, command="/tournament 100")
    dee.say("/deal")
    dee.say("/pause")
    telegram.skip(HOUR)
    dee.say("/resume")
    mo.say("/leave yes")
    assert telegram.chips(mo) == 1000
    assert telegram.tables()[0].pot.amount == 300


@pytest.mark.parametrize("lines", [["/lock", "/pause"], ["/pause"], ["/lock"]])
def test_a_table_that_is_not_playing_loses_nothing_when_its_group_opens_another(world, lines):
    crew, (dee, mo, nia) = world.telegram.group("Crew"), world.people(3)
    world.deal([dee, mo], *HANDS[:2], settings=["stake 100", "timer 12h"], group=crew)
    for line in lines:
        dee.say(line)
    nia.say("/host", crew)
    old, new = world.tables()
    assert new.phase is Phase.LOBBY
    assert old.pot.amount == 200
    dee.say("/resume")
    dee.say("7h")
    assert prompt(mo)


@pytest.mark.parametrize("how", ["leaving", "never resuming"])
def test_a_pause_keeps_no_prize_from_the_last_one_in_a_tournament(telegram, how):
    dee, mo, *others = people = telegram.people(4)
    telegram.seat(people, command="/tournament 500")
    for person, line in [(dee, "/deal"), *((each, "/leave yes") for each in others), (dee, "/pause")]:
        person.say(line)
    if how == "leaving":
        dee.say("/leave yes")
    else:
        telegram.skip(25 * HOUR)
    assert [telegram.chips(each) for each in people] == [500, 2500, 500, 500]
    assert mo.find("Mo is the champion")


def test_closing_after_a_long_pause_costs_no_more_than_leaving(telegram):
    dee, mo, nia, sam = telegram.people(4)
    crew = telegram.telegram.group("Crew", admins=[sam])
    telegram.deal([dee, mo, nia], *HANDS, settings=["stake 100"], group=crew)
    sam.say("/pause", crew)
    telegram.skip(601)
    dee.say("/close")
    assert "stays in the pot" not in dee.last.text
    dee.tap("Close it")
    assert telegram.chips(dee) == 1000


def test_a_second_account_with_no_cards_cannot_pause(telegram):
    dee, mo, nia = telegram.people(3)
    telegram.seat([nia, dee, mo], "stake 100")
    nia.say("/makehost Dee")
    nia.say("/leave")
    dee.say("/deal")
    nia.say(telegram.table.code)
    dee.say("/makehost Nia")
    nia.say("/pause")
    assert "You weren't dealt in" in nia.last.text
    assert not telegram.table.paused


def test_a_long_pause_is_no_way_out_for_whoever_handed_over_the_table(telegram):
    dee, mo, nia = people = telegram.people(3)
    telegram.deal(people, *HANDS, settings=["stake 100", "timer 12h"])
    dee.say("/makehost Nia")
    nia.say("/pause")
    telegram.skip(601)
    dee.say("/leave yes")
    mo.say("/leave yes")
    assert [telegram.chips(each) for each in people] == [900, 1000, 1100]


@pytest.mark.parametrize("command", ["/host", "/tournament"])
def test_the_others_share_the_stake_of_someone_whose_pause_closed_the_table(telegram, command):
    dee, mo, *_ = people = telegram.people(4)
    telegram.seat(people, "stake 100", command=command)
    dee.say("/deal")
    dee.say("/pause")
    telegram.skip(25 * HOUR)
    assert [telegram.chips(each) for each in people] == [900, 1034, 1033, 1033]
    assert "closed itself" in mo.last.text
    assert dee.find("That counts as you leaving")


@pytest.mark.parametrize("line", ["/close yes", "/leave yes", "/forgetme yes"])
def test_a_pause_ends_when_whoever_paused_goes(telegram, line):
    dee, mo, nia = telegram.people(3)
    telegram.deal([dee, mo, nia], *HANDS)
    for each in ("7h", "/pause", line):
        dee.say(each)
    assert nia.find("The pause is over.")
    assert prompt(mo).text.startswith("Your turn")
    mo.say("draw")
    assert telegram.moves[-1] == "1 draw"
