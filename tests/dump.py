"""Writes what a release stores, for every later one to open: `python -m tests.dump NAME`. Never rewrite an old dump."""

import sqlite3
import sys
import tempfile
from pathlib import Path

from tests.world import World

FOLDER = Path(__file__).parent / "data/releases"
DUMPS = sorted(FOLDER.glob("*.sql"))
NAMES = [f"P{number}" for number in range(12)]


def main(name):
    with tempfile.TemporaryDirectory() as scratch:
        world = World(f"sqlite:///{scratch}/cards.db", "telegram")
        people, crew = [world.person(each) for each in NAMES], world.telegram.group("Crew")
        world.seat(people[:2], "stake 50", "wild_queens on")
        world.deal(people[2:4], "7h 8h 9d", "4h 5s 2c", settings=["stake 100", "match 2"], group=crew)
        people[2].say("7h...")
        people[3].say("/say good luck")
        people[3].say("/report a test")
        world.seat(people[4:6], command="/classic")
        for person in people[4:6]:
            person.say("/bet 100")
        world.seat(people[6:], command="/tournament 200")
        people[0].say("/crew new Lot")
        people[0].say("/crew zone London")
        people[0].say("/night sundays 8pm")
        people[0].say("/saverules Ours")
        with world.at_once(then_settle=False):
            people[6].say("/deal")
            people[0].say("/help")
        world.close()
        with (
            sqlite3.connect(f"{scratch}/cards.db") as database,
            (FOLDER / f"{name}.sql").open("x", encoding="utf-8") as out,
        ):
            out.writelines(f"{line}\n" for line in database.iterdump())


if __name__ == "__main__":
    main(sys.argv[1])
