"""The language that a new reader starts in."""

from bot.commands.parsing import code_in, read_invite
from bot.messages import Said, Sender
from bot.support.i18n import closest_locale
from bot.table.model import Table
from bot.table.transaction import UnitOfWork
from storage import chats, crews, tables


def of_newcomer(uow: UnitOfWork, sender: Sender, said: Said | None) -> str:
    """Return the language of their app, or else of the invite or group that brought them, or else the operator's."""
    return closest_locale(sender.language) or (said and _of_way_in(uow, said)) or uow.config.locale


def of_table(uow: UnitOfWork, table: Table) -> str:
    """Return the language of its group, or else of its host, in which its invite was written."""
    reader = table.its_group or table.host or table.crew.id
    return chats.locale_of(uow.db, reader) if reader else uow.config.locale


def _of_way_in(uow: UnitOfWork, said: Said) -> str | None:
    if said.group:
        return next((each.locale for each in chats.topics(uow.db, said.channel, said.group.address)), None)
    code = code_in(said.text.upper())
    if invite := read_invite(code):
        crew = crews.by_invite(uow.db, invite[0])
        return chats.locale_of(uow.db, crew.id) if crew else None
    table_id = tables.by_code(uow.db, code) if code else None
    return of_table(uow, uow.peek([table_id])[0]) if table_id else None
