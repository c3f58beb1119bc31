"""A database that answers, and refuses to write."""

from contextlib import contextmanager
from functools import partial

import pytest
from sqlalchemy import event

from storage.database import Database, Unavailable
from storage.locks import LeaderLock
from tests.players import by_button, prompt
from tests.repeats import repeat

pytestmark = pytest.mark.wire


@contextmanager
def sqlite_with(pragma, world, _request):
    """Like a file's permissions, it sticks to the connections that were made while it held."""

    def spoil(connection, _):
        connection.execute(pragma)

    database = world.app.database
    database.close()
    event.listen(database.engine, "connect", spoil)
    yield
    event.remove(database.engine, "connect", spoil)


@contextmanager
def postgres_read_only(world, request):
    server, url = request.getfixturevalue("postgres_server"), world.env["DATABASE_URL"]
    server.set_read_only(url, True)
    yield
    server.set_read_only(url, False)


@contextmanager
def postgres_raising(sqlstate, world, _request):
    world.sql(
        "CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS "
        f"$$ BEGIN RAISE 'refused' USING ERRCODE = '{sqlstate}'; END $$"
    )
    world.sql("CREATE TRIGGER refuse BEFORE UPDATE ON tables EXECUTE FUNCTION refuse()")
    yield
    world.sql("DROP TRIGGER refuse ON tables")


@contextmanager
def table_away(world, _request):
    world.sql("ALTER TABLE seats RENAME TO away")
    yield
    world.sql("ALTER TABLE away RENAME TO seats")


FAULTS = {
    "read-only file": ("sqlite", partial(sqlite_with, "PRAGMA query_only = ON")),
    "file in a restore": ("sqlite", table_away),
    "read-only server": repeat("postgres", postgres_read_only),
    "server in a restore": repeat("postgres", table_away),
    "full disk": repeat("postgres", partial(postgres_raising, "53100")),
    "rights withdrawn": repeat("postgres", partial(postgres_raising, "42501")),
    "damaged page": repeat("postgres", partial(postgres_raising, "XX001")),
}


@pytest.mark.parametrize(("database_url", "fault"), FAULTS.values(), ids=FAULTS, indirect=["database_url"])
def test_a_move_gets_a_503_times_nobody_out_and_counts_once_it_is_over(open_world, database_url, fault, request):
    world = open_world("cloud")
    dee, mo = world.people(2)
    world.deal([dee, mo], "7h 6h Ah 9d Ks", "4d 5s")
    world.wait(32)
    with world.at_once(), fault(world, request):
        assert dee.say("draw") == 503
    world.wait(10)
    assert world.moves == []
    dee.say("draw")
    assert world.moves == ["0 draw"]
    assert prompt(mo)


def test_a_damaged_file_is_not_taken_for_a_bug(sqlite_url):
    database = Database(sqlite_url)
    with database.file.open("r+b") as file:
        file.seek(4096)
        file.write(b"\xff" * 100_000)
    for use in (database.read, database.write):
        with pytest.raises(Unavailable, match="malformed"):
            use(lambda db: db.exec_driver_sql("SELECT * FROM chats").all())
    database.close()


def test_a_read_only_server_has_no_leader(postgres_server, postgres_url):
    database = Database(postgres_url)
    lock = LeaderLock(database)
    postgres_server.set_read_only(postgres_url, True)
    assert not lock.hold()
    postgres_server.set_read_only(postgres_url, False)
    assert lock.hold()
    lock.release()
    database.close()


@contextmanager
def outbox_stuck(world, _request):
    """Smaller writes still fit, so a message can be paid for and sent, but not marked as sent."""
    world.sql("CREATE TRIGGER refuse BEFORE UPDATE ON outbox BEGIN SELECT * FROM no_room; END")
    yield
    world.sql("DROP TRIGGER refuse")


@pytest.mark.parametrize(
    ("platform", "fault", "copies"),
    [
        ("twilio", FAULTS["read-only file"][1], 0),
        ("twilio", outbox_stuck, 1),
        ("telegram", FAULTS["read-only file"][1], 1),
    ],
    ids=["paid", "paid for and then unrecorded", "free"],
)
def test_a_send_that_cannot_be_recorded_is_not_repeated(open_world, platform, fault, copies, request):
    world = open_world(platform)
    dee, mo = world.people(2)
    world.deal([dee, mo], "7h 9d 9s", "4h 5s")
    with world.at_once(then_settle=False):
        dee.say("7h")
    before = len(world.platform.traffic)

    def prompts():
        sent = [each for each in world.platform.traffic[before:] if each.kind == "send"]
        return sum(each.text.startswith("Your turn") for each in sent)

    with fault(world, request):
        for _ in range(20):  # ten minutes
            world.app.sender.dispatch()
            world.app.sender.drain()
            world.clock.advance(30)
    assert prompts() == copies
    world.wait(20)
    assert prompts() == 1
    by_button(mo)
    assert "1 play 4h" in world.moves
