import pytest

from bot.admin.doctor import examine
from bot.settings import SetupError, load
from tests.repeats import repeat

pytestmark = pytest.mark.wire


def doctor(world, send_to=None, **env):
    """Its lines, as the command prints them. Whenever it waits, the running bot hears from the platform."""
    found = examine(load(world.env | env, None), {}, send_to=send_to, now=world.clock, sleep=world.wait)
    return [f"{'ok' if finding.ok else 'FIX'} {finding.text}" for _, finding in found]


def faults(lines):
    return [line for line in lines if line.startswith("FIX")]


def test_an_app_that_is_not_subscribed_to_the_business_account_is_told_how(open_world):
    world = open_world("cloud")
    assert "ok The app is subscribed to the business account." in doctor(world)
    world.platform.subscribed_apps = ["another app"]
    [fault] = faults(doctor(world))
    assert "POST to https://graph.facebook.com/102290129340398/subscribed_apps" in fault


def test_a_subscription_that_meta_will_not_show_is_said_to_be_unknown(open_world):
    world = open_world("cloud")
    world.platform.fail_next(200_000, on="apps")
    assert any(line.startswith("ok Meta didn't say if the app is subscribed") for line in doctor(world))


def test_send_on_telegram_is_free_and_has_an_edit(open_world):
    world = open_world("telegram")
    [dee] = world.people(1)
    dee.messages.clear()
    lines = doctor(world, str(dee.id))
    assert faults(lines) == []
    assert "ok Sending 5 test messages, which cost nothing." in lines
    edited, buttons, listed, picture = dee.messages
    assert "now edited" in edited.text
    assert len(buttons.buttons) == 2
    assert len(listed.buttons) == 5
    assert picture.picture
    world.wait(1)
    dee.tap("/help", on=buttons)
    assert any("Street Blackjack" in each.text for each in dee.messages)


@pytest.mark.parametrize("provider", ["twilio", "sandbox", repeat("cloud")])
def test_send_on_whatsapp_says_its_cost_first_and_waits_for_each_receipt(open_world, provider):
    world = open_world(provider)
    [dee] = world.people(1)
    if provider == "sandbox":
        dee.say(f"join {world.env['TWILIO_SANDBOX_PHRASE']}")
        dee.say("/start")
    world.wait(10)
    dee.messages.clear()
    [(spent,)] = world.sql("SELECT count(*) FROM dispatches")
    lines = doctor(world, dee.number, WHATSAPP_PRICE="0,05")
    assert faults(lines) == []
    assert lines[-9] == "ok Sending 4 test messages, which cost 0.20 at a WHATSAPP_PRICE of 0.05."
    assert all(line.endswith("reached the phone.") for line in lines[-4:])
    assert [len(each.buttons) for each in dee.messages] == [0, 2, 5, 0]
    assert dee.last.picture
    assert world.sql("SELECT count(*) FROM dispatches") == [(spent + 4,)]


def test_send_reports_a_refusal_that_comes_by_webhook(open_world):
    world = open_world("twilio")
    stranger = world.person("Dee", started=False)
    assert faults(doctor(world, stranger.number))[0] == (
        "FIX The text was not delivered (lapsed). Write to the bot from that account first, and try again."
    )


def test_send_reports_a_refusal_and_goes_on_to_the_next_kind(open_world):
    world = open_world("telegram")
    [dee] = world.people(1)
    world.telegram.fail_next("sendPhoto", "Bad Request: IMAGE_PROCESS_FAILED")
    *_, picture, edit = doctor(world, str(dee.id))
    assert picture == "FIX The picture failed (bad_content Bad request: image_process_failed)."
    assert edit == "ok The edit was accepted."


def test_send_does_not_call_it_well_when_no_receipt_comes(open_world):
    world = open_world("cloud")
    [dee] = world.people(1)
    world.receipts = False
    assert "had no receipt" in faults(doctor(world, dee.number))[0]


def test_send_keeps_within_the_daily_limit(open_world):
    world = open_world("cloud")
    [dee] = world.people(1)
    dee.messages.clear()
    [fault] = faults(doctor(world, dee.number, WHATSAPP_DAILY_LIMIT="3"))
    assert "WHATSAPP_DAILY_LIMIT" in fault
    assert dee.messages == []


def test_send_to_someone_on_no_platform_that_is_set_up_is_a_fault(open_world):
    [fault] = faults(doctor(open_world("telegram"), "+44 7700 900001"))
    assert fault.startswith("FIX Nothing was sent")


@pytest.mark.parametrize("written", ["@dee", "", "123456789, 987654321", "123456789 987654321"])
def test_send_takes_one_person(written):
    with pytest.raises(SetupError, match=r"^--send takes one person"):
        list(examine(load({}, None), {}, send_to=written))


@pytest.mark.parametrize("by_callback", [True, False])
@pytest.mark.parametrize(
    ("platform", "code", "advice"),
    [
        ("twilio", 63112, "disabled the business account"),
        ("twilio", 63051, "register it again"),
        ("twilio", 63012, "Twilio's status page"),
        ("twilio", 63999, "Twilio's list of errors"),
        repeat("cloud", 131037, "display name"),
        repeat("cloud", 131045, "not registered"),
        repeat("cloud", 139999, "Meta's list of errors"),
    ],
)
def test_a_failure_reaches_the_log_the_doctor_and_the_owner(open_world, caplog, platform, code, advice, by_callback):
    world = open_world(platform, "telegram")
    world.expects_bugs = True
    dee, owner = world.person("Dee"), world.person("Sam", on="telegram")
    world.restart(OWNERS=str(owner.id))
    world.platform.fail_next(code, times=100, by_callback=by_callback)
    dee.say("/help")
    world.wait(20)
    assert caplog.text.count(advice) == 1
    [fault] = faults(doctor(world))
    assert advice in fault
    owner.say("/admin faults")
    assert f" · {code} · " in owner.last.text
    assert advice in owner.last.text


@pytest.mark.parametrize(("code", "complaints"), [(63012, 0), (63999, 1), (63016, 0)])
def test_only_an_unknown_code_is_still_a_complaint_once_a_message_gets_through(open_world, code, complaints):
    world = open_world("twilio")
    dee = world.person("Dee")
    world.platform.fail_next(code, by_callback=True)
    dee.say("/help")
    world.wait(15)
    assert len(faults(doctor(world))) == complaints
