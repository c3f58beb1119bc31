"""What people had in their chats, and what their tables were doing, goes on after an upgrade.

The buttons' data is what each release sent for the tables in its dump. They differ only in Rematch.
"""

import re

import pytest

from bot.table.model import Phase
from tests.dump import FOLDER, NAMES
from tests.fakes.base import Choice
from tests.pages import Page
from tests.players import prompt
from tests.world import swap_deal

REMATCH = {"format-1": "rematch|A8JB1", "format-2": "rematch 100|A8JB1", "format-3": "rematch 100|A8JB1"}


def from_dumps(*numbers):
    return pytest.mark.parametrize("dump", [FOLDER / f"format-{each}.sql" for each in numbers], ids=lambda p: p.stem)


def stored(table_id, **values):
    """SQL that changes an old table. A `__` in a name goes a level down, and each value is JSON."""
    paths = {re.sub(r"\.(\d)\.", r"[\1].", name.replace("__", ".")): value for name, value in values.items()}
    changes = ", ".join(f"'$.{path}', json('{value}')" for path, value in paths.items())
    return f"UPDATE tables SET state = json_set(state, {changes}) WHERE id = {table_id};"


def adding(*statements):
    return pytest.mark.parametrize("more", ["".join(statements)], ids=["changed"])


@pytest.fixture
def chats(restored):
    """In the order in which the dump made them, so that they get the same ids."""
    return [restored.person(name, started=False) for name in NAMES], restored.telegram.group("Crew")


@pytest.fixture
def people(restored, chats):
    people, _ = chats
    for person in people:
        person.started = True
    restored.clock.now = max(table.touched_at for table in restored.tables()) + 1
    restored.sql("DELETE FROM updates")  # a new stand-in numbers its updates from the start
    restored.settle()
    yield people
    restored.check()


def press(person, data):
    """The stand-in has none of the old messages, so the button is put on a new one."""
    person.say("/chips")
    return person.press(person.last, Choice("An old button", data))


def moves(world, table_id):
    return world.tables()[table_id - 1].round.record["moves"]


@from_dumps(1, 2, 3)
@adding(stored(1, setup__stake=0), stored(2, setup__wins=1, dealt_wins=1))
def test_old_buttons_still_work(restored, people, dump):
    press(people[0], "addbot|SU4J")
    assert [member.is_human for member in restored.tables()[0].present] == [True, True, False]

    press(people[3], "last|A8JB1")
    press(people[2], "run H!|A8JB1.1.1")
    press(people[2], "end|A8JB1.1.1")  # it was for the step before
    press(people[2], "draw|A8JB1.2.0")
    assert moves(restored, 2) == ["0 play 7h", "1 last", "0 last", "0 play 8h", "0 end", "0 draw"]

    press(people[4], "hit|PY8Q1.00")
    press(people[5], "stand|PY8Q1.00")
    assert [move.split()[:2] for move in moves(restored, 3)] == [["0", "hit"], ["1", "stand"]]

    swap_deal(restored.app, 2, "9d 4s", "7h", called=[1])
    restored.settle()
    people[2].say("/draw")
    people[3].say("/play 7h")
    people[2].say("/draw")  # and so does not bring them back
    assert restored.tables()[1].phase is Phase.FINISHED
    for person in people[2:4]:
        press(person, REMATCH[dump.stem])
    assert (restored.tables()[1].phase, restored.tables()[1].round.number) == (Phase.PLAYING, 2)


@from_dumps(2, 3)  # the first release had no links
def test_old_links_still_work(restored, people, dump):
    row = re.search(r'INSERT INTO "tables" VALUES\(2,.*', dump.read_text(encoding="utf-8"))[0]
    secrets = re.findall(r'"(?:watch_)?secret":"([\w-]+)"', row)
    first, second, watcher = (Page(restored.url, f"2-{secret}", restored) for secret in secrets)
    assert [page.view["you"] for page in (first, second, watcher)] == [0, 1, None]
    assert watcher.view["pot"] == 200
    first.say("8h")
    assert moves(restored, 2)[1] == "0 play 8h"


@from_dumps(1, 2, 3)
@adding(stored(2, paused_at=1800000008, barred="[1]", clocks="{}"))
def test_a_pause_and_a_kick_still_hold(restored, people):
    people[0].say("/join A8JB 100")
    assert "You were removed" in people[0].last.text
    restored.skip(60)
    people[2].say("8h")
    assert "paused, so nothing happened" in people[2].last.text
    people[2].say("/resume")
    assert prompt(people[2])
    people[2].say("8h")
    assert moves(restored, 2)[:2] == ["0 play 7h", "0 play 8h"]


@from_dumps(3)
@adding(
    stored(1, queue="[2]", members__1__gone="true", locked="true"), "UPDATE seats SET seated = 0 WHERE player_id = 2;"
)
def test_someone_in_the_queue_still_gets_the_next_seat(restored, people):
    people[0].say("/lock")
    assert [member.name for member in restored.tables()[0].present] == ["P0", "P1"]
    assert restored.tables()[0].queue == []


@from_dumps(3)
@adding(stored(2, members__1__group_hand='{"tap": "1", "tapped_at": 1800000008, "works": true, "of_admin": false}'))
def test_a_hand_in_the_group_is_still_played_there(restored, people, chats):
    _, crew = chats
    crew.promote_bot()  # so that it hears what is typed there
    press(people[2], "end|A8JB1.1.1")
    people[3].say("4h", crew)  # from anyone else, that is talk
    assert moves(restored, 2)[2] == "1 play 4h"
    assert restored.tables()[1].members[1].reach.group_hand.works


@from_dumps(3)
def test_a_guest_joins_an_upgraded_crew_and_hosts_for_it(restored, people):
    [(crew_id, invite), *_], guest = restored.sql("SELECT id, invite FROM crews"), restored.guest("Quentin")
    assert guest.http.get(f"/c/{invite}").status_code == 200
    guest.say(f"/join C-{invite}")
    assert restored.sql("SELECT crew_id FROM crew_members JOIN guests USING (player_id)") == [(crew_id,)]
    assert "/t/" in guest.host(f"/host @{crew_id}")
