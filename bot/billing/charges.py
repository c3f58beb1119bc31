"""The one gate that every paid message passes: it is counted in the database first, or it is not sent."""

import math
from collections import Counter

from bot.audience import owners
from bot.billing import admission, alerts, bill, group_readers, screens, shares, waiting
from bot.billing.bill import Charge
from bot.table.chips import day_of
from bot.table.model import Phase, Table
from bot.table.transaction import UnitOfWork
from bot.ui.drafts import Draft
from storage import announcements, erasures, outbox, players, tables
from storage.chats import ChatRow
from storage.outbox import Item, Kind, Priority
from storage.spending import TOTAL

WARN_AT = 0.8
BULLETINS_UNTIL = 0.8  # of a person's share, so that other people's talk can't use up someone's day
FOR_A_LONE_HOST = 8  # messages a day in a lobby that nobody has joined; after those they count as having no seat
_ALERT = "daily limit "  # begins the key of a notice that may use what is kept for the owners


class Unaffordable(Exception):
    """The message would pass the daily limit, or its reader's part of it."""


def cost_of(uow: UnitOfWork, chat: ChatRow) -> int:
    """Count the paid messages that one send to this chat costs. A group's is billed for each person in it."""
    if not uow.config.traits_of(chat.channel).paid:
        return 0
    return group_readers.count(uow, chat.id) if chat.is_group else 1


def reserve(uow: UnitOfWork, item: Item) -> Charge | None:
    """Count a message against its accounts before it is sent, or return None if it can't be afforded."""
    charge = _charge(uow, item)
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


def _charge(uow: UnitOfWork, item: Item) -> Charge:
    """Work out which accounts a message counts towards. A group has none of its own: its players split the cost."""
    chat, entry, limit = item.chat, item.entry, uow.config.daily_limit
    day, cost = day_of(uow.calendar), cost_of(uow, chat)
    if _is_alert(item):
        return Charge(day, cost, {TOTAL: math.inf if limit is None else limit})
    ceilings = {TOTAL: bill.ceiling_in(uow)}
    if uow.config.owners and owners.is_owner(uow.db, uow.config, chat.id):
        return Charge(day, cost, ceilings)
    was_asked_for = entry.priority != Priority.RESULT and not entry.key.startswith((announcements.KEY, outbox.NIGHT))
    payers, parts = _payers(uow, chat), Counter[str]()
    for number, (person_id, table) in enumerate(payers):
        part = cost // len(payers) + (number < cost % len(payers))
        own = shares.of_person(limit, person_id)
        accounts = {own.account: own.size * BULLETINS_UNTIL if entry.kind == Kind.BULLETIN else own.ceiling}
        if table and shares.is_solo(table):
            can_wait = entry.kind == Kind.BULLETIN or (was_asked_for and table.phase is Phase.FINISHED)
            for share in (shares.of_person_solo(limit, person_id), shares.of_all_solo(limit)):
                accounts[share.account] = share.size if can_wait else share.ceiling
        elif was_asked_for:
            accounts |= _while_not_playing(uow, person_id, table)
        ceilings |= accounts
        parts.update(dict.fromkeys(accounts, part))
    if was_asked_for and not payers:
        ceilings[bill.UNSEATED] = bill.unseated_share(limit)
    return Charge(day, cost, ceilings, parts)


def _payers(uow: UnitOfWork, chat: ChatRow) -> list[tuple[int, Table | None]]:
    """Return the person id and the table of each person whose share pays for this chat's messages."""
    if not chat.is_group:
        seat = tables.seat_of(uow.db, chat.id)
        return [(players.person_id_of(uow.db, chat.id), next(iter(uow.peek([seat])), None) if seat else None)]
    seated = [(member, table) for table in uow.tables_at(chat.id) for member in table.humans]
    in_group = [(member, table) for member, table in seated if member.reach.in_group]
    return [(member.person_id, table) for member, table in in_group or seated]


def _while_not_playing(uow: UnitOfWork, person_id: int, table: Table | None) -> dict[str, float]:
    """Return the account for someone with no seat, or alone in a lobby, which anyone can open to get a seat."""
    if table and (table.dealt_in or len(table.humans) > 1):
        return {}
    if table and bill.spent(uow, hosting := f"lobby {person_id}") < FOR_A_LONE_HOST:
        return {hosting: math.inf}
    return {bill.UNSEATED: bill.unseated_share(uow.config.daily_limit)}


def _is_alert(item: Item) -> bool:
    return item.entry.key.startswith(_ALERT)


def _alert(uow: UnitOfWork, what: str, draft: Draft) -> None:
    limit = uow.config.daily_limit
    alerts.tell(uow, f"{_ALERT}{limit} {what}", f"WHATSAPP_DAILY_LIMIT ({limit}) is {what}", draft, keyed=True)


def hold_back(uow: UnitOfWork, item: Item) -> None:
    """Put off a screen or a result that can't be paid for. Drop anything else, which would be stale by then."""
    entry = item.entry
    if entry.kind != Kind.BULLETIN and (table := uow.table(tables.seat_of(uow.db, item.chat.id))):
        waiting.to_prompt(uow, table, item.chat.id)
    if entry.kind == Kind.SCREEN or (entry.priority == Priority.RESULT and not _is_alert(item)):
        outbox.postpone(uow.db, item.id, not_before=waiting.next_look(uow.now))
        return
    outbox.done(uow.db, item, None)
    if entry.key == outbox.GOODBYE:
        erasures.forget_addresses(uow.db)
