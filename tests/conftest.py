import gc
import logging
import os
import shutil
import tempfile

import pytest
from hypothesis import settings

from storage.database import Database
from storage.migrate import migrate
from tests import needs, postgres
from tests.world import World

settings.register_profile("quick", derandomize=True, deadline=None, database=None, max_examples=200)
settings.load_profile("quick")


def pytest_collection_finish():
    # Each world leaves garbage, and every full collection would walk all the libraries.
    gc.freeze()
    gc.set_threshold(20_000)


def migrated(url):
    database = Database(url)
    migrate(database)
    database.close()
    return url


@pytest.fixture(scope="session")
def postgres_server():
    if not postgres.programs():
        needs.missing("PostgreSQL")
    server = postgres.Postgres()
    yield server
    server.close()


@pytest.fixture(scope="session")
def _postgres_template(postgres_server):
    return migrated(postgres_server.new_database())


@pytest.fixture(scope="session")
def _sqlite_template(tmp_path_factory):
    file = tmp_path_factory.mktemp("template") / "cards.db"
    migrated(f"sqlite:///{file}")
    return file


@pytest.fixture
def sqlite_url(_sqlite_template):
    """In memory where the system has a folder for that, since every commit would wait for the disk."""
    memory = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None
    with tempfile.TemporaryDirectory(dir=memory, ignore_cleanup_errors=True) as folder:
        yield f"sqlite:///{shutil.copy(_sqlite_template, folder)}"


@pytest.fixture
def postgres_url(postgres_server, _postgres_template):
    url = postgres_server.new_database(like=_postgres_template)
    yield url
    postgres_server.drop(url)


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request):
    """Runs the test on each database."""
    return request.getfixturevalue(f"{request.param}_url")


@pytest.fixture
def open_world(request, caplog):
    """Opens a `World`: on each database if the test asks for `database_url`, and otherwise on SQLite.

    Afterwards it checks what has to hold after any test.
    """
    url = request.getfixturevalue("database_url" if "database_url" in request.fixturenames else "sqlite_url")
    worlds = []

    def opened(*platforms, **options):
        worlds.append(World(url, *platforms, **options))
        return worlds[-1]

    yield opened
    try:
        for world in worlds:
            world.check()
    finally:
        for world in worlds:
            world.close()
    if not any(world.expects_bugs for world in worlds):
        bugs = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
        assert not bugs, "\n".join(map(logging.Formatter().format, bugs))


@pytest.fixture
def world(open_world, database_url):
    """Telegram, on each database."""
    return open_world("telegram")


@pytest.fixture
def telegram(open_world):
    """Telegram on SQLite alone, for tests of what is said rather than of what is stored."""
    return open_world("telegram")


@pytest.fixture(params=["telegram", "twilio", "cloud"])
def anywhere(request, open_world):
    """Each platform in turn."""
    return open_world(request.param)
