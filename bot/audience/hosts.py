"""Who may open tables, and keeping the buttons that do so from everyone else."""

from bot.messages import Message
from bot.table.transaction import UnitOfWork
from bot.ui import buttons
from storage import chats, guests, players


def may_host(uow: UnitOfWork, player_id: int | None) -> bool:
    """Say whether WHO_MAY_HOST lets a player host. None is a visitor who isn't stored."""
    hosts = uow.config.hosts
    if not hosts or player_id is None:
        return not hosts
    return not hosts.isdisjoint(players.user_ids(uow.db, player_id)) or guests.is_owner(uow.db, player_id)


def as_offered_in(uow: UnitOfWork, chat_id: int, message: Message) -> Message:
    """Return a message as this chat is to get it. A group keeps every button, since someone there may host."""
    if not message.buttons or may_host(uow, chat_id) or chats.get(uow.db, chat_id).is_group:
        return message
    return buttons.without_hosting(message)
