"""Writes what a release stores, for every later one to open: `python -m tests.dump NAME`. Never rewrite an old dump.

The first line is a comment with what people held outside the database: their cookies, tokens, links and buttons.
"""

import json
import re
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from tests.players import prompt
from tests.world import World

FOLDER = Path(__file__).parent / "data/releases"
DUMPS = sorted(FOLDER.glob("*.sql"))
NAMES = [f"P{number}" for number in range(12)]
GUESTS = ["Gus", "Hal", "Ivy", "Jo"]


def held_in(dump):
    return json.loads(dump.read_text(encoding="utf-8").partition("\n")[0].removeprefix("-- "))


def play_in_chats(world, people):
    """Leave a lobby, a round of each game, a tournament's lobby, and a crew with a weekly night."""
    group = world.telegram.group("Crew")
    world.seat(people[:2], "stake 50", "wild_queens on")
    world.deal(people[2:4], "7h 8h 9d", "4h 5s 2c", settings=["stake 100", "match 2"], group=group)
    people[2].say("7h...")
    people[3].say("/say good luck")
    people[3].say("/report a test")
    world.seat(people[4:6], command="/classic")
    for person in people[4:6]:
        person.say("/bet 100")
    world.seat(people[6:], command="/tournament 200")
    for line in ("/crew new Lot", "/crew zone London", "/night sundays 8pm", "/saverules Ours"):
        people[0].say(line)


def play_as_guests(world, organiser):
    """Leave two of the crew's guests in their second round, with one more in the queue and one at the door."""
    gus, hal, ivy, jo = guests = [world.guest(name) for name in GUESTS]
    [(crew,)] = world.sql("SELECT invite FROM crews WHERE name = 'Lot'")
    for guest, answer in ((gus, "in"), (hal, "out")):
        guest.say(f"/join C-{crew}")
        guest.say("/night in")
        guest.say(f"/night {answer}")
        organiser.say(f"/crew letin {guest.name}")
    invite = gus.host("/host switch")
    hal.sit(invite)
    gus.page.say("/deal")
    world.rig("7h", "9d 4s")
    gus.page.say("7h last")
    shared = str(gus.page.say("/share"))
    jo.say(f"/join {world.table.code}")
    gus.page.say("/settings seats 2")
    for guest in (gus, hal):
        guest.page.say("/rematch")
    world.rig("7h 9d", "9h")
    ivy.sit(invite)
    return {
        "cookies": {guest.name: dict(guest.http.cookies) for guest in guests},
        "tokens": {guest.name: guest.page.token for guest in (gus, hal)},
        "invite": invite.removeprefix(world.url),
        "shared": re.search(r"/m/[\w.-]+", shared)[0],
        "calendar": f"/calendar/{crew}.ics",
        "phone": re.search(r"#phone=([\w-]+)", str(hal.say("/phone")))[1],
    }


def main(name):
    with tempfile.TemporaryDirectory() as scratch:
        with closing(World(f"sqlite:///{scratch}/cards.db", "telegram")) as world:
            people = [world.person(each) for each in NAMES]
            play_in_chats(world, people)
            held = play_as_guests(world, people[0]) | {"button": prompt(people[2]).buttons[0].data}
            with world.at_once(then_settle=False):  # so that these messages are yet to be sent
                people[6].say("/deal")
                people[0].say("/help")
        with (
            closing(sqlite3.connect(f"{scratch}/cards.db")) as database,
            (FOLDER / f"{name}.sql").open("x", encoding="utf-8") as out,
        ):
            out.write(f"-- {json.dumps(held)}\n")
            out.writelines(f"{line}\n" for line in database.iterdump())


if __name__ == "__main__":
    main(sys.argv[1])
