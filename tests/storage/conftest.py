"""A new database, or what a release stored. A test says which release with its `dump` parameter."""

import sqlite3
from contextlib import closing

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, select, text

from storage.database import Database
from tests.repeats import DATABASES
from tests.world import World


def copy_to_postgres(source, target):
    """At the dump's own revision, so that PostgreSQL runs the later migrations on old rows too."""

    def copy(db):
        config = Config(attributes={"connection": db})
        config.set_main_option("script_location", "storage:migrations")
        command.upgrade(config, source.read(lambda old: old.scalar(text("SELECT version_num FROM alembic_version"))))
        tables = MetaData()
        tables.reflect(db)
        for table in (each for each in tables.sorted_tables if each.name != "alembic_version"):
            if rows := source.read(lambda old, table=table: [row._asdict() for row in old.execute(select(table))]):
                db.execute(table.insert(), rows)
            if "id" in table.c:
                db.execute(
                    text(f"SELECT setval(pg_get_serial_sequence('{table.name}', 'id'), max(id)) FROM {table.name}")
                )

    target.write(copy)
    source.close()
    target.close()


@pytest.fixture
def database(database_url):
    with closing(Database(database_url)) as opened:
        yield opened


@pytest.fixture
def more():
    """Rows to add to a dump."""
    return ""


@pytest.fixture(params=DATABASES)
def old_url(request, tmp_path, dump, more):
    """A database that has yet to be migrated."""
    with closing(sqlite3.connect(tmp_path / "old.db")) as file:
        file.executescript(f"PRAGMA synchronous = OFF; {dump.read_text(encoding='utf-8')} {more}")
    url = f"sqlite:///{tmp_path}/old.db"
    if request.param == "postgres":
        source, url = Database(url), request.getfixturevalue("postgres_server").new_database()
        copy_to_postgres(source, Database(url))
    return url


@pytest.fixture
def restored(old_url):
    with closing(World(old_url, "telegram", seed=1, pages=True)) as world:
        yield world
