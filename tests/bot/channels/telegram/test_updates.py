import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from bot.messages import Ack, Added, Blocked, GroupMoved, LeftGroup, Said, Sender
from bot.support.text import bold
from tests.fakes.base import Choice
from tests.fakes.telegram_rig import JOIN, Rig, chat_of

USER = {"id": 7, "is_bot": False, "first_name": "Dee"}
PRIVATE = {"message_id": 1, "date": 1, "chat": {"id": 7, "type": "private"}, "from": USER, "text": "hi"}
SUPERGROUP = {"id": -1001234567890123, "type": "supergroup"}


@pytest.fixture
def rig():
    with Rig() as rig:
        rig.serve()
        yield rig


def post(rig, body, secret=None):
    headers = {"X-Telegram-Bot-Api-Secret-Token": rig.telegram.updates.secret if secret is None else secret}
    data = body if isinstance(body, bytes) else json.dumps({"update_id": 1} | body)
    return rig.app.test_client().post("/telegram", data=data, headers=headers).status_code


def test_a_private_message_arrives_as_typed_and_a_repeat_keeps_its_id(rig):
    dee = rig.telegram.person("Dee")
    dee.say("/start 7K9L")
    rig.telegram.repeat_last_update()
    sender = Sender((str(dee.id),), "Dee", str(dee.id))
    assert rig.received == [Said("telegram", "700000001", sender, "/start 7K9L", sent_at=rig.clock())] * 2


def test_a_group_passes_on_chatter_and_this_bots_commands_only(rig):
    dee, group = rig.telegram.person("Dee"), rig.telegram.group("Crew")
    for text in ("/join@streetJACKbot 7K9L", "/join@StreetjackBot2", "/join@otherbot", "/join", "mail me@here"):
        dee.say(text, group)
    assert [(said.text, said.addressed, said.group) for said in rig.received] == [
        ("/join 7K9L", True, chat_of(group)),
        ("/join", False, chat_of(group)),
        ("mail me@here", False, chat_of(group)),
    ]


def test_in_privacy_mode_a_command_that_names_the_bot_still_arrives(rig):
    rig.telegram.privacy = True
    dee, group = rig.telegram.person("Dee"), rig.telegram.group("Crew")
    for text in ("/join", "hello", "/host@StreetjackBot"):
        dee.say(text, group)
    assert rig.texts() == ["/host"]


def test_media_is_an_empty_message_and_a_service_note_is_none(rig):
    dee = rig.telegram.person("Dee")
    dee.send_photo("7h")
    dee.post({"voice": {"file_id": "v", "file_unique_id": "v", "duration": 2}})
    dee.post({"dice": {"emoji": "🎲", "value": 6}})
    dee.post({"pinned_message": PRIVATE})
    assert rig.texts() == ["", "", ""]


def test_an_anonymous_admin_is_nobody(rig):
    topic = rig.telegram.group("Club", forum=True).topic("Cards")
    topic.say_anonymously("/host")
    assert [(said.sender, said.text, said.group) for said in rig.received] == [(None, "/host", chat_of(topic))]


def test_only_a_real_topic_counts_as_one(rig):
    dee, forum = rig.telegram.person("Dee"), rig.telegram.group("Club", forum=True)
    dee.say("in a topic", forum.topic("Cards"))
    dee.post({"text": "in a reply chain", "message_thread_id": 55}, forum)
    dee.post({"text": "in General", "message_thread_id": 1, "is_topic_message": True}, forum)
    assert [said.group.topic for said in rig.received] == [str(forum.topic("Cards").thread), "", ""]


def test_a_tap_has_its_topic_even_on_a_message_that_telegram_no_longer_shows(rig):
    dee, topic = rig.telegram.person("Dee"), rig.telegram.group("Club", forum=True).topic("Cards")
    sent = rig.send(topic, "Lobby", JOIN)
    dee.tap("Join", topic)
    topic.last.inaccessible = True
    dee.tap("Join", topic)
    assert [(tap.text, tap.tapped, tap.message_id, tap.group, tap.sender.name) for tap in rig.received] == [
        ("join:7K9L", True, sent.message_id, chat_of(topic), "Dee")
    ] * 2


def test_six_taps_at_once_are_each_answered(rig):
    rig.ack, group = Ack(bold("You're in")), rig.telegram.group("Crew")
    rig.send(group, "Lobby", JOIN)
    with ThreadPoolExecutor(6) as pool:
        toasts = list(pool.map(lambda name: rig.telegram.person(name).tap("Join", group), "ABCDEF"))
    assert toasts == ["You're in"] * 6
    assert {call.get("show_alert") for call in rig.calls("answerCallbackQuery")} == {None}


def test_a_long_toast_is_cut_between_characters_and_shown_as_an_alert(rig):
    rig.ack, dee = Ack("🔥" * 150), rig.reachable()
    rig.send(dee, buttons=JOIN)
    assert dee.tap("Join") == "🔥" * 99 + "…"
    assert rig.calls("answerCallbackQuery")[0]["show_alert"] == "true"


def test_an_answer_can_open_the_private_chat(rig):
    dee, group = rig.telegram.person("Dee"), rig.telegram.group("Crew")
    rig.ack = Ack(url=rig.channel.invite("7K9L").url)
    rig.send(group, "Lobby", JOIN)
    dee.tap("Join", group)
    rig.send(dee, "Your hand")
    assert rig.texts() == ["join:7K9L", "/start 7K9L"]
    assert dee.last.text == "Your hand"


