"""Dealing rounds, and what follows from one ending."""

from functools import partial
from typing import Any

from bot.audience.news import post_result, with_unheard
from bot.billing import waiting
from bot.games.street import feats, rating
from bot.games.street.screens.result import for_the_bench, result
from bot.games.street.state import StreetTable
from bot.lobby import joining, queue, stakes
from bot.lobby.screens import joining as screens_joining
from bot.table import chips, pauses, seating
from bot.table.game import game_of
from bot.table.model import Member, Phase, Round
from bot.table.transaction import UnitOfWork
from engine import street
from engine.ai import LEVELS
from engine.cards import new_seed
from engine.street import MIN_SEATS, State
from engine.street import events as e
from storage import titles
from storage.outbox import Priority

COUNTDOWN = 10.0
TIME_TO_AGREE = 30.0
# Seconds before a computer player moves. A group's board can only change every few seconds.
PACE_IN_GROUP, PACE_IN_PRIVATE, PACE_UNWATCHED = 2.2, 1.5, 0.0


def begin(uow: UnitOfWork, table: StreetTable) -> None:
    table.match_round, table.best_moment = 0, None
    for member in table.members:
        member.wins = 0
    deal_next(uow, table)


def deal_next(uow: UnitOfWork, table: StreetTable) -> None:
    players = stakes.bench_the_short(uow, table, joining.ready_members(uow, table))
    if are_enough(uow, table, players):
        if not waiting.to_deal(uow, table, players):
            stakes.leave_out(uow, table, joining.unagreed(table))
            deal(uow, table, players)
        return
    uow.refresh(table)
    for member in players:
        uow.notify_member(member, screens_joining.too_few(table, MIN_SEATS, bots=not table.stake))


def are_enough(uow: UnitOfWork, table: StreetTable, members: list[Member]) -> bool:
    short = stakes.short_of_stake(uow, table, members)
    return len(members) - len(short) >= MIN_SEATS and any(member.is_human for member in members)


def count_down(uow: UnitOfWork, table: StreetTable) -> None:
    """Only towards a deal that can happen, and for longer if someone has yet to agree to the stake."""
    if table.phase is not Phase.BETWEEN:
        return
    if table.next_at is None and table.stake and _can_deal(uow, table):
        stakes.ask_the_absent(uow, table)
    if not _can_deal(uow, table):
        table.next_at = None
    elif table.next_at is None:
        table.next_at = (table.paused_at or uow.now) + (TIME_TO_AGREE if joining.unagreed(table) else COUNTDOWN)


def _can_deal(uow: UnitOfWork, table: StreetTable) -> bool:
    return not table.close_pending and bool(table.parent or are_enough(uow, table, joining.ready_members(uow, table)))


def deal(uow: UnitOfWork, table: StreetTable, players: list[Member], set_up: dict[str, Any] | None = None) -> None:
    seats = [member.id for member in players]
    table.dealer = _next_dealer(table, seats)
    record = street.new_record(new_seed(uow.config.rng), len(seats), seats.index(table.dealer), table.setup.rules) | (
        set_up or {}
    )
    state = street.replay(record).state
    table.round = Round(table.round.number + 1 if table.round else 1, seats, record, street.to_json(state))
    table.round.pot = stakes.collect(uow, table, players)
    table.round.rated = all(member.is_human for member in players)
    table.phase, table.match_round = Phase.PLAYING, table.match_round + 1
    table.dealt_wins = table.setup.wins
    _count_solo(uow, table, rounds=1)  # now, or leaving would dodge a loss
    pauses.dealt(table, uow.now)
    pace_computer(uow, table, state)
    table.board_turn = state.turns
    uow.show_board(table, fresh=True)
    for member in table.humans:
        if member.id not in seats:
            _show_the_bench(uow, table, member)
        elif not rides_in_next_turn(uow, table, member):
            uow.show(table, member.id, Priority.HAND, fresh=True)


def _show_the_bench(uow: UnitOfWork, table: StreetTable, member: Member) -> None:
    """Where it costs money, only a match's first deal is news: a result has told of the others."""
    is_news = table.match_round == 1 or uow.config.traits_of(member.channel).live
    if is_news and member.reachable and table.awaits_word_from(member) and not uow.has_queued(member.id):
        uow.show(table, member.id, Priority.HAND, fresh=True)
    else:
        uow.update_screen(table, member)


