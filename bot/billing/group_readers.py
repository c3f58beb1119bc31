"""Who is in a group on a paid channel. Its messages are billed for each of them, whether or not they have a seat."""

import json

from bot.table.transaction import UnitOfWork
from storage import memos
from storage.pruning import DAY

_KEPT_SECONDS = 365 * DAY


def count(uow: UnitOfWork, chat_id: int) -> int:
    seated = {each.person_id for table in uow.tables_at(chat_id) for each in table.humans if each.reach.in_group}
    return max(1, len(seated | _known(uow, chat_id)))


def add(uow: UnitOfWork, chat_id: int, person_id: int) -> None:
    if person_id not in _known(uow, chat_id):
        _change(uow, chat_id, person_id, present=True)


def remove(uow: UnitOfWork, chat_id: int, person_id: int) -> None:
    if person_id in _known(uow, chat_id):
        _change(uow, chat_id, person_id, present=False)


def _change(uow: UnitOfWork, chat_id: int, person_id: int, *, present: bool) -> None:
    known = set(json.loads(memos.lock(uow.db, _key(chat_id), uow.now) or "[]"))
    person_ids = known | {person_id} if present else known - {person_id}
    memos.put(uow.db, _key(chat_id), json.dumps(sorted(person_ids)).encode(), uow.now + _KEPT_SECONDS)


def _known(uow: UnitOfWork, chat_id: int) -> set[int]:
    return set(json.loads(memos.get(uow.db, _key(chat_id), uow.now) or "[]"))


def _key(chat_id: int) -> str:
    return f"readers of {chat_id}"
