"""Since when each channel has been able to hear its players without a break."""

from typing import NamedTuple

from sqlalchemy import Connection, func, select, text, update

from storage.schema import heartbeats

LONGEST_GAP = 20.0


class Health(NamedTuple):
    beat_at: float
    healthy_since: float | None


_BEAT = text(f"""
    INSERT INTO heartbeats VALUES (:channel, :now, :since)
    ON CONFLICT (channel) DO UPDATE SET
        beat_at = excluded.beat_at,
        healthy_since = CASE
            WHEN excluded.healthy_since IS NULL OR excluded.beat_at - heartbeats.beat_at > {LONGEST_GAP}
            THEN excluded.healthy_since
            ELSE coalesce(heartbeats.healthy_since, excluded.healthy_since) END
""")


def beat(db: Connection, channel: str, now: float, healthy: bool) -> None:
    db.execute(_BEAT, {"channel": channel, "now": now, "since": now if healthy else None})


def interrupt(db: Connection) -> None:
    db.execute(update(heartbeats).values(healthy_since=None))


def health(db: Connection, channel: str) -> Health:
    row = db.execute(select(*heartbeats.c["beat_at", "healthy_since"]).where(heartbeats.c.channel == channel)).first()
    return Health(0, None) if row is None else Health(*row)


def recent(db: Connection, now: float) -> dict[str, bool]:
    """Say whether each channel that still has a heartbeat is healthy."""
    query = select(heartbeats).where(heartbeats.c.beat_at.between(now - LONGEST_GAP, now + LONGEST_GAP))
    return {row.channel: row.healthy_since is not None for row in db.execute(query)}


def latest(db: Connection) -> float:
    return db.scalar(select(func.max(heartbeats.c.beat_at))) or 0
