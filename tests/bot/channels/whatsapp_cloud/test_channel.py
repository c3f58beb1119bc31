import json
from dataclasses import replace

import pytest

from bot.messages import Fault, SendFailed
from bot.settings import SetupError
from tests.fakes.clock import FakeClock
from tests.fakes.cloud import VERIFY_TOKEN, FakeCloud
from tests.fakes.whatsapp_rig import JPEG, PUBLIC_URL, choices, rigged

LINK = "https://wa.me/15550100199?text=%2Fjoin%207K9L"


@pytest.fixture
def rig():
    with rigged(FakeCloud(FakeClock())) as rig:
        yield rig


def text(number, body, **particulars):
    return {"id": f"wamid.{body}", "from": number, "type": "text", "text": {"body": body}, **particulars}


def spoiled(node, junk):
    """Copies of a JSON value, each with one part replaced."""
    yield junk
    if isinstance(node, dict):
        yield from ({**node, key: part} for key in node for part in spoiled(node[key], junk))
    elif isinstance(node, list):
        yield from ([part] for part in spoiled(node[0], junk))


def test_the_challenge_is_answered_only_for_the_verify_token(rig):
    path = "/whatsapp?hub.mode=subscribe&hub.challenge=1158&hub.verify_token="
    status, kind, body = rig.fake.call_bot("GET", path + VERIFY_TOKEN)
    assert status == 200
    assert kind == "text/plain"
    assert body == b"1158"
    for wrong in (path, f"{path}wrong", f"{path}%C3%A9%FF", "/whatsapp"):
        assert rig.fake.call_bot("GET", wrong)[0] == 403


def test_anything_not_signed_by_meta_is_refused(rig):
    good = rig.fake.webhook(rig.fake.entry("messages", messages=[text("447700900001", "draw")]))
    forged = [
        replace(good, headers={}),
        replace(good, headers={"X-Hub-Signature-256": "sha256=é"}),
        replace(good, body=good.body + b" "),
    ]
    assert [rig.status_of(hook) for hook in forged] == [403] * 3
    assert rig.inbox == []


def test_broken_json_gets_a_clean_answer(rig):
    for body in (b"", b"{", b"\xff\xfe\x00", b"[" * 100_000, b"9" * 5000):
        assert rig.status_of(rig.fake.signed(body)) == 400


@pytest.mark.parametrize("junk", [None, True, -1e300, 10**400, "\0\ud800", "9" * 5000, [[]], {"a": {}}], ids=type)
def test_junk_anywhere_in_an_update_is_survived(rig, junk):
    errors = [{"code": 131047}]
    tap = {"interactive": {"list_reply": {"id": "x"}}, "context": {"id": "c"}, "group_id": "g", "timestamp": "1"}
    event = {"type": "group_create", "request_id": "r", "group_id": "g", "timestamp": 1, "errors": errors}
    entries = [
        rig.fake.entry(
            "messages",
            contacts=[{"wa_id": "447700900001", "user_id": "GB.1", "profile": {"name": "Dee"}}],
            messages=[text("447700900001", "draw", **tap)],
            statuses=[{"id": "m", "status": "failed", "errors": errors}],
        ),
        rig.fake.entry("group_lifecycle_update", groups=[event]),
        rig.fake.entry("group_participants_update", groups=[event | {"added_participants": [{"user_id": "GB.1"}]}]),
    ]
    assert rig.status_of(rig.fake.webhook(*(each for entry in entries for each in spoiled(entry, junk)))) == 200
    assert rig.status_of(rig.fake.signed(json.dumps(junk).encode())) == 200
    assert rig.inbox
    assert not any(escape in repr(rig.inbox) for escape in ("\\x00", "\\ud800"))


def test_every_message_in_a_batch_is_read_with_its_own_sender(rig):
    contacts = [
        {"wa_id": f"44770090000{n}", "user_id": f"GB.{n}", "profile": {"name": name}}
        for n, name in enumerate(["Dee", "Mo"])
    ]
    both = [text("447700900001", "a", timestamp="1800000000"), text("447700900000", "b")]
    elsewhere = rig.fake.entry("messages", messages=[text("447700900000", "d")], metadata={"phone_number_id": "1"})
    hook = rig.fake.webhook(
        rig.fake.entry("messages", contacts=contacts, messages=both),
        rig.fake.entry("novel_field", messages=both),
        elsewhere,
        rig.fake.entry("messages", messages=[text("447700900002", "c")]),
    )
    assert rig.status_of(hook) == 200
    assert [(said.text, said.sender.name, said.sender.ids[0], said.sent_at) for said in rig.inbox] == [
        ("a", "Mo", "GB.1", 1_800_000_000),
        ("b", "Dee", "GB.0", None),
        ("c", "", "+447700900002", None),
    ]


def test_reply_buttons_ride_with_a_picture(rig):
    dee, chat = rig.meet()
    rig.send(chat, "The table", choices(3), picture=JPEG)
    assert dee.last.text == "The table"
    assert dee.last.picture == JPEG
    assert len(dee.last.buttons) == 3


def test_an_unanswered_upload_sent_no_message(rig):
    rig.fake.fail_next("hangup", on="upload")
    with pytest.raises(SendFailed) as failed:
        rig.send(rig.meet()[1], picture=JPEG)
    assert failed.value.fault is Fault.DOWN


def test_the_invite_has_the_number_even_after_a_start_during_an_outage(rig):
    rig.channel.start()
    rig.fake.down = True
    restarted = rig.another_channel()
    restarted.start()
    assert rig.channel.invite("7K9L").url == restarted.invite("7K9L").url == LINK


def test_the_number_is_learnt_from_a_webhook_if_meta_was_never_reached(rig):
    rig.meet()
    assert rig.channel.invite("7K9L").url == LINK


def test_a_wrong_phone_id_stops_the_start(rig):
    with pytest.raises(SetupError, match="WHATSAPP_PHONE_ID"):
        rig.another_channel(WHATSAPP_PHONE_ID="447700900001").start()


@pytest.mark.parametrize(("official", "words"), [(True, "can make"), (False, "Official Business Account")])
def test_the_check_gives_the_url_and_says_whether_there_are_groups(rig, official, words):
    rig.fake.official = official
    findings = rig.channel.check()
    assert all(finding.ok for finding in findings)
    assert any(words in finding.text for finding in findings)
    assert any(f"{PUBLIC_URL}/whatsapp " in finding.text for finding in findings)
