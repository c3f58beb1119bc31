"""Passing an announcement to the outbox a few readers at a time, so that no prompt waits behind it."""

import math

from bot.audience import notices
from bot.billing import admission, waiting
from bot.owner.screens import alerts as screens
from bot.table.model import Phase
from bot.table.transaction import UnitOfWork
from bot.traits import Traits
from storage import announcements
from storage.outbox import Priority

MOST_A_SECOND = 5
_SHARE_OF_CEILING = 0.2
_BUSY_SECONDS = 150  # since their table was last touched
_LOOK_AGAIN_SECONDS = 5
_LOOKED_AT = 20  # more than are sent, so that those in mid-round don't hold up the rest


def rate(traits: Traits) -> float:
    """Return how many readers a second a channel is given."""
    ceiling = traits.ceiling
    return min(MOST_A_SECOND, _SHARE_OF_CEILING * ceiling.count / ceiling.seconds) if ceiling else MOST_A_SECOND


def feed(uow: UnitOfWork) -> None:
    """Queue the next few readers, about once a second. A slow channel gets no more until it has sent what it has."""
    announcements.lock(uow.db)
    if (words := announcements.words(uow.db, uow.now)) is None:
        announcements.end(uow.db)
        return
    for channel, traits in uow.config.traits.items():
        announcements.top_up(uow.db, channel, uow.now)
        unsent = announcements.in_outbox(uow.db, channel)
        room = math.ceil(rate(traits)) - unsent
        affordable = (
            admission.spare_messages(uow) - unsent if traits.paid else math.inf
        )  # games that began since come first
        for reader in announcements.due(uow.db, channel, uow.now, _LOOKED_AT):
            if room <= 0:
                break
            if affordable < 1:
                announcements.put_off(uow.db, reader.id, waiting.next_look(uow.now))
            elif reader.table_id and _is_mid_round(uow, reader.table_id):
                announcements.put_off(uow.db, reader.id, uow.now + _LOOK_AGAIN_SECONDS)
            elif announcements.take(uow.db, reader.id, uow.now):
                notices.notify(
                    uow, reader.id, channel, screens.announcement(words), Priority.BOARD, key=announcements.KEY
                )
                room, affordable = room - 1, affordable - 1


def _is_mid_round(uow: UnitOfWork, table_id: int) -> bool:
    """Say whether a table is in play, when any message would use up the pace that a player's next prompt needs."""
    found = uow.peek([table_id])
    return any(table.phase is Phase.PLAYING and uow.now - table.touched_at < _BUSY_SECONDS for table in found)
