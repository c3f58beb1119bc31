"""What an owner looks at. Each screen has at most ten buttons, which is what a WhatsApp list holds."""

from collections.abc import Collection, Sequence
from typing import NamedTuple, TypeVar

from bot.commands.parsing import ADMIN
from bot.messages import Button, Message, Style
from bot.support.i18n import N_, _, money, ngettext
from bot.support.text import bold, one_line, shorten, without_numbers
from bot.table.config import Config
from bot.table.model import Phase
from bot.ui.drafts import drafted, fixed
from bot.ui.parts import button, dotted, duration, grid, lines, listed, paragraphs, rows
from storage.bans import Person
from storage.faults import FaultRow
from storage.owner_log import Action, Logged
from storage.reports import Heading

T = TypeVar("T")
_NAMES_SHOWN, _TALK_SHOWN, _GLIMPSE, _WHOLE_REPORT = 4, 5, 70, 1000
_PHASES = {
    Phase.LOBBY: N_("in the lobby"),
    Phase.PLAYING: N_("playing"),
    Phase.BETWEEN: N_("between rounds"),
    Phase.FINISHED: N_("finished"),
    Phase.CLOSED: N_("closed"),
}
_DEEDS = {
    Action.ANSWER: N_("{who} answered report {subject}."),
    Action.BAN: N_("{who} banned {subject}."),
    Action.UNBAN: N_("{who} unbanned {subject}."),
    Action.CLOSE: N_("{who} closed room {subject}."),
    Action.ANNOUNCE: N_("{who} announced: “{subject}”"),
    Action.RECALL: N_("{who} stopped an announcement."),
    Action.STOP: N_("{who} stopped new games."),
    Action.START: N_("{who} allowed new games."),
}


class Listing(NamedTuple):
    page: int
    size: int

    @property
    def skip(self) -> int:
        return (self.page - 1) * self.size


class Overview(NamedTuple):
    tables: int
    going: int
    players: int
    paid: int | None  # today's messages; None where no channel charges
    received: int  # where those are charged for
    faults: int
    reports: int
    stopped: bool
    readers_left: int


class Seated(NamedTuple):
    handle: int
    name: str
    seat: int | None
    gone: bool


class Room(NamedTuple):
    """All that an owner sees of a table."""

    code: str
    title: str
    phase: Phase
    going: bool
    paused: bool
    people: list[Seated]


def go(label: str, line: str, *, in_place: bool = True, style: Style = Style.PLAIN) -> Button:
    return button(label, f"{ADMIN} {line}".strip(), in_place=in_place, style=style)


def home() -> Button:
    return go(_("Overview"), "")


def to_tables() -> Button:
    return go(_("Tables"), "tables")


def to_reports() -> Button:
    return go(_("Reports"), "reports")


def to_bans() -> Button:
    return go(_("Bans"), "bans")


def allow_games() -> Button:
    return go(_("Allow new games"), "start", style=Style.SUCCESS)


def stop_announcing() -> Button:
    return go(_("Stop announcing"), "recall")


UNKNOWN_VERB = fixed(
    N_(
        "I don't know that one. There are: tables, table CODE, close CODE, reports, report N, answer N TEXT, bans, "
        "ban N, unban N, announce TEXT, recall, stop, start, faults and log."
    ),
    home,
)
NO_SUCH_PLAYER = fixed(N_("Nobody has that handle. It is the # number beside a name, in a table or a report."), home)
NO_SUCH_REPORT = fixed(N_("There's no such report. Erasing oneself erases one's reports too."), to_reports)
NO_SUCH_TABLE = fixed(N_("There's no table with that code."), to_tables)


def called(name: str | None, handle: int) -> str:
    return (name or _("Someone erased")) + f" #{handle}"


