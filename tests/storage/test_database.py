from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import exc, text

from storage import chats, ledger, players, tables, updates
from storage.database import Database, Unavailable
from storage.locks import LeaderLock
from storage.migrate import migrate
from storage.schema import metadata


@pytest.fixture
def database(database_url):
    opened = Database(database_url)
    yield opened
    opened.close()


def new_player(database):
    return database.write(lambda db: players.create(db, "telegram", "1", "Dee", None, 0)).id


def test_the_migrations_make_the_tables_that_the_code_expects(database):
    assert database.read(lambda db: compare_metadata(MigrationContext.configure(db), metadata)) == []


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_several_copies_can_migrate_at_once(request, tmp_path, kind):
    url = (
        f"sqlite:///{tmp_path}/100%.db"
        if kind == "sqlite"
        else request.getfixturevalue("postgres_server").new_database()
    )
    copies = [Database(url) for _ in range(3)]
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(migrate, copies))
    assert copies[0].read(tables.count_open) == 0
    for copy in copies:
        copy.close()


def test_a_database_from_a_newer_version_is_refused(database):
    database.write(lambda db: db.execute(text("UPDATE alembic_version SET version_num = '9999'")))
    with pytest.raises(Unavailable, match="a newer Streetjack wrote it"):
        migrate(database)


def test_no_update_to_a_locked_table_is_lost(database):
    table_id = database.write(lambda db: tables.create(db, "7K9L", None, None))

    def count(db):
        row = tables.TableRow("", tables.lock(db, table_id).version + 1)
        tables.save(db, table_id, row, due_at=None, chat_id=None, closed_at=None)

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(database.write, [count] * 200))
    assert database.write(lambda db: tables.lock(db, table_id)).version == 200


def test_an_update_is_new_once_whatever_the_order(database):
    def note(update_id):
        return database.write(lambda db: updates.is_new(db, "telegram", update_id, 0))

    with ThreadPoolExecutor(4) as pool:
        assert sum(pool.map(note, ["9", "3", "9", "3", "5", "9"])) == 3


def test_constraints_keep_one_seat_each_one_table_a_chat_and_nobody_in_debt(database):
    player = new_player(database)
    crew = database.write(lambda db: chats.group(db, "telegram", "-1002000000000123", "")).id
    first, second = (
        database.write(lambda db, c=c: tables.create(db, *c, None)) for c in [("AA22", crew), ("BB33", None)]
    )
    database.write(lambda db: tables.sit(db, player, first))
    for forbidden in (
        lambda db: tables.sit(db, player, second),
        lambda db: tables.create(db, "CC44", crew, None),
        lambda db: tables.create(db, "AA22", None, None),
        lambda db: ledger.enter(db, 0, player, -1, "stake", "pot"),
    ):
        with pytest.raises(exc.IntegrityError):
            database.write(forbidden)
    assert [database.write(lambda db: ledger.claim(db, "pot", 0)) for _ in range(2)] == [True, False]


def test_the_audit_finds_a_balance_or_a_pot_that_does_not_add_up(database):
    player = new_player(database)
    database.write(lambda db: (ledger.enter(db, 0, player, 5, "winnings", "1.1"), ledger.claim(db, "1.1", 0)))
    database.write(lambda db: players.change(db, player, chips=6))
    assert database.read(ledger.discrepancies) == [f"player {player}", "pot 1.1"]


def test_one_copy_leads_at_a_time(postgres_url):
    copies = [Database(postgres_url) for _ in range(2)]
    first, second = map(LeaderLock, copies)
    assert (first.hold(), second.hold(), first.hold()) == (True, False, True)
    first.release()
    assert any(second.hold() for _ in range(5000))
    second.release()
    for copy in copies:
        copy.close()
