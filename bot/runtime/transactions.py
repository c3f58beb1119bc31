from collections.abc import Callable
from typing import TypeVar

from pydantic import TypeAdapter
from sqlalchemy import Connection

from bot.audience import board, prompts
from bot.lobby import queue
from bot.runtime import deadlines
from bot.support.clock import SteadyClock
from bot.support.right_of_way import RightOfWay
from bot.table import moderation
from bot.table.config import Config
from bot.table.model import Table
from bot.table.transaction import AfterCommit, UnitOfWork
from storage.database import Database

T = TypeVar("T")


class Rooms:
    """Runs work on tables. The state, its clocks and the screens owed are committed together or not at all."""

    def __init__(self, database: Database, config: Config, documents: TypeAdapter[Table], now: SteadyClock) -> None:
        self.database, self.config, self._documents, self.now = database, config, documents, now
        self.way = RightOfWay()
        self.listeners: list[Callable[[AfterCommit], None]] = []

    def run(self, job: Callable[[UnitOfWork], T], *, hasty: bool = False) -> T:
        def transaction(db: Connection) -> tuple[T, AfterCommit]:
            uow = UnitOfWork(db, self.now.read(), self.config, self._documents)
            outcome = job(uow)
            for table in list(uow.tables.values()):
                moderation.follow(uow, table)
                queue.follow(uow, table)
            for table in list(uow.tables.values()):
                board.follow(uow, table)
            for table in uow.tables.values():
                prompts.follow(uow, table)
                uow.save(table, deadlines.due_at(uow, table))
            uow.flush()
            return outcome, uow.after

        outcome, after = self.database.write(transaction, hasty=hasty)
        for listener in self.listeners:
            listener(after)
        return outcome

    def look(self, job: Callable[[UnitOfWork], T]) -> T:
        """For a job that only reads. It waits for no writer."""
        return self.database.read(lambda db: job(UnitOfWork(db, self.now.read(), self.config, self._documents)))

    def run_in_background(self, job: Callable[[UnitOfWork], T]) -> T:
        with self.way.give():
            return self.run(job)
