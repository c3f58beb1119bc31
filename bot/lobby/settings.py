"""`/settings`, and the settings that games share."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.audience.screens import links
from bot.commands import answers as commands_answers
from bot.commands import options
from bot.commands.context import Context
from bot.info.links import WATCHING
from bot.lobby import stakes
from bot.lobby.screens import settings as screens
from bot.lobby.screens import stakes as screens_stakes
from bot.lobby.setting import Setting
from bot.runtime.deadlines import OVERDUE_SECONDS
from bot.table.game import game_of
from bot.table.model import MAX_SEATS, MIN_SEATS, Phase, Table, Timer
from bot.table.transaction import Decline
from bot.ui.drafts import Draft

_TIMERS = {timer.value: timer for timer in Timer} | {"on": Timer.QUICK, "2": Timer.SLOW, "12": Timer.DAILY}
_TIMERS |= dict.fromkeys(("60", "1", "1m"), Timer.MINUTE)


def settings(ctx: Context) -> None:
    table, config, words = ctx.whole_room(), ctx.uow.config, ctx.command.words
    if table.host != ctx.player.id:
        raise Decline(commands_answers.host_alone(table, screens.HOST_SETS_UP))
    game = game_of(table)
    offered = [each for each in game.open_settings(table) if each is not WATCHING or config.page_url(ctx.said.channel)]
    listed = [each for each in offered if each.listed or len(offered) + 2 <= ctx.viewer(table).traits.max_choices]
    overview = Draft(lambda: screens.overview(table, [each.button(table, config) for each in listed]))
    if not words:
        ctx.reply(overview)
        return
    setting = next((each for each in game.settings if words[0] == each.name or words[0] in each.shorthands), None)
    if setting is None:
        raise Decline(screens.no_such_setting(words[0], [each.name for each in offered]))
    if setting is WATCHING and setting not in offered:
        raise Decline(links.NO_ADDRESS)
    if setting not in offered:
        raise Decline(screens.FIXED)
    if not (value := words[1:] if words[0] == setting.name else words):
        ctx.reply(Draft(partial(setting.menu, table, config)))
        return
    before = replace(table.setup)
    next_menu = setting.change(ctx, table, value)
    if next_menu is None or table.setup != before:
        game.settings_changed(ctx, table)
        ctx.toast(commands_answers.DONE)
        ctx.uow.refresh(table)
    ctx.reply(next_menu or overview)


def _set_timer(ctx: Context, table: Table, value: Sequence[str]) -> None:
    timer = Timer.QUICK if value[0].rstrip("s") == str(ctx.uow.config.turn_seconds) else _TIMERS.get(value[0])
    if timer is None:
        raise Decline(screens.BAD_TIMER)
    if timer is Timer.OFF and game_of(table).needs_timer:
        raise Decline(screens.TIMER_NEEDED)
    # With no timer, a player who keeps the table waiting can be removed.
    before, after = (ctx.uow.config.seconds(each) or OVERDUE_SECONDS for each in (table.setup.timer, timer))
    table.setup.timer = timer
    if after < before:
        stakes.terms_hardened(ctx.uow, table)


def _set_seats(ctx: Context, table: Table, value: Sequence[str]) -> None:
    seats = options.number(value[-1]) or 0
    if not max(MIN_SEATS, len(table.present)) <= seats <= MAX_SEATS:
        raise Decline(screens.bad_seats(len(table.present)))
    table.setup.seats = seats


def _set_stake(ctx: Context, table: Table, value: Sequence[str]) -> None:
    given = [0] if value[0] in ("none", "off") else options.amounts(ctx.command.args.split(maxsplit=1)[-1]) or []
    if len(given) != 1 or given[0] > screens.MAX_STAKE:
        raise Decline(screens.BAD_STAKE)
    stake, host = given[0], table.member(ctx.player.id)
    if stake and any(not member.is_human for member in table.present):
        raise Decline(screens.NO_STAKE_WITH_BOTS)
    stakes.change(ctx.uow, table, stake)
    stakes.agree(table, host, stake)
    if table.phase is Phase.BETWEEN:
        table.next_at = None  # whatever was about to be dealt waits for their answers
    game_of(table).arrived(ctx.uow, table, host)
    for member in table.humans:
        if member.agreed < stake:
            ctx.uow.notify_member(member, screens_stakes.new_stake(table))


def _timer_is_open(table: Table) -> bool:
    """With anything to win from others, a host could hurry an absent player, or keep them waiting for days."""
    contested = table.phase is Phase.PLAYING and sum(each > 0 for each in table.dealt_in) > 1
    return not (table.stake or contested)


def _stake_is_open(table: Table) -> bool:
    """Where seats are played for, a host who is behind could price the leader out."""
    return table.phase is Phase.BETWEEN and not table.plays_for_seats


TIMER = Setting[Table]("timer", screens.timer_button, screens.timer_menu, _set_timer, _timer_is_open)
SEATS = Setting[Table]("seats", screens.seats_button, screens.seats_menu, _set_seats, lambda table: True)
STAKE = Setting[Table]("stake", screens.stake_button, screens.stake_menu, _set_stake, _stake_is_open)
