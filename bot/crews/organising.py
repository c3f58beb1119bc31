"""What an organiser can set."""

from bot.audience.screens.links import NO_ADDRESS
from bot.commands import answers, options
from bot.commands.context import Context
from bot.crews import access, calendar, door, membership, names, seasons
from bot.crews.screens import home
from bot.crews.screens import organising as screens
from bot.games.street import crew_rules
from bot.support.i18n import _
from bot.support.text import MAX_INCOMING, one_line, without_numbers
from bot.ui.buttons import crew_button
from bot.ui.drafts import Decline
from storage import crews
from storage.crews import Crew


def menu(ctx: Context, crew: Crew) -> None:
    ctx.reply(screens.menu(crew, lambda: crew_rules.in_words(crew), has_address=bool(_site(ctx))))


def name_in(ctx: Context) -> str:
    name = one_line(" ".join(ctx.command.args.split()[1:]), MAX_INCOMING)
    if len(name) > membership.NAME_LENGTH:
        raise Decline(answers.too_long(membership.NAME_LENGTH))
    if without_numbers(name) != name:
        raise Decline(screens.NO_NUMBERS)
    return name


def rename(ctx: Context, crew: Crew) -> None:
    if not (name := name_in(ctx)):
        raise Decline(screens.NAME_WHAT.answered_by(f"crew @{crew.id} name"))
    access.log(ctx, crew, "name")
    menu(ctx, names.rename(ctx.uow, crew, name, ctx.player))


def set_season(ctx: Context, crew: Crew) -> None:
    length = next((each for each in (seasons.WEEK, seasons.MONTH) if ctx.command.words[-1].startswith(each)), None)
    if length is None:
        raise Decline(screens.WEEK_OR_MONTH)
    menu(ctx, calendar.change(ctx, crew, "season", season=length))


def set_rules(ctx: Context, crew: Crew) -> None:
    changed, next_menu = crew_rules.change(
        ctx,
        crew,
        ctx.command.words[1:],
        lambda label, words: crew_button(label, crew, f"rules {words}"),
        lambda: crew_button(_("Back"), crew, "organise"),
    )
    if changed != crew:
        crews.change(ctx.uow.db, crew, rules=changed.rules, rules_name=changed.rules_name)
        access.log(ctx, crew, "rules")
    ctx.reply(next_menu)


def set_page(ctx: Context, crew: Crew) -> None:
    """Turn the crew's web page on or off. Turning it off kills the link for good."""
    if not _site(ctx):
        raise Decline(NO_ADDRESS)
    on = options.switch(ctx.command.words)
    on = not crew.page_secret if on is None else on
    access.log(ctx, crew, "page on" if on else "page off")
    secret = (crew.page_secret or membership.new_page_secret()) if on else ""
    menu(ctx, crews.change(ctx.uow.db, crew, page_secret=secret))


def renew(ctx: Context, crew: Crew) -> None:
    access.log(ctx, crew, "renew")
    renewed = crews.change(ctx.uow.db, crew, invite=membership.new_invite())
    door.clear(ctx.uow, crew)
    ctx.toast(screens.RENEWED)
    ctx.reply(home.invite(renewed, ctx.uow.config, renewed=True))


def page_url(ctx: Context, crew: Crew) -> str:
    return f"{site}#{crew.id}-{crew.page_secret}" if (site := _site(ctx)) and crew.page_secret else ""


def _site(ctx: Context) -> str:
    return ctx.uow.config.page_url(ctx.said.channel, "crew")
