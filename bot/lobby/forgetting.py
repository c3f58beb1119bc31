"""Keeping a table's document small, however many people pass through."""

from bot.audience import terms
from bot.lobby import door
from bot.table import evening, moderation, pauses, seating
from bot.table.contest import contest_of
from bot.table.model import Member, Phase, Table
from bot.table.transaction import UnitOfWork

LATEST_KEPT = 12  # of the people who have left, so that leaving dodges no kick or mute


def follow(uow: UnitOfWork, table: Table) -> None:
    """Move whoever the table no longer needs to its archive. A kick, a mute or a reset name stays in force."""
    if table.phase is Phase.CLOSED or not (members := _not_needed(table)):
        return
    seating.forget(uow, table, members)
    for member in members:
        door.withdraw_yes(table, member)
        terms.set_untold(table, member, False)
        moderation.forget(table, member)
        pauses.forget(table, member)
        contest_of(table).forget(table, member)


def _not_needed(table: Table) -> list[Member]:
    gone = [each for each in table.members if each.gone]
    people = sorted((each for each in gone if each.is_human), key=lambda each: each.seen_at)
    older = [*people[:-LATEST_KEPT], *(each for each in gone if not each.is_human)]
    needed = _needed(table) if older else set()
    return [each for each in older if each.id not in needed and not each.wins]


def _needed(table: Table) -> set[int | None]:
    """Return the ids of those who are in play, or whom a screen can name without looking back."""
    opener = next((each.id for each in table.members if each.is_human), None)  # the invite names them
    notes = [*table.notes, *table.modlog[-1:]]
    return {
        opener,
        table.host,
        *table.dealt_in,
        *table.queue,
        *(each.who for each in notes),
        *(each.whom for each in notes),
        *evening.named_in_summary(table),
        *contest_of(table).named(table),
    }
