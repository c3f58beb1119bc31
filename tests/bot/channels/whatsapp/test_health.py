"""Noticing that WhatsApp can't be heard, without running into Meta's limit or up a bill."""

import pytest

from bot.messages import Message, Outgoing, SendFailed
from bot.settings import SetupError
from tests.fakes.clock import FakeClock
from tests.fakes.cloud import FakeCloud
from tests.fakes.twilio import FakeTwilio
from tests.fakes.whatsapp_rig import rigged
from tests.players import prompt
from tests.repeats import PROVIDERS


@pytest.fixture(params=[FakeTwilio, FakeCloud])
def rig(request):
    with rigged(request.param(FakeClock())) as rig:
        yield rig


@pytest.fixture
def cloud():
    with rigged(FakeCloud(FakeClock())) as rig:
        yield rig


@pytest.fixture(params=PROVIDERS)
def whatsapp(request, open_world):
    return open_world(request.param)


def health_over(rig, seconds, channels=None):
    """Asked every second, as an unhealthy channel is."""
    seen = []
    for _ in range(seconds):
        rig.clock.advance(1)
        seen += [channel.is_healthy() for channel in channels or [rig.channel]]
    return seen


def test_the_provider_is_not_asked_unless_a_turn_is_about_to_run_out(rig):
    assert all(health_over(rig, 3600))
    rig.send(rig.meet()[1], expires_in=12 * 3600)
    rig.fake.flush()
    assert all(health_over(rig, 3600))
    assert "account" not in rig.fake.calls


def test_an_outage_in_mid_turn_is_seen_before_the_turn_ends_and_so_is_its_end(rig):
    rig.send(rig.meet()[1], expires_in=50)
    rig.fake.flush()
    rig.fake.down = True
    assert not health_over(rig, 35)[-1]
    rig.fake.down = False
    assert health_over(rig, 30)[-1]
    health_over(rig, 30)
    asked = len(rig.fake.calls)
    health_over(rig, 600)
    assert len(rig.fake.calls) == asked


def test_three_copies_in_an_hour_of_failures_ask_meta_120_times(cloud):
    _, chat = cloud.meet()
    copies = [cloud.another_channel() for _ in range(3)]
    cloud.fake.fail_next(500, times=3)
    cloud.fake.fail_next(500, times=10_000, on="account")
    for copy in copies:
        with pytest.raises(SendFailed):
            copy.send(chat, Outgoing(Message("Your turn")))
    health_over(cloud, 3600, copies)
    assert cloud.fake.calls.count("account") == 120


def test_restarts_share_one_call_to_meta_and_its_verdict(cloud):
    for _ in range(20):
        copy = cloud.another_channel()
        copy.start()
        assert "15550100199" in copy.invite("").url
        with pytest.raises(SetupError, match="WHATSAPP_PHONE_ID"):
            cloud.another_channel(WHATSAPP_PHONE_ID="1").start()
    assert cloud.fake.calls == ["account"] * 2


def test_the_stand_in_allows_200_management_calls_an_hour(cloud):
    while not cloud.fake.throttled:
        cloud.channel.check()
        assert cloud.fake.calls.count("account") <= 201
    assert "80008" in cloud.channel.check()[0].text
    cloud.clock.advance(3600)
    assert cloud.channel.check()[0].ok


def test_metas_limit_is_no_outage_and_prompts_nobody_again(open_world):
    world = open_world("cloud")
    dee, mo = world.people(2)
    world.deal([dee, mo], "7h 9d", "4d 5s")
    world.platform.fail_next(80008, times=1000, on="account")
    asked = world.platform.calls.count("account")
    world.wait(75)
    assert world.moves == ["0 timeout", "1 timeout"]
    assert world.platform.calls.count("account") == asked + 1


def test_a_phone_that_is_off_is_no_outage(rig):
    dee, chat = rig.meet()
    dee.offline = True
    rig.send(chat)
    rig.fake.flush()
    assert all(health_over(rig, 60))


def test_a_webhook_that_another_copy_took_counts(rig):
    _, chat = rig.meet()
    leader = rig.another_channel()
    leader.lead(rig.receive)
    leader.is_healthy()
    leader.send(chat, Outgoing(Message("Your turn")))
    assert not health_over(rig, 20, [leader])[-1]
    rig.fake.flush()
    assert leader.is_healthy()


def with_webhooks_down_on_mos_turn(world):
    dee, mo = world.people(2)
    world.deal([dee, mo], "7h 9d", "4h 5s")
    with world.at_once():
        dee.say("7h")
        world.platform.webhooks_down = True
    return mo


@pytest.mark.slow
def test_a_long_outage_of_webhooks_times_nobody_out_and_costs_three_prompts(whatsapp, caplog):
    mo = with_webhooks_down_on_mos_turn(whatsapp)
    before = len(mo.messages)
    mo.say("4h")
    whatsapp.wait(2 * 3600)
    assert whatsapp.moves == ["0 play 7h", "0 end"]
    assert len(mo.messages) - before == 3
    assert caplog.text.count("no webhook comes back") == 1
    whatsapp.platform.webhooks_down = False
    mo.say("draw")
    assert whatsapp.moves[-1] == "1 draw"
    whatsapp.wait(60)
    assert whatsapp.moves[-1] == "0 timeout"


def test_an_outage_of_webhooks_heals_with_nobody_writing_and_the_turn_starts_afresh(whatsapp, caplog):
    mo = with_webhooks_down_on_mos_turn(whatsapp)
    whatsapp.wait(100)
    whatsapp.platform.webhooks_down = False
    before = len(mo.messages)
    whatsapp.wait(45 if "twilio" in whatsapp.platforms else 20)  # Meta sends its webhooks again, and Twilio doesn't
    assert len(mo.messages) > before
    assert prompt(mo).text.startswith("Your turn · 35 s")
    assert "arriving again" in caplog.text
    assert whatsapp.sql("SELECT code, times FROM faults") == [("outage", 1)]
    assert whatsapp.moves == ["0 play 7h", "0 end"]
    whatsapp.wait(70)
    assert "1 timeout" in whatsapp.moves
