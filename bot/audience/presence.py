"""The hand-over between a player's page and their private chat. Whichever has them gets their turn."""

from bot.audience import board, prompts, readers, routes, showing
from bot.table import pauses
from bot.table.clock import ClockState, TurnClock
from bot.table.deadline import Deadline
from bot.table.model import Member, Table
from bot.table.transaction import UnitOfWork
from storage.outbox import Priority

# A page that vanishes without a word is believed for this long, though never about a turn.
LEASE_SECONDS = 90.0
_RENEW_WITHIN = 35.0


def renews_from(member: Member) -> float:
    """Return the time from which a report renews their page's lease."""
    return max(0, member.page.open_until - _RENEW_WITHIN)


def is_news(table: Table, member: Member, version: int, now: float) -> bool:
    """Say whether a report that this version was seen would change anything. Most need no transaction."""
    return now > renews_from(member) or _starts_clock(table, member, version, now) is not None


def seen(uow: UnitOfWork, table: Table, member: Member, version: int) -> None:
    arriving = not member.is_on_page(uow.now)
    member.page.opened_at, member.page.open_until = uow.now, uow.now + LEASE_SECONDS
    readers.mark_read(table, member.id, table.counter)
    pauses.come_back(member)
    if clock := _starts_clock(table, member, version, uow.now):
        if clock.overdue:
            board.show(uow, table)
        clock.start(uow.now)
    if arriving and member.reach.in_private and routes.is_editable(uow.config, member):
        showing.show_anyway(uow, table, member.id, Priority.WATCH)  # so that their chat says that it isn't kept up


def move_to_chat(member: Member) -> None:
    member.page.open_until = 0


def carry_over(member: Member, seat: Member) -> None:
    member.page.open_until = seat.page.open_until


def leave(uow: UnitOfWork, table: Table, member: Member) -> None:
    """Hand a member back to their chat. Their clock runs on: hiding the page is no way to buy time."""
    clock = table.clocks.get(member.id)
    if not member.page.open_until and not (clock and clock.page_until):
        return
    was_slow = table.all_on_page(uow.now)
    move_to_chat(member)
    if not (clock and clock.page_until):
        showing.update_screen(uow, table, member)
    elif not member.is_guest:
        prompts.prompt_in_chat(uow, table, clock, fresh=True)
    elif clock.state is ClockState.ON_PAGE and clock.page_until <= uow.now:
        clock.start(uow.now)
    if was_slow:
        board.show(uow, table)


def deadline(uow: UnitOfWork, table: Table, clock: TurnClock) -> Deadline:
    """Send a prompt that the page hasn't shown to the chat. A guest has none, so their clock starts."""
    at = clock.page_until if clock.state is ClockState.ON_PAGE else None
    return Deadline(at, lambda: leave(uow, table, table.member(clock.member)))


def _starts_clock(table: Table, member: Member, version: int, now: float) -> TurnClock | None:
    clock = table.clocks.get(member.id)
    if clock is None or table.paused or version < clock.version:
        return None
    return clock if clock.started_at is None or clock.started_at > now else None  # it may be waiting for a receipt
