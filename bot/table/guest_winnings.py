"""What one person may win from guests in a day.

Every new guest has chips, so all of them together pay no more than one second account could.
"""

from collections.abc import Mapping

from bot.table import chips
from bot.table.model import Table
from bot.table.transaction import UnitOfWork
from storage import ledger, memos
from storage.pruning import DAY

MOST_A_DAY = chips.ALLOWANCE  # less whatever they have lost to guests that day


def limited(uow: UnitOfWork, table: Table, shares: Mapping[int, int]) -> dict[int, int]:
    """Return a pot's shares with whatever is over the limit given back to the guests, and count the rest."""
    paid = dict(shares)
    if not (guests := {each.id for each in table.members if each.is_guest}):
        return paid
    staked = ledger.stakes(uow.db, table.pot_key)
    gains = {each: shares.get(each, 0) - staked.get(each, 0) for each in sorted({*staked, *shares})}
    won = {each: gain for each, gain in gains.items() if gain > 0}
    lost = {each: -gain for each, gain in gains.items() if gain < 0}
    losing_guests = sorted(guests & lost.keys())
    by_guests, total = sum(lost[each] for each in losing_guests), sum(lost.values())
    for winner, gain in won.items():
        from_guests = gain * by_guests // total
        over = from_guests - _count(uow, table.member(winner).person_id, from_guests)
        paid[winner] -= over
        for each, amount in chips.split(over, losing_guests).items():
            paid[each] = paid.get(each, 0) + amount
    to_guests = sum(paid[each] - staked.get(each, 0) for each in guests & won.keys())
    for loser in lost:
        at_most = staked[loser] - paid.get(loser, 0)
        _count(uow, table.member(loser).person_id, -min(at_most, to_guests * lost[loser] // total))
    return paid


def _count(uow: UnitOfWork, person_id: int, amount: int) -> int:
    """Add to what a person has won from guests today, as far as the limit allows. Return how much was added."""
    if not amount:
        return 0
    key = f"won from guests {person_id} on day {chips.day_of(uow.calendar)}"
    so_far = int(memos.lock(uow.db, key, uow.now) or 0)
    amount = min(amount, MOST_A_DAY - so_far)
    memos.put(uow.db, key, b"%d" % (so_far + amount), uow.now + DAY)
    return amount
