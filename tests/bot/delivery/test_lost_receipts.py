"""A timeout counts only if its prompt is known to have left the provider."""

import pytest

from tests.players import prompt
from tests.repeats import PROVIDERS, repeat

BEFORE_MOS_TURN = ["0 play 7h", "0 end"]


def on_mos_turn(world, arrange):
    """Mo's prompt meets with whatever is arranged. Dee goes on writing, so the channel stays healthy."""
    dee, mo = world.people(2)
    world.deal([dee, mo], "7h 9d", "4d 5s", settings=["stake 100"])
    mo.messages.clear()
    arrange(world.platform, mo)
    dee.say("7h")
    return dee, mo


def wait(world, dee, seconds):
    for _ in range(seconds // 10):
        dee.react("👍")
        world.wait(10)


@pytest.mark.parametrize(("provider", "code"), [("twilio", 63012), repeat("cloud", 131000)])
def test_a_prompt_whose_failure_was_never_reported_is_sent_again(open_world, provider, code):
    def arrange(platform, _):
        platform.loses = ("failed",)
        platform.fail_next(code, by_callback=True)

    world = open_world(provider)
    dee, mo = on_mos_turn(world, arrange)
    wait(world, dee, 60)
    assert world.moves == BEFORE_MOS_TURN
    assert prompt(mo).text.startswith("Your turn · 35 s")


def every_prompt_fails(platform, mo):
    platform.loses, mo.fails_with = ("failed",), 63012


def twilio_cannot_be_asked(platform, mo):
    every_prompt_fails(platform, mo)
    platform.fail_next(500, times=100, on="status")


def prompts_stay_in_the_queue(platform, _):
    platform.stuck = True


@pytest.mark.parametrize("arrange", [every_prompt_fails, twilio_cannot_be_asked, prompts_stay_in_the_queue])
def test_a_player_whom_no_prompt_reaches_keeps_their_stake_and_the_tries_end(open_world, arrange):
    world = open_world("twilio")
    dee, mo = on_mos_turn(world, arrange)
    wait(world, dee, 500)
    assert "1 timeout" not in world.moves
    assert world.state.over
    assert world.chips(mo) == 1000
    assert world.platform.calls.count("status") <= 7


@pytest.mark.parametrize("provider", PROVIDERS)
def test_turning_the_phone_off_is_no_way_out(open_world, provider):
    world = open_world(provider)
    dee, _ = on_mos_turn(world, lambda _, mo: setattr(mo, "offline", True))
    wait(world, dee, 60)
    assert world.moves == [*BEFORE_MOS_TURN, "1 timeout"]


def test_a_prompt_that_arrived_counts_although_its_receipt_was_lost(open_world):
    world = open_world("twilio")
    dee, _ = on_mos_turn(world, lambda platform, _: setattr(platform, "loses", ("sent", "delivered")))
    wait(world, dee, 60)
    assert world.moves == [*BEFORE_MOS_TURN, "1 timeout"]
    assert world.platform.calls.count("status") == 1


def test_twilio_is_not_asked_about_a_prompt_that_has_its_receipt(open_world):
    world = open_world("twilio")
    dee, _ = on_mos_turn(world, lambda *_: None)
    wait(world, dee, 40)
    assert world.moves == [*BEFORE_MOS_TURN, "1 timeout"]
    assert "status" not in world.platform.calls
