from bot.audience.owners import tell_owners
from bot.commands import answers as general
from storage import faults
from storage.pruning import DAY


def record(world, code, advice="Renew the token."):
    world.app.database.write(lambda db: faults.record(db, world.clock(), "twilio", code, advice))
    world.settle()


def alerts(person):
    return [shown.text for shown in person.messages if "going wrong" in shown.text]


def test_a_keyed_message_reaches_each_owner_once_and_nobody_else(world, owned):
    dee, mo, nia = world.people(3)
    owned(world, dee, mo)
    world.together(*[lambda: world.app.transactions.run(lambda uow: tell_owners(uow, general.DONE, once="80%"))] * 4)
    world.restart()
    world.app.transactions.run(lambda uow: tell_owners(uow, general.DONE, once="80%"))
    world.settle()
    assert [sum(shown.text == "Done." for shown in each.messages) for each in (dee, mo, nia)] == [1, 1, 0]


def test_a_kind_of_fault_is_counted_and_told_once_a_day(world, owned):
    dee = owned(world, world.person("Dee"))
    for _ in range(3):
        record(world, 20003)
    assert len(alerts(dee)) == 1
    assert "twilio · 20003 · 1 time, last 1 s ago\nRenew the token." in alerts(dee)[0]
    world.skip(DAY + 1)
    assert len(alerts(dee)) == 1
    record(world, 20003)
    assert "4 times" in alerts(dee)[1]


def test_a_storm_of_kinds_is_bounded_in_rows_and_in_messages_and_is_pruned(world, owned):
    dee = owned(world, world.person("Dee"))
    for code in range(faults.KINDS_KEPT + 20):
        record(world, code)
    record(world, 0)
    assert len(alerts(dee)) == faults.KINDS_TOLD_A_DAY
    assert world.sql("SELECT count(*) FROM faults") == [(faults.KINDS_KEPT,)]
    world.clock.advance(8 * DAY)
    world.app.scheduler.prune()
    assert world.app.database.read(faults.latest) == []


def test_a_bug_reaches_the_owner_by_its_place_and_never_its_text(telegram, owned):
    telegram.expects_bugs = True
    dee, mo = telegram.people(2)
    owned(telegram, dee)
    telegram.sql("UPDATE players SET habits = 'a secret'")
    mo.say("/host")
    assert "ValidationError in context line" in dee.last.text
    assert "secret" not in dee.last.text
