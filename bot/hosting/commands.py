"""Running the room. The host can do all of this, and so can a group's admins."""

from bot.audience.screens.links import NO_ADDRESS
from bot.commands import answers, options
from bot.commands.context import Context
from bot.commands.registry import HOSTING, MODERATION, TABLES, Help, Use, command
from bot.hosting import powers
from bot.hosting.picking import actor, announce, done, menu, picked
from bot.hosting.screens import room as screens
from bot.lobby.inviting import invitation
from bot.lobby.screens.door import LINK_RENEWED
from bot.support.i18n import N_
from bot.table import archive, moderation, pauses, seating, tokens
from bot.table.contest import contest_of
from bot.table.events import Changed
from bot.table.model import Member, News, Phase, Table
from bot.table.notes import tell
from bot.ui.drafts import Decline
from bot.ui.notices import Notice
from bot.ui.presentation import presentation_of
from storage import crew_bans, players


@command(
    "room",
    Help(HOSTING, 10, N_("The host's buttons")),
    Use.IN_GROUP_MENU | Use.FOR_ADMINS | Use.ON_PAGE | Use.ABOUT_OWN_GAME,
)
def room(ctx: Context) -> None:
    table = ctx.room_in_charge() if ctx.command.words == ["admin"] else ctx.whole_room()
    ctx.reply(menu(ctx, table))


@command("pause", Help(HOSTING, 20, N_("Freeze the game")), Use.FOR_ADMINS | Use.ON_PAGE | Use.ABOUT_OWN_GAME)
def pause(ctx: Context) -> None:
    table = ctx.room_in_charge()
    contest_of(table).catch_up(ctx.uow, table)
    if table.paused or not table.is_in_match:
        raise Decline(screens.ALREADY_PAUSED if table.paused else screens.NOTHING_TO_PAUSE)
    if powers.is_bystander(table, ctx.player.person_id) and not ctx.is_neutral(table):
        raise Decline(screens.NOT_YOURS_TO_PAUSE)
    if not powers.can_be_paused(table):
        raise Decline(screens.NO_PAUSES_LEFT)
    pauses.pause(ctx.uow, table, ctx.player.person_id)
    announce(ctx, table, News.PAUSED)


@command(
    "resume", Help(HOSTING, 30, N_("Carry on")), Use.FOR_ADMINS | Use.ON_PAGE | Use.ABOUT_OWN_GAME, aliases=("unpause",)
)
def resume(ctx: Context) -> None:
    table = ctx.whole_room()
    if not table.paused:
        raise Decline(screens.NOT_PAUSED)
    if (wait := pauses.budget_left(table, ctx.uow.now)) > 0 and not ctx.is_in_charge(table):
        raise Decline(screens.resume_later(table, wait))
    pauses.resume(ctx.uow, table, ctx.player.id)
    announce(ctx, table, News.RESUMED)


@command(
    "lock",
    Help(MODERATION, 40, N_("Lock or unlock the table")),
    Use.FOR_ADMINS | Use.ON_PAGE,
    takes=N_("[on|off]"),
    only=("on", "off"),
)
@command("unlock", None, Use.FOR_ADMINS | Use.ON_PAGE)
def lock(ctx: Context) -> None:
    table = ctx.room_in_charge()
    wanted = False if ctx.command.name == "unlock" else options.switch(ctx.command.words)
    if not powers.can_be_locked(table):
        raise Decline(screens.OPEN_TO_THE_CREW)
    moderation.lock(ctx.uow, table, not table.moderation.locked if wanted is None else wanted)
    announce(ctx, table, News.LOCKED if table.moderation.locked else News.UNLOCKED)


@command(
    "makehost",
    Help(HOSTING, 70, N_("Hand over the table")),
    Use.FOR_ADMINS | Use.ON_PAGE | Use.ABOUT_OWN_GAME,
    takes=N_("[name]"),
)
def make_host(ctx: Context) -> None:
    table = ctx.room_in_charge()
    if heir := picked(ctx, table, [member for member in table.humans if member.id != table.host]):
        pauses.hand_over(table, ctx.player.person_id)
        seating.make_host(ctx.uow, table, heir.id)
        announce(ctx, table, News.MADE_HOST, heir)
        ctx.uow.emit(Changed(table))


@command("kick", Help(MODERATION, 50, N_("Remove a player")), Use.FOR_ADMINS | Use.ON_PAGE, takes=N_("[name]"))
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
    """Remove a player who has kept the table waiting, as anyone there may. It is a forfeit, not a kick."""
    uow = ctx.uow
    slow = [table.member(who) for who, clock in table.clocks.items() if clock.is_slow and who != ctx.player.id]
    if not slow or not (table.seated(ctx.player.id) or ctx.is_in_charge(table)):
        raise Decline(screens.NOT_SLOW if ctx.command.words[-1:] == ["idle"] else answers.only_host(table))
    if member := picked(ctx, table, slow):
        announce(ctx, table, News.REMOVED, member)
        seating.sit_out(uow, table, member)
        uow.emit(Notice(member, screens.sat_out(table)))
        contest_of(table).withdraw(uow, table, member)


