from tests.bench import crowd


def test_the_benchmarks_can_still_deal_their_tables(fresh_world):
    with fresh_world("telegram-in-process") as world:
        tables = crowd.deal_tables(world.app, [1, 2], settings=["timer 12h"])
        assert [len(crowd.script(table, number, 3)) for number, table in enumerate(tables, 1)] == [3, 3]
        assert {len(table.members) for table in tables} == {4}
