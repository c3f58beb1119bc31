"""Running the room. The host can do all of this, and so can a group's admins."""

from bot.commands import answers as commands_answers
from bot.commands import options
from bot.commands.context import Context
from bot.hosting.picking import actor, announce, done, menu, picked
from bot.hosting.screens import room as screens
from bot.lobby.joining import invitation
from bot.table import moderation, pauses, seating
from bot.table.game import game_of
from bot.table.model import News, Phase, Table
from bot.table.transaction import Decline


def room(ctx: Context) -> None:
    table = ctx.room_in_charge() if ctx.command.words == ["admin"] else ctx.whole_room()
    ctx.reply(menu(ctx, table, options.number("".join(ctx.command.words)) or 1))


def pause(ctx: Context) -> None:
    table = ctx.room_in_charge()
    game_of(table).catch_up(ctx.uow, table)
    if table.paused or table.phase not in (Phase.PLAYING, Phase.BETWEEN):
        raise Decline(screens.ALREADY_PAUSED if table.paused else screens.NOTHING_TO_PAUSE)
    if table.phase is Phase.PLAYING and not table.is_dealt_in(ctx.player.lineage) and not ctx.is_neutral(table):
        raise Decline(screens.NOT_YOURS_TO_PAUSE)
    if not pauses.may_pause(table):
        raise Decline(screens.NO_PAUSES_LEFT)
    pauses.pause(ctx.uow, table, ctx.player.lineage)
    announce(ctx, table, News.PAUSED)


def resume(ctx: Context) -> None:
    table = ctx.whole_room()
    if not table.paused:
        raise Decline(screens.NOT_PAUSED)
    if (wait := pauses.budget_left(table, ctx.uow.now)) > 0 and not ctx.is_in_charge(table):
        raise Decline(screens.resume_later(table, wait))
    pauses.resume(ctx.uow, table, ctx.player.id)
    announce(ctx, table, News.RESUMED)


def lock(ctx: Context) -> None:
    table = ctx.room_in_charge()
    wanted = False if ctx.command.name == "unlock" else options.switch(ctx.command.words)
    if table.night and table.phase is Phase.LOBBY:
        raise Decline(screens.OPEN_TO_THE_CREW)
    table.locked = not table.locked if wanted is None else wanted
    ctx.uow.refresh(table)
    announce(ctx, table, News.LOCKED if table.locked else News.UNLOCKED)


def make_host(ctx: Context) -> None:
    table = ctx.room_in_charge()
    if heir := picked(ctx, table, [member for member in table.humans if member.id != table.host]):
        pauses.hand_over(table, ctx.player.lineage)
        table.host, table.host_seen_at = heir.id, ctx.uow.now
        announce(ctx, table, News.MADE_HOST, heir)
        ctx.uow.refresh(table)


def kick(ctx: Context) -> None:
    words = ctx.command.words
    table = ctx.whole_room()
    if words[-1:] == ["idle"] or not ctx.is_in_charge(table):
        _remove_slow(ctx, ctx.room())
        return
    if table.plays_for_seats and not ctx.is_neutral(table):
        raise Decline(screens.playing_for_seats(table))
    # Someone who has left can be kicked too, or leaving would dodge it.
    others = [m for m in table.members if m.id != ctx.player.id and not (m.gone and table.is_kicked(m))]
    if member := picked(ctx, table, [m for m in others if not m.gone or (words and m.is_human)]):
        neutral = ctx.is_neutral(table)
        if words[-1] == "yes":
            moderation.kick(ctx.uow, table, member, actor(ctx, table), neutral=neutral)
            done(ctx, table)
        else:
            waits = moderation.kick_must_wait(table, member, neutral=neutral)
            ctx.reply(screens.confirm_kick(table, member, ctx.player.id, waits))


def _remove_slow(ctx: Context, table: Table) -> None:
    """Anyone at the table may remove a player who has kept it waiting. It counts as a forfeit, not as a kick."""
    uow = ctx.uow
    slow = [table.member(who) for who, clock in table.clocks.items() if clock.is_slow and who != ctx.player.id]
    if not slow or not (table.seated(ctx.player.id) or ctx.is_in_charge(table)):
        raise Decline(screens.NOT_SLOW if ctx.command.words[-1:] == ["idle"] else commands_answers.only_host(table))
    if member := picked(ctx, table, slow):
        announce(ctx, table, News.REMOVED, member)
        seating.sit_out(uow, table, member)
        uow.notify_member(member, screens.sat_out(table))
        game_of(table).withdraw(uow, table, member)


def invite(ctx: Context) -> None:
    uow, table = ctx.uow, ctx.whole_room()
    # A lock keeps out whoever has left, as a kick does.
    others = [m for m in table.members if m.is_human and m.id != ctx.player.id]
    shut_out = [m for m in others if table.is_kicked(m) or (table.locked and m.gone and not m.invited)]
    if not ctx.command.words:
        game_of(table).admit(table)
        ctx.reply(invitation(uow, table))
        if not shut_out or not ctx.is_in_charge(table):
            return
    if member := picked(ctx, ctx.room_in_charge(), shut_out):
        if member.gone:
            game_of(table).admit(table)
            uow.notify_member(member, screens.invited_back(table))
        table.barred = [lineage for lineage in table.barred if lineage != member.lineage]
        member.invited = True
        announce(ctx, table, News.INVITED, member)


def close(ctx: Context) -> None:
    table, words = ctx.room_in_charge(), ctx.command.words
    neutral, game = ctx.is_neutral(table), game_of(table)
    waits = moderation.close_must_wait(table, ctx.player.id, neutral=neutral)
    # Whoever typed it was seen to. Whoever only tapped may be an anonymous admin.
    seen = not ctx.said.tapped or words[1:] == [str(ctx.player.id)]
    may_be_a_remark = table.round is not None and not (ctx.said.tapped or ctx.command.slashed)  # "close!"
    if (table.phase in (Phase.PLAYING, Phase.BETWEEN) or may_be_a_remark) and words[:1] != ["yes"]:
        own = table.seated(ctx.player.id)
        pays = own and waits and game.holds_cards(table, own) and not pauses.is_free(ctx.uow, table, own)
        cost = game.leaving_costs if pays else ""
        ctx.reply(screens.confirm_close(table, ctx.player.id, waits=waits, cost=cost, named=seen))
        return
    if seen:
        seating.remember(ctx, table)
    by = ctx.player.id if seen or table.is_dealt_in(ctx.player.lineage) else actor(ctx, table)
    moderation.close(ctx.uow, table, by if table.find(by) else None, neutral=neutral)
    ctx.confirm(commands_answers.DONE if table.phase is Phase.CLOSED else screens.will_close(table))
