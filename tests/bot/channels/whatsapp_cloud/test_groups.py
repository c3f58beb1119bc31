import pytest

from bot.messages import Added, Chat, Fault, LeftGroup, SendFailed
from tests.fakes.clock import FakeClock
from tests.fakes.cloud import FakeCloud
from tests.fakes.whatsapp_rig import JPEG, choices, rigged


@pytest.fixture
def rig():
    with rigged(FakeCloud(FakeClock())) as rig:
        yield rig


def opened(rig):
    rig.channel.open_group("7K9L", "Streetjack 7K9L")
    rig.fake.flush()
    return rig.fake.groups[-1], rig.inbox.pop().group


def test_a_group_is_reported_with_its_code_and_link_to_any_process(rig):
    rig.another_channel().open_group("7K9L", "x" * 200)
    assert rig.inbox == []
    rig.fake.flush()
    [group], [update] = rig.fake.groups, rig.inbox
    assert update.code == "7K9L"
    assert update.group == Chat("whatsapp", group.id, is_group=True)
    assert update.link == group.link


def test_a_webhook_that_beats_the_answer_is_not_lost_and_its_repeat_is_the_same_update(rig):
    rig.fake.hasty = True
    rig.channel.open_group("7K9L", "Streetjack")
    rig.fake.repeat_last_update()
    first, repeat = rig.inbox
    assert first == repeat
    assert first.code == "7K9L"
    assert first.link == rig.fake.groups[0].link


def test_a_link_that_cannot_be_fetched_yet_is_asked_for_again(rig):
    rig.channel.open_group("7K9L", "Streetjack")
    rig.fake.fail_next(500, on="link")
    assert rig.fake.flush() == 0
    assert rig.inbox == []
    assert rig.fake.flush() == 1
    assert rig.inbox[0].link == rig.fake.groups[0].link


@pytest.mark.parametrize("failure", [{"on": "group", "by_callback": True}, {"on": "link"}])
def test_a_group_that_failed_is_reported_without_one(rig, failure):
    rig.fake.fail_next(131207, **failure)
    rig.channel.open_group("7K9L", "Streetjack")
    rig.fake.flush()
    [update] = rig.inbox
    assert update.code == "7K9L"
    assert update.group is None


def test_an_account_that_does_not_qualify_is_asked_once_a_day(rig, caplog):
    rig.fake.official = False
    for _ in range(2):
        with pytest.raises(SendFailed) as failed:
            rig.channel.open_group("7K9L", "Streetjack")
        assert failed.value.fault is Fault.UNREACHABLE
    assert rig.fake.calls == ["group"]
    [told] = caplog.messages
    assert "Official Business Account" in told
    rig.fake.official = True
    assert told in [finding.text for finding in rig.channel.check()]
    rig.clock.advance(86400)
    assert opened(rig)[1].is_group


def test_a_refusal_by_webhook_is_remembered_too(rig):
    rig.fake.fail_next(131215, by_callback=True, on="group")
    rig.channel.open_group("7K9L", "Streetjack")
    rig.fake.flush()
    with pytest.raises(SendFailed, match="Official"):
        rig.channel.open_group("8K9L", "Streetjack")


def test_joining_is_a_join_command_and_leaving_is_reported(rig):
    group, chat = opened(rig)
    dee = rig.fake.person("Dee")
    dee.join_group(group.link)
    dee.leave_group(group)
    dee.hide_number()
    dee.join_group(group.link)
    rig.fake.flush()
    joined, left, back = rig.inbox
    assert joined.text == "/join"
    assert joined.group == chat
    assert joined.sender.ids == (dee.user_id, dee.number)
    assert left == LeftGroup("whatsapp", left.update_id, joined.sender, chat)
    assert back.text == "/join"
    assert back.sender.address == dee.user_id
    assert len({update.update_id for update in rig.inbox}) == 3


def test_talk_in_a_group_is_no_opt_out_and_opens_no_private_window(rig):
    group, chat = opened(rig)
    dee = rig.fake.person("Dee")
    dee.join_group(group.link)
    dee.say("stop", group)
    [said] = rig.inbox
    assert said.text == "stop"
    assert said.group == chat
    rig.send(Chat("whatsapp", said.sender.address))
    rig.fake.flush()
    assert rig.inbox[-1].fault is Fault.LAPSED


def test_a_full_group_gets_text_and_pictures_with_one_receipt(rig):
    group, chat = opened(rig)
    assert [rig.fake.person(f"P{n}").join_group(group.link) for n in range(9)] == [group] * 8 + [None]
    rig.fake.flush()
    rig.inbox.clear()
    rig.send(chat, "The board", choices(1), picture=JPEG)
    assert group.last.text == "The board\n\nType:\np0 – Play 0"
    assert group.last.picture == JPEG
    assert group.last.rows == []
    rig.fake.flush()
    assert len({receipt.update_id for receipt in rig.inbox}) == 1


def test_one_member_out_of_reach_is_not_the_group_out_of_reach(rig):
    report = {"id": "m", "status": "failed", "recipient_participant_id": "447700900001", "errors": [{"code": 131026}]}
    assert rig.status_of(rig.fake.webhook(rig.fake.entry("messages", statuses=[report]))) == 200
    assert rig.inbox == []


def test_a_deleted_group_is_gone(rig):
    group, chat = opened(rig)
    rig.fake.groups.clear()
    event = {"type": "group_delete", "group_id": group.id}
    rig.status_of(rig.fake.webhook(rig.fake.entry("group_lifecycle_update", groups=[event])))
    assert rig.inbox == [Added("whatsapp", rig.inbox[0].update_id, chat, added=False)]
    with pytest.raises(SendFailed, match="unreachable"):
        rig.send(chat)
