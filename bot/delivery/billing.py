"""The one gate that every paid message passes: it is counted in the database first, or it is not sent."""

import logging
import math

from bot.league.chips import day_of
from bot.rooms import admission, bill, owners, waiting
from bot.rooms.bill import Charge
from bot.rooms.unit_of_work import UnitOfWork
from bot.screens import bill as screens
from bot.screens.drafts import Draft
from storage import announcements, memos, outbox, players, pruning, tables
from storage.chats import ChatRow
from storage.outbox import Item, Kind, Priority
from storage.spending import TOTAL

log = logging.getLogger(__name__)

WARN_AT = 0.8
_ALERT = "daily limit "  # begins the key of a notice that may use what is kept for the owners


class Unaffordable(Exception):
    """The message would pass the daily limit, or its reader's part of it."""


def cost_of(uow: UnitOfWork, chat: ChatRow) -> int:
    """In paid messages. A group's is billed for each person in it."""
    if not uow.config.traits_of(chat.channel).paid:
        return 0
    found = uow.tables_at(chat.id) if chat.is_group else []
    return max(1, sum(member.in_group or not table.group for table in found for member in table.humans))


def reserve(uow: UnitOfWork, item: Item) -> Charge | None:
    """None if it can't be afforded."""
    charge = Charge(day_of(uow.calendar), cost_of(uow, item.chat), _ceilings(uow, item))
    if item.entry.kind == Kind.BULLETIN and not admission.can_spare(uow, item.entry.table_id, charge.messages):
        return None
    full = bill.take(uow.db, charge)
    if (limit := uow.config.daily_limit) is not None and not _is_alert(item):
        spent = bill.spent(uow)
        if full == TOTAL or spent >= charge.ceilings[TOTAL]:
            _alert(uow, "reached", screens.limit_reached(limit))
        elif spent >= limit * WARN_AT:
            _alert(uow, "nearly reached", screens.limit_near(spent, limit))
    return None if full else charge


def _ceilings(uow: UnitOfWork, item: Item) -> dict[str, float]:
    chat, entry, limit = item.chat, item.entry, uow.config.daily_limit
    if _is_alert(item):
        return {TOTAL: math.inf if limit is None else limit}
    ceilings = {TOTAL: bill.ceiling_in(uow)}
    if uow.config.owners and owners.is_owner(uow.db, uow.config, chat.id):
        return ceilings
    most = bill.BULLETINS_UNTIL if entry.kind == Kind.BULLETIN else bill.MOST_FOR_ONE
    ceilings[bill.account_of(chat.id if chat.is_group else players.lineage_of(uow.db, chat.id))] = most
    is_seated = (tables.at_home if chat.is_group else tables.seat_of)(uow.db, chat.id)
    if (
        not is_seated
        and entry.priority != Priority.RESULT
        and not entry.key.startswith((announcements.KEY, outbox.NIGHT))
    ):
        ceilings[bill.UNSEATED] = bill.unseated_share(limit)
    return ceilings


def _is_alert(item: Item) -> bool:
    return item.entry.key.startswith(_ALERT)


def _alert(uow: UnitOfWork, what: str, draft: Draft) -> None:
    limit = uow.config.daily_limit
    once = f"{_ALERT}{limit} {what} on day {day_of(uow.calendar)}"
    if memos.claim(uow.db, once, uow.now, waiting.midnight(uow.now)):
        log.warning("WHATSAPP_DAILY_LIMIT (%s) is %s", limit, what)
    owners.tell_owners(uow, draft, once, key=once)


def hold_back(uow: UnitOfWork, item: Item) -> None:
    """Screens and results wait for room. An answer would be stale by then, and a bulletin's news rides later."""
    entry = item.entry
    if entry.kind != Kind.BULLETIN and (table := uow.table(tables.seat_of(uow.db, item.chat.id))):
        waiting.to_prompt(uow, table, item.chat.id)
    if entry.kind == Kind.SCREEN or (entry.priority == Priority.RESULT and not _is_alert(item)):
        outbox.postpone(uow.db, item.id, not_before=waiting.next_look(uow.now))
        return
    outbox.done(uow.db, item, None)
    if entry.key == outbox.GOODBYE:
        pruning.forget_addresses(uow.db)
