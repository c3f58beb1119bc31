"""One viewer's view, as plain data. docs/live-api.md describes it."""

from hashlib import blake2b
from typing import Any, NamedTuple

from pydantic_core import to_json

from bot.audience.screens import links, news
from bot.lobby.screens.lobby import how_to_be_reached
from bot.messages import Button, Message
from bot.registry.games import TABLE
from bot.support.i18n import _, reading
from bot.support.text import pieces, render
from bot.table.config import Config
from bot.table.contest import contest_of
from bot.table.model import Member, News, Note, Phase, Table
from bot.ui import buttons, view_parts
from bot.ui import queue as screens_queue
from bot.ui.actions import Choice, choices_in
from bot.ui.parts import Viewer, button, dotted, lines, room_name
from bot.ui.presentation import presentation_of
from bot.ui.view_parts import Data, choice
from bot.web import scope
from bot.web.access import Grant

_TALK = 12
_IN_THE_MENU = ("room", "rules", "leave")
_NOT_BUILT_FROM: Any = {
    "members": {"__all__": {"page": True, "reader": {"last_note", "silent_since"}}},
    "clocks": {"__all__": {"started_at", "prompted_at", "page_until", "message_id"}},
    "board": {"slowed_at"},
}


class Frame(NamedTuple):
    """A view as JSON. Its version and the time are kept apart, so that two can be compared."""

    version: int
    body: bytes
    is_error: bool = False

    def json(self, now: float) -> bytes:
        return b'{"version":%d,"now":%.3f,%s' % (self.version, now, self.body[1:])


class Built(NamedTuple):
    """A view but for its clocks and who is on the page. Those change twice a turn, and the rest is slow to build."""

    seats: list[Data]
    rest: bytes

    def frame(self, grant: Grant, now: float) -> Frame:
        table, player, member = grant.table, grant.player, grant.member
        clocks = {
            table.member(who).name: {"seconds": clock.seconds, "ends_at": None if table.paused else clock.deadline}
            for who, clock in table.clocks.items()
        }
        on_page = member is not None and member.is_on_page(now)
        timed = {
            "me": player and {"name": player.name, "host": grant.room.host == player.id, "on_page": on_page},
            "seats": [seat | {"clock": clocks.get(seat["name"])} for seat in self.seats],
        }
        return Frame(grant.version, b"%s,%s" % (to_json(timed)[:-1], self.rest[1:]))


def build(config: Config, grant: Grant, locale: str, now: float) -> Built:
    with reading(locale):
        view = _build(config, grant, now)
    return Built(view.pop("seats"), to_json(view))


def digest(table: Table) -> bytes:
    """While it stays the same, so does whatever `build` makes of the table."""
    return blake2b(TABLE.dump_json(table, exclude=_NOT_BUILT_FROM), digest_size=16).digest()


def stamp_of(table: Table, member: Member | None) -> str:
    return f"{table.code}.{contest_of(table).stamp(table, member)}"


def message(reply: Message, room: Table) -> Data:
    rows = (
        [_button(each) for each in row if not isinstance(each, Choice) or scope.allows(each.command, room)]
        for row in reply.buttons
    )
    spans = [{"text": text, "kind": kind} for text, kind in pieces(reply.text)]
    return {"text": render(reply.text), "spans": spans, "buttons": [row for row in rows if row]}


def _build(config: Config, grant: Grant, now: float) -> Data:
    room, table, member, game = grant.room, grant.table, grant.member, presentation_of(grant.table)
    channel = grant.player.channel if grant.player else room.channel
    viewer, present = Viewer(config, now, channel, member, on_page=True), table.present
    view: Data = {
        "stamp": stamp_of(table, member),
        "code": table.code,
        "room": room.code,
        "game": table.game,
        "phase": table.phase.value,
        "title": dotted(room_name(table), _(game.title)),
        "terms": render(lines(presentation_of(room).terms(room, config), screens_queue.waiting(room))).split("\n"),
        "watch": links.watch_url(config, channel, room) or None,
        "free": _free_seats(room),
        "join": _ways_to_join(config, room),
        "you": present.index(member) if member else None,
        "turn": None,
        "top": None,
        "hand": [],
        "paused": table.paused,
        "next_at": table.next_at if table.phase in (Phase.BETWEEN, Phase.FINISHED) and not table.paused else None,
        "notice": "",
        "reactions_only": table.among_strangers,
        "round": table.round_number,
        "pot": table.pot.amount,
    } | game.view(table, viewer)
    if "seats" not in view:
        view["seats"] = [view_parts.seat(table, each, badges=_lobby_badges(config, table, each)) for each in present]
    if "choices" not in view:
        view["choices"] = choices_in(game.screen(table, viewer).message.buttons)
    view["talk"] = _talk(table, member, view["seats"])
    is_open = grant.player is not None and room.phase is not Phase.CLOSED
    view["choices"] = _choices(room, table, member, view["choices"]) if is_open and member else []
    view["menu"] = _menu(room, grant.player) if is_open and grant.player else []
    if room.phase is Phase.CLOSED:
        view |= {"phase": Phase.CLOSED.value, "turn": None, "notice": render(news.closed(room).compose().text)}
    return view


