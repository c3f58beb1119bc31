"""A table's stake. Chips leave only on their owner's own yes to that amount, which `Member.agreed` holds."""

from collections.abc import Iterable
from functools import partial

from bot.lobby.screens import stakes
from bot.table import chips, seating
from bot.table.game import game_of
from bot.table.model import Member, News, Phase, Table
from bot.table.transaction import Decline, UnitOfWork
from bot.ui.drafts import Draft
from storage import outbox

YES_KEEPS = 120.0  # while a match waits for players; a turn's length, if that is longer
TIME_TO_READ = 10.0  # new terms, before a typed yes is taken to mean them


def agree(table: Table, member: Member, amount: int) -> None:
    """A yes to more than the stake is no leave to raise it later."""
    member.agreed = max(member.agreed, min(amount, table.setup.stake))


def change(uow: UnitOfWork, table: Table, stake: int) -> None:
    if stake > table.setup.stake:
        not_yet_on_show(uow, table)
    table.setup.stake = stake
    for member in table.members:
        member.agreed = min(member.agreed, stake)


def ask_again(uow: UnitOfWork, table: Table, members: Iterable[Member], question: Draft) -> None:
    for member in members:
        if member.agreed:
            member.agreed = 0
            if table.stake:
                uow.notify_member(member, question)


def terms_hardened(uow: UnitOfWork, table: Table) -> None:
    """By the host. A yes to a slow game, one round or these rules is none to a fast game, many, or other rules."""
    not_yet_on_show(uow, table)
    question = stakes.new_terms(table, partial(game_of(table).terms, table, uow.config))
    ask_again(uow, table, (member for member in table.humans if member.id != table.host), question)


def ask_the_absent(uow: UnitOfWork, table: Table) -> None:
    """Before a match that has stood still goes on, or whoever stalled it could pick the moment."""
    since = uow.now - max(YES_KEEPS, uow.config.seconds(table.setup.timer) or 0)
    absent = (each for each in table.humans if each.seen_at < since and not each.is_on_page(uow.now))
    ask_again(uow, table, (each for each in absent if not each.sitting_out), stakes.ready_again(table))


def not_yet_on_show(uow: UnitOfWork, table: Table) -> None:
    """What there is to agree to has changed, and the group has yet to see it."""
    table.terms_at = uow.now
    if table.group:
        table.stake_version = uow.next_screen_version(table)


def is_on_show(uow: UnitOfWork, table: Table, chat_id: int) -> bool:
    """Whether this is the group, and the lobby that it has been sent shows today's stake."""
    in_lobby = table.phase is Phase.LOBBY and chat_id == table.group
    return in_lobby and outbox.screen_versions(uow.db, chat_id, table.id)[1] >= table.stake_version


def as_seen_by(uow: UnitOfWork, table: Table, member: Member) -> int:
    """What a typed "I'm in" in their private chat agrees to: nothing, if it could have crossed with new terms."""
    just_changed = table.terms_at > max(member.seen_at, uow.now - TIME_TO_READ)
    return 0 if just_changed or outbox.is_owed(uow.db, member.id) else table.stake


def leave_out(uow: UnitOfWork, table: Table, members: Iterable[Member], *, may_return: bool = True) -> None:
    """Cards are being dealt without them, since they haven't said yes."""
    for member in members:
        seating.sit_out(uow, table, member)
        uow.notify_member(member, stakes.left_out(table, may_return))


def check_enough_can_cover(uow: UnitOfWork, table: Table, ready: list[Member], least: int) -> None:
    short = short_of_stake(uow, table, ready)
    if len(ready) - len(short) < least:
        raise Decline(stakes.too_few_can_cover([table.member(each) for each in short], table), aloud=True)


def short_of_stake(uow: UnitOfWork, table: Table, members: list[Member]) -> dict[int, int]:
    """The balances of those who can't cover it."""
    if not table.stake:
        return {}
    balances = {each: chips.balance(uow.db, uow.calendar, each) for each in sorted(member.id for member in members)}
    return {each: balance for each, balance in balances.items() if balance < table.stake}


def bench_the_short(uow: UnitOfWork, table: Table, members: list[Member]) -> list[Member]:
    """Returns the rest."""
    short = short_of_stake(uow, table, members)
    for member_id, balance in short.items():
        seating.sit_out(uow, table, table.member(member_id), News.BROKE)
        uow.notify_member(table.member(member_id), stakes.cannot_cover(table, balance))
    return [member for member in members if member.id not in short]


def collect(uow: UnitOfWork, table: Table, members: list[Member]) -> int:
    """Returns the pot."""
    if table.stake:
        for member in members:
            chips.stake(uow.db, uow.now, table.pot_key, member.id, table.stake)
    return table.stake * len(members)
