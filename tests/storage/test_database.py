import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import exc, text

from storage import chats, ledger, outbox, players, tables, updates
from storage.database import REVISIONS, Database, Misconfigured, Outdated, Unavailable
from storage.locks import FileLock, LeaderLock
from storage.migrate import migrate
from storage.schema import metadata
from tests.processes import ROOT, wait_for
from tests.repeats import DATABASES


def new_player(database):
    return database.write(lambda db: players.create(db, "telegram", "1", "Dee", None, 0)).id


def test_the_migrations_make_the_tables_that_the_code_expects(database):
    assert database.read(lambda db: compare_metadata(MigrationContext.configure(db), metadata)) == []


@pytest.mark.parametrize("kind", DATABASES)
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


def test_the_revisions_are_those_that_alembic_runs():
    scripts = ScriptDirectory(ROOT / "storage/migrations").walk_revisions()
    assert [script.revision for script in scripts] == REVISIONS[::-1]


def become_newer(db):
    db.execute(text("UPDATE alembic_version SET version_num = '9999'"))


def count_players(db):
    return db.scalar(text("SELECT count(*) FROM players"))


@pytest.mark.parametrize("hasty", [False, True])
def test_a_running_copy_writes_nothing_once_a_newer_one_has_migrated(database, database_url, hasty):
    new_player(database)
    with closing(Database(database_url)) as newer:
        newer.write(become_newer, alone=True)
    with pytest.raises(Outdated):
        database.write(lambda db: players.create(db, "telegram", "2", "Mo", None, 0), hasty=hasty)
    assert database.outdated
    assert database.read(count_players) == 1


def someone_waits(db):
    return db.scalar(text("SELECT count(*) FROM pg_locks WHERE locktype = 'advisory' AND NOT granted"))


def test_a_write_that_begins_during_a_migration_waits_and_is_refused(postgres_url):
    with closing(Database(postgres_url)) as database, ThreadPoolExecutor(1) as pool:

        def migrating(db):
            write = pool.submit(new_player, database)
            wait_for(lambda: someone_waits(db), "the write to wait")
            become_newer(db)
            return write

        with pytest.raises(Outdated):
            database.write(migrating, alone=True).result()


def test_a_migration_waits_for_the_writes_in_hand(postgres_url):
    with closing(Database(postgres_url)) as database, ThreadPoolExecutor(1) as pool:

        def writing(db):
            migration = pool.submit(database.write, count_players, alone=True)
            wait_for(lambda: someone_waits(db), "the migration to wait")
            players.create(db, "telegram", "1", "Dee", None, 0)
            return migration

        assert database.write(writing).result() == 1


def test_a_file_is_not_migrated_under_a_running_bot(tmp_path):
    running = FileLock(tmp_path / "cards.db", "serving")
    assert running.acquire(wait=0)
    with closing(Database(f"sqlite:///{tmp_path}/cards.db")) as database:
        with pytest.raises(Misconfigured, match="stop that one first"):
            migrate(database)
        running.release()
        migrate(database)
        assert database.read(count_players) == 0


def test_a_migration_clears_out_what_an_earlier_release_erased(tmp_path):
    file = tmp_path / "cards.db"
    with closing(sqlite3.connect(file)) as earlier:
        earlier.execute("PRAGMA secure_delete = FAST")
        earlier.execute("CREATE TABLE gone AS SELECT ? AS numbers", ["+447700900123" * 50_000])
        earlier.execute("DROP TABLE gone")
    assert b"+447700900123" in file.read_bytes()
    with closing(Database(f"sqlite:///{file}")) as database:
        migrate(database)
        assert [each.name for each in tmp_path.iterdir() if b"+447700900123" in each.read_bytes()] == []


def modes(folder):
    return {each.name: each.stat().st_mode & 0o777 for each in folder.iterdir()}


def test_the_files_are_private_when_made_and_when_found(tmp_path):
    private = {f"cards.db{ending}": 0o600 for ending in ("", "-wal", "-shm", ".migrating", ".serving")}
    url = f"sqlite:///{tmp_path}/cards.db"
    with closing(Database(url)) as first, closing(Database(url)) as second:
        migrate(first)
        assert modes(tmp_path) == private
        for each in tmp_path.iterdir():
            each.chmod(0o664)
        second.read(count_players)
        assert modes(tmp_path) == private


