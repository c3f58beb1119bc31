"""Asking for one's hand inside the group."""

from dataclasses import replace

from bot.commands.context import Context
from bot.table.model import GroupHand, Member, Table
from storage.outbox import Priority

# A new hand takes two of the group's messages, and nobody may use them all.
ASK_EVERY, ASK_EVERY_OFF_TURN = 10.0, 30.0


def is_on_offer(ctx: Context, table: Table) -> bool:
    in_its_group = ctx.group is not None and ctx.group.id == table.group
    return in_its_group and ctx.can_toast and bool(ctx.said.tap_id) and table.offers_group_hands(ctx.traits)


def ask(ctx: Context, table: Table, member: Member) -> None:
    now, old, on_turn = ctx.uow.now, member.group_hand, member.id in table.clocks
    if old and now - old.tapped_at < (ASK_EVERY_OFF_TURN if old.works and not on_turn else ASK_EVERY):
        return
    member.in_group, member.page_until = True, 0
    member.group_hand = replace(old, tap=ctx.said.tap_id, tapped_at=now) if old else GroupHand(ctx.said.tap_id, now)
    ctx.uow.show_in_group(table, member, Priority.HAND_ON_TURN if on_turn else Priority.ANSWER)
