"""Sending a hand that only its player sees, inside the group.

A server that doesn't know such messages shows a new one to everybody, and may take another's place at any moment. So a
new one is only ever a placeholder. Cards go in as an edit of a message that came back marked as its reader's alone,
by a call that such a server refuses.
"""

import json
import math
from dataclasses import replace

from bot.audience import board, chat_screen, group_turns, notices, prompts, reach, routes, showing
from bot.audience.screens.group_hand import placeholder
from bot.delivery.render import STALE_BOARD_SECONDS, Rendered, Shown, digest_of, shown_of, table_in
from bot.messages import Fault, Outgoing, Sent
from bot.table.contest import contest_of
from bot.table.model import Member, Phase, Table
from bot.table.transaction import Transactions, UnitOfWork
from bot.ui import reaching
from storage import chats, outbox
from storage.outbox import Item, Kind, Priority

_TAP_LASTS = 13.0  # a little under the 15 s in which it may be answered
_ASK_LASTS = 60.0
_NOTHING = Shown("", "", picture=False, stays=False, at=0)


def render(transactions: Transactions, item: Item, chatter: int) -> Rendered:
    """Render a member's hand or its placeholder. `chatter` counts the messages that have been seen in the group."""
    if item.table_state is None:
        return Rendered(None)
    now, table, old = transactions.now(), table_in(item.table_state), shown_of(item) or _NOTHING
    member = table.member(_reader(item))
    reader = transactions.database.read(lambda db: chats.get(db, member.id))
    hand = member.reach.group_hand
    if not (hand and reader.address and routes.shows_hand_in_group(table, member) and table.group == item.chat.id):
        return Rendered(None, replaces=old.id if reader.address else None, reader=reader.address)
    waited = now - hand.tapped_at if hand.tap and hand.tap != old.tap else math.inf
    tap = hand.tap if waited < _TAP_LASTS else ""
    # Where the budget has let a first tap expire, the bot may be an admin. If not, the refusal brings the fallback.
    if tap or (waited < _ASK_LASTS and not old.id) or _is_worth_pushing(item, old, chatter, now):
        out = Outgoing(placeholder(member).worded(reader.locale), silent=True, locale=reader.locale, tap_id=tap)
        shown = replace(_NOTHING, at=now, tap=hand.tap, chatter=chatter)
        return Rendered(out, marks=table.id, shown=shown, replaces=old.id, reader=reader.address)
    page = json.loads(item.entry.body).get("page", 1)
    message = chat_screen.hand_in_group(transactions.config, table, member, reader.locale, now, page)
    if not old.id or old.digest == (digest := digest_of(message)):
        return Rendered(None, shown=old)
    out = Outgoing(message, edit=old.id, plain=item.entry.plain, locale=reader.locale)
    return Rendered(out, shown=replace(old, digest=digest), reader=reader.address)


def _is_worth_pushing(item: Item, old: Shown, chatter: int, now: float) -> bool:
    """Say whether to send a new hand. One that is still at the foot of the chat is edited, for half the cost."""
    awaits_cards = old.id and not old.digest
    if not old.pushes or awaits_cards:
        return False
    if not old.id:
        return item.entry.priority < Priority.WATCH
    return item.entry.fresh and (chatter != old.chatter or now - old.at >= STALE_BOARD_SECONDS)


def is_placeholder(item: Item, rendered: Rendered) -> bool:
    """Say whether this send is a new message, which the cards are then edited into."""
    return item.entry.kind == Kind.GROUP_HAND and rendered.out is not None and not rendered.out.edit


def placeholder_sent(uow: UnitOfWork, item: Item, shown: Shown, sent: Sent) -> None:
    table = uow.table(item.entry.table_id)
    # The cards are still owed, but they can wait behind other people's taps, which expire.
    shown = replace(shown, id=sent.message_id, pushes=sent.may_push)
    outbox.postpone(uow.db, item.id, shown=shown.stored(), queued_at=uow.now, attempts=0)
    if not (table and (member := table.seated(_reader(item))) and (hand := member.reach.group_hand)):
        return
    reach.set_group_hand(member, replace(hand, works=True, of_admin=hand.of_admin or sent.to_admin))
    if not hand.works:
        contest_of(table).arrived(uow, table, member)
        if not member.reach.in_private:
            board.show(uow, table)


def is_refused(item: Item, rendered: Rendered, fault: Fault) -> bool:
    """Say whether the hand was refused for good. Any other failure is tried again like any message's."""
    can_be_plainer = rendered.out is not None and rendered.out.edit and not item.entry.plain
    final = fault in (Fault.NOT_PRIVATE, Fault.NO_MESSAGE, Fault.UNREACHABLE)
    return final or (fault is Fault.BAD_CONTENT and not can_be_plainer)


def refused(uow: UnitOfWork, item: Item, rendered: Rendered, fault: Fault) -> None:
    """Act on a refused hand. It never counts against the group, or as the player's being out of reach."""
    table, old = uow.table(item.entry.table_id), shown_of(item) or _NOTHING
    tried = replace(old, tap=(rendered.shown or old).tap)
    if rendered.out and old.id and old.digest and fault is not Fault.NOT_PRIVATE:
        # Either the old one has expired, and the board says how to get another, or it will have to do.
        left = replace(tried, id="") if rendered.out.edit else replace(tried, pushes=False)
        outbox.postpone(uow.db, item.id, shown=left.stored(), attempts=0, plain=False)
        return
    outbox.done(uow.db, item, replace(_NOTHING, tap=tried.tap).stored())
    if table and table.phase is not Phase.CLOSED:
        _fall_back(uow, table, table.member(_reader(item)), for_everyone=fault is Fault.NOT_PRIVATE)


def _fall_back(uow: UnitOfWork, table: Table, reader: Member, *, for_everyone: bool) -> None:
    if for_everyone:
        board.give_up_group_hands(table)
    for member in table.humans if for_everyone else [reader]:
        if member.reach.group_hand is None or member.gone:
            continue
        was_playing_there = member.reach.group_hand.works
        reach.set_group_hand(
            member, None if member.reach.in_private else replace(member.reach.group_hand, tap="", works=False)
        )
        clock = table.clocks.get(member.id)
        if member.reach.in_private:
            if was_playing_there:
                showing.show(uow, table, member.id, Priority.HAND, fresh=True)
        elif clock and group_turns.is_unsure(table, clock):
            prompts.fall_back(uow, table, clock)
        elif table.group:
            press_start = reaching.open_private_chat(uow.config, member.channel, table.code, member.name, table)
            notices.notify(uow, table.group, table.channel, press_start, key=f"press start {member.id}")
            board.show(uow, table)


def _reader(item: Item) -> int:
    return int(json.loads(item.entry.body)["reader"])
