"""The turn clock. It runs only from the moment that the platform has taken the prompt, or the page has shown it."""

from collections.abc import Collection
from dataclasses import replace

from bot.audience import group_turns
from bot.table.game import game_of
from bot.table.model import Phase, Table, TurnClock
from bot.table.transaction import UnitOfWork
from storage.outbox import Priority

LEAST_LEFT = 10.0
RECEIPT_WAIT = 15.0
PAGE_WAIT = 4.0
_OUTAGE_RECHECK = 10.0
_OUTAGE_PROMPTS_AFTER = (120.0, 600.0, 3600.0)  # each since the one before


def follow(uow: UnitOfWork, table: Table) -> None:
    """Give each awaited player a clock and a prompt, and nobody else."""
    game = game_of(table)
    awaited = game.awaited(table) if table.phase is Phase.PLAYING else {}
    before, table.clocks = table.clocks, {}
    seconds = uow.config.turn_length(table) if awaited else None
    for member_id, turn in awaited.items():
        member, clock = table.member(member_id), before.get(member_id)
        running = clock if clock and clock.turn == turn else None
        chat = group_turns.group_for(table, member, running) or game.screen_chat(table, member, uow.config)
        if clock is None or (clock.turn, clock.chat) != (turn, chat):
            fresh = game.secret_hands or (clock is None and chat == member_id)
            clock = TurnClock(turn, chat, table.next_number(), uow.now, seconds, member=member_id)
            if running and table.group_hands:
                clock.seconds = group_turns.move_to_private(uow, table, running)
            _prompt(uow, table, clock, fresh=fresh)
        elif table.has_lone_human:
            clock.seconds = None
        _wait_for_return(uow, table, clock, member.away_until)
        table.clocks[member_id] = clock


def _wait_for_return(uow: UnitOfWork, table: Table, clock: TurnClock, away_until: float) -> None:
    if away_until > uow.now:
        clock.seconds, clock.held_until = None, away_until
    elif clock.held_until:
        clock.held_until = 0
        prompt_again(uow, table, clock, afresh=True)
        uow.show_board(table)


def hold(uow: UnitOfWork, table: Table, clock: TurnClock) -> None:
    """Stop the clock, keeping the time left, until the next prompt is taken."""
    if clock.seconds is not None:
        left = clock.seconds if clock.deadline is None else min(clock.seconds, clock.deadline - uow.now)
        clock.seconds = max(left, min(LEAST_LEFT, uow.config.turn_length(table) or LEAST_LEFT))
    clock.ask, clock.asked_at = table.next_number(), uow.now
    clock.started_at, clock.message_id, clock.overdue, clock.undeliverable = None, "", False, None


def prompt_again(
    uow: UnitOfWork, table: Table, clock: TurnClock, *, afresh: bool = False, as_edit: bool = False
) -> None:
    wait = clock.undeliverable
    hold(uow, table, clock)
    if afresh and wait:  # or each restart would buy a prompt that always fails a new round of tries
        clock.undeliverable, clock.overdue = replace(wait, until=max(wait.until, uow.now + RECEIPT_WAIT)), True
    if afresh:
        clock.seconds = uow.config.turn_length(table)
    _prompt(uow, table, clock, fresh=not as_edit)


def _prompt(uow: UnitOfWork, table: Table, clock: TurnClock, *, fresh: bool) -> None:
    clock.version = uow.next_version(table)
    if table.member(clock.member or clock.chat).is_on_page(uow.now):
        clock.page_until = uow.now + PAGE_WAIT
    else:
        prompt_in_chat(uow, table, clock, fresh=fresh or bool(clock.page_until))


def prompt_in_chat(uow: UnitOfWork, table: Table, clock: TurnClock, *, fresh: bool) -> None:
    clock.page_until, member = 0, table.member(clock.member)
    uow.show(table, clock.chat, Priority.PROMPT, fresh=fresh)
    if member.group_hand:
        uow.show_in_group(table, member, Priority.HAND_ON_TURN, fresh=fresh)
        uow.update_screen(table, member)


def fall_back(uow: UnitOfWork, table: Table, clock: TurnClock) -> None:
    """Ask again by a sure way for a turn that was called in the group."""
    if table.member(clock.member).reachable:
        table.dealt.sent_to_private.add(clock.member)  # `follow` moves it
        return
    table.dealt.sent_to_start.add(clock.member)
    seconds = group_turns.seconds_left(uow, table, clock, extra=group_turns.LONGEST_WAIT)
    prompt_again(uow, table, clock)
    clock.seconds = seconds


def wait_out_outage(uow: UnitOfWork, table: Table, clock: TurnClock) -> None:
    """Where prompts cost money, a turn that ran out waits. A few go anyway: a receipt shows the outage is over."""
    waited = uow.now - (clock.started_at or uow.now)
    if any(waited >= after for after in _OUTAGE_PROMPTS_AFTER[clock.outage_prompts :]):
        clock.outage_prompts += 1
        prompt_again(uow, table, clock, afresh=True)
    else:
        clock.seconds = waited + _OUTAGE_RECHECK


def asks_in(table: Table, chat_id: int) -> frozenset[int]:
    """The prompts that this chat's screen carries."""
    waiting = (clock for clock in table.clocks.values() if clock.chat == chat_id and clock.started_at is None)
    if chat_id == table.group and table.group_hands:  # the board doesn't call someone who is on the page
        waiting = (clock for clock in waiting if not clock.page_until)
    return frozenset() if table.paused else frozenset(clock.ask for clock in waiting)


def start(
    uow: UnitOfWork,
    table: Table,
    asks: Collection[int],
    message_id: str = "",
    taken_at: float | None = None,
    wait: float = 0,
) -> None:
    for clock in table.clocks.values():
        if clock.ask in asks and clock.started_at is None:
            if clock.overdue:
                uow.show_board(table)
            clock.started_at, clock.message_id = uow.now + wait, message_id
            if not wait:  # otherwise, until the receipt, it may only fail again
                clock.overdue, clock.undeliverable = False, None
            if clock.prompted_at is None:
                clock.prompted_at = taken_at or 0


def delivered(uow: UnitOfWork, table: Table, message_id: str) -> None:
    for clock in table.clocks.values():
        if clock.message_id == message_id and clock.started_at is not None:
            clock.started_at, clock.overdue, clock.undeliverable = min(clock.started_at, uow.now), False, None


def undelivered(uow: UnitOfWork, table: Table, message_id: str) -> bool:
    """Whether it was a prompt that is still needed. How long it has been owed still counts towards being stuck."""
    waiting = [clock for clock in table.clocks.values() if clock.message_id == message_id]
    for clock in waiting:
        clock.started_at, clock.message_id, clock.seconds = None, "", uow.config.turn_length(table)
    return bool(waiting)
