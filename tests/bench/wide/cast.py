"""The people whom the cases need, at an ordinary size and at the largest that the bot allows."""

from typing import NamedTuple

from bot.crews.membership import MOST_MEMBERS
from bot.crews.tables import MOST_TABLES
from bot.lobby.queueing import LONGEST
from bot.table.model import MAX_SEATS
from bot.tournament.state import MAX_ENTRANTS
from storage import crews
from tests.fakes.telegram_chats import Group, TelegramPerson


class Size(NamedTuple):
    name: str
    seats: int
    queue: int
    entrants: int
    members: int
    tables: int  # open at once in the crew


ORDINARY = Size("Ann", seats=4, queue=1, entrants=4, members=10, tables=2)
# The crew has a place left, for a guest to take.
LARGEST = Size("Lee", MAX_SEATS, LONGEST, MAX_ENTRANTS, MOST_MEMBERS - 1, MOST_TABLES)


class Cast(NamedTuple):
    size: Size
    people: list[TelegramPerson]  # the first is the lead, who hosts, organises and owns the bot
    ids: list[int]
    group: Group
    crew_id: int


def gather(watch, size):
    """Make a crew in a Telegram group, with every member wanting its alerts."""
    world = watch.world
    people = [world.person(f"{size.name}{each:03}", started=False) for each in range(size.members)]
    for person in people:
        watch.step(person, "/start")
    ids, group = [*map(watch.id_of, people)], world.telegram.group(f"{size.name}'s crew", admins=people[:1])
    watch.step(people[0], "/crew", group=group)
    crew_id = watch.one("SELECT id FROM chats WHERE is_group AND address = :address", address=str(group.id))

    def enrol(db):
        for each in ids:
            crews.enrol(db, crew_id, each, world.clock())
        crews.change_members(db, crew_id, ids, wants_alerts=True)
        crews.change_members(db, crew_id, ids[:1], organiser=True)

    world.app.database.write(enrol)
    return Cast(size, people, ids, group, crew_id)
