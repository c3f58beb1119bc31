"""The part of a view that no move changes: the room, its people and its menus."""

from typing import TypedDict

from bot.audience.screens import links
from bot.games.street.screens.solo import bots_to_add
from bot.hosting.screens.room import page_controls, page_menu
from bot.support.i18n import _
from bot.support.text import render
from bot.table import evening
from bot.table.config import Config
from bot.table.model import Phase, Table
from bot.tournament.view import about_table
from bot.ui import queue as queue_screens
from bot.ui.parts import dotted, lines, room_name
from bot.ui.presentation import presentation_of
from bot.ui.view_parts import ChoiceData
from bot.web import panels
from bot.web.access import Grant
from bot.web.choices import offered
from bot.web.offers import Asker
from bot.web.people import PersonData, people


class JoinData(TypedDict):
    label: str
    url: str


class ScoreData(TypedDict):
    name: str
    wins: int


class RoomData(TypedDict):
    code: str
    room: str
    game: str
    phase: Phase
    title: str
    terms: list[str]
    settings_stamp: str
    watch: str | None
    invite: str | None
    free: int
    join: list[JoinData]
    menu: list[ChoiceData]
    people: list[PersonData]
    controls: list[ChoiceData]
    bots: list[ChoiceData]
    paused: bool
    reactions_only: bool
    round: int
    pot: int
    tonight: list[ScoreData]


def room_view(config: Config, grant: Grant, asker: Asker | None) -> RoomData:
    """Build it. It may read only what `changes` counts as the room's."""
    room, table = grant.room, grant.table
    return {
        "code": table.code,
        "room": room.code,
        "game": table.game,
        "phase": table.phase,
        "title": dotted(room_name(table), _(presentation_of(table).title)),
        "terms": render(lines(presentation_of(room).terms(room, config), queue_screens.waiting(room))).split("\n"),
        "settings_stamp": panels.stamp_of(room),
        "watch": links.watch_url(config, grant.channel, room) or None,
        "invite": invite_of(config, grant),
        "free": _free_seats(room),
        "join": _ways_to_join(config, room),
        "menu": offered(asker, about_table(table, asker.player, page_menu(room, asker.player))) if asker else [],
        "people": people(asker) if asker else [],
        "controls": offered(asker, page_controls(room, asker.player)) if asker else [],
        "bots": offered(asker, bots_to_add(room)) if asker and asker.is_host else [],
        "paused": table.paused,
        "reactions_only": table.among_strangers,
        "round": table.round_number,
        "pot": table.pot.amount,
        "tonight": [{"name": each.name, "wins": wins} for each, wins in evening.standings(table)],
    }


def invite_of(config: Config, grant: Grant) -> str | None:
    """Return the link that seats people. A watcher never gets it, because a watch link can go anywhere."""
    if grant.player is None or grant.room.phase is Phase.CLOSED:
        return None
    return links.invite_url(config, grant.player.channel, grant.room) or None


def _free_seats(room: Table) -> int:
    is_shut = room.moderation.locked or room.among_strangers or room.phase is Phase.CLOSED or room.is_drawn
    return 0 if is_shut else max(0, room.setup.seats - len(room.present))


def _ways_to_join(config: Config, room: Table) -> list[JoinData]:
    if not _free_seats(room):
        return []
    return [{"label": traits.label, "url": config.link(traits.name, room.code)} for traits in config.platforms]
