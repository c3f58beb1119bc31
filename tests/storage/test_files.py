import sqlite3
from contextlib import closing

import pytest

from tests.repeats import PROVIDERS

pytestmark = pytest.mark.wire


def files_with(world, person):
    number = person.number.lstrip("+").encode()
    return [each.name for each in world.app.database.file.parent.iterdir() if number in each.read_bytes()]


@pytest.fixture(params=PROVIDERS)
def played(request, open_world):
    world = open_world(request.param)
    dee, mo = world.people(2)
    world.deal([dee, mo], "7h 9d", "4d 5s")
    assert files_with(world, mo)
    return world, mo


def test_an_erased_number_is_in_none_of_the_files(played):
    world, mo = played
    mo.say("/forgetme yes")
    assert files_with(world, mo) == []


def test_a_backup_in_progress_only_delays_that(played):
    world, mo = played
    with closing(sqlite3.connect(world.app.database.file)) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM chats").fetchall()
        mo.say("/forgetme yes")
    world.wait(5)
    assert files_with(world, mo) == []
