"""Every movement of chips. A balance changes only here, together with its entry."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, exists, func, insert, select, text, update

from storage.schema import ledger, open_stakes, payouts, players


class Account(NamedTuple):
    chips: int
    topped_up_on: int


_CLAIM = text("INSERT INTO payouts VALUES (:pot, :now) ON CONFLICT DO NOTHING RETURNING 1")
_OPEN = text("INSERT INTO open_stakes VALUES (:pot, :player_id) ON CONFLICT DO NOTHING")
# The + 0 keeps the planner from the index of the player's entries, which may be years long.
_AT_STAKE = text("""
    SELECT sum(amount) FROM ledger
    WHERE pot IN (SELECT pot FROM open_stakes WHERE player_id = :player_id) AND player_id + 0 = :player_id
""")
_PAID_OUT = exists().where(payouts.c.pot == ledger.c.pot)


def account(db: Connection, player_id: int, *, lock: bool = True) -> Account:
    """Load an account, and by default lock it until the transaction ends."""
    query = select(players.c.chips, players.c.topped_up_on).where(players.c.id == player_id)
    return Account(*db.execute(query.with_for_update(key_share=True) if lock else query).one())


def enter(db: Connection, now: float, player_id: int | None, amount: int, reason: str, pot: str | None = None) -> None:
    if player_id is not None:
        db.execute(update(players).where(players.c.id == player_id).values(chips=players.c.chips + amount))
    db.execute(insert(ledger), {"at": now, "player_id": player_id, "amount": amount, "reason": reason, "pot": pot})


def stake(db: Connection, now: float, pot: str, player_id: int, amount: int) -> None:
    enter(db, now, player_id, -amount, "stake", pot)
    db.execute(_OPEN, {"pot": pot, "player_id": player_id})


def take_back(db: Connection, now: float, pot: str, player_id: int, amount: int) -> None:
    """Return a player's whole stake from a pot that goes on."""
    enter(db, now, player_id, amount, "refund", pot)
    db.execute(delete(open_stakes).where(open_stakes.c.pot == pot, open_stakes.c.player_id == player_id))


def claim(db: Connection, pot: str, now: float) -> bool:
    """Claim a pot for paying out. It returns True just once for each."""
    db.execute(delete(open_stakes).where(open_stakes.c.pot == pot))
    return db.scalar(_CLAIM, {"pot": pot, "now": now}) is not None


def stakes(db: Connection, pot: str) -> dict[int, int]:
    query = select(ledger.c.player_id, func.sum(ledger.c.amount)).where(ledger.c.pot == pot)
    return {player_id: -int(total) for player_id, total in db.execute(query.group_by(ledger.c.player_id))}


def at_stake(db: Connection, player_id: int) -> int:
    return -int(db.scalar(_AT_STAKE, {"player_id": player_id}) or 0)


def recent(db: Connection, player_id: int, limit: int) -> list[tuple[int, str]]:
    query = select(ledger.c.amount, ledger.c.reason).where(ledger.c.player_id == player_id)
    return [(amount, reason) for amount, reason in db.execute(query.order_by(ledger.c.id.desc()).limit(limit))]


def discrepancies(db: Connection) -> list[str]:
    """List each balance that isn't the sum of its entries, and each paid pot that doesn't come to nothing."""
    entered = select(func.coalesce(func.sum(ledger.c.amount), 0)).where(ledger.c.player_id == players.c.id)
    accounts = db.scalars(select(players.c.id).where(players.c.chips != entered.scalar_subquery())).all()
    pots = select(ledger.c.pot).where(_PAID_OUT).group_by(ledger.c.pot).having(func.sum(ledger.c.amount) != 0)
    return [*(f"player {each}" for each in accounts), *(f"pot {each}" for each in db.scalars(pots))]
