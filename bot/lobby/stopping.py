"""The owner's switch that stops new games, as before an upgrade."""

from sqlalchemy import Connection

from bot.lobby.screens import joining
from bot.table.transaction import UnitOfWork
from bot.ui.drafts import Decline
from storage import memos

_STOPPED = "new games stopped"


def check_new_game(uow: UnitOfWork) -> None:
    """Decline if new games are stopped. Call it before a table opens, a match begins or a first bet is taken."""
    if is_stopped(uow.db):
        raise Decline(joining.NO_NEW_GAMES)


def is_stopped(db: Connection) -> bool:
    return memos.get(db, _STOPPED, 0) is not None


def set_stopped(db: Connection, stopped: bool) -> bool:
    """Stop or allow new games, and say whether that changed anything."""
    return memos.claim(db, _STOPPED, 0, None) if stopped else memos.take(db, _STOPPED, 0) is not None
