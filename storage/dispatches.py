"""Messages whose fate is reported later. The report can beat our own note of the send, so either may come first."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, select, update

from storage.prepared import Prepared
from storage.schema import dispatches


class Report(NamedTuple):
    item: str
    outcome: str
    sent_at: float


_SENT = Prepared("""
    INSERT INTO dispatches VALUES (:channel, :message_id, :now, :item, NULL)
    ON CONFLICT (channel, message_id) DO UPDATE SET item = excluded.item
    RETURNING item, outcome, at
""")
_REPORTED = Prepared("""
    INSERT INTO dispatches VALUES (:channel, :message_id, :now, NULL, :outcome)
    ON CONFLICT (channel, message_id) DO UPDATE SET outcome = excluded.outcome WHERE dispatches.outcome IS NULL
    RETURNING item, outcome, at
""")


def sent(db: Connection, channel: str, message_id: str, now: float, item: str) -> Report | None:
    """Note a send, and return its report if that is already in."""
    [row] = _SENT.run(db, channel=channel, message_id=message_id, now=now, item=item)
    report = Report(*row)
    return report if report.outcome else None


def reported(db: Connection, channel: str, message_id: str, now: float, outcome: str) -> Report | None:
    """Note a report, and return it if it is the first and the send has been noted."""
    row = _REPORTED.first(db, channel=channel, message_id=message_id, now=now, outcome=str(outcome))
    report = Report(*row) if row else None
    return report if report and report.item else None


def outcomes(db: Connection, channel: str, message_ids: Sequence[str]) -> dict[str, str]:
    """Return the outcomes of those of these messages that have been reported."""
    these = (dispatches.c.channel == channel, dispatches.c.message_id.in_(message_ids))
    query = select(*dispatches.c["message_id", "outcome"]).where(*these, dispatches.c.outcome.is_not(None))
    return {row.message_id: row.outcome for row in db.execute(query)}


def forget_item(db: Connection, channel: str, message_id: str) -> None:
    this = (dispatches.c.channel == channel, dispatches.c.message_id == message_id)
    db.execute(update(dispatches).where(*this).values(item=None))
