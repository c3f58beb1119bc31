"""The pot: one way to collect, pay and refund, for both games and tournaments."""

from collections.abc import Mapping

from bot.table import chips, guest_winnings
from bot.table.events import WinningsLimited
from bot.table.model import Member, Table
from bot.table.transaction import UnitOfWork


def collect(uow: UnitOfWork, table: Table, stakes: Mapping[int, int]) -> None:
    """Begin a new pot with these players' stakes."""
    table.pot.amount = 0
    for player_id, amount in stakes.items():
        add(uow, table, player_id, amount)


def add(uow: UnitOfWork, table: Table, player_id: int, amount: int) -> None:
    if amount:
        chips.stake(uow.db, uow.now, table.pot_key, player_id, amount)
        table.pot.amount += amount


def pay(uow: UnitOfWork, table: Table, shares: Mapping[int, int], reason: str) -> None:
    chips.pay(uow.db, uow.now, table.pot_key, shares, reason)


def award(uow: UnitOfWork, table: Table, winner: Member | None, reason: str = "winnings") -> None:
    """Give the winner all of it. With no winner the stakes go back."""
    if table.pot.amount and winner:
        _share_out(uow, table, {winner.id: table.pot.amount}, reason)
    elif table.pot.amount:
        pay(uow, table, chips.refunds(uow.db, table.pot_key), "refund")


def _share_out(uow: UnitOfWork, table: Table, shares: Mapping[int, int], reason: str) -> None:
    """Pay a pot in which players win from each other."""
    paid = guest_winnings.limited(uow, table, shares)
    pay(uow, table, paid, reason)
    for each, share in shares.items():
        if paid[each] < share:
            uow.emit(WinningsLimited(table, table.member(each), share - paid[each]))


def take_back(uow: UnitOfWork, table: Table, player_id: int) -> int:
    """Return one player's stake from a pot that goes on, and say how much it was."""
    amount = chips.take_back(uow.db, uow.now, table.pot_key, player_id) if table.pot.amount else 0
    table.pot.amount -= amount
    return amount


def refund(uow: UnitOfWork, table: Table, *, closing: bool = False) -> bool:
    """Return every stake, and say whether there were any."""
    amount, table.pot.amount = table.pot.amount, 0
    if amount:
        _share_out(uow, table, chips.refunds(uow.db, table.pot_key, table.pauses.forfeited), "refund")
    table.pot.refunded = closing and bool(amount)
    return bool(amount)
