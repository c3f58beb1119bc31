"""Keeping track of the chats in which each member can be written to."""

from bot.audience import showing
from bot.table.model import Member, Table
from bot.table.parts import GroupHand
from bot.table.transaction import UnitOfWork
from storage.outbox import Priority


def set_in_private(member: Member, is_open: bool) -> None:
    member.reach.in_private = is_open


def set_in_group(member: Member, is_there: bool) -> None:
    member.reach.in_group = is_there


def set_group_hand(member: Member, hand: GroupHand | None) -> None:
    member.reach.group_hand = hand


def drop_group_hand(uow: UnitOfWork, table: Table, member: Member) -> None:
    showing.show_in_group(uow, table, member, Priority.WATCH)  # which removes it
    set_group_hand(member, None)
