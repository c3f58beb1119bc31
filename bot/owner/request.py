"""One thing that an owner asks for, from a chat or from the command line."""

from dataclasses import dataclass

from bot.commands import options
from bot.commands.parsing import is_code
from bot.owner.screens import views as screens
from bot.owner.screens.views import Listing
from bot.table.model import Table
from bot.table.transaction import UnitOfWork
from bot.ui.drafts import Decline
from storage import bans, owner_log, reports, tables
from storage.owner_log import Action


@dataclass(frozen=True, slots=True)
class Owner:
    player_id: int | None = None  # in a chat
    login: str = ""  # at the command line
    page_size: int = 6  # with the buttons under it, a WhatsApp list's worth


@dataclass(frozen=True, slots=True)
class Request:
    uow: UnitOfWork
    owner: Owner
    args: str

    def word(self, at: int) -> str:
        return "".join(self.args.lower().split()[at : at + 1])

    def number(self, at: int) -> int | None:
        return options.number(self.word(at).lstrip("#").rstrip(":,."))

    @property
    def confirmed(self) -> bool:
        return self.word(1) == "yes"

    def listing(self, at: int = 0) -> Listing:
        return Listing(max(1, self.number(at) or 1), self.owner.page_size)

    def person(self) -> bans.Person:
        if (handle := self.number(0)) and (found := bans.person(self.uow.db, handle)):
            return found
        raise Decline(screens.NO_SUCH_PLAYER)

    def report(self) -> reports.Heading:
        if (number := self.number(0)) and (found := reports.heading(self.uow.db, number)):
            return found
        raise Decline(screens.NO_SUCH_REPORT)

    def table(self) -> Table:
        """Return the table that is named, unlocked and only to look at. A tournament stands in for its tables."""
        code = self.word(0).upper()
        if is_code(code) and (found := self.look_at(tables.by_code(self.uow.db, code))):
            return self.look_at(found.parent) or found
        raise Decline(screens.NO_SUCH_TABLE)

    def look_at(self, table_id: int | None) -> Table | None:
        return next(iter(self.uow.peek([table_id])), None) if table_id else None

    def log(self, action: Action, subject: str = "") -> None:
        owner = self.owner
        owner_log.add(self.uow.db, self.uow.now, owner.player_id, owner.login, action, subject)
