"""Whether a new seat or a new game may be had just now. What is already being played may always finish."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from bot.billing import alerts, bill, screens, shares
from bot.billing.alerts import Shortage
from bot.billing.estimates import messages_a_seat
from bot.table.model import Member, Phase, Table
from bot.table.transaction import UnitOfWork
from bot.ui.drafts import Decline, Draft
from storage import tables

_ACTIVE_SECONDS = 600  # a round that nobody has touched for longer holds no messages back


class Refusal(NamedTuple):
    shortage: Shortage
    answer: Draft


class TurnedAway(Decline):
    """The game would cost too much. The operator is told by whoever catches this, as it undoes the transaction."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal.answer, aloud=True)
        self.shortage = refusal.shortage


def check_seat(uow: UnitOfWork, table: Table, member: Member) -> None:
    """Decline a seat whose game wouldn't fit. Someone alone at a new table may be waiting for friends."""
    if refusal := _refusal(uow, table, [member], solo=table.among_strangers):
        raise TurnedAway(refusal)


def check_daily_limit(uow: UnitOfWork, table: Table, players: Iterable[Member]) -> None:
    if refusal := _refusal(uow, table, players, solo=shares.deals_solo(table)):
        raise TurnedAway(refusal)


def why_not_deal(uow: UnitOfWork, table: Table, players: Iterable[Member], *, under_way: bool = False) -> Draft | None:
    """Return None if these players' game is likely to fit. A match that is `under_way` may run over their shares."""
    if refusal := _refusal(uow, table, players, solo=shares.deals_solo(table), under_way=under_way):
        alerts.tell_of_turning_away(uow, refusal.shortage)
        return refusal.answer
    return None


def _refusal(
    uow: UnitOfWork, table: Table, players: Iterable[Member], *, solo: bool, under_way: bool = False
) -> Refusal | None:
    if not (paid := paid_for(uow, players)):
        return None
    limit = uow.config.daily_limit
    a_seat = messages_a_seat(table, quiet=True)  # bulletins stop short of a share, so they take none of it

    def fits(share: shares.Share, messages: int) -> bool:
        return bill.spent(uow, share.account) + messages <= (share.ceiling if under_way else share.size)

    if (len(paid) * a_seat if solo else _likely_cost(uow, table, paid)) > spare_messages(uow, apart_from=paid):
        return Refusal(Shortage.DAY, screens.OVER_DAILY_LIMIT)
    for member in paid:
        if not fits(shares.of_person(limit, member.person_id), a_seat):
            return Refusal(Shortage.PERSON, screens.had_enough(member.name))
        if solo and not fits(shares.of_person_solo(limit, member.person_id), a_seat):
            return Refusal(Shortage.PERSON, screens.had_enough_solo(member.name))
    if solo and not fits(shares.of_all_solo(limit), len(paid) * a_seat + _needs_of_solo_play(uow, table)):
        return Refusal(Shortage.SOLO, screens.NO_MORE_SOLO)
    return None


def _needs_of_solo_play(uow: UnitOfWork, apart_from: Table) -> int:
    others = (table for table, _ in _seats_in_play(uow) if table.id != apart_from.id and shares.is_solo(table))
    return sum(messages_a_seat(table, quiet=True) for table in others)


def _likely_cost(uow: UnitOfWork, table: Table, paid: list[Member]) -> int:
    return len(paid) * messages_a_seat(table, quiet=uow.config.quiet)


def can_spare(uow: UnitOfWork, table_id: int | None, messages: int) -> bool:
    """Say whether a bulletin would leave enough for the games in play to finish, and for its own table to deal."""
    if uow.config.daily_limit is None:
        return True
    for table in uow.peek([table_id] if table_id else []):
        if table.phase is not Phase.PLAYING:
            return messages + _likely_cost(uow, table, paid_for(uow, table.humans)) <= spare_messages(uow)
    return messages <= spare_messages(uow, quiet=True)


def paid_for(uow: UnitOfWork, members: Iterable[Member]) -> list[Member]:
    return [member for member in members if member.reach.in_private and uow.config.traits_of(member.channel).paid]


def spare_messages(uow: UnitOfWork, apart_from: Iterable[Member] = (), *, quiet: bool = False) -> float:
    """Count the day's messages that are neither spent, nor kept for people without a seat, nor likely to be needed."""
    if (limit := uow.config.daily_limit) is None:
        return math.inf
    kept = max(0, bill.unseated_share(limit) - bill.spent(uow, bill.UNSEATED))
    needs = _needs_of_games_in_play(uow, quiet=quiet or uow.config.quiet)
    for member in apart_from:
        needs.pop(member.id, None)
    return bill.ceiling_in(uow) - bill.spent(uow) - kept - sum(needs.values())


def _needs_of_games_in_play(uow: UnitOfWork, *, quiet: bool) -> dict[int, int]:
    """Estimate what each player's round still needs. However long it has run, it is likely to run as long again."""
    needs: dict[int, int] = {}
    for table, member in _seats_in_play(uow):
        need = messages_a_seat(table, quiet=quiet or shares.is_solo(table))
        needs[member.id] = max(needs.get(member.id, 0), need)
    return needs


def _seats_in_play(uow: UnitOfWork) -> Iterator[tuple[Table, Member]]:
    """Yield each player whose messages cost money and who is in a round that is being played."""
    for table in uow.peek(tables.seating_from(uow.db, bill.paid_channels(uow.config.traits))):
        if table.phase is Phase.PLAYING and uow.now - table.touched_at < _ACTIVE_SECONDS:
            for member in paid_for(uow, table.humans):
                if member.id in table.dealt_in and not member.sitting_out:
                    yield table, member
