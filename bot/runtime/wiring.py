"""Who listens to a table's events, and what is settled before each transaction commits."""

from bot.account import people
from bot.audience import board, listener, outgoing, prompts
from bot.crews import mixing
from bot.crews import tables as crew_tables
from bot.lobby import door, forgetting, member_facts, queueing, stakes
from bot.runtime import deadlines
from bot.table import moderation
from bot.table.events import Event
from bot.table.transaction import UnitOfWork


def on_event(uow: UnitOfWork, event: Event) -> None:
    listener.hear(uow, event)
    crew_tables.follow(uow, event)
    mixing.follow(uow, event)
    people.hear(uow, event)
    stakes.hear(uow, event)


def before_commit(uow: UnitOfWork) -> None:
    # Each of the first two passes may bring more tables into the transaction.
    for table in list(uow.tables.values()):
        moderation.follow(uow, table)
        queueing.follow(uow, table)
        door.follow(uow, table)
    for table in list(uow.tables.values()):
        board.follow(uow, table)
    for table in uow.tables.values():
        prompts.follow(uow, table)
        member_facts.follow(uow, table)
        forgetting.follow(uow, table)
        uow.save(table, deadlines.due_at(uow, table))
    outgoing.flush(uow)
