"""Whole tables on WhatsApp. The providers' wire formats have their own tests, under `channels`."""

import pytest

from engine.cards import PACK
from tests.players import play_round, prompt
from tests.repeats import PROVIDERS
from tests.world import code_in


@pytest.fixture(params=PROVIDERS)
def whatsapp(request, open_world):
    return open_world(request.param)


def failing(world, twilio, cloud):
    return twilio if "twilio" in world.platforms else cloud


def sends(world, since, person):
    return [each.text for each in world.platform.traffic[since:] if each.kind == "send" and each.chat is person]


def test_host_gives_one_invite_to_forward_and_a_command_or_its_code_seats(open_world):
    world = open_world("twilio", "telegram", pages=True)
    dee, mo, nia, sam = world.people(4)
    dee.say("/host")
    invite = dee.find("You in?")
    code = code_in(invite)
    assert invite.buttons == []
    assert f"{world.url}/t/" in invite.text
    for person, line in [(mo, f"/join {code}"), (nia, code.lower()), (sam, f"Join {code}")]:
        person.say(line)
    assert len(world.table.present) == 4


def test_the_sandboxs_pace_is_kept(open_world):
    world = open_world("sandbox")
    dee, mo = (world.person(name, started=False) for name in ("Dee", "Mo"))
    dee.say("join purple-tiger")
    dee.say("/host")
    mo.say("join purple-tiger")
    mo.say(world.table.code)
    dee.tap("Deal")
    play_round(world, [dee, mo])
    assert dee.find(" wins!")


def test_a_player_is_sent_only_their_turn_and_a_receipt_for_cards_drawn(whatsapp):
    dee, mo, nia = whatsapp.people(3)
    whatsapp.deal([dee, mo, nia], "7h 9d", "4d 5s", "6h 6s")
    start = len(whatsapp.platform.traffic)
    nia.say("/say hurry up")
    dee.say("7h")
    mo.say("draw")
    assert sends(whatsapp, start, dee) == []
    turn, receipt = sends(whatsapp, start, mo)
    assert "💬 Nia: “hurry up”" in turn
    assert "You drew 3♣" in receipt
    assert "hurry up" not in receipt
    assert len(sends(whatsapp, start, nia)) == 1


def test_against_the_computer_one_reply_holds_all_of_its_moves(whatsapp):
    [dee] = whatsapp.people(1)
    with whatsapp.at_once():
        dee.say("/solo 2")
        whatsapp.rig("9d 9h", "4d 5s", "6h 6s")
    start = len(whatsapp.platform.traffic)
    dee.say("draw")
    [reply] = sends(whatsapp, start, dee)
    assert all(words in reply for words in ["Your turn\nYou drew 3♣\n", "Kash drew 1", "Ziggy drew 1"])


def test_the_result_is_one_message_with_again_on_a_button(whatsapp):
    dee, mo = whatsapp.people(2)
    whatsapp.deal([dee, mo], "9d 4s", "7h", settings=["preset pro"], called=[1])
    dee.say("draw")
    start = len(whatsapp.platform.traffic)
    mo.say("7h")
    assert sends(whatsapp, start, dee) == sends(whatsapp, start, mo) == [dee.last.text]
    assert dee.last.labels[0] == "Again"


def test_a_repeated_webhook_draws_one_card_and_an_old_button_with_the_same_label_is_refused(whatsapp, database_url):
    dee, mo = whatsapp.people(2)
    whatsapp.deal([dee, mo], "9d 9h", "4d 5s")
    old = prompt(dee)
    dee.tap("Draw 1")
    mo.tap("Draw 1")
    whatsapp.platform.repeat_last_update()
    dee.tap("Draw 1", on=old)
    assert dee.last.text == "That button is old, so nothing happened."
    assert whatsapp.moves == ["0 draw", "1 draw"]


@pytest.mark.parametrize("choices", [1, 4, 10, 30])
def test_any_number_of_choices_can_be_reached_and_draw_is_always_there(whatsapp, choices):
    dee, mo = whatsapp.people(2)
    hand = [each.name for each in PACK[13 : 13 + choices - 2]] if choices > 1 else ["9d", "9h"]
    if choices == 1:
        whatsapp.deal([mo, dee], "9s 4s", " ".join(hand), called=[1])
        mo.say("draw")
    else:
        whatsapp.deal([dee, mo], " ".join(hand), "Ks", settings=["hints off"])
    seen = set()
    for _ in range(4):
        page = prompt(dee)
        assert "Draw 1" in page.labels
        seen |= {label for label in page.labels if not label.startswith("More")}
        if choices > 10:
            dee.tap("More")
    assert len(seen) == (2 if choices == 1 else choices)


def test_a_turn_whose_buttons_are_refused_arrives_as_text_that_says_what_to_type(whatsapp):
    dee, mo = whatsapp.people(2)
    whatsapp.deal([dee, mo], "7h 9d", "4h 5h 9s")
    whatsapp.platform.fail_next(failing(whatsapp, 63021, 131009), by_callback=True)
    dee.say("7h")
    whatsapp.wait(8)
    assert prompt(mo).buttons == []
    assert "4h 5h last" in prompt(mo).text
    mo.say("4h 5h last")
    assert whatsapp.state.top.name == "5h"


