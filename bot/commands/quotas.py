"""Limits that hold across restarts and copies."""

import json

from bot.table.transaction import UnitOfWork
from storage import memos


def take(uow: UnitOfWork, key: str, most: int, seconds: float) -> float:
    """Use one of `most` in any `seconds`. Return 0, or if none is left, how long it is until one will be."""
    key = f"quota {key}"
    times = [each for each in json.loads(memos.lock(uow.db, key, uow.now) or "[]") if each > uow.now - seconds]
    if len(times) >= most:
        return float(times[0] + seconds - uow.now)
    memos.put(uow.db, key, json.dumps([*times, uow.now]).encode(), uow.now + seconds)
    return 0
