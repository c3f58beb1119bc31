"""`/top` and `/stats`, and the end of a season."""

from bot.audience import notices
from bot.commands import answers, options
from bot.commands.context import Context
from bot.commands.registry import YOU, Help, Use, command
from bot.crews import alerts, daytime, membership, seasons
from bot.crews.screens import records as record_screens
from bot.crews.screens import seasons as screens
from bot.games import ratings
from bot.support.i18n import N_
from bot.table.transaction import UnitOfWork
from bot.ui.drafts import Decline
from storage import careers, crews, titles
from storage import seasons as results
from storage.crews import Crew
from storage.outbox import Priority
from storage.pruning import DAY

_RECENT_TITLES = 3
_TITLES_A_PAGE = 8
_STILL_NEWS = 3 * DAY


@command(
    "top", Help(YOU, 90, N_("The standings")), Use.IN_GROUP_MENU | Use.FOR_A_CREW, aliases=("leaderboard", "standings")
)
def top(ctx: Context) -> None:
    db, now, player = ctx.uow.db, ctx.uow.calendar, ctx.player
    if crew := ctx.crew:
        dates = seasons.current(crew, now)
        season, ever = results.standings(db, crew.id, *dates), results.standings(db, crew.id)
        ctx.reply(screens.top(crew, dates, season, ever, titles.of_crew(db, crew.id, _RECENT_TITLES), player.id))
        return
    circle = careers.circle(db, player.id)
    week, ever = (careers.standings(db, since, circle) for since in (ratings.week_start(now), 0))
    theirs = [(each, titles.of_crew(db, each.id, 1)) for each, _ in crews.of_player(db, player.id)[:_RECENT_TITLES]]
    ctx.reply(screens.with_crews(record_screens.top(week, ever, player.id), theirs))


@command("stats", Help(YOU, 80, N_("Your record")), Use.IN_PRIVATE_MENU)
def stats(ctx: Context) -> None:
    db, player, table = ctx.uow.db, ctx.player, ctx.own_table()
    # In a group, only those who are playing in that group may be named.
    nameable = table.humans if table and (not ctx.group or table.its_group == ctx.group.id) else []
    rivals = [member for member in nameable if member.id != player.id]
    against = careers.head_to_head(db, player.id, [member.id for member in rivals])
    records = [(member.name, *against.get(member.id, (0, 0))) for member in rivals]
    own = (titles.held_by(db, player.id), titles.solo_record(db, player.id))
    ctx.reply(
        record_screens.stats(player.name, careers.career(db, player.id), [r for r in records if r[1] or r[2]], *own)
    )


def past(ctx: Context, crew: Crew) -> None:
    """Show a page of the crew's titles, or with `#` and a number, one season in full."""
    db, word = ctx.uow.db, ctx.command.words[-1]
    number = options.number(word.removeprefix("#")) or 1
    if not word.startswith("#"):
        found = titles.of_crew(db, crew.id, _TITLES_A_PAGE + 1, (min(number, 10_000) - 1) * _TITLES_A_PAGE)
        ctx.reply(screens.titles(crew, found[:_TITLES_A_PAGE], number + 1 if found[_TITLES_A_PAGE:] else None))
        return
    for title in titles.of_crew(db, crew.id, 1, title_id=number):
        span = crew.id, title.began, title.ended
        ctx.reply(screens.season_card(crew, title, results.standings(db, *span), results.feats(db, *span)))
        return
    raise Decline(answers.OLD_BUTTON)


def end_season(uow: UnitOfWork, crew_id: int) -> None:
    """End a season that is due and award its title. The crew's lock makes it happen only once."""
    crew = crews.lock(uow.db, crew_id)
    if crew is None or crew.season_ends is None or crew.season_ends > uow.calendar:
        return
    began, ended = crew.season_began, crew.season_ends
    crew = crews.change(uow.db, crew, season_began=ended, season_ends=None)
    if (next_result := results.first_result(uow.db, crew.id, ended, uow.calendar + 1)) is not None:
        seasons.open_at(uow.db, crew, next_result)
    if (champion := results.leader(uow.db, crew.id, began, ended)) is None:
        return
    titles.award(uow.db, titles.Kind.SEASON, crew.id, champion, began, ended)
    crews.change(uow.db, crew, post_at=_time_to_post(uow, crew, began, ended))


def post_champion(uow: UnitOfWork, crew_id: int) -> None:
    """Post the last season's standings, if that is due and they are still news."""
    crew = crews.lock(uow.db, crew_id)
    if crew is None or crew.post_at is None or crew.post_at > uow.calendar:
        return
    if crew.zone and not daytime.is_daytime(now := seasons.local(crew, uow.calendar)):  # the bot was away at noon
        crews.change(uow.db, crew, post_at=daytime.next_noon(now).timestamp())
        return
    crews.change(uow.db, crew, post_at=None)
    title = titles.last_season(uow.db, crew.id)
    if title and uow.calendar - title.ended < _STILL_NEWS and (reader := _to_post_to(uow, crew)):
        span = crew.id, title.began, title.ended
        table, champion = results.standings(uow.db, *span), results.leader(uow.db, *span)
        title = title._replace(name=next((each.name for each in table if each.player_id == champion), None))
        card = screens.season_card(crew, title, table, results.feats(uow.db, *span))
        if uow.config.traits_of(reader[1]).live:
            notices.notify(uow, *reader, card.offering(lambda: screens.play_button(crew)), Priority.RESULT)
        else:  # where a message with buttons can't be forwarded
            notices.notify(uow, *reader, card, Priority.RESULT)
            notices.notify(uow, *reader, screens.new_season(crew), Priority.RESULT)


def _time_to_post(uow: UnitOfWork, crew: Crew, began: float, ended: float) -> float:
    """Choose noon. With no zone to go by, choose a time of day at which the crew has played."""
    if not crew.zone and (played_at := results.first_result(uow.db, crew.id, began, ended)):
        return ended + (played_at - ended) % DAY
    return daytime.next_noon(seasons.local(crew, ended)).timestamp()


def reopen_seasons(uow: UnitOfWork) -> None:
    """Take each crew back to the season that the calendar is in, if a fast clock ended it early."""
    for crew in filter(None, (crews.lock(uow.db, each) for each in crews.with_season_after(uow.db, uow.calendar))):
        last = titles.last_season(uow.db, crew.id)
        if last is None or last.ended <= uow.calendar:
            before = crew._replace(season_began=last.ended if last else 0, season_ends=None)
            began, ends = seasons.current(before, uow.calendar)
        elif last.began <= uow.calendar:
            titles.withdraw(uow.db, last.id)  # the results stay, so it is awarded again at the true end
            began, ends = last.began, last.ended
        else:
            continue  # a clock that is whole seasons back is the one that is wrong
        crews.change(uow.db, crew, season_began=began, season_ends=ends, post_at=None)


def _to_post_to(uow: UnitOfWork, crew: Crew) -> tuple[int, str] | None:
    """Choose the crew's group, or else one member to forward the news: an organiser if one can be written to."""
    if group := membership.live_group(uow, crew):
        return group.id, group.channel
    members = sorted(crews.members(uow.db, crew.id), key=lambda each: (not each.organiser, -each.seen_at))
    return next(((each.id, each.channel) for each in members if alerts.is_open(uow, each)), None)
