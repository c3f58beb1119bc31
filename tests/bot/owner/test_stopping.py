import pytest

from bot.lobby import stopping
from bot.table.model import Phase

REFUSED = "no new games just now"


def stop(world, stopped=True):
    world.app.database.write(lambda db: stopping.set_stopped(db, stopped))


@pytest.mark.parametrize("opening", ["/host", "/solo", "/tutorial", "/classic", "/tournament"])
def test_no_table_opens_until_it_is_undone_even_after_a_restart(world, opening):
    dee = world.person("Dee")
    stop(world)
    world.restart()
    dee.say(opening)
    assert REFUSED in dee.last.text
    assert world.tables() == []
    stop(world, False)
    dee.say(opening)
    assert len(world.tables()) == 1


@pytest.mark.parametrize(
    ("opening", "beginning"), [("/host", "/deal"), ("/tournament", "/deal"), ("/classic", "/bet 50")]
)
def test_nothing_is_dealt_at_a_table_that_is_already_open(telegram, opening, beginning):
    people = telegram.people(4)
    telegram.seat(people, command=opening)
    stop(telegram)
    people[0].say(beginning)
    assert REFUSED in people[0].last.text
    telegram.wait(30)
    assert telegram.table.dealt_in == []


def test_a_match_under_way_is_played_out_but_has_no_rematch(telegram):
    dee, mo = telegram.people(2)

    def win():
        telegram.rig("7h 7s", "4h 5s")
        dee.say("7h last")
        mo.say("draw")
        dee.say("7s")

    telegram.deal([dee, mo], "7h 7s", "4h 5s", settings=["preset pro", "match 2"])
    stop(telegram)
    win()
    telegram.wait(11)
    assert telegram.table.round.number == 2
    win()
    mo.say("/rematch")
    assert REFUSED in mo.last.text
    assert telegram.table.phase is Phase.FINISHED
