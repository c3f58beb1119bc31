"""A view that keeps parts of the one before is the same as one that is built afresh."""

import json

import pytest

from bot.web.access import RoomSnapshot
from bot.web.view import Views
from storage import tables
from tests import monkey


class Comparison:
    """Builds every member's and watcher's view both ways, after each commit."""

    def __init__(self, world):
        self._app, self._views, self._built = world.app, {}, {}
        self.differences, self.kept_rooms = set(), 0
        world.app.transactions.after_commit.append(self._compare)

    def rooms(self):
        return [each.room for each in self._built.values()]

    def _compare(self, after):
        config, now = self._app.transactions.config, self._app.now()
        for room_id in {table.room_id for _, table in after.saved.values()}:
            snapshot = RoomSnapshot(room_id, self._app.database.read(lambda db, at=room_id: tables.family(db, at)))
            views = self._views[room_id] = Views(config, now, self._views.get(room_id))
            for secret in filter(None, [snapshot.room.watch_secret, *(each.secret for each in snapshot.room.humans)]):
                grant, before = snapshot.grant(secret, "", now), self._built.get(secret)
                frame, self._built[secret] = views.frame(grant, "en", before)
                kept, fresh = (json.loads(each.body) for each in (frame, Views(config, now).frame(grant, "en")[0]))
                self.differences |= {key for key in kept | fresh if kept.get(key) != fresh.get(key)}
                self.kept_rooms += before is not None and before.room is self._built[secret].room


@pytest.mark.parametrize("opening", ["/host", "/classic", "/tournament"])
def test_whatever_people_do_no_part_goes_stale(open_world, opening):
    world = open_world("telegram")
    people, comparison = world.people(4), Comparison(world)
    world.seat(people, command=opening)
    monkey.play(world, people, None, seed=opening, steps=40, mischief=0.4)
    assert comparison.differences == set()
    assert comparison.kept_rooms > 20


def test_a_move_builds_no_menu_or_list_of_people(open_world):
    world = open_world("telegram")
    people, comparison = world.people(2), Comparison(world)
    world.deal(people, "7h 8h 5s", "9d 4s 4h")
    people[0].say("draw")
    rooms = comparison.rooms()
    people[1].say("draw")
    assert [now is then for now, then in zip(comparison.rooms(), rooms, strict=True)] == [True] * 3
