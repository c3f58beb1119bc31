"""A crew's invite."""

from typing import NamedTuple

from bot.audience import chat_screen
from bot.audience.screens import overview
from bot.commands.parsing import read_invite, spell_invite
from bot.crews import letting_in, night_news, seasons, tables
from bot.crews.screens import home as home_screens
from bot.crews.screens import nights as night_screens
from bot.crews.screens import rescheduling as rescheduling_screens
from bot.crews.screens import seasons as season_screens
from bot.crews.screens.records import rank
from bot.lobby.screens import joining
from bot.support.i18n import _, ngettext, number
from bot.support.recent import Recent
from bot.support.text import pieces, render
from bot.table import tokens
from bot.table.model import Table
from bot.table.placeholders import as_read
from bot.table.transaction import UnitOfWork
from bot.ui.parts import crew_name, dotted
from bot.web.site.guest import Guest
from bot.web.site.page import NAME, Page, Preview, chats, dead_end
from storage import crew_bans, crews, nights
from storage import seasons as results
from storage.careers import Standing
from storage.crews import Crew
from storage.nights import Answer, Night, Stage

_MOST_ROWS = 10


class PlannedNight(NamedTuple):
    id: int
    when: list[tuple[str, str]]
    who: list[str]
    is_on: bool
    answer: Answer
    code: str  # joins the crew and says yes


class OpenTable(NamedTuple):
    state: str
    about: str
    who: str
    key: str  # empty if nobody can join
    is_full: bool


class CrewInvites:
    def __init__(self) -> None:
        self._leaders = Recent[list[Standing]]()

    def page(self, uow: UnitOfWork, guest: Guest, key: str) -> Page:
        db, player = uow.db, guest.player
        invite = read_invite(spell_invite(key))
        if (crew := crews.by_invite(db, invite[0]) if invite else None) is None:
            return dead_end(render(home_screens.DEAD_INVITE.compose().text), 404)
        if player and crew_bans.holds(db, crew.id, player.person_id):
            return dead_end(render(joining.BANNED.compose().text), 403)
        member = crews.member(db, crew.id, player.id) if player else None
        # A crew that has turned its web page off shows names and results only to its members.
        shows_names = member is not None or bool(crew.page_secret)
        planned, season = nights.of_crew(db, crew.id), seasons.current(crew, uow.calendar)
        stopped = nights.of_crew(db, crew.id, [Stage.STOPPED]) if member and not planned else []
        leaders = self._standings(uow, crew, season) if shows_names else []
        name = crew_name(crew.name)
        return Page(
            "crew.html",
            Preview(dotted(name, NAME), _("Our tables, card nights and standings. Tap to join in.")),
            {
                "crew_id": crew.id,
                "code": spell_invite(crew.invite),
                "heading": name,
                "size": ngettext("{n} member", "{n} members", crews.size(db, crew.id)),
                "member": member,
                "has_guests_to_answer": member is not None and member.organiser and any(letting_in.pending(uow, crew)),
                "nights": [_night(uow, crew, each, guest, shows_names) for each in planned],
                "stopped": stopped and (stopped[-1].id, pieces(rescheduling_screens.why_stopped(crew))),
                "key": crew.invite,
                "tables": [_table(each, shows_names) for each in tables.open_tables(uow, crew)],
                "season": shows_names
                and dotted(season_screens.this_season(*season), season_screens.span(crew, *season)),
                "standings": [
                    (rank(at, each), as_read(each.name), number(each.points), number(each.wins))
                    for at, each in enumerate(leaders, 1)
                ],
                "chats": chats(uow.config, spell_invite(crew.invite)),
            },
        )

    def _standings(self, uow: UnitOfWork, crew: Crew, season: tuple[float, float]) -> list[Standing]:
        return self._leaders.get(crew.id, uow.now, lambda: results.standings(uow.db, crew.id, *season)[:_MOST_ROWS])


def _night(uow: UnitOfWork, crew: Crew, night: Night, guest: Guest, shows_names: bool) -> PlannedNight:
    guests = night_news.guest_list(uow, night)
    who = night_screens.who(guests) if shows_names else ngettext("{n} player", "{n} players", len(guests.coming))
    return PlannedNight(
        night.id,
        pieces(night_screens.one_line(crew, night)),
        render(who).split("\n"),
        is_on=night.stage == Stage.OPEN,
        answer=nights.answer_of(uow.db, night.id, guest.player.id) if guest.player else Answer.NONE,
        code=spell_invite(crew.invite, night.id),
    )


def _table(table: Table, shows_names: bool) -> OpenTable:
    return OpenTable(
        dotted(overview.state(table), overview.room_left(table)),
        overview.about(chat_screen.listing(table)),
        overview.who(table) if shows_names else "",
        tokens.spell(table, table.invite_secret) if table.invite_secret and overview.is_open(table) else "",
        is_full=not overview.free_seats(table),
    )
