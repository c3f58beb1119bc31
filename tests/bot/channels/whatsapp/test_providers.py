"""What both providers must do alike."""

import logging
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from bot.messages import Blocked, Chat, Fault, Message, Outgoing, Receipt, SendFailed
from bot.settings import SetupError
from bot.support.text import bold, mono
from tests.fakes.clock import FakeClock
from tests.fakes.cloud import FakeCloud
from tests.fakes.twilio import FakeTwilio
from tests.fakes.whatsapp_rig import JPEG, choices, rigged

WRONG_TOKENS = {"twilio": {"TWILIO_AUTH_TOKEN": "wrong"}, "whatsapp": {"WHATSAPP_TOKEN": "wrong"}}
ERROR_CODES = {
    FakeTwilio: {
        Fault.UNREACHABLE: (63015, 63003, 63014, 63024, 21610),
        Fault.LAPSED: (63016,),
        Fault.SLOW_DOWN: (63018, 20429),
        Fault.BAD_CONTENT: (21656, 92007, 21658, 63021, 63019),
        Fault.DOWN: (21654, 30008, 63012, 63051, 63112),
    },
    FakeCloud: {
        Fault.UNREACHABLE: (131026, 131041),
        Fault.LAPSED: (131047, 131049),
        Fault.SLOW_DOWN: (131056, 130429),
        Fault.BAD_CONTENT: (100, 131009, 131053),
        Fault.DOWN: (131000, 131042, 131037, 131045),
    },
}


@pytest.fixture(params=[FakeTwilio, FakeCloud])
def rig(request):
    with rigged(request.param(FakeClock())) as rig:
        yield rig


def fault_of(channel, chat):
    with pytest.raises(SendFailed) as failed:
        channel.send(chat, Outgoing(Message("Your turn")))
    return failed.value.fault


@pytest.mark.parametrize("fault", ERROR_CODES[FakeTwilio])
def test_an_error_means_the_same_at_once_or_by_callback(rig, fault):
    _, chat = rig.meet()
    for code in ERROR_CODES[type(rig.fake)][fault]:
        rig.fake.fail_next(code)
        at_once = fault_of(rig.channel, chat)
        rig.fake.fail_next(code, by_callback=True)
        rig.send(chat)
        rig.fake.flush()
        assert at_once == fault
        assert rig.inbox.pop().fault == fault


def test_a_message_comes_with_both_ids_and_a_safe_name(rig):
    dee = rig.fake.person("O'Brien *{{1}}*\n\u202e")
    assert dee.say(" 7h\x00 8h\u202e ") == 200
    [said] = rig.inbox
    assert said.text == "7h 8h"
    assert said.tapped is False
    assert said.group is None
    assert said.sender.ids == (dee.user_id, dee.number)
    assert said.sender.name == "O'Brien 1"


def test_a_number_is_never_a_name(rig):
    rig.fake.person("+44 7700 900123").say("hi")
    assert rig.inbox[0].sender.name == ""


def test_someone_who_hides_their_number_is_still_known_and_reached(rig):
    dee, chat = rig.meet()
    dee.hide_number()
    dee.say("draw")
    sender = rig.inbox[0].sender
    assert sender.ids == (dee.user_id,)
    rig.send(Chat(chat.channel, sender.address), "Still here")
    assert dee.last.text == "Still here"


def test_only_a_repeat_has_the_same_update_id(rig):
    dee = rig.fake.person("Dee")
    dee.say("draw")
    rig.fake.repeat_last_update()
    dee.say("draw")
    first, repeat, second = (said.update_id for said in rig.inbox)
    assert first == repeat != second


def test_a_voice_note_has_no_text_and_a_reaction_is_dropped(rig):
    dee = rig.fake.person("Dee")
    dee.send_voice_note()
    assert dee.react("🔥") == 200
    assert [said.text for said in rig.inbox] == [""]


