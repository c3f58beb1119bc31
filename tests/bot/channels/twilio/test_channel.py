from dataclasses import replace

import pytest

from bot.messages import Chat, Fault, Message, Outgoing, SendFailed
from bot.traits import Ceiling, Invite
from tests.fakes.clock import FakeClock
from tests.fakes.twilio import FakeTwilio
from tests.fakes.whatsapp_rig import JPEG, PUBLIC_URL, choices, rigged

FORM = {"MessageSid": "SM1", "From": "whatsapp:+447700900001", "Body": "draw", "ProfileName": ""}


@pytest.fixture
def rig():
    with rigged(FakeTwilio(FakeClock())) as rig:
        yield rig


@pytest.fixture
def sandbox():
    with rigged(FakeTwilio(FakeClock(), sandbox=True)) as rig:
        yield rig


@pytest.mark.parametrize(("path", "algorithm"), [("/twilio", "sha1"), ("/twilio", "sha256"), ("/twilio?a=%20", "sha1")])
def test_a_signed_message_gets_an_empty_response(rig, path, algorithm):
    hook = rig.fake.signed(path, FORM, algorithm)
    status, kind, body = rig.fake.call_bot("POST", path, hook.body, hook.headers)
    assert status == 200
    assert kind == "text/xml"
    assert body == b"<Response/>"
    [said] = rig.inbox
    assert said.sender.ids == ("+447700900001",)
    assert said.sender.address == "whatsapp:+447700900001"


@pytest.mark.parametrize("path", ["/twilio", "/twilio/status"])
def test_anything_not_signed_by_twilio_is_refused(rig, path, caplog):
    form = FORM | {"MessageStatus": "delivered"}
    good = rig.fake.signed(path, form)
    forged = [
        replace(good, headers={"Content-Type": good.headers["Content-Type"]}),
        replace(good, headers=good.headers | {"X-Twilio-Signature": "é" * 28}),
        replace(good, body=good.body.replace(b"draw", b"deal")),
        replace(good, body=good.body + b"&Blank="),
        replace(good, body=b"\xff\x00{"),
        rig.fake.signed(path, form, "md5"),
    ]
    rig.fake.public_url = rig.fake.target_url
    forged.append(rig.fake.signed(path, form))
    assert [rig.status_of(hook) for hook in forged] == [403] * len(forged)
    assert rig.inbox == []
    assert len(caplog.messages) == 1


def test_forms_that_make_no_sense_are_acknowledged_and_dropped(rig):
    for odd in ({"From": "+447700900001"}, {"From": "whatsapp:\0"}, {"From": "whatsapp:x"}, {"MessageSid": "\0"}):
        assert rig.status_of(rig.fake.signed("/twilio", FORM | odd)) == 200
    for path in ("/twilio", "/twilio/status"):
        assert rig.status_of(rig.fake.signed(path, {})) == 200
    assert rig.inbox == []


def test_a_photos_caption_is_not_a_move(rig):
    rig.status_of(rig.fake.signed("/twilio", FORM | {"NumMedia": "1"}))
    assert rig.inbox[0].text == ""


def test_only_final_statuses_are_receipts(rig):
    for status in ("queued", "sent", "delivered", "read", "failed", "novel"):
        form = {"MessageSid": "SM1", "MessageStatus": status, "ErrorCode": "9" * 5000}
        assert rig.status_of(rig.fake.signed("/twilio/status", form)) == 200
    assert [receipt.fault for receipt in rig.inbox] == [None, None, Fault.DOWN]
    assert len({receipt.update_id for receipt in rig.inbox}) == 3


def test_a_template_is_made_once_for_each_shape_and_outlives_the_process(rig):
    _, chat = rig.meet()
    rig.send(chat, "a\n\nb", choices(4))
    rig.another_channel().send(chat, Outgoing(Message("c\nd\ne", choices(4, "Other {}"))))
    assert len(rig.fake.templates) == 1
    rig.send(chat, "a\n\nb", choices(5))
    assert len(rig.fake.templates) == 2


@pytest.mark.parametrize("count", [1, 4])
def test_a_templates_variables_have_curly_apostrophes(rig, count):
    sent = rig.send(rig.meet()[1], "It's your turn", choices(count, "I'm {}"))
    content = rig.fake.contents[sent.message_id]
    assert content.body == "It’s your turn"
    assert content.options[0].title == "I’m 0"


def test_a_deleted_template_is_made_again(rig):
    dee, chat = rig.meet()
    rig.send(chat, "One", choices(2))
    rig.fake.templates.clear()
    rig.send(chat, "Two", choices(2))
    rig.send(chat, "Three", choices(2))
    assert [shown.text for shown in dee.messages] == ["One", "Two", "Three"]
    assert rig.fake.calls.count("template") == 2


@pytest.mark.parametrize(("how", "fault"), [(92007, Fault.BAD_CONTENT), ("hangup", Fault.DOWN)])
def test_plain_text_needs_no_template(rig, how, fault):
    dee, chat = rig.meet()
    rig.fake.fail_next(how, on="template")
    with pytest.raises(SendFailed) as failed:
        rig.send(chat, buttons=choices(1))
    assert failed.value.fault is fault
    rig.send(chat, buttons=choices(1), plain=True)
    assert dee.last.text == "Your turn\n\nType:\np0 – Play 0"