def test_no_update_to_a_locked_table_is_lost(database):
    table_id = database.write(lambda db: tables.create(db, "7K9L", None, None))

    def count(db):
        tables.save(db, table_id, "", tables.lock(db, table_id).version + 1, due_at=None)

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
    assert first.hold() is True
    assert second.hold() is False
    assert first.hold() is True
    first.release()
    assert any(second.hold() for _ in range(5000))
    second.release()
    for copy in copies:
        copy.close()


def test_the_leader_hears_another_copy_ring(postgres_url):
    copies = [Database(postgres_url) for _ in range(2)]
    leader, other = map(LeaderLock, copies)
    assert leader.hold() is True
    assert other.hold() is False
    assert leader.wait_for_notify(0) is False
    other.notify()
    assert leader.hold()  # a ring that comes in during this is kept
    assert leader.wait_for_notify(5) is True
    assert leader.wait_for_notify(0) is False
    cut_connections(postgres_url)
    other.notify()
    assert leader.wait_for_notify(0.01) is False
    assert leader.hold() is False
    assert any(other.hold() for _ in range(5000))
    other.release()
    for copy in copies:
        copy.close()


def cut_connections(url):
    with psycopg.connect(url, autocommit=True) as admin:
        admin.execute(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity "
            "WHERE datname = current_database() AND pid <> pg_backend_pid()"
        )


def test_a_write_outlasts_a_whole_pool_of_dead_connections(postgres_url):
    database = Database(postgres_url)
    for connection in [database.engine.connect() for _ in range(6)]:
        connection.close()
    cut_connections(postgres_url)
    assert database.write(lambda db: updates.is_new(db, "telegram", "1", 0))
    database.close()


@pytest.mark.parametrize("next_step", [lambda db: updates.is_new(db, "telegram", "2", 0), tables.count_open, id])
def test_a_frozen_transaction_loses_its_locks_and_is_run_again_when_it_thaws(postgres_url, next_step):
    database, limits = Database(postgres_url), []

    def freezes_once(db):
        limits.append(db.scalar(text("SHOW idle_in_transaction_session_timeout")))
        first = updates.is_new(db, "telegram", "1", 0)
        if len(limits) == 1:
            db.execute(text("SET LOCAL idle_in_transaction_session_timeout = 1"))
            assert database.write(lambda other: updates.is_new(other, "telegram", "1", 0))  # waits for the lock
        next_step(db)
        return first

    assert database.write(freezes_once) is False
    assert limits == ["6s", "6s"]
    database.close()


@pytest.mark.parametrize("hasty", [False, True])
def test_every_write_waits_for_the_disk(database, hasty):
    ask, waits = ("PRAGMA synchronous", 2) if database.file else ("SHOW synchronous_commit", "on")
    assert database.write(lambda db: db.scalar(text(ask)), hasty=hasty) == waits


@pytest.mark.parametrize("hasty", [False, True])
def test_a_write_that_fails_leaves_nothing(database, hasty):
    with pytest.raises(ZeroDivisionError):
        database.write(lambda db: updates.is_new(db, "telegram", "1", 0) / 0, hasty=hasty)
    assert database.write(lambda db: updates.is_new(db, "telegram", "1", 0))


def test_the_outbox_gives_the_most_urgent_first_less_those_to_skip(database):
    chat = database.write(lambda db: chats.group(db, "telegram", "-1", ""))
    entry = [outbox.Entry(chat.id, str(n), "screen", priority=5 - n // 12, fresh=n == 12) for n in range(1, 14)]
    database.write(lambda db: outbox.enqueue(db, entry, 0))
    found = database.read(lambda db: outbox.first(db, ("twilio", "telegram"), 0, [2, 13, 41], 3))
    assert [(item.id, item.entry, item.chat) for item in found] == [(n, entry[n - 1], chat) for n in (12, 1, 3)]
    assert found[0].entry.fresh is found[0].chat.is_group is True
    listed = database.read(lambda db: outbox.waiting(db, ("telegram",), 0, [2, 13, 41], 3))
    assert listed == [item.waiting for item in found]
    assert database.read(lambda db: outbox.first(db, ("twilio",), 0, [], 3)) == []
