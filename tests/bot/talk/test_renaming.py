"""A new name can't pass for a crew-mate's."""

import pytest


def names_at(world):
    return [each.name for each in world.table.present]


@pytest.mark.parametrize("line", ["/seatname Nia", "/seatname N\u0456a", "/name nia"])
def test_the_name_of_a_crew_mate_at_another_table_is_refused(telegram, line):
    group, (dee, mo, nia) = telegram.telegram.group("Crew"), telegram.people(3)
    nia.say("/crew", group)
    nia.say("/solo")
    telegram.seat([dee, mo], group=group)
    mo.say(line)
    assert "has a name like that" in mo.last.text
    assert names_at(telegram) == ["Dee", "Mo"]


def test_a_player_may_go_back_to_their_own_name_though_a_crew_mate_shares_it(telegram):
    group, (dee, mo) = telegram.telegram.group("Crew"), telegram.people(2)
    telegram.person("Mo").say("/crew", group)
    telegram.seat([dee, mo], group=group)
    mo.say("/seatname Moses")
    assert names_at(telegram) == ["Dee", "Moses"]
    telegram.skip(61)
    mo.say("/seatname Mo")
    assert names_at(telegram) == ["Dee", "Mo"]
