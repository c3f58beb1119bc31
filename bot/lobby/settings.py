"""`/settings`, and the settings that games share."""

from collections.abc import Sequence
from dataclasses import replace

from bot.audience.screens import links
from bot.commands import answers as common_answers
from bot.commands import options
from bot.commands.context import Context
from bot.commands.registry import TABLES, Help, Use, command
from bot.lobby import stakes
from bot.lobby.screens import settings as screens
from bot.lobby.screens import stake_questions
from bot.lobby.setting import SETTINGS, Setting
from bot.messages import Message
from bot.support.i18n import N_
from bot.table import countdown, tokens
from bot.table.clock import OVERDUE_SECONDS
from bot.table.config import Config
from bot.table.contest import contest_of
from bot.table.events import Changed
from bot.table.model import Phase, Table, Timer
from bot.ui.drafts import Decline, Draft
from bot.ui.notices import Notice

_TIMERS = {timer.value: timer for timer in Timer} | {"on": Timer.QUICK, "2": Timer.SLOW, "12": Timer.DAILY}
_TIMERS |= dict.fromkeys(("60", "1", "1m"), Timer.MINUTE)


@command(
    "settings",
    Help(TABLES, 70, N_("Rules, timer, hints, stake")),
    Use.IN_MENUS | Use.ON_PAGE | Use.SET_WORDS,
    takes=N_("[name value]"),
)
def settings(ctx: Context) -> None:
    table, config, words = ctx.whole_room(), ctx.uow.config, ctx.command.words
    if table.host != ctx.player.id:
        raise Decline(common_answers.host_alone(table, screens.HOST_SETS_UP))
    own = SETTINGS[table.game]
    offered = [
        each
        for each in own.offered
        if _is_open(each, table) and (each is not WATCHING or config.page_url(ctx.said.channel))
    ]
    listed = [each for each in offered if not each.under or len(offered) + 2 <= ctx.viewer(table).max_choices]
    overview = Draft(lambda: screens.overview(table, {each.name: each.control(table, config) for each in listed}))
    if not words:
        ctx.reply(overview)
        return
    setting = next((each for each in own.offered if words[0] == each.name or words[0] in each.shorthands), None)
    if setting is None:
        raise Decline(screens.no_such_setting(words[0], [each.name for each in offered]))
    if setting is WATCHING and setting not in offered:
        raise Decline(links.NO_ADDRESS)
    if setting not in offered:
        raise Decline(screens.FIXED)
    if not (value := words[1:] if words[0] == setting.name else words):
        ctx.reply(Draft(lambda: _menu(table, config, setting.under or setting.name)))
        return
    before = replace(table.setup)
    next_menu = setting.change(ctx, table, value)
    if next_menu is None or table.setup != before:
        own.remember(ctx, table)
        ctx.toast(common_answers.DONE)
        ctx.uow.emit(Changed(table))
    ctx.reply(next_menu or overview)


def _menu(table: Table, config: Config, name: str) -> Message:
    offered = SETTINGS[table.game].offered
    control = next(each.control(table, config) for each in offered if each.name == name)
    under_it = {each.name: each.control(table, config) for each in offered if each.under == name}
    return screens.menu(table, name, control, under_it)


def _is_open(setting: Setting[Table], table: Table) -> bool:
    if table.is_drawn:
        return setting is WATCHING
    return not table.is_in_match or setting.open_in_match(table)


def _set_watching(ctx: Context, table: Table, on: bool) -> None:
    tokens.allow_watching(ctx.uow, table, on)


def _set_timer(ctx: Context, table: Table, value: Sequence[str]) -> None:
    timer = Timer.QUICK if value[0].rstrip("s") == str(ctx.uow.config.turn_seconds) else _TIMERS.get(value[0])
    if timer is None:
        raise Decline(screens.BAD_TIMER)
    if timer is Timer.OFF and SETTINGS[table.game].needs_timer:
        raise Decline(screens.TIMER_NEEDED)
    # With no timer, a player who keeps the table waiting can be removed.
    before, after = (ctx.uow.config.seconds(each) or OVERDUE_SECONDS for each in (table.setup.timer, timer))
    table.setup.timer = timer
    if after < before:
        stakes.terms_hardened(ctx.uow, table)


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
        countdown.cancel(table)  # whatever was about to be dealt waits for their answers
    contest_of(table).arrived(ctx.uow, table, host)
    for member in table.humans:
        if member.agreed < stake:
            ctx.uow.emit(Notice(member, stake_questions.new_stake(table)))


def _timer_is_open(table: Table) -> bool:
    # With anything to win from others, a host could hurry an absent player, or keep them waiting for days.
    contested = table.phase is Phase.PLAYING and sum(each > 0 for each in table.dealt_in) > 1
    return not (table.stake or contested)


def _stake_is_open(table: Table) -> bool:
    # Where seats are played for, a host who is behind could price the leader out.
    return table.phase is Phase.BETWEEN and not table.plays_for_seats


TIMER = Setting[Table]("timer", screens.timer, _set_timer, _timer_is_open)
SEATS = Setting[Table]("seats", screens.seats, "seats", lambda table: True)
STAKE = Setting[Table]("stake", screens.stake, _set_stake, _stake_is_open)
WATCHING = Setting[Table]("watching", screens.watching, _set_watching, lambda table: True)