@pytest.mark.parametrize(("callback_after", "runs_from"), [(4, 4), (None, 15), (20, 15)])
def test_the_clock_starts_on_delivered_or_after_fifteen_seconds(whatsapp, callback_after, runs_from):
    dee, mo = whatsapp.people(2)
    whatsapp.deal([dee, mo], "7h 9d", "4d 5s")
    whatsapp.wait(10)
    whatsapp.receipts = False
    dee.say("7h")
    sent_at = whatsapp.clock()
    if callback_after:
        whatsapp.wait(callback_after)
        whatsapp.platform.flush("reversed")
    [clock] = whatsapp.table.clocks.values()
    assert clock.deadline == pytest.approx(sent_at + runs_from + 35)


def test_a_prompt_that_fails_late_is_sent_again_with_a_fresh_clock(whatsapp):
    dee, mo = whatsapp.people(2)
    whatsapp.deal([dee, mo], "7h 9d", "4d 5s")
    whatsapp.receipts = False
    whatsapp.platform.fail_next(failing(whatsapp, 63018, 131056), by_callback=True)
    dee.say("7h")
    whatsapp.wait(40)
    whatsapp.receipts = True
    whatsapp.wait(35)
    assert prompt(mo).text.startswith("Your turn · 35 s")
    assert whatsapp.moves == ["0 play 7h", "0 end"]


def test_someone_who_is_reported_to_have_opted_out_is_timed_out(whatsapp):
    dee, mo = whatsapp.people(2)
    whatsapp.deal([dee, mo], "7h 9d", "4d 5s")
    whatsapp.platform.fail_next(failing(whatsapp, 21610, 131050), by_callback=True)
    dee.say("7h")
    whatsapp.wait(51)
    assert "Mo ran out of time" in prompt(dee).text
    assert "I can't message Mo" in prompt(dee).text


def test_nobody_whose_window_has_closed_is_dealt_in(whatsapp):
    dee, mo = whatsapp.people(2)
    whatsapp.seat([dee, mo])
    whatsapp.sql("UPDATE chats SET open_until = :now WHERE id = 2", now=whatsapp.clock())
    dee.say("deal")
    assert dee.last.text == "Not yet. Mo must send me a message."


def test_stop_is_honoured_until_the_player_writes_again(whatsapp):
    dee, mo = whatsapp.people(2)
    whatsapp.deal([dee, mo], "7h 9d", "4d 5s")
    start = len(whatsapp.platform.traffic)
    mo.say("STOP")
    dee.say("7h")
    whatsapp.wait(37)
    assert sends(whatsapp, start, mo) == []
    mo.say("start")
    assert "You ran out of time" in mo.last.text


def test_table_sends_the_picture_and_a_turn_does_not(open_world):
    world = open_world("twilio", pictures=True)
    dee, mo = world.people(2)
    world.deal([dee, mo], "7h 9d", "4d 5s")
    assert prompt(dee).picture is None
    mo.say("table")
    assert mo.last.picture.startswith(b"\xff\xd8\xff")


def test_the_list_of_commands_is_one_message(whatsapp):
    [dee] = whatsapp.people(1)
    before = len(dee.messages)
    dee.say("help commands")
    text = "\n".join(shown.text for shown in dee.messages[before:])
    assert len(dee.messages) - before == 1
    assert text.index("/host") < text.index("/forgetme")


def test_a_name_full_of_markup_is_plain(whatsapp):
    dee, mo = whatsapp.person("O'Brien *{{1}}*"), whatsapp.person("Mo")
    whatsapp.deal([dee, mo], "7h 9d", "4d 5s")
    dee.say("7h")
    assert "O'Brien 1 played 7♥" in prompt(mo).text


def test_a_player_who_hides_their_number_in_mid_round_keeps_their_seat(whatsapp):
    dee, mo = whatsapp.people(2)
    whatsapp.deal([dee, mo], "7h 9d", "4d 5s")
    dee.hide_number()
    dee.say("7h")
    mo.say("draw")
    assert "Mo drew 1" in prompt(dee).text


def test_a_voice_note_gets_a_kind_answer(whatsapp):
    [dee] = whatsapp.people(1)
    dee.send_voice_note()
    whatsapp.settle()
    assert dee.last.text == "Nice, but I can only read text and buttons."


def test_an_illegal_card_typed_before_the_prompt_is_delivered_is_not_punished(whatsapp):
    dee, mo = whatsapp.people(2)
    whatsapp.deal([dee, mo], "7h 9d", "9c 5s")
    whatsapp.receipts = False
    dee.say("7h")
    mo.say("9c")
    assert "no harm done" in mo.last.text
    whatsapp.platform.flush()
    mo.say("9c")
    assert "Wrong move" in mo.last.text