def ago(at: float, now: float) -> str:
    if (days := int((now - at) // 86_400)) >= 2:
        return ngettext("{n} day ago", "{n} days ago", days)
    return _("{duration} ago", duration=duration(max(1, now - at)))


def cost(messages: int, config: Config) -> str:
    return ngettext(
        "{n} paid message, about {spend} at {price} each",
        "{n} paid messages, about {spend} at {price} each",
        messages,
        spend=money(config.spend(messages)),
        price=money(config.message_price),
    )


@drafted
def overview(now: Overview, config: Config) -> Message:
    stopped = now.stopped and lines(
        bold(_("⛔ New games are stopped.")),
        ngettext("{n} game is still going.", "{n} games are still going.", now.going)
        if now.going
        else _("No game is going, so now is a good time."),
    )
    figures = lines(
        _("Tables: {open} open, {going} in play", open=now.tables, going=now.going),
        _("Players seated: {players}", players=now.players),
        _("No channel here charges for messages.")
        if now.paid is None
        else _("Today (UTC): {cost}", cost=cost(now.paid, config)),
        now.received
        and _(
            "Incoming, which Twilio charges for: {received}. In all, about {spend}",
            received=now.received,
            spend=money(config.spend(now.paid or 0, now.received)),
        ),
        now.paid is not None and config.daily_limit is not None and _("Daily limit: {most}", most=config.daily_limit),
        _("Reports in 24 hours: {reports}", reports=now.reports),
        _("Kinds of fault in 24 hours: {faults}", faults=now.faults),
        now.readers_left and _("Still to get the announcement: {readers}", readers=now.readers_left),
    )
    return Message(
        paragraphs(bold(_("Your Streetjack")), stopped, figures),
        rows(
            [to_tables(), to_reports(), go(_("Faults"), "faults")],
            [to_bans(), go(_("Log"), "log"), go(_("Refresh"), "")],
            [
                stop_announcing() if now.readers_left else go(_("Announce"), "announce"),
                allow_games() if now.stopped else go(_("Stop new games"), "stop"),
            ],
        ),
    )


def _page(rest: Sequence[T], listing: Listing, line: str) -> tuple[Sequence[T], Button | None]:
    """Return a page of entries and its More button. `rest` begins with this page's first entry."""
    more = go(_("More"), f"{line} {listing.page + 1}") if len(rest) > listing.size else None
    return rest[: listing.size], more


def room_line(room: Room) -> str:
    return dotted(bold(room.code), _(room.title), _("paused") if room.paused else _(_PHASES[room.phase]))


def names_at(room: Room) -> str:
    present = [each.name for each in room.people if not each.gone]
    return listed(present[:_NAMES_SHOWN]) + (f" +{len(present) - _NAMES_SHOWN}" if len(present) > _NAMES_SHOWN else "")


@drafted
def tables(rooms: Sequence[Room], listing: Listing) -> Message:
    shown, more = _page(rooms, listing, "tables")
    text = lines(*(dotted(room_line(room), names_at(room)) for room in shown)) or _("No table is open.")
    return Message(text, grid([go(room.code, f"table {room.code}") for room in shown], 3) + rows([more, home()]))


@drafted
def table(room: Room, listing: Listing, owners: Collection[int]) -> Message:
    shown, more = _page(room.people[listing.skip :], listing, f"table {room.code}")
    people = (
        dotted(
            called(each.name, each.handle),
            each.seat is not None and _("seat {seat}", seat=each.seat),
            each.gone and _("has left"),
        )
        for each in shown
    )
    close = None if room.phase is Phase.CLOSED else go(_("Close the table"), f"close {room.code}")
    return Message(
        lines(room_line(room), *people),
        grid([_ban(each.name, each.handle) for each in shown if each.handle not in owners], 2)
        + rows([more, close, to_tables()]),
    )


def _ban(name: str, handle: int, *, in_place: bool = True) -> Button:
    return go(_("Ban {who}", who=called(name, handle)), f"ban {handle}", in_place=in_place)


def _quoted(words: str, limit: int) -> str:
    """Quote a player's words so that they can't format, give a command or show a number."""
    return "“" + shorten(without_numbers(one_line(words, _WHOLE_REPORT)).replace("”", '"'), limit) + "”"


def _words(heading: Heading, limit: int) -> str:
    return _quoted(heading.words, limit) if heading.words else _("Hidden until the round that you share is over.")


def _report_line(heading: Heading, now: float) -> str:
    title = bold(_("Report {number}", number=str(heading.id)))
    return dotted(title, called(heading.name, heading.player_id), ago(heading.at, now))


@drafted
def reports(rest: Sequence[Heading], answered: Collection[str], listing: Listing, now: float) -> Message:
    shown, more = _page(rest, listing, "reports")
    entries = (
        lines(dotted(_report_line(each, now), str(each.id) in answered and _("answered")), _words(each, _GLIMPSE))
        for each in shown
    )
    choices = [go(_("Report {number}", number=str(each.id)), f"report {each.id}") for each in shown]
    return Message(lines(*entries) or _("No reports."), grid(choices, 3) + rows([more, home()]))


@drafted
def report(heading: Heading, now: float, *, by_an_owner: bool) -> Message:
    """Word a report. Its buttons leave it standing, to be read while the answer is typed."""
    talk = heading.talk and lines(
        _("The table's talk:"), *(one_line(each, 180) for each in heading.talk[-_TALK_SHOWN:])
    )
    code = heading.table_code
    ban = None if by_an_owner else _ban(heading.name, heading.player_id, in_place=False)
    return Message(
        paragraphs(lines(_report_line(heading, now), _words(heading, _WHOLE_REPORT)), talk),
        rows(
            [
                go(_("Answer"), f"answer {heading.id}", in_place=False),
                go(_("Room {code}", code=code), f"table {code}", in_place=False) if code else None,
            ],
            [ban, go(_("Reports"), "reports", in_place=False)],
        ),
    )


def fault_entry(fault: FaultRow, now: float) -> str:
    times = ngettext("{n} time, last {ago}", "{n} times, last {ago}", fault.times, ago=ago(fault.last_at, now))
    return lines(dotted(bold(dotted(fault.channel, fault.code)), times), fault.advice)


@drafted
def faults(every: Sequence[FaultRow], listing: Listing, now: float) -> Message:
    shown, more = _page(every[listing.skip :], listing, "faults")
    return Message(lines(*(fault_entry(each, now) for each in shown)) or _("No faults."), rows([more, home()]))


@drafted
def bans(rest: Sequence[Person], listing: Listing, now: float) -> Message:
    shown, more = _page(rest, listing, "bans")
    entries = lines(*(dotted(called(each.name, each.handle), ago(each.banned_at or now, now)) for each in shown))
    choices = [go(_("Unban {who}", who=called(each.name, each.handle)), f"unban {each.handle}") for each in shown]
    return Message(
        entries or _("Nobody is banned. To ban someone, open their table or their report."),
        grid(choices, 2) + rows([more, home()]),
    )


@drafted
def log(rest: Sequence[Logged], listing: Listing, now: float) -> Message:
    def entry(each: Logged) -> str:
        who = called(each.name, each.player_id) if each.player_id else _("{login} at the terminal", login=each.login)
        deed = _(_DEEDS[Action(each.action)], who=who, subject=shorten(" ".join(each.subject.split()), _GLIMPSE))
        return dotted(ago(each.at, now), deed)

    shown, more = _page(rest, listing, "log")
    return Message(lines(*map(entry, shown)) or _("No owner has done anything yet."), rows([more, home()]))
