"""Play chips. Call these inside the transaction of the move that causes them, with players in order of id."""

from collections.abc import Mapping, Sequence

from sqlalchemy import Connection

from storage import ledger, players
from storage.pruning import DAY

ALLOWANCE = 1000


def day_of(now: float) -> int:
    return int(now // DAY)


def open_account(db: Connection, now: float, player_id: int, amount: int) -> None:
    ledger.enter(db, now, player_id, min(amount, ALLOWANCE), "start")


def balance(db: Connection, now: float, player_id: int) -> int:
    """Return a balance after any daily top-up."""
    account = ledger.account(db, player_id)
    if short := _top_up_due(db, now, player_id, account):
        ledger.enter(db, now, player_id, short, "top-up")
        players.change(db, player_id, topped_up_on=day_of(now))
    return account.chips + short


def on_show(db: Connection, now: float, player_id: int) -> int:
    """Return what `balance` would, with no lock and no entry."""
    account = ledger.account(db, player_id, lock=False)
    return account.chips + _top_up_due(db, now, player_id, account)


def _top_up_due(db: Connection, now: float, player_id: int, account: ledger.Account) -> int:
    """Count chips in a pot towards the allowance, or a refund would pay twice."""
    if account.chips >= ALLOWANCE or account.topped_up_on >= day_of(now):
        return 0
    return max(0, ALLOWANCE - account.chips - ledger.at_stake(db, player_id))


def stake(db: Connection, now: float, pot: str, player_id: int, amount: int) -> None:
    ledger.stake(db, now, pot, player_id, amount)


def pay(db: Connection, now: float, pot: str, shares: Mapping[int, int], reason: str = "winnings") -> None:
    """Empty a pot, once. The dealer makes up any difference."""
    if not ledger.claim(db, pot, now):
        return
    difference = sum(ledger.stakes(db, pot).values()) - sum(shares.values())
    for player_id, amount in sorted(shares.items()):
        if amount:
            ledger.enter(db, now, players.successor(db, player_id), amount, reason, pot)
    if difference:
        ledger.enter(db, now, None, difference, "dealer", pot)


def take_back(db: Connection, now: float, pot: str, player_id: int) -> int:
    """Take one player's stake out of a pot that goes on, and return how much it was."""
    if amount := ledger.stakes(db, pot).get(player_id, 0):
        ledger.take_back(db, now, pot, player_id, amount)
    return amount


def refunds(db: Connection, pot: str, forfeited: int | None = None) -> dict[int, int]:
    """Return the shares that give every stake back. That of a player who `forfeited` is shared among the others."""
    shares = {each: amount for each, amount in ledger.stakes(db, pot).items() if amount}
    if forfeited in shares and len(shares) > 1:
        extra = split(shares.pop(forfeited), sorted(shares))
        shares = {each: shares[each] + extra[each] for each in shares}
    return shares


def split(amount: int, among: Sequence[int]) -> dict[int, int]:
    """Share chips out evenly. The first players get the odd ones."""
    return {each: amount // len(among) + (at < amount % len(among)) for at, each in enumerate(among)}
