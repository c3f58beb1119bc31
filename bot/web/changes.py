"""What the parts of a view are built from, so that each is built again only when it may differ.

A field counts for every part unless it is named here, so a new one can make views slower, but never stale.
"""

from collections.abc import Callable
from dataclasses import fields
from functools import cache
from operator import attrgetter
from typing import NamedTuple

from pydantic_core import to_json

from bot.table.model import Member, Phase, Round, Table

# These change with most moves. What a view reads of them is picked out below, or read again for each frame.
_OF_A_TABLE = (
    *("members", "round", "clocks", "notes", "board", "next_at"),
    *("counter", "last_change", "touched_at", "host_seen_at", "group_reader", "report"),
)
_OF_A_MEMBER = ("reader", "page", "seen_at")
_OF_A_ROUND = ("record", "state")


class Source(NamedTuple):
    room: object
    play: object


def source_of(table: Table, before: Source | None) -> Source:
    """Pick out what views read of a table. What is as it was `before` is the same object, and so quick to compare."""
    dealt, board, clocks = table.round, table.board, table.clocks.values()
    table_type: type = type(table)
    member_type: type = table.member_type
    room = (
        _all_but(table_type, _OF_A_TABLE)(table),
        [*map(_all_but(member_type, _OF_A_MEMBER), table.members)],
        dealt and _all_but(Round, _OF_A_ROUND)(dealt),
        [clock.member for clock in clocks if clock.is_slow],
        (board.group, board.home, board.link, board.refused),
    )
    play = (
        dealt and to_json((dealt.state, dealt.record)),  # a state has tuples before it is stored, and lists after
        [(each.member, each.asked_at, each.nudged, each.held_until, each.overdue and each.state) for each in clocks],
        table.notes,
        [member.reader.private_note for member in table.members],
        table.phase is not Phase.PLAYING and table.next_at,  # a tournament in play sets it every two seconds
    )
    if before is None:
        return Source(room, play)
    return Source(before.room if before.room == room else room, before.play if before.play == play else play)


@cache
def _all_but(kind: type[Table | Member | Round], left_out: tuple[str, ...]) -> Callable[[object], object]:
    return attrgetter(*(each.name for each in fields(kind) if each.name not in left_out))
