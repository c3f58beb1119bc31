"""How a day's paid messages are shared out, and taking some of them."""

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from sqlalchemy import Connection

from bot.table.chips import day_of
from bot.table.transaction import UnitOfWork
from bot.traits import Traits
from storage import players, spending
from storage.spending import TOTAL

UNSEATED = "unseated"  # the account that people without a seat share
UNSEATED_SHARE = 0.1
INBOUND = "inbound"  # the account of messages received, where those are charged for. It is no part of the total
KEPT_FOR_AN_OWNER = 2  # so that one on WhatsApp can be told at 80% and at 100%


@dataclass(frozen=True, slots=True)
class Charge:
    day: int
    messages: int
    ceilings: Mapping[str, float]  # what each account that it counts towards may reach, `TOTAL` among them
    parts: Mapping[str, int] = field(default_factory=dict)  # for the accounts that take only some of the messages

    @property
    def by_account(self) -> dict[str, int]:
        return {account: self.parts.get(account, self.messages) for account in [TOTAL, *self.ceilings]}


def take(db: Connection, charge: Charge) -> str | None:
    """Count a charge, exactly across processes. If it would overfill an account, return that account instead."""
    spending.lock(db, charge.day)
    spent = spending.of(db, charge.day, charge.ceilings)
    amounts = charge.by_account
    full = next((each for each, most in charge.ceilings.items() if spent[each] + amounts[each] > most), None)
    if full is None:
        spending.count(db, charge.day, amounts)
    return full


def give_back(db: Connection, charge: Charge) -> None:
    spending.count(db, charge.day, {account: -each for account, each in charge.by_account.items()})


def spent(uow: UnitOfWork, account: str = TOTAL) -> int:
    """Count an account's messages since midnight UTC."""
    return spending.of(uow.db, day_of(uow.calendar), [account])[account]


def charges_for_inbound(traits: Mapping[str, Traits]) -> bool:
    return any(each.paid_inbound for each in traits.values())


def paid_channels(traits: Mapping[str, Traits]) -> list[str]:
    return [name for name, each in traits.items() if each.paid]


def ceiling(db: Connection, limit: int | None, channels: Collection[str], owners: Collection[str]) -> float:
    """Return the limit less what is kept for alerting the owners, even those whose window is shut for now."""
    if limit is None:
        return math.inf
    return limit - KEPT_FOR_AN_OWNER * len(players.reachable(db, channels, owners, -math.inf) if owners else [])


def ceiling_in(uow: UnitOfWork) -> float:
    return ceiling(uow.db, uow.config.daily_limit, paid_channels(uow.config.traits), uow.config.owners)


def unseated_share(limit: int | None) -> float:
    return math.inf if limit is None else math.ceil(limit * UNSEATED_SHARE)
