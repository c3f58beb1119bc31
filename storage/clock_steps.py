"""Daily allowances, after the calendar has gone back to an earlier day."""

from sqlalchemy import Connection, text, update

from storage.schema import players

_CARRY = text("""
    INSERT INTO spending (day, account, messages)
    SELECT :day, account, max(messages) FROM spending WHERE day >= :day GROUP BY account
    ON CONFLICT (day, account) DO UPDATE SET messages = excluded.messages
""")


def return_to_day(db: Connection, day: int) -> None:
    """Count what was spent or topped up on a later day as used on this one, so that going back frees nothing."""
    db.execute(_CARRY, {"day": day})
    db.execute(update(players).where(players.c.topped_up_on > day).values(topped_up_on=day))
