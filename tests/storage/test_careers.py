from contextlib import closing

import pytest
from sqlalchemy import text

from storage import careers, seasons
from storage.database import Database
from tests.storage.measuring import numbers, work_of

ROUNDS, CREWS = 20_000, 500
REGULAR, CASUAL = 1, 3


def fill(db):
    """Pairs who only play each other. The first pair has a twentieth of all rounds."""
    for statement in (
        f"{numbers(2 * CREWS)} INSERT INTO chats (id, channel, address, topic, is_group, open_until, pictures) "
        "SELECT i + 1, '', '', '', false, 0, true FROM n",
        "INSERT INTO players (id, name, chose_name, lineage, chips, topped_up_on, habits) "
        "SELECT id, 'Dee', false, id, 0, 0, '{}' FROM chats",
        "INSERT INTO careers SELECT id, 25, 8, 0, 0, 0, 0, 0, 0 FROM chats",
        f"{numbers(2 * ROUNDS)} INSERT INTO results (round, player_id, at, place, won) SELECT CAST(i / 2 AS TEXT), "
        f"1 + i % 2 + CASE WHEN i < {ROUNDS // 10} THEN 0 ELSE 2 + 2 * (i / 2 % {CREWS - 1}) END, "
        "i, i % 2, i % 2 = 0 FROM n",
        "UPDATE results SET crew_id = (player_id + 1) / 2, longest_run = 2",
        "ANALYZE" if db.dialect.name == "postgresql" else "SELECT 1",
    ):
        db.execute(text(statement))


@pytest.mark.parametrize("player", [REGULAR, CASUAL])
def test_private_standings_read_a_players_own_circle_and_not_all_results(database_url, player):
    def measure(db):
        found = []
        top = work_of(db, lambda: found.extend(careers.standings(db, 0, careers.circle(db, player))))
        tally = text("SELECT player_id + 0, count(*), sum(place) FROM results GROUP BY 1")
        return found, top, work_of(db, lambda: db.execute(tally).all())

    with closing(Database(database_url)) as database:
        database.write(fill)
        found, top, whole_table = database.write(measure)
    assert [each.player_id for each in found] == [player, player + 1]
    assert 0 < top < whole_table / 2


@pytest.mark.parametrize("crew", [1, 2])
def test_a_crews_queries_read_only_its_own_results(database_url, crew):
    def measure(db):
        queries = [
            lambda: seasons.standings(db, crew),
            lambda: seasons.feats(db, crew, 0, 1e9),
            lambda: seasons.first_result(db, crew, 0, ROUNDS),
        ]
        whole = text("SELECT player_id + 0, count(*), sum(place) FROM results GROUP BY 1")
        return [work_of(db, each) for each in queries], work_of(db, lambda: db.execute(whole).all())

    with closing(Database(database_url)) as database:
        database.write(fill)
        work, whole_table = database.write(measure)
    assert 0 < min(work) <= max(work) < whole_table / 2
