"""What a table does by itself when its time comes."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.audience import group_turns, out_of_reach, presence
from bot.audience import prompts as turn_clock
from bot.audience.news import tell
from bot.lobby.screens.lobby import LOBBY_SECONDS
from bot.table import pauses, seating
from bot.table.game import game_of
from bot.table.model import Closing, News, Phase, Table, Timer, TurnClock
from bot.table.transaction import UnitOfWork
from storage import dispatches, heartbeats

OVERDUE_SECONDS = 120.0
HOUR = 3600.0
LISTED_WHEN_FINISHED = 300.0  # in an overview, where it may be keeping another table from the board
_IDLE = dict.fromkeys(Timer, HOUR) | {Timer.OFF: 24 * HOUR, Timer.DAILY: 72 * HOUR}
_GRACE_AFTER_OUTAGE = 900.0


class Prompt(NamedTuple):
    channel: str
    message_id: str


@dataclass(slots=True)
class Checks:
    """What has to be asked of the platforms, outside the transaction, before a timeout can count."""

    channels: set[str] = field(default_factory=set)  # whether each is healthy
    prompts: set[Prompt] = field(default_factory=set)  # what became of each


def due_at(uow: UnitOfWork, table: Table) -> float | None:
    if table.phase is Phase.CLOSED:
        return None
    times: list[float | None] = [_closes_at(table), pauses.long_at(table), out_of_reach.warn_at(uow, table)]
    if not table.paused:
        times.append(table.next_at)
        for clock in table.clocks.values():
            times += [
                clock.deadline,
                clock.held_until or None,
                presence.falls_back_at(clock),
                group_turns.falls_back_at(table, clock, uow.now),
                _overdue_at(table, clock),
                out_of_reach.due_at(table, clock),
            ]
    return min(time for time in times if time is not None)


def wake(uow: UnitOfWork, table_id: int, looked_up: Collection[Prompt] = ()) -> Checks:
    """Does all that is due, but for the timeouts that wait on the checks that it returns."""
    checks = Checks()
    table = uow.table(table_id)
    if table is None or table.phase is Phase.CLOSED:
        return checks
    if _closes_at(table) <= uow.now and _close_idle(uow, table):
        return checks
    if _has_come(uow, out_of_reach.warn_at(uow, table)):
        out_of_reach.warn(uow, table)
    if table.paused:
        if _has_come(uow, pauses.long_at(table)):
            pauses.announce_long(uow, table)
        return checks
    for member_id, clock in list(table.clocks.items()):
        if _has_come(uow, presence.falls_back_at(clock)):
            presence.leave(uow, table, table.member(member_id))
        elif _has_come(uow, group_turns.falls_back_at(table, clock, uow.now)):
            turn_clock.fall_back(uow, table, clock)
        elif clock.deadline is not None and clock.deadline <= uow.now:
            _expire(uow, table, clock, member_id, looked_up, checks)
        elif _has_come(uow, out_of_reach.due_at(table, clock)):
            out_of_reach.wake(uow, table, table.member(member_id), clock)
        elif _has_come(uow, _overdue_at(table, clock)):
            clock.overdue = True
            tell(uow, table, News.STUCK if clock.started_at is None else News.SLOW, member_id)
            uow.show_board(table)
    if table.next_at is not None and table.next_at <= uow.now:
        table.next_at = None
        game_of(table).advance(uow, table)
    return checks


def _has_come(uow: UnitOfWork, time: float | None) -> bool:
    return time is not None and time <= uow.now


def _expire(
    uow: UnitOfWork, table: Table, clock: TurnClock, member_id: int, looked_up: Collection[Prompt], checks: Checks
) -> None:
    member, game, deadline = table.member(member_id), game_of(table), clock.deadline or 0
    prompt = Prompt(member.channel, clock.message_id)
    if table.phase is not Phase.PLAYING or game.awaited(table).get(member_id) != clock.turn:
        return
    beat_at, healthy_since = heartbeats.health(uow.db, member.channel)
    if beat_at < deadline and member.channel in uow.config.traits:
        checks.channels.add(member.channel)
    elif beat_at >= deadline and healthy_since is None and uow.config.traits_of(member.channel).paid:
        turn_clock.wait_out_outage(uow, table, clock)
    elif beat_at < deadline or healthy_since is None or healthy_since > (clock.started_at or 0):
        turn_clock.prompt_again(uow, table, clock, afresh=True)
    elif prompt not in looked_up and _lacks_receipt(uow, prompt):
        checks.prompts.add(prompt)
    else:
        member.timed_out_at = uow.now
        game.time_out(uow, table, member)


def _lacks_receipt(uow: UnitOfWork, prompt: Prompt) -> bool:
    is_owed = bool(prompt.message_id) and uow.config.traits_of(prompt.channel).receipts
    return is_owed and not dispatches.outcomes(uow.db, prompt.channel, [prompt.message_id])


def _overdue_at(table: Table, clock: TurnClock) -> float | None:
    if clock.overdue or clock.held_until or table.has_lone_human:
        return None
    if clock.started_at is None:
        return clock.asked_at + OVERDUE_SECONDS
    return clock.started_at + OVERDUE_SECONDS if clock.seconds is None else None


def _closes_at(table: Table) -> float:
    if table.phase is Phase.LOBBY:
        return table.opened_at + LOBBY_SECONDS
    if table.phase is Phase.FINISHED:
        return table.touched_at + (LISTED_WHEN_FINISHED if table.home else HOUR)
    unhurried = table.paused or table.awaits_return or (table.phase is Phase.PLAYING and len(table.humans) == 1)
    return table.touched_at + max(_IDLE[table.setup.timer], _IDLE[Timer.OFF] * unhurried)


def _close_idle(uow: UnitOfWork, table: Table) -> bool:
    if table.phase in (Phase.PLAYING, Phase.BETWEEN) and table.channel in uow.config.traits:
        # Nobody could touch it while the bot was away.
        healthy_since = heartbeats.health(uow.db, table.channel).healthy_since
        if healthy_since is None or uow.now - healthy_since < _GRACE_AFTER_OUTAGE:
            table.touched_at += uow.now + _GRACE_AFTER_OUTAGE - _closes_at(table)
            return False
    pauses.forfeit_pauser(uow, table)
    seating.close(uow, table, Closing.EXPIRED if table.phase is Phase.LOBBY else Closing.IDLE)
    return True
