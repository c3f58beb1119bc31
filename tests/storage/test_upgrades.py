"""Each dump holds a lobby, a round of each game in progress, a tournament, and messages not yet sent."""

from contextlib import closing

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import text

from bot.table.model import Phase
from storage import spending
from storage.database import Database
from storage.migrate import migrate
from tests.dump import DUMPS, FOLDER, NAMES
from tests.players import by_button

# Two weeks' wins for the first player, one in the group and one in another of its topics.
OLD_RESULTS = """
    INSERT INTO chats SELECT 99, channel, address, '7', 1, open_until, 1 FROM chats WHERE is_group;
    INSERT INTO careers VALUES (1, 30, 7, 2, 2, 2, 3, 0, 0);
    INSERT INTO results SELECT 'old ' || id, 1, id, 1798000000 + (id = 99) * 604800, 1, 1 FROM chats WHERE is_group;
"""

# A crew with the name that it got from its founder, and two rounds outside it: at a table that is stored, and not.
NAMED_AFTER_P0 = """
    UPDATE crews SET name = 'P0''s crew' WHERE id = 14;
    UPDATE tables SET crew_id = 14, state = json_set(state, '$.crew', 14, '$.crew_name', 'P0''s crew') WHERE id = 1;
    INSERT INTO crew_members VALUES (14, 4, 0, 0, 0, 0, 0) ON CONFLICT DO NOTHING;
    INSERT INTO careers SELECT id, 30, 7, 2, 2, 2, 3, 0, 0 FROM players WHERE id IN (2, 3, 4);
    INSERT INTO results (round, player_id, at, place, won) VALUES
        ('2.9', 2, 1798000000, 1, 1), ('2.9', 3, 1798000000, 2, 0),
        ('99.1', 2, 1798000000, 1, 1), ('99.1', 4, 1798000000, 2, 0);
"""


@pytest.mark.parametrize("dump", DUMPS, ids=lambda path: path.stem)
def test_what_a_release_stored_opens_and_plays_on(restored, dump):
    world = restored
    people, crew = {name: world.person(name, started=False) for name in NAMES}, world.telegram.group("Crew")
    for person in people.values():
        person.started = True
    world.clock.now = max(table.touched_at for table in world.tables()) + 1
    world.sql("DELETE FROM updates")  # a new stand-in numbers its updates from the start
    world.settle()
    assert people["P0"].find("be first to lose all your cards")

    people["P0"].say("/deal")
    assert world.page(people["P3"], "/watch").view["pot"] == 200
    world.page(people["P2"]).say("8h")
    for name in ("P4", "P5"):
        people[name].say("/insure no")
        people[name].say("/stand")
    lobby, street, classic, *_ = world.tables()
    assert lobby.pot.amount == 100
    assert lobby.setup.rules.wild_queens is True
    assert crew.find("P2 played 7♥ 8♥")
    assert street.pot.amount == 200
    assert classic.phase == Phase.BETWEEN

    for _ in range(2):
        while heats := [table for table in world.tables() if table.parent and table.phase is Phase.PLAYING]:
            heat = heats[0]
            on_turn = people[heat.at_seat(heat.round.state["turn"]).name]
            by_button(on_turn) if heat.round.state["turns"] < 3 else on_turn.say("/leave yes")
        world.wait(13)
    assert any(person.find("takes the pot: 1,200 chips") for person in people.values())
    world.check()


@pytest.mark.parametrize("dump", [FOLDER / "format-1.sql"], ids=lambda path: path.stem)
def test_a_tournaments_tables_keep_their_names(restored, dump):
    assert [table.title for table in restored.tables() if table.parent] == ["Stage 1, table 1", "Stage 1, table 2"]


def test_messages_sent_before_an_upgrade_count_towards_their_day(tmp_path):
    def before(db):
        config = Config(attributes={"connection": db})
        config.set_main_option("script_location", "storage:migrations")
        command.upgrade(config, "0004")
        for number, (at, cost) in enumerate([(86_399.9, 1), (86_400, 1), (150_000, 4)]):
            db.execute(text(f"INSERT INTO dispatches VALUES ('whatsapp', '{number}', {at}, {cost}, '', NULL)"))

    with closing(Database(f"sqlite:///{tmp_path}/old.db")) as database:
        database.write(before)
        migrate(database)
        assert database.read(lambda db: spending.of(db, 1, [spending.TOTAL])) == {spending.TOTAL: 5}


@pytest.mark.parametrize("dump", [FOLDER / "format-1.sql"], ids=lambda path: path.stem)
@pytest.mark.parametrize("more", [OLD_RESULTS], ids=["results"])
def test_a_group_becomes_a_crew_that_keeps_its_results_and_crowns_its_past_weeks(restored, dump):
    world = restored
    dee, crew = [world.person(name, started=False) for name in NAMES][2], world.telegram.group("Crew")
    world.clock.now = max(table.touched_at for table in world.tables()) + 1
    world.sql("DELETE FROM updates")
    world.settle()
    assert not crew.find("is champion")
    dee.say("/top@StreetjackBot", crew)
    assert "All time\n🥇 P0 · won 2 of 2" in crew.last.text
    assert "Champions\n👑 P0 · Dec 28 to Jan 3\n👑 P0 · Dec 21 to Dec 27" in crew.last.text
    dee.say("/crew", crew)
    assert "1 table now" in crew.last.text


def crews_names(world):
    return world.sql("SELECT name FROM crews WHERE id = 14")[0][0], world.tables()[0].crew.name


@pytest.mark.parametrize("dump", [FOLDER / "format-3.sql"], ids=lambda path: path.stem)
@pytest.mark.parametrize("more", [NAMED_AFTER_P0], ids=["named"])
def test_a_stored_crew_loses_its_founders_name_and_stored_strangers_are_hidden(restored, dump):
    world = restored
    founder, second, *_ = [world.person(name, started=False) for name in NAMES]
    world.clock.now = max(table.touched_at for table in world.tables()) + 1
    world.sql("DELETE FROM updates")
    second.say("/top")
    assert "🥇 P1 · won 2 of 2 · rating" in second.find("All time").text
    assert [name in second.find("All time").text for name in ("P2", "P3")] == [True, False]
    assert crews_names(world) == ("P0's crew", "P0's crew")
    founder.say("/forgetme yes")
    assert crews_names(world) == ("", "")


@pytest.mark.parametrize("dump", [FOLDER / "format-3.sql"], ids=lambda path: path.stem)
@pytest.mark.parametrize("more", [NAMED_AFTER_P0 + "UPDATE players SET name = '' WHERE id = 1;"], ids=["erased"])
def test_the_name_of_a_founder_who_was_erased_before_the_upgrade_goes(restored, dump):
    assert crews_names(restored) == ("", "")
