"""Notices for a guest, who has no chat. They wait for the guest's next request."""

from pydantic import TypeAdapter

from bot.messages import Message
from bot.table.transaction import UnitOfWork
from storage import memos

_MESSAGES = TypeAdapter(list[Message])
_MOST, _KEPT_SECONDS = 3, 3600


def keep(uow: UnitOfWork, player_id: int, message: Message) -> None:
    waiting = [*take(uow, player_id), message][-_MOST:]
    memos.put(uow.db, _key(player_id), _MESSAGES.dump_json(waiting), uow.now + _KEPT_SECONDS)


def any_for(uow: UnitOfWork, player_id: int) -> bool:
    return memos.get(uow.db, _key(player_id), uow.now) is not None


def take(uow: UnitOfWork, player_id: int) -> list[Message]:
    return _MESSAGES.validate_json(memos.take(uow.db, _key(player_id), uow.now) or b"[]")


def _key(player_id: int) -> str:
    return f"notices for {player_id}"