def test_the_number_of_lines_in_a_template_is_bounded(rig):
    dee, chat = rig.meet()
    rig.send(chat, "line\n" * 32, choices(10))
    rig.send(chat, "line\n" * 33, choices(10))
    assert [len(shown.buttons) for shown in dee.messages] == [10, 0]


def test_a_prompt_expires_within_twilios_bounds(rig):
    _, chat = rig.meet()
    sent = [rig.send(chat, expires_in=seconds) for seconds in (34.2, -1, 43200, None)]
    assert [rig.fake.forms[each.message_id].get("ValidityPeriod") for each in sent] == ["35", "6", "36000", None]


def test_a_pictures_url_cannot_be_guessed_and_expires(rig):
    _, chat = rig.meet()
    sent = [rig.send(chat, buttons=choices(1), picture=JPEG) for _ in range(2)]
    first, second = (rig.fake.forms[each.message_id]["MediaUrl"].removeprefix(PUBLIC_URL) for each in sent)
    assert first != second
    status, kind, body = rig.fake.call_bot("GET", first)
    assert status == 200
    assert kind == "image/jpeg"
    assert body == JPEG
    rig.clock.advance(15 * 60)
    for path in (first, f"/twilio/media/{'0' * 48}.jpg", "/twilio/media/%00.jpg"):
        assert rig.fake.call_bot("GET", path)[0] == 404


def test_the_invite_fills_in_the_join_command(rig):
    assert rig.channel.invite("7K9L") == Invite("https://wa.me/15005550006?text=%2Fjoin%207K9L")
    assert rig.channel.invite("") == Invite("https://wa.me/15005550006")


def test_the_sandboxs_invite_has_its_first_step_and_the_bare_code(sandbox):
    link = "https://wa.me/14155238886?text="
    assert sandbox.channel.invite("7K9L") == Invite(f"{link}7K9L", "join purple-tiger", f"{link}join%20purple-tiger")
    dee = sandbox.fake.person("Dee")
    for words in ("too soon", "join purple-tiger", "join 7K9L", "7K9L", "stop", "too late"):
        dee.say(words)
    assert [said.text for said in sandbox.inbox] == ["7K9L"]


def test_the_sandboxs_phrase_is_a_greeting_if_it_gets_through(sandbox):
    sandbox.status_of(sandbox.fake.signed("/twilio", FORM | {"Body": "Join  Purple-Tiger"}))
    assert sandbox.inbox[0].text == "/start"


def test_the_sandbox_is_slow_and_forgets_people_after_three_days(sandbox):
    dee = sandbox.fake.person("Dee")
    dee.say("join purple-tiger")
    dee.say("hello")
    said = sandbox.inbox.pop()
    chat = Chat(said.channel, said.sender.address)
    assert sandbox.channel.traits.ceiling == Ceiling(1, 3.0)
    sandbox.send(chat)
    with pytest.raises(SendFailed, match="slow_down"):
        sandbox.send(chat)
    sandbox.clock.advance(3)
    sandbox.send(chat)
    sandbox.clock.advance(3 * 86400)
    sandbox.send(chat)
    sandbox.fake.flush()
    assert [receipt.fault for receipt in sandbox.inbox] == [None, None, Fault.UNREACHABLE]


def test_the_check_gives_the_urls_and_misses_the_sandboxs_phrase(sandbox):
    findings = sandbox.channel.check()
    assert all(finding.ok for finding in findings)
    urls = {f"{PUBLIC_URL}/twilio{path}#rc=3&rp=ct,rt,5xx" for path in ("", "/status")}
    assert urls <= {each.text.split()[-1] for each in findings}
    [problem] = [each for each in sandbox.another_channel(TWILIO_SANDBOX_PHRASE="").check() if not each.ok]
    assert "TWILIO_SANDBOX_PHRASE" in problem.text


def test_a_trial_account_is_told_to_upgrade(rig, caplog):
    rig.fake.trial = True
    [problem] = [finding.text for finding in rig.channel.check() if not finding.ok]
    with pytest.raises(SendFailed, match="21654"):
        rig.send(rig.meet()[1])
    assert "upgrade" in problem
    assert caplog.messages == [f"Twilio error 21654: {problem}"]
    assert [problem] == [finding.text for finding in rig.channel.check() if not finding.ok]


@pytest.mark.parametrize(
    ("path", "complaint"),
    [
        ("/twilio#rc=3&rp=ct,rt,5xx", None),
        ("/twilio#rp=all", None),
        ("/twilio", "drops a message"),
        ("/twilio#rc=0&rp=5xx", "drops a message"),
        ("/sms#rc=3&rp=ct,rt,5xx", "doesn't send incoming messages here"),
    ],
)
def test_the_check_reads_the_senders_webhook(rig, path, complaint):
    rig.fake.webhook_path = path
    problems = [finding.text for finding in rig.channel.check() if not finding.ok]
    assert [complaint in problem for problem in problems] == [True] * bool(complaint)


@pytest.mark.parametrize(("path", "arrived"), [("/twilio", []), ("/twilio#rc=3&rp=ct,rt,5xx", ["draw"])])
def test_a_message_outlasts_a_503_only_if_the_url_asks(rig, path, arrived):
    rig.fake.webhook_path, rig.busy = path, 3
    rig.fake.person("Dee").say("draw")
    assert [said.text for said in rig.inbox] == arrived


def test_a_receipt_outlasts_a_503(rig):
    sent = rig.send(rig.meet()[1])
    rig.busy = 3
    rig.fake.flush()
    assert [receipt.message_id for receipt in rig.inbox] == [sent.message_id]