def test_stop_blocks_but_game_words_do_not(rig):
    dee = rig.fake.person("Dee")
    for words in ("STOP", "Stop.", "unsubscribe", "opt  out", "end", "cancel", "quit", "stop it", "START"):
        dee.say(words)
    assert [type(update) for update in rig.inbox[:4]] == [Blocked] * 4
    assert [said.text for said in rig.inbox[4:]] == ["end", "cancel", "quit", "stop it", "/start"]


def test_an_update_that_was_not_stored_is_not_acknowledged(rig):
    rig.busy = 10
    assert rig.fake.person("Dee").say("draw") == 503


@pytest.mark.parametrize("count", [1, 4, 10])
def test_a_tap_brings_back_the_data_and_not_the_title(rig, count):
    dee, chat = rig.meet()
    sent = rig.send(chat, buttons=choices(count))
    assert dee.last.labels == [f"Play {n}" for n in range(count)]
    dee.tap(f"Play {count - 1}")
    [said] = rig.inbox
    assert said.text == f"play:{count - 1}"
    assert said.tapped is True
    assert said.message_id == sent.message_id


def test_long_labels_can_be_read_in_full(rig):
    dee, chat = rig.meet()
    buttons = choices(10, "J♦ Q♦ K♦ K♣ Q♣ J♣ 10♣ 9♣ {} + Last card")
    rig.send(chat, buttons=buttons)
    assert dee.last.labels == [row[0].label for row in buttons]


def test_text_reads_the_same_with_buttons_as_without(rig):
    dee, chat = rig.meet()
    text = f'{bold("Your turn")} · {mono("7K9L")}\n\n\n♣ 2 9            ♦ J "Q" \\1\n  Dee 2'
    rig.send(chat, text, choices(2))
    rig.send(chat, text)
    assert [shown.text for shown in dee.messages] == ['Your turn · 7K9L\n\n\n♣ 2 9            ♦ J "Q" \\1\n  Dee 2'] * 2


def test_the_longest_texts_that_the_traits_allow_arrive_whole(rig):
    dee, chat = rig.meet()
    traits = rig.channel.traits
    for size, buttons, plain in [
        (traits.max_text, (), False),
        (traits.max_text_with_buttons, choices(traits.max_choices), False),
        (traits.max_text_with_buttons, choices(traits.max_choices), True),
    ]:
        rig.send(chat, mono("x" * (size - 2)), buttons, plain=plain)
        assert dee.last.text.startswith("x" * (size - 2))
        assert bool(dee.last.buttons) == (bool(buttons) and not plain)


def test_a_picture_arrives_with_what_to_type(rig):
    dee, chat = rig.meet()
    rig.send(chat, "The table", choices(4), picture=JPEG)
    assert dee.last.picture == JPEG
    assert "p3 – Play 3" in dee.last.text


def test_delivery_is_reported_unless_the_phone_is_off(rig):
    dee, chat = rig.meet()
    first, second = rig.send(chat), rig.send(chat)
    dee.offline = True
    rig.send(chat)
    assert rig.inbox == []
    assert rig.fake.flush("reversed") == 5
    assert [(r.message_id, r.fault) for r in rig.inbox] == [(second.message_id, None), (first.message_id, None)]
    assert rig.inbox[0].update_id != rig.inbox[1].update_id


def test_a_closed_window_is_reported_later(rig):
    dee, chat = rig.meet()
    rig.clock.advance(rig.channel.traits.window)
    sent = rig.send(chat)
    rig.fake.flush()
    [receipt] = rig.inbox
    assert receipt == Receipt(chat.channel, receipt.update_id, sent.message_id, Fault.LAPSED)
    assert dee.messages == []


