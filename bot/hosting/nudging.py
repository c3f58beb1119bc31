"""`/nudge`: reminding whoever a slow game is waiting for. Each turn has one, since it may be a paid message."""

from bot.audience.screens import links
from bot.commands import answers
from bot.commands.context import Context
from bot.commands.registry import Use, command
from bot.hosting import powers
from bot.hosting.screens import nudging as screens
from bot.table.clock import ClockState, TurnClock
from bot.table.model import Table
from bot.ui.drafts import Decline
from bot.ui.notices import Notice


@command("nudge", None, Use.ON_PAGE | Use.ABOUT_OWN_GAME, aliases=("poke",))
def nudge(ctx: Context) -> None:
    uow, (table, me) = ctx.uow, ctx.seat()
    if table.paused:
        raise Decline(answers.paused(table))
    clocks = [clock for clock in table.clocks.values() if clock.member != me.id]
    if not clocks:
        raise Decline(screens.NOBODY)
    if not table.setup.timer.is_leisurely:
        raise Decline(screens.CLOCK_IS_ENOUGH)
    awaited = [table.member(clock.member) for clock in clocks]
    if (wait := powers.may_nudge_at(clocks) - uow.now) > 0:
        raise Decline(screens.too_soon(awaited, wait))
    if not (reachable := [clock for clock in clocks if _can_be_nudged(table, clock, uow.now)]):
        ctx.reply(screens.to_forward(awaited, _way_back(ctx, table, clocks[0])))
        return
    for clock in reachable:
        clock.nudge()
        uow.emit(Notice(table.member(clock.member), screens.nudged(table, me, clock.deadline, uow.now)))
    ctx.answer(screens.done([table.member(clock.member) for clock in reachable]))


def _can_be_nudged(table: Table, clock: TurnClock, now: float) -> bool:
    member = table.member(clock.member)
    is_listening = member.reach.in_private and not member.is_guest
    return clock.state is ClockState.RUNNING and not clock.nudged and (is_listening or member.is_on_page(now))


def _way_back(ctx: Context, table: Table, clock: TurnClock) -> str:
    """Return the link that takes a player to their turn. A guest's is the invite, which knows them."""
    member, config = table.member(clock.member), ctx.uow.config
    if member.is_guest:
        return links.invite_url(config, ctx.said.channel, ctx.whole_room())
    return config.link(member.channel)
