"""The outbox entries that a transaction has queued so far. Until it commits, they can be merged or taken back."""

from bot.table.transaction import UnitOfWork
from storage import outbox
from storage.outbox import Entry, Kind, Priority


def add(uow: UnitOfWork, entry: Entry) -> None:
    uow.outgoing[entry.chat_id, entry.key] = entry


def merge(uow: UnitOfWork, entry: Entry) -> None:
    if earlier := uow.outgoing.get((entry.chat_id, entry.key)):
        entry = entry._replace(priority=min(entry.priority, earlier.priority), fresh=entry.fresh or earlier.fresh)
    add(uow, entry)


def queued(uow: UnitOfWork) -> list[Entry]:
    return list(uow.outgoing.values())


def take_back(uow: UnitOfWork, entry: Entry) -> None:
    del uow.outgoing[entry.chat_id, entry.key]


def withhold(uow: UnitOfWork, chat_id: int) -> None:
    uow.outgoing = {key: entry for key, entry in uow.outgoing.items() if entry.chat_id != chat_id}


def has_news_for(uow: UnitOfWork, chat_id: int) -> bool:
    at_once = (entry for entry in uow.outgoing.values() if entry.kind != Kind.BULLETIN)
    return any(entry.chat_id == chat_id and entry.priority < Priority.WATCH for entry in at_once)


def flush(uow: UnitOfWork) -> None:
    outbox.enqueue(uow.db, uow.outgoing.values(), uow.now)
    uow.after.queued = min((Priority(entry.priority) for entry in uow.outgoing.values()), default=None)
