"""The time at which a table's game next acts by itself: a deal, or the computer's move. A pause stops it."""

from bot.table.model import Table


def start(table: Table, now: float, seconds: float) -> None:
    table.next_at = (table.pauses.since or now) + seconds


def cancel(table: Table) -> None:
    table.next_at = None


def put_off(table: Table, seconds: float) -> None:
    if table.next_at is not None:
        table.next_at += seconds