def test_forged_data_is_cleaned_and_even_an_unreadable_tap_is_answered(rig):
    dee = rig.reachable()
    rig.send(dee, buttons=JOIN)
    for data in ("a\x00\ud800b", "", None):
        dee.press(dee.last, Choice("x", data))
    assert rig.texts() == ["ab"]
    assert rig.telegram.taps == {}


def test_a_tap_is_answered_in_the_webhooks_reply(rig):
    rig.ack = Ack("Not your turn")
    tap = {"update_id": 1, "callback_query": {"id": "77", "from": USER, "data": "x", "message": PRIVATE}}
    secret = {"X-Telegram-Bot-Api-Secret-Token": rig.telegram.updates.secret}
    reply = rig.app.test_client().post("/telegram", json=tap, headers=secret)
    assert reply.json == {"method": "answerCallbackQuery", "callback_query_id": "77", "text": "Not your turn"}
    assert rig.calls("answerCallbackQuery") == []


def test_a_tap_that_could_not_be_stored_is_answered_only_when_it_comes_again(rig):
    dee = rig.reachable()
    rig.send(dee, buttons=JOIN)
    rig.storing = False
    dee.tap("Join")
    assert rig.telegram.updates.last_error[1].endswith("503")
    rig.storing = True
    rig.clock.advance(20)  # so Telegram calls the answer too old, which must do no harm
    assert rig.telegram.redeliver()
    assert rig.texts() == ["join:7K9L"]
    assert len(rig.calls("answerCallbackQuery")) == 1


def test_blocking_and_unblocking_are_announced(rig):
    dee = rig.reachable()
    dee.block()
    dee.unblock()
    assert [(type(each), each.sender.address, each.blocked) for each in rig.received] == [
        (Blocked, str(dee.id), True),
        (Blocked, str(dee.id), False),
    ]


def test_joining_and_leaving_a_group_are_announced_once_and_a_promotion_is_not(rig):
    dee, group = rig.telegram.person("Dee"), rig.telegram.group("Crew")
    group.add_bot()
    group.promote_bot()
    dee.leave(group)
    group.remove_bot()
    added, left, removed = rig.received
    assert added == Added("telegram", added.update_id, chat_of(group))
    assert left == LeftGroup("telegram", left.update_id, Sender((str(dee.id),), "Dee", str(dee.id)), chat_of(group))
    assert removed == Added("telegram", removed.update_id, chat_of(group), added=False)


def test_an_upgrade_is_announced_from_both_sides(rig):
    group = rig.telegram.group("Crew")
    old = str(group.id)
    group.upgrade()
    assert [(type(each), each.old_address, each.new_address) for each in rig.received] == [
        (GroupMoved, old, str(group.id))
    ] * 2


def test_edits_channels_other_bots_and_unknown_kinds_are_dropped(rig):
    updates = [
        {"edited_message": PRIVATE},
        {"channel_post": PRIVATE | {"chat": {"id": -100, "type": "channel"}}},
        {"message": PRIVATE | {"chat": SUPERGROUP, "from": USER | {"is_bot": True}}},
        {"something_new": {}},
    ]
    assert [post(rig, update) for update in updates] == [200] * 4
    assert rig.received == []


def test_text_and_names_are_cleaned_and_a_blank_name_falls_back(rig):
    user = USER | {"first_name": "\u202e\x00", "username": "dee_99"}
    post(rig, {"message": PRIVATE | {"from": user, "text": " 7\x00h\udfff\x02 ", "date": 10**18}})
    assert rig.received == [Said("telegram", "1", Sender(("7",), "dee_99", "7", "dee_99"), "7h")]


def test_a_wrong_secret_is_refused(rig):
    secret = rig.telegram.updates.secret
    assert {post(rig, {"message": PRIVATE}, wrong) for wrong in ("", "guess", secret[:-1], secret + "é")} == {403}
    assert rig.app.test_client().post("/telegram", json={}).status_code == 403
    assert rig.received == []


def test_broken_bodies_get_a_clean_answer(rig):
    for body in (b"", b"{", b"\xff\xfe", b"[" * 100_000, b'{"update_id": ' + b"9" * 5000 + b"}"):
        assert post(rig, body) == 400
    for body in (b"null", b"[]", b'"x"', b'{"update_id": NaN}', b'{"update_id": 1e999, "message": []}'):
        assert post(rig, body) == 200
    assert rig.received == []


def spoiled(value):
    """Every copy of a JSON value that has one part replaced by junk."""
    yield from (None, True, 2**70, 1.5, "\x00\ud800", [[]], {})
    if isinstance(value, dict):
        for key in value:
            yield from (value | {key: junk} for junk in spoiled(value[key]))


def test_junk_in_any_field_gets_a_200_and_is_never_passed_on(rig):
    in_topic = PRIVATE | {"chat": SUPERGROUP, "is_topic_message": True, "message_thread_id": 5}
    statuses = {"old_chat_member": {"status": "left"}, "new_chat_member": {"status": "member"}}
    kinds = {
        "message": in_topic,
        "callback_query": {"from": USER, "data": "x", "message": in_topic},
        "my_chat_member": {"chat": SUPERGROUP, "from": USER} | statuses,
        "chat_member": {"chat": SUPERGROUP, "from": USER, "new_chat_member": {"status": "kicked", "user": USER}},
    }
    assert {post(rig, {kind: junk}) for kind, whole in kinds.items() for junk in spoiled(whole)} == {200}
    assert {each.group.address for each in rig.received} == {str(SUPERGROUP["id"])}
    assert not [junk for junk in (r"\x00", r"\ud800", str(2**70), "1.5") if junk in repr(rig.received)]
