"""Checking the database against what the pages were told."""

from itertools import chain


class WrongMoves(Exception):
    """A table's stored moves are not those that were acknowledged."""


def check_moves(app, dealt, scripts, acknowledged):
    """Check that each table stores its acknowledged turns, once each and in order, and return how many there are.

    The script's next turn may be there too, since its answer may never have come. Nothing else may.
    """
    stored = {each.id: each for each in app.transactions.look(lambda uow: uow.peek([table.id for table, _ in dealt]))}
    for (table, number), script in zip(dealt, scripts, strict=True):
        taps, earlier = acknowledged[number], len(table.dealt.record["moves"])
        found = stored[table.id].dealt.record["moves"][earlier:]
        if found not in (_spelled(taps), _spelled(script[: len(taps) + 1])):
            raise WrongMoves(f"Table {table.code} acknowledged {_spelled(taps)}, but stores {found}.")
    return sum(len(acknowledged[number]) for _, number in dealt)


def _spelled(taps):
    return [str(move) for move in chain.from_iterable(tap.moves for tap in taps)]
