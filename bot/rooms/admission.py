"""Whether a new seat or a new game may be had just now. What is already being played may always finish."""

import math
from collections.abc import Iterable

from sqlalchemy import Connection

from bot.league.chips import day_of
from bot.model.table import Member, Phase, Table
from bot.rooms import bill
from bot.rooms.game import game_of
from bot.rooms.unit_of_work import Decline, UnitOfWork
from bot.screens import answers
from bot.screens import bill as screens
from bot.screens.drafts import Draft
from storage import memos, spending, tables

KEPT_TO_FINISH = 100  # of one person's day
_ACTIVE_SECONDS = 600  # a round that nobody has touched for longer holds no messages back
_STOPPED = "new games stopped"


def check_new_game(uow: UnitOfWork) -> None:
    """Before a table is opened, a match or tournament is begun, or a Classic round's first bet is taken."""
    if is_stopped(uow.db):
        raise Decline(answers.NO_NEW_GAMES)


def check_daily_limit(uow: UnitOfWork, table: Table, players: Iterable[Member]) -> None:
    if answer := why_not_deal(uow, table, players):
        raise Decline(answer, aloud=True)


def why_not_deal(uow: UnitOfWork, table: Table, players: Iterable[Member]) -> Draft | None:
    """None if what these players' game is likely to cost fits in what is left of the day's messages."""
    if not (paid := paid_for(uow, players)):
        return None
    spent = spending.of(uow.db, day_of(uow.calendar), [bill.account_of(member.lineage) for member in paid])
    for member in paid:
        if spent[bill.account_of(member.lineage)] > bill.MOST_FOR_ONE - KEPT_TO_FINISH:
            return screens.had_enough(member.name)
    return None if _likely_cost(uow, table, paid) <= room(uow, apart_from=paid) else answers.OVER_DAILY_LIMIT


def _likely_cost(uow: UnitOfWork, table: Table, paid: list[Member]) -> int:
    return len(paid) * _messages_a_seat(table, quiet=uow.config.quiet)


def _messages_a_seat(table: Table, *, quiet: bool) -> int:
    game = game_of(table)
    return game.messages_a_seat(table) + (0 if quiet else game.bulletins_a_seat(table))


def can_spare(uow: UnitOfWork, table_id: int | None, messages: int) -> bool:
    """For a bulletin, which must not take what the games in play need to finish, or its own table to deal."""
    if uow.config.daily_limit is None:
        return True
    for table in uow.peek([table_id] if table_id else []):
        if table.phase is not Phase.PLAYING:
            return messages + _likely_cost(uow, table, paid_for(uow, table.humans)) <= room(uow)
    return messages <= room(uow, quiet=True)


def paid_for(uow: UnitOfWork, members: Iterable[Member]) -> list[Member]:
    return [member for member in members if member.reachable and uow.config.traits_of(member.channel).paid]


def room(uow: UnitOfWork, apart_from: Iterable[Member] = (), *, quiet: bool = False) -> float:
    """The day's messages that are neither spent, nor kept for people without a seat, nor likely to be needed."""
    if (limit := uow.config.daily_limit) is None:
        return math.inf
    kept = max(0, bill.unseated_share(limit) - bill.spent(uow, bill.UNSEATED))
    needs = _needs_of_games_in_play(uow, quiet=quiet or uow.config.quiet)
    for member in apart_from:
        needs.pop(member.id, None)
    return bill.ceiling_in(uow) - bill.spent(uow) - kept - sum(needs.values())


def _needs_of_games_in_play(uow: UnitOfWork, *, quiet: bool) -> dict[int, int]:
    """By player. However long a round has run, it is about as likely to run as long again."""
    needs: dict[int, int] = {}
    for table in uow.peek(tables.seating_from(uow.db, bill.paid_channels(uow.config.traits))):
        if table.phase is Phase.PLAYING and uow.now - table.touched_at < _ACTIVE_SECONDS:
            for member in paid_for(uow, table.humans):
                if member.id in table.dealt_in and not member.sitting_out:
                    needs[member.id] = max(needs.get(member.id, 0), _messages_a_seat(table, quiet=quiet))
    return needs


def is_stopped(db: Connection) -> bool:
    return memos.get(db, _STOPPED, 0) is not None


def set_stopped(db: Connection, stopped: bool) -> bool:
    """Whether that changed anything."""
    return memos.claim(db, _STOPPED, 0, None) if stopped else memos.take(db, _STOPPED, 0) is not None