@command(
    "sitout",
    Help(TABLES, 105, N_("Skip deals. A queue may take your seat")),
    Use.ON_PAGE | Use.ABOUT_OWN_GAME,
    aliases=("sit out",),
)
def sit_out(ctx: Context) -> None:
    uow, table = ctx.uow, ctx.whole_room()
    if (member := table.seated(ctx.player.id)) is None:
        raise Decline(answers.NOT_AT_THIS_TABLE)
    if not powers.can_sit_out(table, member):
        raise Decline(screens.sitting_out(table) if member.sitting_out else screens.CANNOT_SIT_OUT)
    seating.set_sitting_out(member, True)
    tell(uow, table, News.SAT_OUT, member.id)
    contest_of(table).withdraw(uow, table, member)
    uow.emit(Changed(table))
    ctx.answer(screens.sitting_out(table))


@command(
    "invite",
    Help(HOSTING, 60, N_("Get the invite, or let someone back")),
    Use.FOR_ADMINS | Use.ON_PAGE,
    takes=N_("[name]"),
)
def invite(ctx: Context) -> None:
    uow, table = ctx.uow, ctx.whole_room()
    shut_out = [member for member in powers.shut_out(archive.with_the_kicked(uow, table)) if member.id != ctx.player.id]
    if not ctx.command.words:
        contest_of(table).admit(table)
        ctx.reply(invitation(uow, table))
        if not shut_out or not ctx.is_in_charge(table):
            return
    if (chosen := picked(ctx, ctx.room_in_charge(), shut_out)) and (member := seating.recall(uow, table, chosen.id)):
        _check_not_banned(ctx, table, member)
        if member.gone:
            contest_of(table).admit(table)
            uow.emit(Notice(member, screens.invited_back(table)))
        moderation.invite_back(table, member)
        announce(ctx, table, News.INVITED, member)


def _check_not_banned(ctx: Context, table: Table, member: Member) -> None:
    """Decline to welcome back someone whom a ban would turn away at the door."""
    if crew_bans.keeps_out(ctx.uow.db, table.crew.id, member.person_id):
        raise Decline(screens.banned_from_the_crew(table, member))
    if (player := players.get(ctx.uow.db, member.id)) and player.banned:
        raise Decline(screens.banned_from_the_bot(member))


@command(
    "newlink",
    Help(MODERATION, 64, N_("Replace the invite link")),
    Use.FOR_ADMINS | Use.ON_PAGE | Use.NEEDS_A_PAGE | Use.ABOUT_OWN_GAME,
)
def renew_link(ctx: Context) -> None:
    uow, table = ctx.uow, ctx.room_in_charge()
    if not uow.config.page_url(ctx.said.channel):
        raise Decline(NO_ADDRESS)
    contest_of(table).admit(table)
    tokens.renew_invite(table)
    uow.emit(Changed(table))
    ctx.toast(LINK_RENEWED)
    ctx.reply(invitation(uow, table))


@command(
    "close", Help(HOSTING, 120, N_("Close the table")), Use.FOR_ADMINS | Use.ON_PAGE, takes=N_("[yes]"), only=("yes",)
)
def close(ctx: Context) -> None:
    table, words = ctx.room_in_charge(), ctx.command.words
    neutral = ctx.is_neutral(table)
    waits = moderation.close_must_wait(table, ctx.player.id, neutral=neutral)
    # Whoever typed it was seen to. Whoever only tapped may be an anonymous admin.
    seen = not ctx.said.tapped or words[1:] == [str(ctx.player.id)]
    may_be_a_remark = table.round is not None and not (ctx.said.tapped or ctx.command.slashed)  # "close!"
    if (table.is_in_match or may_be_a_remark) and words[:1] != ["yes"]:
        own = table.seated(ctx.player.id)
        pays = own and waits and contest_of(table).holds_cards(table, own) and not pauses.is_free(ctx.uow, table, own)
        cost = presentation_of(table).leaving_costs if pays else ""
        ctx.reply(screens.confirm_close(table, ctx.player.id, waits=waits, cost=cost, named=seen))
        return
    if seen:
        seating.remember(ctx.uow, table, ctx.player)
    by = ctx.player.id if seen or table.is_dealt_in(ctx.player.person_id) else actor(ctx, table)
    moderation.close(ctx.uow, table, by if table.find(by) else None, neutral=neutral)
    ctx.confirm(answers.DONE if table.phase is Phase.CLOSED else screens.will_close(table))
