import pytest

from tests.bench import crowd
from tests.bench.audit import WrongMoves, check_moves


def test_the_benchmarks_can_still_deal_their_tables(fresh_world):
    with fresh_world("telegram-in-process") as world:
        tables = crowd.deal_tables(world.app, [1, 2], settings=["timer 12h"])
        assert [len(crowd.script(table, number, 3)) for number, table in enumerate(tables, 1)] == [3, 3]
        assert {len(table.members) for table in tables} == {4}


def test_the_audit_fails_on_a_lost_move_or_an_extra_one(fresh_world):
    with fresh_world("telegram-in-process") as world:
        [table] = crowd.deal_tables(world.app, [1])
        script = crowd.script(table, 1, 4)
        crowd.play_in_database(world.app, [table], [script[:3]])

        def audit(acknowledged):
            return check_moves(world.app, [(table, 1)], [script], {1: acknowledged})

        assert audit(script[:3]) == 3
        assert audit(script[:2]) == 2  # the third was stored, and its answer was lost
        for acknowledged in (script, script[:1]):
            with pytest.raises(WrongMoves):
                audit(acknowledged)
