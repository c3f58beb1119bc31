"""One viewer's view, as plain data. docs/live-api.md describes it.

It has three parts, and each is built again only when it may differ: the room, the play, and the clocks.
"""

from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from typing import Any, NamedTuple, TypedDict

from msgspec.json import encode

from bot.audience import presence
from bot.audience.screens import news
from bot.lobby.screens.lobby import how_to_be_reached
from bot.support.i18n import _, current_locale, ngettext, reading
from bot.support.text import render
from bot.table import evening
from bot.table.config import Config
from bot.table.contest import contest_of
from bot.table.model import Member, Phase, Table
from bot.table.placeholders import as_read
from bot.tournament.view import cards_held
from bot.ui import view_parts
from bot.ui.actions import choices_in
from bot.ui.parts import Viewer, lines
from bot.ui.presentation import presentation_of
from bot.ui.view_parts import ChoiceData, ClockData, SeatData
from bot.web import offers
from bot.web.access import Grant
from bot.web.changes import Source, source_of
from bot.web.choices import LaterData, at_hand, later, offered
from bot.web.offers import Asker
from bot.web.room_view import RoomData, room_view
from bot.web.talk import NoteData, talk


class MeData(TypedDict):
    name: str
    host: bool
    guest: bool
    on_page: bool
    report_from: float
    chips: int | None
    may_host: bool


class PlayData(TypedDict):
    stamp: str
    you: int | None
    turn: int | None
    top: str | None
    hand: list[str]
    choices: list[ChoiceData]
    later: list[LaterData]
    next_at: float | None
    notice: str
    talk: list[NoteData]


class TableData(RoomData, PlayData):
    """The keys that every game's view has."""


class TimedData(TypedDict):
    """The keys that are made again for each frame."""

    me: MeData | None
    seats: list[SeatData]


class Frame(NamedTuple):
    """A view as JSON. Its version and the time are kept apart, so that two can be compared."""

    version: int
    body: bytes
    is_error: bool = False

    def json(self, now: float) -> bytes:
        return b'{"version":%d,"now":%.3f,%s' % (self.version, now, self.body[1:])


class Built(NamedTuple):
    """A view without its clocks and who is on the page. Its parts are JSON objects without their braces."""

    source: Source
    seats: Sequence[SeatData]
    play: bytes
    play_keys: tuple[str, ...]  # a game may give some of the room's, and then the room leaves them out
    room: bytes


class Views:
    """Makes views of one instant."""

    def __init__(self, config: Config, now: float, before: "Views | None" = None) -> None:
        self._config, self.now = config, now
        self.built = 0  # how many views had to be
        self._sources: dict[int, Source] = {}  # by table
        self._sources_before = before._sources if before else {}
        self._timed: dict[tuple[int, str], tuple[Sequence[SeatData], bytes]] = {}  # most viewers see the same seats
        self._shared: defaultdict[tuple[int, str], dict[Hashable, Any]] = defaultdict(dict)  # by table and locale

    def frame(self, grant: Grant, locale: str, before: Built | None = None) -> tuple[Frame, Built]:
        """Make a frame, from whatever still holds of the view that this viewer had before."""
        of_room, of_table = self._source(grant.room), self._source(grant.table)
        source = Source((of_room.room, of_table.room), (of_room.play, of_table.play))
        with reading(locale):
            built = before if before and before.source == source else self._build(grant, source, before)
            seats, timed = self._timed.get(key := (grant.table.id, locale), (None, b""))
            if seats != built.seats:
                self._timed[key] = built.seats, (timed := encode(_timed_seats(grant, built.seats)))
            me = encode(_me(grant, self.now))
        return Frame(grant.version, b'{"me":%s,"seats":%s,%s,%s}' % (me, timed, built.play, built.room)), built

    def _source(self, table: Table) -> Source:
        if table.id not in self._sources:
            self._sources[table.id] = source_of(table, self._sources_before.get(table.id))
        return self._sources[table.id]

    def _build(self, grant: Grant, source: Source, before: Built | None) -> Built:
        is_open = grant.room.phase is not Phase.CLOSED
        asker = Asker(grant.room, grant.table, grant.player, self.now) if is_open and grant.player else None
        shared = self._shared[grant.table.id, current_locale()]
        viewer = Viewer(self._config, self.now, grant.channel, grant.member, on_page=True, shared=shared)
        seats, play = _play(grant, viewer, asker)
        keys, self.built = tuple(play), self.built + 1
        if before and before.source.room == source.room and before.play_keys == keys:
            keys, room = before.play_keys, before.room
        else:
            whole = room_view(self._config, grant, asker)
            room = encode({key: value for key, value in whole.items() if key not in play})[1:-1]
        return Built(source, seats, encode(play)[1:-1], keys, room)


