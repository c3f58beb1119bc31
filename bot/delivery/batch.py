"""One read of the outbox: each free chat's most urgent item, in the order to send them."""

import math
from collections import deque
from dataclasses import dataclass, field

from bot.delivery.in_flight import InFlight
from storage import outbox
from storage.database import Database
from storage.outbox import Item, Waiting

_READ_WHOLE = 6
_READ_AHEAD = 150


@dataclass(slots=True)
class Batch:
    waiting: deque[Waiting] = field(default_factory=deque)
    items: dict[int, Item] = field(default_factory=dict)  # those that were read whole
    truncated_at: Waiting | None = None  # the last that was read, if a deep read might find more
    next_at: float = math.inf  # when a budget next lets something go

    def __bool__(self) -> bool:
        return bool(self.waiting or self.truncated_at)

    @property
    def urgent(self) -> bool:
        """Say whether the next item is urgent, or may be."""
        head = self.waiting[0] if self.waiting else self.truncated_at
        return head is not None and head.urgent


def read_batch(database: Database, in_flight: InFlight, now: float, *, deep: bool) -> Batch:
    """Read the next items. A shallow read loads a few whole. A deep one only lists a backlog, as most must wait."""
    # Asked first, since a send that is recorded while the outbox is being read may still show there as queued.
    busy, (channels, next_at) = in_flight.by_chat(), in_flight.open_channels()
    batch = Batch(next_at=next_at)
    if not channels:
        return batch
    if deep:
        found = database.read(lambda db: outbox.waiting(db, channels, now, busy.values(), _READ_AHEAD))
    else:
        items = database.read(lambda db: outbox.first(db, channels, now, busy.values(), _READ_WHOLE))
        found, batch.items = [item.waiting for item in items], {item.id: item for item in items}
        batch.truncated_at = found[-1] if len(found) == _READ_WHOLE else None
    for each in found:
        if busy.setdefault(each.chat, each.id) == each.id:
            batch.waiting.append(each)
    return batch
