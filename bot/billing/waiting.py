"""A table that has run out of paid messages waits, and is treated as after a long pause: the wait may last hours."""

from collections.abc import Iterable

from bot.audience import prompts
from bot.billing import admission
from bot.table import activity, countdown, pauses
from bot.table.chips import day_of
from bot.table.events import Changed
from bot.table.model import Member, News, Table
from bot.table.notes import tell
from bot.table.transaction import UnitOfWork
from storage import memos
from storage.pruning import DAY

LOOK_AGAIN_SECONDS = 60.0  # messages can come free before midnight: a round ends, or the limit is raised


def midnight(now: float) -> float:
    return (day_of(now) + 1) * DAY


def next_look(now: float) -> float:
    return min(now + LOOK_AGAIN_SECONDS, midnight(now))


def to_deal(uow: UnitOfWork, table: Table, players: Iterable[Member]) -> bool:
    """Put off an automatic deal if it can't be paid for, and say whether it was put off."""
    if admission.why_not_deal(uow, table, players, under_way=True) is None:
        return False
    countdown.start(table, uow.now, next_look(uow.now) - uow.now)
    _wait(uow, table)
    return True


def to_prompt(uow: UnitOfWork, table: Table, chat_id: int) -> None:
    """Stop the clock of a player whose message couldn't be paid for. They may have needed it, prompt or not."""
    for clock in table.clocks.values():
        if clock.chat == chat_id and not table.paused and not table.member(chat_id).is_on_page(uow.now):
            if clock.is_started:
                prompts.prompt_again(uow, table, clock, afresh=True)
            clock.mark_overdue()
            _wait(uow, table)


def _wait(uow: UnitOfWork, table: Table) -> None:
    activity.touch(table, uow.now)  # or it would close for being idle
    pauses.wait_for_everyone(table)
    if memos.claim(uow.db, f"table {table.id} waits", uow.now, midnight(uow.now)):
        tell(uow, table, News.OUT_OF_MESSAGES, None)
        uow.emit(Changed(table))
