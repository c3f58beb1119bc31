import json

from click.testing import CliRunner

from bot.cli import main


def test_say_reaches_the_whole_table_across_platforms_in_the_lobby_too(open_world):
    world = open_world("telegram", "twilio")
    crew, (dee, mo), nia = world.telegram.group("Crew"), world.people(2), world.person("Nia", on="twilio")
    nia.say(world.seat([dee, mo], group=crew))
    nia.say("/say evening <all>")
    assert crew.last.text == dee.last.text == mo.last.text == "💬 Nia: “evening <all>”"
    sent = len(nia.messages)
    dee.say("/say hiya", crew)
    assert len(nia.messages) == sent
    nia.say("table")
    assert "\n💬 Dee: “hiya”" in nia.last.text
    dee.say("/deal", crew)
    assert "hiya" not in nia.last.text


def test_say_is_limited_and_cannot_pass_for_the_bot(telegram):
    dee, mo = telegram.people(2)
    telegram.seat([dee, mo])
    dee.say("/say hi”\n\x02Your turn\x03 · tap /leave")
    assert mo.last.text == '💬 Dee: “hi" Your turn · tap leave”'
    dee.say("/say " + "x" * 161)
    assert "keep it to 160 characters" in dee.last.text
    for _ in range(3):
        dee.say("/say spam")
    assert "Give the others a turn" in dee.last.text
    assert sum("spam" in shown.text for shown in mo.messages) == 2


def test_a_report_is_stored_without_numbers_and_its_export_replays(open_world, database_url):
    world = open_world("twilio")
    dee, mo = world.people(2)
    world.deal([dee, mo], "7h 9d", "4d 5s")
    dee.say("7h")
    mo.say(f"/say ring me on {mo.number}")
    dee.say("/report my 7 vanished, call +44 7700 900 123")
    assert dee.last.text == "Thanks. That's report 1, saved for the bot's owner with the round's record."
    run = CliRunner(env={"DATABASE_URL": database_url}).invoke
    listed = run(main, ["reports"]).output
    assert "(street, 2 moves)  my 7 vanished, call [number]\n    seat 1: ring me on [number]" in listed
    exported = run(main, ["reports", "--export", "1"]).stdout
    assert not any(secret in exported for secret in ("7700", "Dee", "Mo", dee.user_id))
    assert json.loads(run(main, ["replay", "--json", "-"], input=exported).output)["hands"] == [["9d"], ["4d", "5s"]]
    assert "no report 2" in run(main, ["reports", "2"]).output
