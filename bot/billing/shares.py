"""The shares of a day's paid messages that one person, and all solo play together, may take."""

import math
from typing import NamedTuple

from bot.table.model import Table

SOLO = "solo"  # the account of all games that are played without friends
MOST_FOR_ONE = 500  # however high the daily limit is, and with none


class Share(NamedTuple):
    """No game begins that would take the account past `size`. A game that has begun may take it to `ceiling`."""

    account: str
    size: float
    ceiling: float


def of_person(limit: int | None, person_id: int) -> Share:
    """Return a person's share. It goes by their person id, so /forgetme doesn't renew it."""
    return _share(f"chat {person_id}", limit, percent=15, least=100, most=MOST_FOR_ONE)


def of_person_solo(limit: int | None, person_id: int) -> Share:
    """Return the part of a person's share that may go on solo play, which leaves some for others' and for friends."""
    return _share(f"{SOLO} {person_id}", limit, percent=10, least=50, most=MOST_FOR_ONE)


def of_all_solo(limit: int | None) -> Share:
    return _share(SOLO, limit, percent=20, least=50, most=math.inf)


def _share(account: str, limit: int | None, *, percent: int, least: int, most: float) -> Share:
    """Size a share. `least` keeps a small limit from leaving too little for a single game."""
    size = most if limit is None else min(most, max(least, limit * percent // 100))
    return Share(account, size, size + max(50, size / 4))


def deals_solo(table: Table) -> bool:
    """Say whether a game dealt here now would be solo play. Games among strangers count, as nobody invited them."""
    return table.among_strangers or (table.has_lone_human and not table.queue)


def is_solo(table: Table) -> bool:
    """Say whether the table's latest game is solo play. One that friends began stays theirs if they leave."""
    return table.among_strangers or (deals_solo(table) and table.is_against_the_computer)