def _next_dealer(table: StreetTable, seats: list[int]) -> int:
    order = [member.id for member in table.members]
    if table.dealer not in order:
        return table.host if table.host is not None and table.host in seats else seats[0]
    after = order.index(table.dealer) + 1
    return next(each for each in order[after:] + order[:after] if each in seats)


def rides_in_next_turn(uow: UnitOfWork, table: StreetTable, member: Member) -> bool:
    """Against the computer, where messages cost money, one reply holds all of its moves."""
    return uow.config.traits_of(member.channel).paid and table.is_against_the_computer


def pace_computer(uow: UnitOfWork, table: StreetTable, state: State) -> None:
    if table.at_seat(state.turn).is_human:
        table.next_at = None
        return
    watched = any(uow.config.traits_of(each.channel).live or each.is_on_page(uow.now) for each in table.humans)
    on_a_board = table.group and not table.all_on_page(uow.now)
    pace = PACE_UNWATCHED if not watched else PACE_IN_GROUP if on_a_board else PACE_IN_PRIVATE
    table.next_at = (table.paused_at or uow.now) + pace


def finish(uow: UnitOfWork, table: StreetTable, state: State) -> None:
    dealt, game = table.dealt, game_of(table)
    events = street.replay(dealt.record).events
    winner = None if state.winner is None else table.at_seat(state.winner)
    table.unrated = rating.count(uow, table, state, events) or ""
    if dealt.pot and winner:
        chips.pay(uow.db, uow.now, table.pot_key, {winner.id: dealt.pot})
    elif dealt.pot:
        chips.refund(uow.db, uow.now, table.pot_key)
    seating.keep_round(uow, table)
    best = feats.best(feats.moments(events))
    if best and (not table.best_moment or feats.worth(best.feat, best.size) > feats.worth(*table.best_moment[1:])):
        table.best_moment = (dealt.seats[best.seat], best.feat, best.size)
    if winner:
        winner.wins += 1
        kicked_a_bot = any(isinstance(each, e.Forfeited) and each.why is e.Exit.LEFT for each in events)
        _count_solo(uow, table, wins=int(winner.is_human and not kicked_a_bot))
    decided = winner.wins >= table.setup.wins if winner else table.setup.wins == 1 and not table.parent
    table.phase, table.next_at = Phase.FINISHED if decided else Phase.BETWEEN, None
    if decided:
        table.touched_at, table.paused_at = uow.now, None
    for member in table.humans:
        member.seen_at = uow.now
    count_down(uow, table)
    message = result(table, uow.now)
    post_result(uow, table, message)
    for member in table.members:
        if member is winner or not (member.gone or (table.parent and member.id not in dealt.seats)):
            own = game.result_for(table, member, message.without_buttons() if member.gone else message)
            own = own.followed_by(partial(for_the_bench, table, member))
            uow.notify_member(
                member,
                with_unheard(uow, table, member, own),
                Priority.RESULT,
                even_on_page=decided and not table.parent,
            )
    if table.phase is Phase.BETWEEN and table.next_at is None and not table.close_pending:
        stakes.bench_the_short(uow, table, joining.ready_members(uow, table))
    if decided and winner and table.setup.winner_stays and table.queue:
        places = dict(zip(dealt.seats, zip(street.places(state), map(len, state.hands), strict=True), strict=True))
        losers = [each for each in table.present if each is not winner and each.id in places]
        queue.rotate_out(
            uow, table, sorted(losers, key=lambda each: (not each.is_human, -each.wins, places[each.id]), reverse=True)
        )
    uow.refresh(table)


def _count_solo(uow: UnitOfWork, table: StreetTable, **counts: int) -> None:
    if table.is_against_the_computer and game_of(table).is_played_in_earnest:
        level = max((table.member(each).level for each in table.dealt.seats if each < 0), key=LEVELS.index)
        titles.count_solo(uow.db, max(table.dealt.seats), level, **counts)
