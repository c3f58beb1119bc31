"""The updates already handled. A set, since their ids can repeat, come out of order and start afresh."""

from sqlalchemy import Connection

from storage.prepared import Prepared

_NOTE = Prepared("INSERT INTO updates VALUES (:channel, :update_id, :now) ON CONFLICT DO NOTHING RETURNING 1")


def is_new(db: Connection, channel: str, update_id: str, now: float) -> bool:
    return _NOTE.first(db, channel=channel, update_id=update_id, now=now) is not None