def test_the_pace_in_the_traits_is_allowed_and_a_faster_one_is_not(rig):
    dee, chat = rig.meet()
    [pace] = rig.channel.traits.private_pace
    for n in range(pace.burst + 3):
        rig.clock.advance(pace.every if n >= pace.burst else 0)
        rig.send(chat)
    assert len(dee.messages) == pace.burst + 3
    assert rig.fake.throttled == 0
    faults = set()
    for _ in range(6):
        try:
            rig.send(chat)
        except SendFailed as failure:
            faults.add(failure.fault)
    rig.fake.flush(lambda due: due[-1:])
    assert rig.fake.throttled == 1
    assert faults | {receipt.fault for receipt in rig.inbox} - {None} == {Fault.SLOW_DOWN}


def test_threads_get_their_own_answers(rig):
    people = [rig.meet(f"P{n}") for n in range(16)]
    with ThreadPoolExecutor(16) as pool:
        sent = list(pool.map(lambda pair: rig.send(pair[1], pair[0].name, choices(4)), people))
    assert [each.message_id for each in sent] == [person.last.id for person, _ in people]
    assert rig.fake.calls.count("template") <= 1


def test_failures_say_whether_the_message_may_have_gone(rig):
    dee, chat = rig.meet()
    for how, fault in [(500, Fault.DOWN), (429, Fault.SLOW_DOWN), (504, Fault.UNCLEAR), ("hangup", Fault.UNCLEAR)]:
        rig.fake.fail_next(how)
        assert fault_of(rig.channel, chat) is fault
    assert rig.fake.calls.count("message") == 4, "the library must not retry by itself"
    assert dee.messages == []


def test_a_provider_that_hangs_is_given_up_on(rig):
    _, chat = rig.meet()
    rig.fake.hang_seconds = 60
    rig.fake.fail_next("hang")
    with pytest.raises(SendFailed, match="ReadTimeout") as failed:
        rig.another_channel(timeout=0.05).send(chat, Outgoing(Message("Your turn")))
    assert failed.value.fault is Fault.UNCLEAR


def test_a_refused_connection_took_nothing(rig):
    rig.fake.close()
    assert fault_of(rig.channel, Chat("any", "447700900001")) is Fault.DOWN


def test_bad_credentials_stop_the_start_but_an_outage_does_not(rig):
    wrong = WRONG_TOKENS[rig.channel.traits.name]
    channel = rig.another_channel(**wrong)
    with pytest.raises(SetupError, match=next(iter(wrong))) as refused:
        channel.start()
    assert [finding.text for finding in channel.check() if not finding.ok] == [str(refused.value)]
    fault_of(channel, rig.meet()[1])
    assert not channel.is_healthy()
    rig.fake.down = True
    rig.channel.start()
    assert "can't be reached" in rig.channel.check()[0].text


def test_the_operator_is_told_once_and_until_a_message_gets_through(rig, caplog):
    _, chat = rig.meet()
    channel = rig.another_channel(**WRONG_TOKENS[chat.channel])
    assert [fault_of(channel, chat) for _ in range(3)] == [Fault.DOWN] * 3
    [problem] = [finding.text for finding in rig.channel.check() if not finding.ok]
    [line] = caplog.messages
    assert line.endswith(problem)
    rig.send(chat)
    rig.fake.flush()
    assert all(finding.ok for finding in rig.channel.check())


def test_no_token_number_or_card_is_logged(rig, caplog):
    caplog.set_level(logging.DEBUG)
    dee, chat = rig.meet()
    rig.send(chat, "Queen of spades", choices(2))
    rig.fake.fail_next(99999)
    with pytest.raises(SendFailed) as failed:
        rig.send(chat)
    logging.getLogger(__name__).error("Not sent", exc_info=failed.value)
    rig.fake.flush()
    for secret in (dee.number[1:], "for-tests", "Queen"):
        assert secret not in caplog.text


def test_the_stand_in_refuses_a_picture_of_another_type(rig):
    dee, chat = rig.meet()
    with suppress(SendFailed):  # Twilio says so only later
        rig.send(chat, picture=b"\x89PNG")
    assert rig.fake.violations.pop() == "a picture that is not the JPEG it is sent as"
    assert dee.messages == []
