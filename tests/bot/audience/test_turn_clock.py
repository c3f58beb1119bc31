import pytest

from bot.table.model import Phase
from tests.players import prompt


def deadline(world):
    [clock] = world.table.clocks.values()
    return clock.deadline


def until(world, seconds_left):
    world.wait(deadline(world) - world.clock() - seconds_left)


@pytest.fixture
def pair(world):
    dee, mo = world.people(2)
    world.deal([dee, mo], "7h 6h Ah 9d Ks", "4d 5s")
    return dee, mo


def test_a_turn_lasts_35_seconds_from_its_prompt_and_hand_does_not_extend_it(world, pair):
    dee, mo = pair
    prompted = next(each.at for each in world.telegram.traffic if each.text.startswith("Your turn"))
    assert deadline(world) == pytest.approx(prompted + 35)
    until(world, 15)
    dee.say("/hand")
    assert dee.last.text.startswith("Your turn · 15 s")
    until(world, 0.1)
    assert world.moves == []
    world.wait(0.2)
    assert world.moves == ["0 timeout"]
    assert "You ran out of time (1 of 3): pick up 1. You got 3♣" in dee.last.text
    assert "Dee 6 idle" in prompt(mo).text


def test_a_card_laid_in_a_run_leaves_ten_seconds_and_an_ace_then_keeps_its_suit(world, pair):
    dee, mo = pair
    until(world, 2)
    dee.say("A♥")
    assert dee.last.text.startswith("Name a suit · 10 s")
    world.wait(10.1)
    assert world.moves == ["0 play Ah", "0 timeout"]
    assert "Top A♥\n" in prompt(mo).text


def test_three_misses_forfeit(world, pair):
    dee, mo = pair
    for _ in range(2):
        world.wait(37)
        mo.say("draw")
    world.wait(37)
    assert "Dee missed three turns in a row and forfeited" in mo.find("Mo wins!").text
    assert dee.find("Mo wins!")


@pytest.mark.parametrize(("first", "move"), [("tap", "0 draw"), ("timeout", "0 timeout")])
def test_of_a_move_and_its_timeout_the_first_to_arrive_counts(world, pair, first, move):
    dee, _ = pair
    hand = prompt(dee)
    until(world, 0.001)
    world.clock.advance(0.002)
    with world.at_once():
        if first == "timeout":
            world.app.scheduler.sweep()
        dee.tap("Draw 1", on=hand)
    assert world.moves == [move]


def test_of_a_move_and_its_timeout_arriving_together_exactly_one_counts(world, pair):
    dee, _ = pair
    hand = prompt(dee)
    until(world, 0.001)
    world.clock.advance(0.002)
    world.together(world.app.scheduler.sweep, lambda: dee.tap("Draw 1", on=hand))
    assert len(world.moves) == 1


@pytest.mark.parametrize("away", [0, 600, 86_400])
def test_a_restart_costs_no_card_and_the_turn_is_prompted_again(world, pair, away):
    dee, _ = pair
    first = prompt(dee)
    world.wait(5)
    world.restart(after=away)
    world.wait(33)
    assert world.moves == []
    assert prompt(dee).id != first.id
    world.wait(35)
    assert world.moves == ["0 timeout"]


def test_an_outage_costs_no_card(world, pair):
    world.wait(10)
    world.telegram.down = 502
    world.wait(12)
    world.telegram.down = False
    world.wait(30)
    assert world.moves == []
    pair[0].tap("Draw 1")
    assert world.moves == ["0 draw"]


@pytest.mark.parametrize("fault", [429, 500, "hangup"])
def test_a_failed_prompt_is_sent_again_and_its_clock_waits_for_it(world, pair, fault):
    dee, mo = pair
    world.telegram.fail_next("send", fault, times=3, chat=mo, retry_after=12)
    dee.say("7h")
    while deadline(world) is None:
        world.wait(1)
    assert deadline(world) - world.clock() >= 34
    assert prompt(mo)
    assert world.moves == ["0 play 7h", "0 end"]


def test_a_prompt_stuck_for_two_minutes_pauses_the_table_visibly(world):
    crew, (dee, mo) = world.telegram.group("Crew"), world.people(2)
    world.deal([dee, mo], "7h 9d", "4d 5s", group=crew)
    world.telegram.fail_next("send", 500, times=13, chat=mo)
    dee.say("7h")
    world.wait(125)
    assert crew.find("Paused until I can reach Mo")
    assert dee.find("I can't get Mo's turn to them")
    world.wait(30)
    assert prompt(mo)
    assert not crew.find("Paused until")
    assert world.moves == ["0 play 7h", "0 end"]


@pytest.mark.parametrize("announced", [True, False])
def test_someone_who_blocks_the_bot_is_timed_out_and_the_table_is_told_why(world, announced):
    crew, (dee, mo) = world.telegram.group("Crew"), world.people(2)
    world.deal([dee, mo], "7h 9d", "4d 5s", group=crew)
    mo.block(announced)
    dee.say("7h")
    assert crew.find("I can't message Mo")
    world.wait(36)
    assert world.moves[-1] == "1 timeout"
    mo.say("/start")
    dee.say("draw")
    assert prompt(mo)


@pytest.mark.parametrize(("timer", "seconds"), [("2m", 120), ("12h", 43_200)])
def test_the_host_may_choose_a_longer_timer(telegram, timer, seconds):
    dee, mo = telegram.people(2)
    telegram.deal([dee, mo], "7h 9d", "4d 5s", settings=[f"timer {timer}"])
    telegram.skip(seconds - 10)
    assert telegram.moves == []
    telegram.wait(10)
    assert telegram.moves == ["0 timeout"]


def test_turn_seconds_sets_the_usual_timer(open_world):
    world = open_world("telegram", TURN_SECONDS="20")
    dee, mo = world.people(2)
    world.deal([dee, mo], "7h 9d", "4d 5s")
    assert prompt(dee).text.startswith("Your turn · 20 s")


def test_there_is_no_timer_for_a_lone_human(telegram):
    [dee] = telegram.people(1)
    with telegram.at_once():
        dee.say("/solo")
        telegram.rig("7h 9d", "4d 5s")
    telegram.skip(7200)
    assert telegram.moves == []
    assert telegram.table.phase == Phase.PLAYING
