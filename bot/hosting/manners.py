"""Stopping abuse without touching the game: muting, resetting a name, and hiding someone's talk from oneself."""

from dataclasses import replace

from bot.account.people import name_at
from bot.commands import answers as commands_answers
from bot.commands.context import Context
from bot.commands.preferences import Preferences
from bot.hosting.picking import announce, picked
from bot.hosting.screens import manners as screens
from bot.table.game import game_of
from bot.table.model import Member, News, Table
from bot.table.transaction import Decline

MOST_HIDDEN = 100


def menu(ctx: Context) -> None:
    table = ctx.whole_room()
    ctx.reply(screens.menu(table, in_charge=ctx.is_in_charge(table)))


def mute(ctx: Context) -> None:
    table, muting = ctx.whole_room(), ctx.command.name == "mute"
    if not ctx.is_in_charge(table):
        raise Decline(screens.hide_instead(table) if muting else commands_answers.only_host(table))
    if member := picked(ctx, table, _others(ctx, table, table.muted, listed=not muting)):
        table.muted = _with(table.muted, member, muting)
        announce(ctx, table, News.MUTED if muting else News.UNMUTED, member)


def reset_name(ctx: Context) -> None:
    table = ctx.room_in_charge()
    if member := picked(ctx, table, _others(ctx, table, table.nameless, listed=False)):
        table.nameless.append(member.lineage)
        name = name_at(table, member.id, member.name)
        for each in _whole_room(ctx, table):
            each.member(member.id).name = name
            each.notes = [note for note in each.notes if (note.news, note.who) != (News.RENAMED, member.id)]
            ctx.uow.refresh(each)
        announce(ctx, table, News.NAME_RESET, member)


def hide(ctx: Context) -> None:
    table, hiding, preferences = ctx.whole_room(), ctx.command.name == "hide", ctx.preferences(Preferences)
    if member := picked(ctx, table, _others(ctx, table, preferences.hidden, listed=not hiding)):
        hidden = _with(preferences.hidden, member, hiding)[-MOST_HIDDEN:]
        ctx.remember(replace(preferences, hidden=hidden))
        for each in _whole_room(ctx, table):
            each.member(ctx.player.id).hidden = hidden
        ctx.answer(screens.hidden(table, member) if hiding else screens.shown(member), secret=True)


def _whole_room(ctx: Context, table: Table) -> list[Table]:
    return [table, *game_of(table).tables_under(ctx.uow, table)]


def _others(ctx: Context, table: Table, lineages: list[int], *, listed: bool) -> list[Member]:
    """By name, someone who has left can be picked too, or leaving and coming back would dodge it."""
    others = (m for m in table.members if m.is_human and m.id != ctx.player.id and (ctx.command.words or not m.gone))
    return [member for member in others if (member.lineage in lineages) == listed]


def _with(lineages: list[int], member: Member, wanted: bool) -> list[int]:
    return [each for each in lineages if each != member.lineage] + [member.lineage] * wanted
