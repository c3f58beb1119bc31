"""Dealing a round of Classic, making its moves, and paying it out."""

from bot.audience.news import post_result
from bot.billing import admission
from bot.games.classic.screens import answers
from bot.games.classic.screens.board import settled
from bot.games.classic.state import Slip, set_slip, slip_of, state_of
from bot.table import chips, pauses, seating
from bot.table.game import game_of
from bot.table.model import Member, Phase, Round, Table
from bot.table.transaction import UnitOfWork
from bot.ui.parts import Viewer
from engine import classic
from engine.cards import new_seed
from engine.classic import Action, Event, Move, State
from storage.outbox import Priority

DEALS_MISSED_TO_LEAVE = 3
_COST_CHIPS = (Action.DOUBLE, Action.SPLIT)


def decisions(table: Table) -> list[int]:
    """How many each seat has made."""
    seats = [int(move.split()[0]) for move in table.dealt.record["moves"]]
    return [seats.count(seat) for seat in range(len(table.dealt.seats))]


def deal_if_all_ready(uow: UnitOfWork, table: Table) -> bool:
    slips = [slip_of(member) for member in table.humans if not member.sitting_out]
    return (
        not (table.paused or table.close_pending)
        and bool(slips)
        and all(slip.ready for slip in slips)
        and deal(uow, table)
    )


def deal(uow: UnitOfWork, table: Table) -> bool:
    for member in sorted(table.humans, key=lambda each: each.id):
        slip_of(member).chips = chips.balance(uow.db, uow.calendar, member.id)
    players = [member for member in table.humans if 0 < sum(slip_of(member).boxes) <= slip_of(member).chips]
    if too_costly := admission.why_not_deal(uow, table, players):
        for member in admission.paid_for(uow, players):
            set_slip(member, Slip(last=slip_of(member).last, chips=slip_of(member).chips))
            uow.notify_member(member, too_costly)
            players.remove(member)
    if not players:
        return False
    bets = [[bet for bet in slip_of(member).boxes if bet] for member in players]
    record = classic.new_record(new_seed(uow.config.rng), [slip_of(member).chips for member in players], bets)
    state = classic.replay(record).state
    number = table.round.number + 1 if table.round else 1
    table.round = Round(number, [member.id for member in players], record, classic.to_json(state))
    table.phase, table.next_at = Phase.PLAYING, None
    pauses.dealt(table, uow.now)
    for member, boxes in zip(players, bets, strict=True):
        set_slip(member, Slip(last=boxes, chips=slip_of(member).chips))
        chips.stake(uow.db, uow.now, table.pot_key, member.id, sum(boxes))
    _free_idle_seats(uow, table, players)
    _show_all(uow, table)
    if state.over:
        _settle(uow, table, state)
    return True


def make(uow: UnitOfWork, table: Table, move: Move | None) -> list[Event]:
    """Also stands for anyone who has left, whenever they would have a choice."""
    dealt, state = table.dealt, state_of(table)
    staked = classic.view(state).staked
    events: list[Event] = []
    while move or (move := _absent_move(table, state)):
        state, happened = classic.apply(state, move)
        dealt.record["moves"].append(str(move))
        events += happened
        move = None
    dealt.state = classic.to_json(state)
    uow.after.moves += 1
    for member_id, before, after in zip(dealt.seats, staked, classic.view(state).staked, strict=True):
        if after > before:
            chips.stake(uow.db, uow.now, table.pot_key, member_id, after - before)
    if state.over:
        _settle(uow, table, state)
    else:
        uow.refresh(table)
    return events


def play_by_the_book(uow: UnitOfWork, table: Table, seat: int) -> None:
    """But with no double or split, since chips leave only on their owner's yes."""
    while table.phase is Phase.PLAYING and classic.actions(state := state_of(table), seat):
        view = classic.view(state)
        free = tuple(tuple(each for each in offered if each not in _COST_CHIPS) for offered in view.actions)
        make(uow, table, Move(seat, classic.hint(view._replace(actions=free), seat)))


def _absent_move(table: Table, state: State) -> Move | None:
    dealt = table.dealt
    absent = (seat for seat, each in enumerate(dealt.seats) if slip_of(table.member(each)).left_round == dealt.number)
    return next((Move(seat, Action.TIMEOUT) for seat in absent if classic.actions(state, seat)), None)


def _settle(uow: UnitOfWork, table: Table, state: State) -> None:
    dealt, view = table.dealt, classic.view(state)
    shares = {each: view.staked[seat] + view.net[seat] for seat, each in enumerate(dealt.seats)}
    chips.pay(uow.db, uow.now, table.pot_key, shares, "payout")
    seating.keep_round(uow, table)
    table.phase = Phase.BETWEEN
    for seat, member in enumerate(map(table.member, dealt.seats)):
        slip_of(member).chips = view.chips[seat] + view.net[seat]
        # The result is part of the table's screen, which they may not get to see.
        on_board = game_of(table).screen_chat(table, member, uow.config) != member.id
        if member.gone or table.is_kicked(member) or (table.close_pending and not on_board):
            uow.notify_member(
                member, settled(table, Viewer(uow.config, uow.now, member.channel, member), view), Priority.RESULT
            )
    if table.close_pending:
        post_result(uow, table, settled(table, Viewer(uow.config, uow.now, table.channel, None), view))
    else:
        _show_all(uow, table)


def _free_idle_seats(uow: UnitOfWork, table: Table, players: list[Member]) -> None:
    for member in (each for each in table.humans if each not in players):
        slip_of(member).deals_missed += 1
        if slip_of(member).deals_missed >= DEALS_MISSED_TO_LEAVE:
            if game_of(table).screen_chat(table, member, uow.config) == member.id:
                uow.notify_member(member, answers.seat_freed(table))
            seating.unseat(uow, table, member)


def _show_all(uow: UnitOfWork, table: Table) -> None:
    """A new message at the deal and at the result, for those with cards."""
    if table.group:
        uow.show(table, table.group, Priority.HAND, fresh=True)
    for member in table.humans:
        if game_of(table).screen_chat(table, member, uow.config) != member.id:
            continue
        if member.id in table.dealt.seats or uow.config.traits_of(member.channel).live:
            uow.show(table, member.id, Priority.HAND, fresh=member.id in table.dealt.seats)