def stamp_of(table: Table, member: Member | None) -> str:
    return f"{table.code}.{contest_of(table).stamp(table, member)}"


def _me(grant: Grant, now: float) -> MeData | None:
    room, player, member = grant.room, grant.player, grant.member
    if player is None:
        return None
    return {
        "name": as_read(player.name),
        "host": room.host == player.id,
        "guest": player.is_guest,
        "on_page": member is not None and member.is_on_page(now),
        "report_from": presence.renews_from(member) if member else 0,
        "chips": room.facts.chips.get(player.id),
        "may_host": player.id not in room.facts.may_not_host,
    }


def _timed_seats(grant: Grant, seats: Sequence[SeatData]) -> list[SeatData]:
    table = grant.table
    clocks = {
        table.member(who).name: ClockData(seconds=clock.seconds, ends_at=None if table.paused else clock.deadline)
        for each in (table, *grant.under)
        for who, clock in each.clocks.items()
    }
    cards = {table.member(who).name: count for who, count in cards_held(grant.under).items()}
    away_at = _away_at(table)
    return [
        {
            **seat,
            "cards": cards.get(seat["name"], seat["cards"]),
            "clock": clocks.get(seat["name"]),
            "away_at": away_at.get(seat["name"]),
        }
        for seat in seats
    ]


def _away_at(table: Table) -> dict[str, float]:
    """Return when each guest counts as away, by name. It is a time, since a page can vanish without a write."""
    has_moved_on = table.is_drawn or (table.parent and table.phase is Phase.FINISHED)  # pages report to another table
    if has_moved_on or table.phase is Phase.CLOSED:
        return {}
    return {each.name: each.page.open_until for each in table.humans if each.is_guest}


def _play(grant: Grant, viewer: Viewer, asker: Asker | None) -> tuple[Sequence[SeatData], Mapping[str, object]]:
    room, table, member, game = grant.room, grant.table, grant.member, presentation_of(grant.table)
    config, present = viewer.config, table.present
    keys, seats, choices = game.view(table, viewer)
    if seats is None:
        seats = [view_parts.seat(table, each, badges=_lobby_badges(config, table, each)) for each in present]
    if choices is None:
        choices = choices_in(game.screen(table, viewer).message.buttons)
    shared: PlayData = {
        "stamp": stamp_of(table, member),
        "you": [each.id for each in present].index(member.id) if member else None,
        "turn": None,
        "top": None,
        "hand": [],
        "choices": offered(asker, at_hand(room, table, member, choices)) if asker and member else [],
        "later": later(asker) if asker and member else [],
        "next_at": table.next_at if table.phase in (Phase.BETWEEN, Phase.FINISHED) and not table.paused else None,
        "notice": "",
        "talk": talk(table, member, seats),
    }
    play = {**shared, **keys}
    if asker and any(each.command.name in ("deal", "rematch") and not asker.may(each.command) for each in choices):
        least = offers.least_players(room)
        play["notice"] = ngettext(
            "It takes {n} player who is ready to deal.", "It takes {n} players who are ready to deal.", least
        )
    if room.phase is Phase.CLOSED:
        # Otherwise the summary stands in the last result's place.
        summary = game.summary(table, config) if table.cut_short and evening.is_over(table) else None
        notice = lines(news.closed(room).compose().text, summary and summary.compose().text)
        play |= {"phase": Phase.CLOSED, "turn": None, "notice": render(notice)}
    return seats, play


def _lobby_badges(config: Config, table: Table, member: Member) -> list[str]:
    badges = [] if member.can_get_cards else [how_to_be_reached(config, member)]
    if member.sitting_out:
        badges.append(_("sitting out"))
    elif member.is_human and member.agreed < table.stake:
        badges.append(_("not ready"))
    return badges
