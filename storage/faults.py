"""What has gone wrong lately, counted by kind: a channel and a code."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, select, text, tuple_, update

from storage.pruning import DAY
from storage.schema import faults

KINDS_KEPT = 100
KINDS_TOLD_A_DAY = 10
_CODE_LENGTH, _ADVICE_LENGTH = 80, 300


class FaultRow(NamedTuple):
    channel: str
    code: str
    advice: str
    times: int
    last_at: float


_KIND = tuple_(faults.c.channel, faults.c.code)
_ROWS = select(*faults.c[FaultRow._fields]).order_by(faults.c.last_at.desc(), faults.c.channel, faults.c.code)
_UNTOLD = _ROWS.where(faults.c.told_at <= bindparam("before"), faults.c.last_at > faults.c.told_at + DAY)
_RECORD = text("""
    INSERT INTO faults VALUES (:channel, :code, :advice, 1, :now, 0)
    ON CONFLICT (channel, code) DO UPDATE SET advice = excluded.advice, times = faults.times + 1, last_at = :now
    RETURNING times
""")


def record(db: Connection, now: float, channel: str, code: str | int, advice: str = "") -> None:
    """Count a fault, with an empty `channel` for the bot's own. Owners read it, so it has no token, number or card."""
    values = {"channel": channel, "code": str(code)[:_CODE_LENGTH], "advice": advice[:_ADVICE_LENGTH], "now": now}
    if db.execute(_RECORD, values).scalar_one() == 1:
        # Those told today stay, or they would come back as news.
        order = (faults.c.told_at > now - DAY).desc(), faults.c.last_at.desc()
        surplus = select(faults.c.channel, faults.c.code).order_by(*order).offset(KINDS_KEPT)
        db.execute(delete(faults).where(_KIND.in_(surplus)))


def latest(db: Connection, limit: int = KINDS_KEPT) -> list[FaultRow]:
    return [FaultRow(*row) for row in db.execute(_ROWS.limit(limit))]


def untold(db: Connection, now: float) -> list[FaultRow]:
    """List the kinds that have happened since the owners last heard of them, if that was over a day ago."""
    if not (found := [FaultRow(*row) for row in db.execute(_UNTOLD, {"before": now - DAY})]):
        return []
    told_today = db.scalar(select(func.count()).where(faults.c.told_at > now - DAY)) or 0
    return found[: max(0, KINDS_TOLD_A_DAY - told_today)]


def mark_told(db: Connection, fault: FaultRow, now: float) -> bool:
    """Mark a fault as told, or return False if another process just has."""
    this = faults.c.channel == fault.channel, faults.c.code == fault.code, faults.c.told_at <= now - DAY
    return bool(db.execute(update(faults).where(*this).values(told_at=now)).rowcount)
