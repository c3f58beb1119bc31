"""A table's invite."""

from typing import NamedTuple

from bot.audience.screens import news, overview
from bot.games.classic.state import CLASSIC_GAME
from bot.lobby.screens.lobby import bot_text
from bot.support.i18n import _
from bot.support.text import pieces, render
from bot.table import activity, tokens
from bot.table.model import Member, Phase, Table
from bot.table.transaction import UnitOfWork
from bot.ui import queue
from bot.ui.parts import Viewer, crew_name, dotted, duration, room_name, wins_text
from bot.ui.presentation import presentation_of
from bot.web.guests.service import room_of_invite
from bot.web.site.guest import Guest
from bot.web.site.page import Page, Preview, chats, dead_end
from storage.players import GUESTS


class Seat(NamedTuple):
    name: str
    initial: str
    about: str


def page(uow: UnitOfWork, guest: Guest, key: str) -> Page:
    room, config = room_of_invite(uow, key), uow.config
    if room is None:
        return dead_end(_("This invite doesn't work any more. Ask for a new one."), 404)
    if room.phase is Phase.CLOSED:
        return dead_end(render(news.closed(room).compose().text), 410)
    game, is_open, free = presentation_of(room), overview.is_open(room), overview.free_seats(room)
    waiting = guest.player and guest.player.id in room.queue and room.member(guest.player.id)
    is_let_in = guest.player is not None and guest.player.id in room.moderation.invited and room.moderation.locked
    return Page(
        "table.html",
        _preview(room),
        {
            "key": key,
            "heading": _whose(room, room.find(room.host)),
            "game": _(game.title),
            "code": room.code,
            "seats": [_seat(room, each) for each in room.present],
            "state": dotted(overview.state(room), overview.room_left(room)),
            "expiry": _expiry(room, uow.now),
            "result": _result(uow, room),
            "may_sit": is_open or is_let_in,
            "is_full": not free,
            "shut": _("Nobody can join this table just now."),
            "place_in_queue": waiting and queue.place_in_queue(room, waiting),
            "terms": render(game.terms(room, config)),
            "rules": pieces(game.rules(room, config).text),
            "has_tutorial": room.game != CLASSIC_GAME,
            "watch": room.watch_secret and room.dealt_in and tokens.spell(room, room.watch_secret),
            "chats": chats(config, room.code) if is_open else [],
        },
    )


def is_seated_by(guest: Guest, key: str) -> bool:
    """Say whether the guest already sits at the table that the key names. An invite that was renewed still does."""
    token = tokens.read(key)
    return token is not None and guest.room is not None and guest.room.id == token.room_id


def _preview(room: Table) -> Preview:
    opener = next((each for each in room.members if each.is_human), None)  # the host may change
    title = dotted(_whose(room, opener), _(presentation_of(room).title))
    picture = "classic" if room.game == CLASSIC_GAME else "street"
    return Preview(title, _("Tap, give a name and play. No app, no account."), picture)


def _whose(room: Table, host: Member | None) -> str:
    if host and not room.crew.night:
        return _("{name}'s table", name=host.name)
    return crew_name(room.crew.name) if room.crew.id else room_name(room)


def _seat(room: Table, member: Member) -> Seat:
    role = bot_text(member) if not member.is_human else member.id == room.host and _("host")
    initial = next((char for char in member.name if char.isalnum()), member.name[:1]).upper()
    return Seat(member.name, initial, dotted(role, member.wins and wins_text(member.wins)))


def _expiry(room: Table, now: float) -> str:
    """Say when it expires. A game in play keeps putting that off."""
    if room.is_in_match:
        return ""
    return _("expires {when}", when=_("in {duration}", duration=duration(max(1, activity.closes_at(room) - now))))


def _result(uow: UnitOfWork, room: Table) -> str:
    """Return the result's headline. The rest of it tells of cards."""
    if room.phase is not Phase.FINISHED:
        return ""
    result = presentation_of(room).result(room, Viewer(uow.config, uow.now, GUESTS, None))
    return render(result.compose().text).partition("\n")[0]
