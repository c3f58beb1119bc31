"""When a table and its people were last heard from, and so when it closes for being idle."""

from bot.table.model import Member, Phase, Table, Timer

HOUR = 3600.0
LOBBY_SECONDS = HOUR
LISTED_WHEN_FINISHED = 300.0  # in an overview, where it may be keeping another table from the board
_IDLE = dict.fromkeys(Timer, HOUR) | {Timer.OFF: 24 * HOUR, Timer.DAILY: 72 * HOUR}


def touch(table: Table, now: float) -> None:
    table.touched_at = now


def see(member: Member, now: float) -> None:
    member.seen_at = now


def see_host(table: Table, now: float) -> None:
    table.host_seen_at = now


def closes_at(table: Table) -> float:
    if table.phase is Phase.LOBBY:
        return table.opened_at + LOBBY_SECONDS
    if table.phase is Phase.FINISHED:
        return table.touched_at + (LISTED_WHEN_FINISHED if table.board.home else HOUR)
    someone_is_away = any(each.absence.away_until and not each.sitting_out for each in table.humans)
    if table.paused or (table.phase is Phase.PLAYING and (someone_is_away or len(table.humans) == 1)):
        return table.touched_at + max(_IDLE[table.setup.timer], _IDLE[Timer.OFF])
    return table.touched_at + _IDLE[table.setup.timer]


def keep_open(table: Table, until: float) -> None:
    table.touched_at += until - closes_at(table)