def _free_seats(room: Table) -> int:
    is_shut = room.moderation.locked or room.among_strangers or room.phase is Phase.CLOSED or room.is_drawn
    return 0 if is_shut else max(0, room.setup.seats - len(room.present))


def _ways_to_join(config: Config, room: Table) -> list[Data]:
    if not _free_seats(room):
        return []
    channels = [traits for traits in config.traits.values() if not traits.local]
    return [{"label": traits.label, "url": config.link(traits.name, room.code)} for traits in channels]


def _lobby_badges(config: Config, table: Table, member: Member) -> list[str]:
    unagreed = member.is_human and member.agreed < table.stake
    return [how_to_be_reached(config, member)] * (not member.can_get_cards) + [
        _("needs to agree to the stake")
    ] * unagreed


def _choices(room: Table, table: Table, member: Member, own: list[Choice]) -> list[Data]:
    """The game's own, after whatever stands between the player and the game."""
    first = []
    if table.paused:
        first.append(buttons.resume(table))
    may_come_in = table is room and table.phase is not Phase.FINISHED and not room.is_drawn
    if may_come_in and member.agreed < table.stake:
        first.append(buttons.agree(table))
    elif may_come_in and member.sitting_out:
        first.append(buttons.back(table))
    offered = {each.line: each for each in [*first, *own]}.values()
    return [
        choice(each) for each in offered if scope.allows(each.command, room) and each.command.name not in _IN_THE_MENU
    ]


def _menu(room: Table, player: Member) -> list[Data]:
    hosting, dealt = room.host == player.id, bool(room.dealt_in)
    has_ended_a_round = dealt and (room.round is None or room.round.number > 1 or room.phase is not Phase.PLAYING)
    entries = [
        (_("History"), "history", dealt),
        (_("Review"), "review", presentation_of(room).has_reviews and has_ended_a_round),
        (_("Rules"), "rules", True),
        (_("Check the shuffle"), "verify", dealt),
        (_("Settings"), "settings", hosting),
        (_("Pause"), "pause", hosting and not room.paused and room.is_in_match),
        (_("Run the room"), "room", hosting),
        (_("Hide talk"), "manners", not hosting),
        (_("Who did what"), "modlog", not hosting),
        (_("Leave"), "leave", True),
    ]
    return [choice(button(label, line)) for label, line, offered in entries if offered]


def _talk(table: Table, member: Member | None, seats: list[Data]) -> list[Data]:
    numbers = {each["name"]: seat for seat, each in enumerate(seats)}  # no two at a table share a name
    talk = [_note(table, note, numbers) for note in table.notes[-_TALK:] if _may_hear(table, note, member)]
    if member and member.reader.private_note:
        talk.append(
            {
                "id": member.reader.private_note[0],
                "seat": None,
                "name": None,
                "text": member.reader.private_note[1],
                "said": False,
            }
        )
    return sorted(talk, key=lambda each: each["id"])


def _may_hear(table: Table, note: Note, member: Member | None) -> bool:
    """Talk is for those at the table, and a watch link can go anywhere."""
    return not news.is_hidden(table, note, member) if member else note.news not in (News.SAID, News.RENAMED)


def _note(table: Table, note: Note, seats: dict[str, int]) -> Data:
    who, said = table.find(note.who), note.news is News.SAID
    text = note.text if said else news.words(table, note)
    return {
        "id": note.number,
        "seat": who and seats.get(who.name),
        "name": who and who.name,
        "text": text,
        "said": said,
    }


def _button(each: Button) -> Data:
    return {"label": each.label, "style": each.style.value} | (
        {"line": each.line} if isinstance(each, Choice) else {"url": each.url}
    )
