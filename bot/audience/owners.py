"""Who the bot's owners are, and writing to them."""

from sqlalchemy import Connection

from bot.audience import notices
from bot.table.config import Config
from bot.table.transaction import UnitOfWork
from bot.ui.drafts import Draft
from storage import guests, memos, players
from storage.outbox import Priority
from storage.pruning import DAY

KEY_DAYS = 30


def reachable(uow: UnitOfWork) -> list[tuple[int, str]]:
    """List the player id and channel of each owner who can be written to now."""
    config = uow.config
    in_chats = players.reachable(uow.db, list(config.traits), list(config.owners), uow.now) if config.owners else []
    return [*in_chats, *((each, players.GUESTS) for each in guests.owners(uow.db))]


def tell_owners(uow: UnitOfWork, draft: Draft, once: str = "", key: str = "") -> None:
    """Send each owner a notice, which waits for up to a day so that it outlasts an outage.

    With a key in `once`, each owner gets it at most once in `KEY_DAYS`, whichever copy asks.
    """
    for owner, channel in reachable(uow):
        if not once or memos.claim(uow.db, f"told {owner}: {once}", uow.now, uow.now + KEY_DAYS * DAY):
            notices.notify(uow, owner, channel, draft, Priority.RESULT, key)


def is_owner(db: Connection, config: Config, player_id: int) -> bool:
    return not config.owners.isdisjoint(players.user_ids(db, player_id)) or guests.is_owner(db, player_id)
