"""A token that is revoked while the bot runs is no outage: only the operator can end it."""

from storage import faults

ADVICE = "Telegram refused TELEGRAM_BOT_TOKEN: copy it again from @BotFather"


def test_the_operator_is_told_and_what_is_owed_waits_untried_for_a_new_token(telegram, caplog):
    world, [dee] = telegram, telegram.people(1)
    world.expects_bugs = True
    with world.at_once():
        dee.say("/classic")
        world.telegram.token += "_new"
    world.wait(10)
    tries = world.sql("SELECT attempts, not_before FROM outbox WHERE priority IS NOT NULL")
    world.wait(65)
    assert tries
    assert world.sql("SELECT attempts, not_before FROM outbox WHERE priority IS NOT NULL") == tries
    assert caplog.text.count(ADVICE) == 1
    [fault] = world.app.database.read(faults.latest)
    assert fault.advice.startswith(ADVICE)

    world.restart(TELEGRAM_BOT_TOKEN=world.telegram.token)
    world.wait(5)
    assert "Place your bets" in dee.last.text


def test_sending_goes_on_if_the_refusal_passes(telegram):
    world, [dee] = telegram, telegram.people(1)
    world.expects_bugs, token = True, world.telegram.token
    with world.at_once():
        dee.say("/classic")
        world.telegram.token = "another"
    world.wait(10)
    assert not dee.find("Place your bets")
    world.telegram.token = token
    world.wait(15)
    assert "Place your bets" in dee.last.text
