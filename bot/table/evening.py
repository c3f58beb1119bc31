"""A table's evening: the score through its rematches, and when it is time to sum that up."""

from bot.table.deadline import Deadline
from bot.table.events import WoundDown
from bot.table.model import Member, Phase, Table
from bot.table.parts import Moment
from bot.table.transaction import UnitOfWork

QUIET_SECONDS = 600.0
MOST_IN_A_SUMMARY = 12
_LEAST_ROUNDS = 2  # since the last summary; a single round's result has said it all


def count_round(table: Table, winner: Member | None, now: float) -> None:
    evening = table.evening
    evening.rounds, evening.last_result_at = evening.rounds + 1, now
    for member_id in table.dealt_in:
        evening.rounds_won.setdefault(member_id, 0)
    if winner:
        evening.rounds_won[winner.id] += 1


def keep_moment(table: Table, moment: Moment) -> None:
    table.evening.maddest = moment


def carry_over(old: Table, new: Table, member_id: int) -> None:
    """Move a player's wins along with them. A table that everyone is moved from has nothing left to sum up."""
    old.evening.is_mixed = new.evening.is_mixed = True
    add_wins(new, member_id, old.evening.rounds_won.pop(member_id, None))
    if all(each.id == member_id for each in old.humans):
        old.evening.summed_up = old.evening.rounds


def has_gone_home(table: Table, member: Member, now: float) -> bool:
    """Say whether someone who kept their seat has sat out in silence so long that each round is no news to them."""
    is_out = member.sitting_out and not table.setup.timer.is_leisurely
    return is_out and now - member.seen_at > QUIET_SECONDS


def standings(table: Table) -> list[tuple[Member, int]]:
    """List those who have played, with the rounds that each has won, the most first."""
    won = table.evening.rounds_won
    return sorted(((each, won[each.id]) for each in table.members if each.id in won), key=lambda row: -row[1])


def named_in_summary(table: Table) -> set[int]:
    """Return the members whom the table must not forget, even if they have left."""
    winners = {member.id for member, wins in standings(table)[:MOST_IN_A_SUMMARY] if wins}
    return winners | {maddest.who} if (maddest := table.evening.maddest) else winners


def forget(table: Table, member_id: int) -> None:
    table.evening.rounds_won.pop(member_id, None)


def add_wins(table: Table, member_id: int, rounds_won: int | None) -> None:
    """Add the wins that a member brings from another table or from the archive: None if they have played no round."""
    if rounds_won is not None:
        table.evening.rounds_won[member_id] = table.evening.rounds_won.get(member_id, 0) + rounds_won


def is_worth_a_summary(table: Table) -> bool:
    evening = table.evening
    least = 1 if evening.is_mixed and not evening.summed_up else _LEAST_ROUNDS
    return evening.rounds - evening.summed_up >= least


def is_over(table: Table) -> bool:
    """Say whether the evening has been summed up, and nobody has played on since."""
    return 0 < table.evening.summed_up == table.evening.rounds and table.phase is not Phase.PLAYING


def wind_down(uow: UnitOfWork, table: Table) -> None:
    if is_worth_a_summary(table):
        table.evening.summed_up = table.evening.rounds
        uow.emit(WoundDown(table))


def deadline(uow: UnitOfWork, table: Table) -> Deadline:
    """Wind down once the table has gone quiet after a result, with no deal on the way."""
    is_resting = table.phase is not Phase.PLAYING and table.next_at is None and is_worth_a_summary(table)
    at = max(table.touched_at, table.evening.last_result_at) + QUIET_SECONDS
    return Deadline(at if is_resting else None, lambda: wind_down(uow, table))
