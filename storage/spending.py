"""Each day's paid messages, in total and by account."""

from collections.abc import Collection, Mapping

from sqlalchemy import Connection, select, text

from storage.schema import spending

TOTAL = "total"

_ADD = text("""
    INSERT INTO spending VALUES (:day, :account, :messages)
    ON CONFLICT (day, account) DO UPDATE SET messages = spending.messages + excluded.messages
""")


def lock(db: Connection, day: int) -> None:
    """Stop anyone else from adding to the day's accounts until the transaction ends."""
    add(db, day, [], 0)


def add(db: Connection, day: int, accounts: Collection[str], messages: int) -> None:
    """Add to the total and to these accounts. The total comes first, since its row is the lock."""
    count(db, day, dict.fromkeys([TOTAL, *accounts], messages))


def count(db: Connection, day: int, messages: Mapping[str, int]) -> None:
    """Add to each of these accounts, in order, and to no other."""
    db.execute(_ADD, [{"day": day, "account": account, "messages": each} for account, each in messages.items()])


def of(db: Connection, day: int, accounts: Collection[str]) -> dict[str, int]:
    these = (spending.c.day == day, spending.c.account.in_(accounts))
    rows = db.execute(select(spending.c.account, spending.c.messages).where(*these))
    return dict.fromkeys(accounts, 0) | {row.account: row.messages for row in rows}
