"""A crew's night. The soak can't wait for its hours, so it moves them in the database, and the bot does the rest."""

import time
from contextlib import closing, suppress

from sqlalchemy import text

from bot.registry.games import read_table
from bot.table.model import Phase
from storage.database import Database, Unavailable
from storage.nights import Stage
from tests.soak.fleet import SET_BACK_BY

TABLES = 2  # that a night of seven opens with
_REMINDS, _OPENS = (0, 0.08), (0.1, 0.2)  # in shares of the faults' time, so among the first kills
_ENOUGH_TO_DEAL = 3
_NIGHT = """
    SELECT nights.id, stage, crew_id FROM nights JOIN players ON players.id = planner_id WHERE players.name = :name
"""
_MOVE = "UPDATE nights SET starts_at = :start, due_at = 0 WHERE id = :id AND stage = :stage"


class Night:
    def __init__(self, party, plan, url, fleet, chores, dice):
        self._party, self._url, self._fleet, self._chores = party, url, fleet, chores
        self._reminds_at, self._opens_at = (
            time.time() + dice.uniform(*share) * plan.seconds for share in (_REMINDS, _OPENS)
        )
        self._said = set()
        self._is_under_way = False

    def tend(self):
        if not self._is_under_way and time.time() > self._reminds_at:
            with suppress(Unavailable), closing(Database(self._url)) as database:
                self._go_on(database)

    def _go_on(self, database):
        def rows(query, **values):
            return database.read(lambda db: db.execute(text(query), values).all())

        def move_to(start):
            database.write(lambda db: db.execute(text(_MOVE), {"start": start, "id": night, "stage": stage}))

        [(night, stage, crew)] = rows(_NIGHT, name=self._party.people[0].name)
        if stage in (Stage.PLANNED, Stage.ASKED):
            move_to(self._fleet.clock() + 1800)
        elif stage == Stage.REMINDED and time.time() > self._opens_at:
            move_to(time.time() - SET_BACK_BY - 60)  # so that it has begun, whether or not the clock steps back
        elif stage == Stage.OPEN:
            stored = rows("SELECT state FROM tables WHERE crew_id = :crew", crew=crew)
            self._fill([read_table(state) for (state,) in stored])

    def _fill(self, tables):
        people = {person.name: person for person in self._party.people}
        standing = people.keys() - {member.name for table in tables for member in table.humans}
        lobbies = [table for table in tables if table.phase is Phase.LOBBY and table.humans]
        for name in sorted(standing):
            self._say(people[name], "/night in")
        for table in lobbies:
            if len(table.humans) >= _ENOUGH_TO_DEAL:
                self._say(people[table.member(table.host).name], "/deal")
        self._is_under_way = not (standing or lobbies)

    def _say(self, person, line):
        """Never twice at once: a second `/night in` takes someone who sits alone to another table."""
        if person in self._party.guests:
            person.say(line)
        elif (person, line) not in self._said:  # Telegram keeps it until it is taken
            self._said.add((person, line))
            self._chores.soon(person.say, line)
