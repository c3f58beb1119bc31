"""Telling the operator about the bill: always in the log, since there may be no owners, and on each owner's phone."""

import logging
from enum import StrEnum

from bot.audience import owners
from bot.billing import bill, screens
from bot.table.chips import day_of
from bot.table.config import Config
from bot.table.transaction import UnitOfWork
from bot.ui.drafts import Draft
from storage import memos, spending
from storage.pruning import DAY

log = logging.getLogger(__name__)

MANY_INBOUND = 1000  # in a day; or the daily limit, if that is more


class Shortage(StrEnum):
    """Why a game was turned away. Each value finishes a line of the log."""

    DAY = "too little of WHATSAPP_DAILY_LIMIT is left today"
    PERSON = "a player has had their share of today's messages"
    SOLO = "solo play has had its share of WHATSAPP_DAILY_LIMIT today"


_FOR_OWNERS = {
    Shortage.DAY: screens.TURNING_AWAY,
    Shortage.PERSON: screens.TURNING_A_PLAYER_AWAY,
    Shortage.SOLO: screens.TURNING_SOLO_AWAY,
}


def log_possible_cost(config: Config) -> None:
    """Log what WhatsApp could cost, as the bot starts."""
    if not bill.paid_channels(config.traits):
        return
    limit, price = config.daily_limit, config.message_price
    if limit is None:
        log.warning("WHATSAPP_DAILY_LIMIT is unlimited, so the bill has no ceiling: each message costs about %s", price)
    else:
        replies = limit if bill.charges_for_inbound(config.traits) else 0
        a_day = config.spend(limit, replies)
        log.info(
            "WhatsApp could cost about %s a day, or %s in 30 days: %s messages a day (WHATSAPP_DAILY_LIMIT) at %s%s",
            a_day,
            a_day * 30,
            limit,
            price,
            f", and as many incoming at {config.inbound_price}, which no limit can stop" if replies else "",
        )
    if not config.owners:
        log.warning("OWNERS isn't set, so only this log will say when WhatsApp messages run short")


def tell_of_turning_away(uow: UnitOfWork, shortage: Shortage) -> None:
    """Tell the owners that a game was turned away, since that can happen without the day reaching 80% of its limit."""
    tell(uow, f"turning away {shortage.name}", f"A WhatsApp game was turned away: {shortage}", _FOR_OWNERS[shortage])


def count_inbound(uow: UnitOfWork) -> None:
    """Count a message that the provider charges for receiving. The bot can't refuse those, so it reports a flood."""
    spending.count(uow.db, day_of(uow.calendar), {bill.INBOUND: 1})
    if bill.spent(uow, bill.INBOUND) > (many := max(MANY_INBOUND, uow.config.daily_limit or 0)):
        line = f"Over {many} WhatsApp messages have come in today, and Twilio charges for each: its log shows from whom"
        tell(uow, "many inbound", line, screens.many_inbound(many))


def tell(uow: UnitOfWork, subject: str, line: str, draft: Draft, *, keyed: bool = False) -> None:
    """Log the line and tell each owner, once a day for each subject. A `keyed` notice's key begins with that."""
    once = f"{subject} on day {day_of(uow.calendar)}"
    if memos.claim(uow.db, once, uow.now, uow.now + DAY):
        log.warning("%s", line)
    owners.tell_owners(uow, draft, once, key=once if keyed else "")
