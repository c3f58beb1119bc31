"""A rematch deals in only those who say so, and a yes doesn't keep for long."""

from bot.billing import admission
from bot.commands import options
from bot.commands.context import Context
from bot.games.street import match
from bot.games.street.screens import rematch as screens
from bot.games.street.state import StreetTable
from bot.lobby import dealing, queueing, stakes
from bot.lobby.commands import take_seat
from bot.lobby.screens import joining, stake_questions
from bot.table import countdown, evening, queue, seating
from bot.table.events import Changed
from bot.table.model import Member, Phase, Timer
from bot.table.transaction import UnitOfWork
from bot.ui.drafts import Decline, Draft
from bot.ui.notices import Notice
from bot.ui.reaching import open_private_chat
from engine.street import MIN_SEATS

WAIT_FOR_ENOUGH = 120.0
WAIT_FOR_THE_REST = 20.0
WAIT_FOR_THE_QUEUE = 40.0  # they weren't watching for a result
SLOW_GAME_PATIENCE = 360  # times as long, with the 12-hour timer: two hours for the rest
# Asking costs a message each, so these bound how often one person is asked between two matches.
MOST_ASKS, ASK_AGAIN_AFTER = 3, 30.0


def say_yes(ctx: Context, table: StreetTable, member: Member) -> None:
    uow, before = ctx.uow, [each.id for each in table.humans if each.id in table.rematchers]
    if not _agrees(ctx, table, member):
        raise Decline(screens.asked(table, None), aloud=True)
    _open_request(uow, table)
    seating.set_sitting_out(member, False)
    _count_in(table, member)
    dealing.check_reach(uow, table)
    if not member.can_get_cards:
        press_start = open_private_chat(uow.config, ctx.said.channel, table.code, member.name, table)
        raise Decline(press_start, aloud=True)
    ready, undecided = _ready(table), _undecided(table)
    others = [each for each in table.humans if each not in ready and each.can_get_cards]
    if len(ready) + len(others) < MIN_SEATS:
        raise Decline(joining.too_few(table, MIN_SEATS, bots=True))
    stakes.check_enough_can_cover(uow, table, ready + others, MIN_SEATS)
    admission.check_daily_limit(uow, table, ready)
    if _is_settled(table):
        decide(uow, table)
        return
    # Someone's first yes to another's request is an answer, and only a request asks again.
    _ask_the_rest(uow, table, member, again=not before or member.id in before)
    uow.emit(Changed(table))
    ctx.confirm(screens.waiting_for(undecided or others))


def say_no(ctx: Context, table: StreetTable, member: Member) -> None:
    withdraw(table, member)
    table.rematch_refusers = list({*table.rematch_refusers, member.id})
    seating.set_sitting_out(member, True)
    queue.keep_seat(member, None)
    queueing.follow(ctx.uow, table)
    if _is_wanted(table) and (_is_settled(table) or not _undecided(table)):
        decide(ctx.uow, table)
    ctx.uow.emit(Changed(table))
    if not member.gone:  # or they are told that their seat has gone
        ctx.confirm(screens.stays_out(table))


def say_yes_late(ctx: Context, table: StreetTable, member: Member) -> None:
    """Hold a seat in the next deal for someone whose yes has missed this one."""
    if not _agrees(ctx, table, member):
        raise Decline(stake_questions.agree_first(table, member), aloud=True)
    take_seat(ctx, table)
    ctx.answer(screens.seat_held())


def say_yes_from_queue(ctx: Context, table: StreetTable) -> None:
    """Keep the yes of someone who waits for a seat, so that they needn't be asked if one comes free."""
    member = table.member(ctx.player.id)
    queueing.wait(ctx.uow, table, member)
    if table.phase is Phase.FINISHED and not table.stake:
        _count_in(table, member)
    ctx.answer(screens.in_the_queue(table, member))


def arrive(uow: UnitOfWork, table: StreetTable, member: Member) -> None:
    """Take sitting down, or coming back, during a request as a yes. Last round's yes to a stake is not enough."""
    has_agreed = not table.stake or (member.agreed >= table.stake and member.id not in table.dealt_in)
    if _is_wanted(table) and has_agreed:
        _count_in(table, member)
        _count_down(uow, table)


def bring_yes(uow: UnitOfWork, table: StreetTable, member: Member) -> None:
    """Count in a player who said yes at the table that they were moved from. A stake has to be asked for again."""
    if table.phase is Phase.FINISHED and not table.stake:
        _open_request(uow, table)
        _count_in(table, member)
        _ask_the_rest(uow, table, member, again=False)


def call_up(uow: UnitOfWork, table: StreetTable, member: Member) -> bool:
    """Ask someone from the queue, who may have wandered off since they joined it. Say whether they were asked."""
    if member in _ready(table):
        return False
    _ask(uow, table, member, screens.called_up(table))
    _count_down(uow, table, at_least=WAIT_FOR_THE_QUEUE)
    return True


def withdraw(table: StreetTable, member: Member) -> None:
    table.rematchers = [each for each in table.rematchers if each != member.id]


def forget(table: StreetTable, member: Member) -> None:
    withdraw(table, member)
    table.rematch_asks.pop(member.id, None)
    table.rematch_refusers = [each for each in table.rematch_refusers if each != member.id]


