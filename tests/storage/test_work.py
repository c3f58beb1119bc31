"""A query's work doesn't grow with rows that are not its business. SQLite's steps are counted, not time."""

from contextlib import closing

import pytest
from sqlalchemy import text

from storage import announcements, bans, chats, ledger, tables
from storage.careers import rounds_shared
from storage.database import Database
from storage.migrate import migrate
from tests.dump import FOLDER
from tests.storage.measuring import numbers, work_of

ROWS = 2000
OLD_STAKES = """
    INSERT INTO chats (id, channel, address, topic, is_group, open_until, pictures) VALUES (9000, '', '', '', 0, 0, 0);
    INSERT INTO players VALUES (9000, 'Kit', 0, 9000, 0, 0, '{}');
    INSERT INTO ledger VALUES (9000, 0, 9000, 'paid', -5, 'stake'), (9001, 0, 9000, 'open', -30, 'stake');
    INSERT INTO payouts VALUES ('paid', 0);
"""
QUERIES = {
    "a group's chats": lambda db: chats.topics(db, "telegram", "-1"),
    "a player's seat": lambda db: tables.seat_of(db, 1),
    "a crew's open tables": lambda db: tables.of_crew(db, 1),
    "all open tables": tables.open_ids,
    "how many tables are open": tables.count_open,
    "how many are seated": tables.count_seated,
    "chips at stake": lambda db: ledger.at_stake(db, 1),
    "who a handle is": lambda db: bans.person(db, 1),
    "the last day's rounds": lambda db: rounds_shared(db, [1, 2], ROWS),
}


@pytest.fixture(scope="module")
def used(tmp_path_factory):
    """Many players, of whom the first has a long past."""
    with closing(Database(f"sqlite:///{tmp_path_factory.mktemp('used')}/cards.db")) as database:
        migrate(database)
        for rows in (
            "chats (id, channel, address, topic, is_group, open_until, pictures, crew_id) "
            "SELECT i + 1, 'telegram', i, '', false, 1, true, i + 1",
            "players SELECT i + 1, 'Dee', false, i + 1, 0, 0, '{}'",
            "tables (id, code, state, version, closed_at, crew_id) SELECT i + 1, i, '', 1, 0, 1",
            "seats SELECT 1, i + 1, false",
            "ledger (at, player_id, pot, amount, reason) SELECT 0, 1, i, 0, 'stake'",
            "payouts SELECT i, 0",
            "results (round, player_id, at, place, won) SELECT i, 1, i, 1, true",
        ):
            database.write(lambda db, rows=rows: db.execute(text(f"{numbers(ROWS)} INSERT INTO {rows} FROM n")))
        yield database


@pytest.mark.parametrize("name", QUERIES)
def test_a_look_up_reads_neither_every_player_nor_a_whole_past(used, name):
    assert 0 < used.write(lambda db: work_of(db, lambda: QUERIES[name](db))) < ROWS / 4


def test_chips_are_at_stake_until_their_pot_is_claimed(used):
    def play(db):
        ledger.enter(db, 0, 2, 100, "start")
        for pot, amount in (("a", 10), ("a", 20), ("b", 5)):
            ledger.stake(db, 0, pot, 2, amount)
        ledger.enter(db, 0, 2, 20, "refund", "a")
        before = ledger.at_stake(db, 2)
        ledger.claim(db, "a", 0)
        return before, ledger.at_stake(db, 2)

    assert used.write(play) == (15, 5)


def test_an_announcement_is_queued_in_batches_and_reaches_each_reader_once(used, monkeypatch):
    monkeypatch.setattr(announcements, "BATCH", 4)

    def announce(db):
        announcements.begin(db, "Back at nine", 100)
        assert announcements.add_readers(db, "telegram", 10, 0, 1) == 10
        assert db.scalar(text("SELECT count(*) FROM announcements")) == 4
        sent = []
        for second in range(12):
            assert announcements.left(db, 0) == 10 - len(sent)
            announcements.top_up(db, "telegram", 0)
            due = announcements.due(db, "telegram", second, 20)
            sent += [(second, each.id) for each in due if announcements.take(db, each.id, 0)]
        return sent

    assert used.write(announce) == [(second, second + 1) for second in range(10)]


@pytest.mark.parametrize("dump", [FOLDER / "format-3.sql"])
@pytest.mark.parametrize("more", [OLD_STAKES], ids=["stakes"])
def test_a_stake_from_before_an_upgrade_is_still_at_stake(old_url):
    with closing(Database(old_url)) as database:
        migrate(database)
        assert database.read(lambda db: ledger.at_stake(db, 9000)) == 30
