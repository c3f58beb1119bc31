from bot.table.model import Phase
from tests.players import play_round


def test_an_account_that_qualifies_gets_a_real_group(open_world):
    world = open_world("official")
    dee, mo = world.person("Dee"), world.person("Mo", started=False)
    dee.say("/host")
    [group] = world.platform.groups
    assert f"Our group: {group.link}" in dee.find("You in?").text
    dee.join_group(group.link)
    mo.join_group(group.link)
    world.settle()
    assert "your seat is held" in group.last.text
    mo.say(world.table.code)
    with world.at_once():
        dee.say("/deal", group)
        world.rig("7h 9d", "4h 5s")
    assert "Mo · 2 cards" in group.last.text
    posts = len(group.messages)
    for person, line in [(mo, "ah"), (dee, "7"), (mo, "go on then"), (dee, "7h"), (mo, "/play 4h")]:
        person.say(line, group)
    assert world.moves[-2:] == ["1 play 4h", "1 end"]
    assert len(group.messages) == posts + 1  # the board, after a lap
    play_round(world, [dee, mo])
    assert group.find(" wins!")
    mo.say("/host", group)
    dee.say("/join", group)
    assert world.table.phase == Phase.LOBBY
    assert len(world.table.present) == 2
    assert len(world.platform.groups) == 1


def test_an_account_that_does_not_qualify_gets_the_invite_and_the_operator_is_told(open_world, caplog):
    [dee] = open_world("cloud").people(1)
    dee.say("/host")
    assert "Our group" not in dee.find("You in?").text
    assert "Official Business Account" in caplog.text
