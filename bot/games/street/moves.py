"""Making moves at a table, and deciding who has to hear of them."""

from collections.abc import Sequence

from bot.audience import bulletins, prompts
from bot.games.street import match
from bot.games.street.screens.narration import BIG_FIRE
from bot.games.street.state import StreetTable, state_of
from bot.table import pauses, seating
from bot.table.model import Member
from bot.table.transaction import UnitOfWork
from engine import street
from engine.street import Action, Event, Move, State
from engine.street import events as e
from storage.outbox import Priority


def make(uow: UnitOfWork, table: StreetTable, moves: Sequence[Move]) -> None:
    """The moves are one seat's, and the engine takes them all."""
    state = before = state_of(table)
    events: list[Event] = []
    for move in moves:
        state, happened = street.apply(state, move)
        table.dealt.record["moves"].append(str(move))
        events += happened
    table.dealt.state = street.to_json(state)
    uow.after.moves += 1
    for event in events:
        if isinstance(event, e.Forfeited) and event.why is e.Exit.MISSES:
            seating.sit_out(uow, table, table.at_seat(event.seat))
    mover = table.at_seat(moves[0].seat)
    pauses.played_on(table, mover, uow.now)
    mover.silent_since = uow.now
    if state.over:
        match.finish(uow, table, state)
    elif state.turns != before.turns:
        match.pace_computer(uow, table, state)
        _tell_of_turn(uow, table, state, events)
        _queue_bulletins(uow, table, state, events, mover)
        if mover.is_human and uow.config.traits_of(mover.channel).live and not mover.gone:
            uow.show(table, mover.id, Priority.HAND)
    elif moves[-1].action in (Action.LAST, Action.LEAVE):
        uow.show_board(table)
        uow.update_screen(table, mover)
        uow.update_screen(table, table.at_seat(state.turn))
        _update_followers(uow, table)
        _queue_bulletins(uow, table, state, events, mover)
    elif clock := table.clocks.get(mover.id):
        prompts.prompt_again(uow, table, clock, as_edit=True)


def _tell_of_turn(uow: UnitOfWork, table: StreetTable, state: State, events: Sequence[Event]) -> None:
    for event in events:
        if isinstance(event, e.Drew | e.TimedOut | e.Forfeited):
            member = table.at_seat(event.seat)
            unexpected = not isinstance(event, e.Drew) or event.cause is e.Cause.BROUGHT_BACK
            if member.is_human and not member.gone and not match.rides_in_next_turn(uow, table, member):
                uow.show(table, member.id, Priority.HAND, fresh=unexpected)
    # Where the board can't be edited, even a quiet bot posts it when someone goes out or is dragged back.
    dragged = any(isinstance(event, e.Drew) and event.cause is e.Cause.BROUGHT_BACK for event in events)
    big = dragged or any(isinstance(event, e.Waiting | e.Safe) for event in events)
    uow.show_board(table, fresh=big and not uow.config.traits_of(table.channel).live)
    for event in events:
        if isinstance(event, e.Safe):
            uow.update_screen(table, table.at_seat(event.seat))
    _update_followers(uow, table)


def next_up(table: StreetTable, state: State) -> Member | None:
    """The computer takes no time, so its seats don't count."""
    after = map(table.at_seat, street.view(state, None).seats_after(state.turn))
    return next((each for each in after if each.is_human), None) if table.at_seat(state.turn).is_human else None


def _queue_bulletins(uow: UnitOfWork, table: StreetTable, state: State, events: Sequence[Event], mover: Member) -> None:
    if not bulletins.are_sent_at(uow, table):
        return
    bulletins.note_change(table)
    if (member := next_up(table, state)) and member is not mover:  # who has missed nothing
        bulletins.after_silence(uow, table, [member], if_next=True)
    if state.turns - table.board_turn >= len(table.dealt.seats) or any(map(_is_big, events)):
        table.board_turn = state.turns
        bulletins.to_group(uow, table)


def _is_big(event: Event) -> bool:
    if isinstance(event, e.Drew):
        return event.cause is e.Cause.BROUGHT_BACK or event.fire >= BIG_FIRE
    return isinstance(event, e.Called | e.Waiting | e.Safe | e.Forfeited)


def _update_followers(uow: UnitOfWork, table: StreetTable) -> None:
    for member in table.humans:
        if table.is_followed_by(member, uow.config.traits_of(member.channel)):
            uow.update_screen(table, member)
