"""What the parts of a view are built from, so that each is built again only when it may differ.

A field counts for every part unless it is named here, so a new one can make views slower, but never stale.
"""

from collections.abc import Callable, Iterable
from functools import cache
from inspect import signature
from operator import attrgetter
from typing import Any, NamedTuple

from msgspec.json import encode

from bot.table.model import Phase, Table

# These change with most moves. What a view reads of them is picked out below, or read again for each frame.
_OF_A_TABLE = (
    *("members", "round", "clocks", "notes", "board", "next_at"),
    *("counter", "last_change", "touched_at", "host_seen_at", "group_reader", "report"),
)
_OF_A_MEMBER = ("reader", "page", "seen_at")
_OF_A_ROUND = ("record", "state")
_OF_A_BOARD = ("listing", "reminded", "answers_line", "slowed_at", "posted_turn")
_OF_A_CLOCK = ("started_at", "prompted_at", "page_until", "message_id")
_OF_A_READER = ("last_note", "silent_since")


class Source(NamedTuple):
    room: object
    play: object


def source_of(table: Table, before: Source | None) -> Source:
    """Pick out what views read of a table. What is as it was `before` is the same object, and so quick to compare."""
    dealt, clocks = table.round, table.clocks.values()
    room = (
        _all_but([table], _OF_A_TABLE),
        _all_but(table.members, _OF_A_MEMBER),
        _all_but([table.board], _OF_A_BOARD),
        dealt and _all_but([dealt], _OF_A_ROUND),
        [clock.member for clock in clocks if clock.is_slow],
    )
    play = (
        dealt and encode((dealt.state, dealt.record)),  # a state has tuples before it is stored, and lists after
        _all_but(clocks, _OF_A_CLOCK),
        [clock.state for clock in clocks if clock.overdue],
        _all_but([member.reader for member in table.members], _OF_A_READER),
        table.notes,
        table.phase is not Phase.PLAYING and table.next_at,  # a tournament in play sets it every two seconds
    )
    if before is None:
        return Source(room, play)
    return Source(before.room if before.room == room else room, before.play if before.play == play else play)


def _all_but(parts: Iterable[Any], left_out: tuple[str, ...]) -> list[object]:
    return [_getter(part.__class__, left_out)(part) for part in parts]


@cache
def _getter(kind: type, left_out: tuple[str, ...]) -> Callable[[object], object]:
    return attrgetter(*(name for name in signature(kind).parameters if name not in left_out))
