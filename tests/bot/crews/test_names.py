import pytest

from storage.schema import metadata
from tests.bot.crews.rigging import at, invite_in, play_for_the_crew


def tables_holding(world, word):
    return [name for name in metadata.tables if word in repr(world.sql(f"SELECT * FROM {name}"))]


def start_crew(world, line="/crew new"):
    zebedee, mo = world.person("Zebedee"), world.person("Mo")
    zebedee.say(line)
    mo.say(invite_in(zebedee.find("Join ")))
    return zebedee, mo


@pytest.mark.parametrize(
    "meanwhile", [[], ["/name Zed"], ["/crew leave yes"], ["/crew name Zebedee’s lot"], ["/crew name Friday Lot"]]
)
def test_nothing_stored_names_someone_who_was_erased(world, meanwhile):
    zebedee, mo = start_crew(world)
    play_for_the_crew(world, mo, zebedee)
    mo.say("/host")  # a table that only offers to count for the crew
    world.skip_to(at(18, 1))
    for line in (*meanwhile, "/forgetme yes"):
        zebedee.say(line)
    assert tables_holding(world, "Zebedee") == []
    mo.say("/crew")
    assert mo.last.text.startswith("Friday Lot" if meanwhile == ["/crew name Friday Lot"] else "The crew")


def test_a_name_that_someone_else_gave_goes_too(anywhere):
    zebedee, mo = start_crew(anywhere, "/crew new Friday Lot")
    zebedee.say("/crew promote mo")
    mo.say("/crew name Mo and Zebedee")
    zebedee.say("/forgetme yes")
    assert tables_holding(anywhere, "Zebedee") == []


def test_taking_a_crews_name_and_erasing_yourself_does_not_clear_it(telegram):
    _, mo = start_crew(telegram, "/crew new Friday Lot")
    for line in ("/name Friday", "/forgetme yes"):
        mo.say(line)
    assert telegram.sql("SELECT name FROM crews") == [("Friday Lot",)]
