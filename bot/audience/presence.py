"""The hand-over between a player's page and their private chat. Whichever has them gets their turn."""

from bot.audience import prompts
from bot.table.model import Member, Table, TurnClock
from bot.table.transaction import UnitOfWork
from storage.outbox import Priority

# A page that vanishes without a word is believed for this long, though never about a turn.
LEASE_SECONDS = 90.0
_RENEW_WITHIN = 35.0


def is_news(table: Table, member: Member, version: int, now: float) -> bool:
    """Whether a report that this version was seen would change anything. Most don't, and need no transaction."""
    return member.page_until - now < _RENEW_WITHIN or _starts_clock(table, member, version, now) is not None


def seen(uow: UnitOfWork, table: Table, member: Member, version: int) -> None:
    arriving = not member.is_on_page(uow.now)
    member.page_at, member.page_until = uow.now, uow.now + LEASE_SECONDS
    member.heard, member.away_until = table.counter, 0
    if clock := _starts_clock(table, member, version, uow.now):
        clock.started_at = None  # it may have been waiting for a receipt
        prompts.start(uow, table, [clock.ask])
    if arriving and member.reachable and uow.config.traits_of(member.channel).live:
        uow.show_anyway(table, member.id, Priority.WATCH)  # so that their chat says that it isn't kept up


def leave(uow: UnitOfWork, table: Table, member: Member) -> None:
    """Their clock, if it is running, runs on: hiding the page is no way to buy time."""
    clock = table.clocks.get(member.id)
    if not member.page_until and not (clock and clock.page_until):
        return
    was_slow, member.page_until = table.all_on_page(uow.now), 0
    if clock and clock.page_until:
        prompts.prompt_in_chat(uow, table, clock, fresh=True)
    else:
        uow.update_screen(table, member)
    if was_slow:
        uow.show_board(table)


def falls_back_at(clock: TurnClock) -> float | None:
    return clock.page_until if clock.page_until and clock.started_at is None else None


def _starts_clock(table: Table, member: Member, version: int, now: float) -> TurnClock | None:
    clock = table.clocks.get(member.id)
    if clock is None or table.paused or version < clock.version:
        return None
    return clock if clock.started_at is None or clock.started_at > now else None