def decide(uow: UnitOfWork, table: StreetTable) -> None:
    dealing.check_reach(uow, table)
    countdown.cancel(table)
    if _make_way(uow, table):
        return
    ready = _ready(table)
    table.rematchers, table.made_way = [], False
    countdown.cancel(table)
    too_costly = admission.why_not_deal(uow, table, ready)
    if match.are_enough(uow, table, ready) and not too_costly:
        table.rematch_asks, table.rematch_refusers = {}, []
        stakes.leave_out(uow, table, [each for each in table.humans if each not in ready and not each.sitting_out])
        match.begin(uow, table)
        return
    for member in table.humans if table.queue and ready and not too_costly else ():
        seating.set_sitting_out(member, member not in ready)  # so they make way
    uow.emit(Changed(table))
    for member in ready:
        uow.emit(Notice(member, too_costly or screens.called_off(table)))


def _make_way(uow: UnitOfWork, table: StreetTable) -> bool:
    """Give the queue the seats of those who aren't in, before the deal. Say whether there is an answer to wait for.

    It happens once for each request, or someone who kept queueing could put the deal off for ever.
    """
    if table.made_way or not table.queue or not _is_wanted(table):
        return False
    table.made_way, waiting, ready = True, list(table.queue), _ready(table)
    silent = [each for each in table.humans if each not in ready and not each.sitting_out]
    for member in silent:
        seating.set_sitting_out(member, True)
    queueing.follow(uow, table)
    for member in silent:
        seating.set_sitting_out(member, False)  # any who kept their seat may still answer
    return any(each.id in waiting for each in _undecided(table))


def _agrees(ctx: Context, table: StreetTable, member: Member) -> bool:
    """Note a yes to the stake, and say whether they have given one. Plain words may be talk, so need the amount."""
    amount = options.number("".join(ctx.command.words)) or 0
    stakes.agree(table, member, amount)
    return (member.agreed if ctx.command.slashed else amount) >= table.stake


def _open_request(uow: UnitOfWork, table: StreetTable) -> None:
    if not _is_wanted(table):
        countdown.cancel(table)
        _count_in(table, *_held_seats(uow, table))


def _ask_the_rest(uow: UnitOfWork, table: StreetTable, asker: Member, *, again: bool) -> None:
    to_ask = [each for each in _undecided(table) if _may_ask(uow, table, each, again=again)]
    for each in to_ask:
        _ask(uow, table, each, screens.asked(table, asker))
    _count_down(uow, table, at_least=WAIT_FOR_THE_REST if to_ask else 0)


def _count_in(table: StreetTable, *members: Member) -> None:
    table.rematchers = list(dict.fromkeys([*table.rematchers, *(each.id for each in members)]))
    table.rematch_refusers = [each for each in table.rematch_refusers if each not in table.rematchers]


def _held_seats(uow: UnitOfWork, table: StreetTable) -> list[Member]:
    """List those who waited out the last round for this deal. Like any yes, theirs doesn't keep for long."""
    is_fresh = uow.now - table.evening.last_result_at < _at_its_pace(table, WAIT_FOR_ENOUGH)
    return [each for each in table.humans if is_fresh and each.id in table.next_in and not each.sitting_out]


def _is_wanted(table: StreetTable) -> bool:
    return any(each.id in table.rematchers for each in table.humans)


def _is_settled(table: StreetTable) -> bool:
    return len(_ready(table)) >= MIN_SEATS and all(each.sitting_out for each in _undecided(table))


def _ready(table: StreetTable) -> list[Member]:
    willing = (each for each in table.present if not each.is_human or each.id in table.rematchers)
    return [each for each in willing if each.can_get_cards and each.agreed >= table.stake]


def _undecided(table: StreetTable) -> list[Member]:
    answered = {*table.rematch_refusers, *(each.id for each in _ready(table))}
    return [each for each in table.humans if each.id not in answered and each.can_get_cards]


def _count_down(uow: UnitOfWork, table: StreetTable, at_least: float = 0) -> None:
    wait = _at_its_pace(table, WAIT_FOR_THE_REST if len(_ready(table)) >= MIN_SEATS else WAIT_FOR_ENOUGH)
    if table.next_at is not None:
        wait = min(wait, table.next_at - uow.now)
    countdown.start(table, uow.now, max(wait, _at_its_pace(table, at_least)))


def _at_its_pace(table: StreetTable, seconds: float) -> float:
    return seconds * SLOW_GAME_PATIENCE if table.setup.timer is Timer.DAILY else seconds


def _may_ask(uow: UnitOfWork, table: StreetTable, member: Member, *, again: bool) -> bool:
    if evening.has_gone_home(table, member, uow.now):
        return False
    asks = table.rematch_asks.get(member.id)
    return not asks or (again and len(asks) < MOST_ASKS and uow.now - asks[-1] >= ASK_AGAIN_AFTER)


def _ask(uow: UnitOfWork, table: StreetTable, member: Member, question: Draft) -> None:
    table.rematch_asks[member.id] = [*table.rematch_asks.get(member.id, []), uow.now][-MOST_ASKS:]
    queue.keep_seat(member, uow.now + _at_its_pace(table, WAIT_FOR_THE_REST))
    uow.emit(Notice(member, question))
