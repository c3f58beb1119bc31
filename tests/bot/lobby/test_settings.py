from bot.table.model import Timer
from engine.street import PRESETS


def test_every_setting_can_be_changed_by_buttons(anywhere):
    [dee] = anywhere.people(1)
    dee.say("/host")
    for label in ["Settings", "Preset", "Chaos", "Timer", "2 min", "Hints", "Seats", "4 seats", "Match", "first to 5"]:
        dee.tap(label)
    for label in ["Stake", "50 chips", "House rules", "More rules", "Bring Backs"]:
        dee.tap(label)
    setup = anywhere.table.setup
    assert setup.rules == PRESETS["chaos"]._replace(bring_backs=False)
    assert setup.timer == Timer.SLOW
    assert setup.hints is False
    assert setup.seats == 4
    assert setup.wins == 5
    assert setup.stake == 50


def test_a_hosts_last_set_up_is_loaded_next_time_and_their_mix_is_my_rules(world):
    [dee] = world.people(1)
    world.seat([dee], "wild_queens on", "match 3", "stake 1,000")
    mine = world.table.setup
    dee.say("/close")
    dee.say("/host")
    assert world.table.setup == mine
    assert "My Rules · first to 3" in dee.last.text
    dee.say("/host standard pro")
    dee.tap("Leave it and go on")
    assert world.table.setup.rules == PRESETS["pro"]
    dee.say("/close")
    dee.say("/host mine")
    assert world.table.setup.rules == mine.rules


def test_a_bad_setting_is_explained_and_changes_nothing(telegram):
    dee, mo, nia = telegram.people(3)
    telegram.seat([dee, mo, nia])
    before = telegram.table.setup
    for line, why in [
        ("/settings seats 2", "Seats go from 3 to 6"),
        ("/settings match 10", "from 1 to 9 wins"),
        ("/settings stake -5", "whole number of chips"),
        ("/settings timer soon", "quick, 60s, 2m, 12h or off"),
        ("/settings colour red", "no setting called “colour”"),
        ("/settings preset mine", "no rules of your own yet"),
        ("/host bananas", "I don't know “bananas”"),
    ]:
        dee.say(line)
        assert why in dee.last.text
    mo.say("/settings hints off")
    assert mo.last.text == "Only Dee, the host, can change the settings."
    assert telegram.table.setup == before


def test_the_rules_are_fixed_once_the_cards_are_dealt(telegram):
    dee, mo = telegram.people(2)
    telegram.deal([dee, mo], "7h 9d", "4d 5s")
    dee.say("/settings wild_queens on")
    assert "fixed once the cards are dealt" in dee.last.text
    mo.say("/rules")
    assert "Wild Queens is off" in mo.last.text
    assert "✅ Bring Backs" in mo.last.text


def test_stored_rules_that_lack_a_newer_key_take_its_default(telegram):
    [dee] = telegram.people(1)
    telegram.seat([dee], "wild_queens on", "bring_backs off")
    telegram.sql("UPDATE tables SET state = replace(state, :rule, '')", rule='"bring_backs":false,')
    telegram.sql("UPDATE players SET habits = replace(habits, :rule, '')", rule='"bring_backs": false,')
    for lines in (["/rules"], ["/close", "/host", "/rules"], ["/close", "/host mine", "/rules"]):
        for line in lines:
            dee.say(line)
        assert "✅ Bring Backs" in dee.last.text
        assert "✅ Wild Queens" in dee.last.text


def test_a_turn_can_last_a_minute(anywhere):
    dee, mo = anywhere.people(2)
    anywhere.deal([dee, mo], "7h 9d", "4d 5s", settings=["timer 60"])
    anywhere.wait(55)
    assert anywhere.moves == []
    anywhere.wait(25)
    assert anywhere.moves == ["0 timeout"]


def test_the_timer_menu_offers_a_length_once_though_it_is_the_operators_too(open_world):
    world = open_world("twilio", TURN_SECONDS="60")
    [dee] = world.people(1)
    world.seat([dee], "timer")
    assert dee.last.labels == ["✅ 60 s", "2 min", "12 hours", "no timer", "Back"]
