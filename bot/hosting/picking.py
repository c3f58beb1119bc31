"""What the commands that run a room share: picking a player, and telling the table."""

import unicodedata
from collections.abc import Sequence

from bot.commands import answers as general
from bot.commands import options
from bot.commands.context import Context
from bot.hosting.screens import room as screens
from bot.table.model import Member, News, Table
from bot.table.notes import tell
from bot.ui.drafts import Decline, Draft


def menu(ctx: Context, table: Table, page: int = 1) -> Draft:
    if ctx.is_in_charge(table):
        return screens.controls(table, ctx.viewer(table, page))
    return screens.more(table, in_group=ctx.group is not None)


def actor(ctx: Context, table: Table) -> int | None:
    """An admin who only tapped may be an anonymous one, so they go unnamed."""
    anonymous = ctx.said.tapped and table.host != ctx.player.id and ctx.is_admin_of(table)
    return ctx.player.id if table.find(ctx.player.id) and not anonymous else None


def done(ctx: Context, table: Table) -> None:
    """A menu that was tapped comes back, ready for the next thing."""
    ctx.toast(general.DONE)
    ctx.confirm(menu(ctx, table) if ctx.command.in_place else general.DONE)


def announce(ctx: Context, table: Table, what: News, whom: Member | None = None) -> None:
    tell(ctx.uow, table, what, actor(ctx, table), whom.id if whom else None)
    done(ctx, table)


def picked(ctx: Context, table: Table, members: Sequence[Member]) -> Member | None:
    """The member whom the command names. If it names none, or several, the caller is asked."""
    words = ctx.command.args.split()
    words = words[:-1] if len(words) > 1 and words[-1].lower() in ("yes", "idle") else words
    given = " ".join(words).casefold()
    name = given.lstrip("@")
    page = options.number(words[1]) if len(words) == 2 and words[0] == "page" else None
    if name and not page and not all(unicodedata.category(char).startswith("P") for char in name):
        # These come first, since a name could look like one.
        by_id = [member for member in members if given in (f"#{member.id}", f"@{member.handle}")]
        exact = by_id or [member for member in members if name == member.name.casefold()]
        members = exact or [member for member in members if member.name.casefold().startswith(name)]
        if len(members) == 1:
            return members[0]
    if not members:
        raise Decline(screens.nobody_called(name) if name and not name.startswith("#") else screens.NOBODY)
    ctx.reply(screens.pick(table, ctx.viewer(table, page or 1), ctx.command.name, members, ctx.player.id))
    return None
