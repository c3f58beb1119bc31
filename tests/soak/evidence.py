"""All that a run leaves behind: the database's side, the phones' and pages' side, and the logs. It is plain data."""

import json
import re
from collections import defaultdict
from contextlib import closing
from dataclasses import dataclass, field
from functools import cache, lru_cache

from sqlalchemy import text

from bot.commands.parsing import parse
from bot.games.classic.state import Bettor
from bot.registry.games import read_table
from bot.table.model import News, Phase
from engine import classic, street
from storage import ledger
from storage.database import Database
from tests.fakes.telegram_chats import Corner, Group
from tests.soak import kinds
from tests.soak.platforms import Taps
from tests.soak.talk import Remark

ENGINES = {"street": street, "tournament": street, "classic": classic}
_STRING = re.compile(rb'"[^"\\]*(?:\\.[^"\\]*)*"')


@dataclass
class Round:
    number: int
    record: dict
    seats: list[str]  # names
    dealt_at: float  # or earlier, where no stake says when
    kept: bool  # in `rounds`, as a finished one is
    state: dict | None = None  # the table's own, if this is its latest round
    in_table: dict | None = None  # the table's own record, likewise
    code: str = ""  # of its table, which in a tournament is one of several


@dataclass(eq=False)
class Button(Taps):
    who: str = ""
    name: str = ""
    args: str = ""
    code: str = ""
    step: str = ""
    on_page: bool = False
    typed: bool = False  # a line for the same move as the button


@dataclass
class Delivered:
    """A message, or a page's view with all its texts as one."""

    at: float
    reader: str | None  # None in a group, and for a watcher
    text: str
    labels: list[str]
    data: list[str]
    on_page: bool = False
    in_group: bool = False  # it is for one member there


@dataclass
class Story:
    """One room's, or one night's."""

    code: str
    game: str
    has: set[str]
    meant: set[str]  # the kinds of play that it is there for
    stake: int
    people: list[str]  # the other seats are the computer's
    guests: list[str]
    locales: dict[str, str]  # as the bot has them, by name
    sleeper: str | None
    out_of_reach: str | None
    owners: dict[str, str | None]  # whose page each token opens
    rounds: list[Round]
    bets: dict[str, int]  # on the slips for the next round of Classic
    crowned: bool  # a tournament that has ended
    has_its_group: bool
    given_up: bool  # on a prompt, so that the table is waiting to play on without its player
    tables: dict[str, list[str]]  # who sits at each room in the end, by its code
    queue: list[str]
    said: list[str]  # the latest talk that the table has stored
    stored: list[str]  # its tables' rows
    found_by_cookie: int = 0
    tries: int = 0  # paid messages to the player who is out of reach
    unmuted_at: float | None = None
    group_posted_at: float = 0  # when its group last took a message
    buttons: list[Button] = field(default_factory=list)
    delivered: list[Delivered] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    refusals: list[tuple[str, float]] = field(default_factory=list)  # who was told that a line wasn't played, and when
    streams: dict[str | None, list[tuple]] = field(default_factory=dict)  # each view's time, room and version
    queued_at: dict[str, float] = field(default_factory=dict)  # when each page last said that its guest was queued


@dataclass
class Bill:
    limit: int  # for a day
    days: list[int]  # the bot's count for each day that the run touched
    padding: int = 0  # what the soak added to that count, to bring the limit near
    taken: int = 0  # by the stand-ins
    in_doubt: int = 0  # the most that the bot can have counted without their being taken
    to_strangers: int = 0
    unseated_padding: int = 0  # the part of the padding that brought their share near

    @property
    def counted(self):
        return sum(self.days) - self.padding


@dataclass
class Evidence:
    stories: list[Story]
    chips: dict[str, int]  # by name, less any daily top-up
    discrepancies: list[str]
    faults: list[str]  # the codes that the owner can see
    bill: Bill
    calm_at: float = 0
    ended_at: float = 0
    is_brief: bool = False
    restarts: int = 0  # of the sending, by a kill or by the database's crash
    dropped: int = 0  # the most messages that Telegram took without saying so
    timeline: list[tuple[float, str]] = field(default_factory=list)  # of the faults
    logs: list[str] = field(default_factory=list)
    secrets: list[str] = field(default_factory=list)
    mishaps: list[str] = field(default_factory=list)
    figures: dict[str, object] = field(default_factory=dict)


def read_database(url, parties, daily_limit):
    with closing(Database(url)) as database:

        def rows(query):
            return database.read(lambda db: db.execute(text(query)).all())

        stored = [state for (state,) in rows("SELECT state FROM tables ORDER BY id")]
        tables = [(read_table(state), state) for state in stored]
        kept = defaultdict(dict)
        for table_id, number, *columns in rows("SELECT table_id, number, record, seats, ended_at FROM rounds"):
            kept[table_id][number] = columns
        staked_at = dict(rows("SELECT pot, min(at) FROM ledger WHERE reason = 'stake' GROUP BY pot"))
        chips = rows(
            "SELECT name, chips - (SELECT coalesce(sum(amount), 0) FROM ledger "
            "WHERE player_id = players.id AND reason = 'top-up') FROM players"
        )
        locales = dict(rows("SELECT name, locale FROM chats JOIN players USING (id)"))
        nights = dict(rows("SELECT name, nights.id FROM nights JOIN players ON players.id = planner_id"))
        days = [messages for (messages,) in rows("SELECT messages FROM spending WHERE account = 'total'")]
        return Evidence(
            [_story(party, tables, kept, staked_at, locales, nights.get(party.people[0].name)) for party in parties],
            {name: int(amount) for name, amount in chips},
            database.read(ledger.discrepancies),
            [code for (code,) in rows("SELECT code FROM faults")],
            Bill(daily_limit, days),
        )


def _story(party, tables, kept, staked_at, locales, night):
    rooms = [table for table, _ in tables if (table.crew.night == night if night else table.code == party.code)]
    played_at = [(table, state) for table, state in tables if any(table.room_id == room.id for room in rooms)]
    bettors = [each for room in rooms for each in room.members if isinstance(each, Bettor) and each.slip]
    return Story(
        party.code,
        party.game,
        party.has,
        kinds.meant_for(party),
        party.stake,
        [person.name for person in party.people],
        [guest.name for guest in party.guests],
        {person.name: locales[person.name] for person in party.people},
        party.sleeper and party.sleeper.name,
        party.out_of_reach and party.out_of_reach.name,
        party.owners.copy(),
        [dealt for table, _ in played_at for dealt in _rounds(table, kept[table.id], staked_at)],
        {each.name: sum(each.slip.boxes) for each in bettors},
        crowned=party.game == "tournament" and rooms[0].phase is Phase.FINISHED,
        has_its_group=any(room.group is not None for room in rooms),
        given_up=any(clock.undeliverable for room in rooms for clock in room.clocks.values()),
        tables={room.code: [each.name for each in room.humans] for room in rooms},
        queue=[room.member(each).name for room in rooms for each in room.queue],
        said=[note.text for room in rooms for note in room.notes if note.news is News.SAID],
        stored=[state for _, state in played_at],
    )


def _rounds(table, finished, staked_at):
    latest, not_before = table.round, table.opened_at
    stored = {number: (json.loads(record), json.loads(seats), at) for number, (record, seats, at) in finished.items()}
    unfinished = {latest.number: (latest.record, latest.seats, 0)} if latest else {}
    for number, (record, seats, ended_at) in sorted((unfinished | stored).items()):
        dealt_at, names = staked_at.get(f"{table.id}.{number}", not_before), [table.member(each).name for each in seats]
        dealt, not_before = Round(number, record, names, dealt_at, number in finished, code=table.code), ended_at
        if latest and number == latest.number:
            dealt.state, dealt.in_table = latest.state, latest.record
        yield dealt


def add_taps(stories, platforms, pages, crowd):
    story_of = {name: story for story in stories for name in story.people}
    tapped = [(who, data, taps, {}) for (who, data), taps in platforms.taps.copy().items()]
    tapped += [(page.reader, *each, {"on_page": True}) for page in pages for each in page.taps.copy().items()]
    tapped += [
        (each.person.name, each.data, each.taps, {"typed": True}) for each in crowd.typists.lines.copy().values()
    ]
    for who, data, taps, how in tapped:
        if taps.sent:
            command = read_button(data)
            about = {"name": command.name, "args": command.args, "code": command.stamp.code, "step": command.stamp.step}
            own = vars(taps) | {"acknowledged": taps.acknowledged.copy()}  # which may be growing
            story_of[who].buttons.append(Button(**own, **about, **how, who=who))
    for who, at in crowd.typists.refusals:
        story_of[who].refusals.append((who, at))
    for who, remarks in crowd.talk.remarks.copy().items():
        story_of[who].remarks += remarks


def add_messages(stories, parties, platforms):
    story_of = {}
    for story, party in zip(stories, parties, strict=True):
        story_of |= {chat.title: story for chat in [*party.people, party.group] if chat}
        story.unmuted_at = platforms.unmuted_at.get(party.group)
        story.tries = platforms.twilio.tries[party.out_of_reach] if party.out_of_reach else 0
        story.delivered += [as_delivered(at, guest.name, raw) for guest in party.guests for at, raw in guest.heard]
    for each in (each for platform in platforms for each in platform.traffic if each.kind in ("send", "edit", "toast")):
        if story := story_of.get(getattr(each.chat, "within", each.chat).title):
            labels = [label for row in each.labels for label in row]
            in_group = isinstance(each.chat, Corner) and each.kind == "edit"
            story.delivered.append(Delivered(each.at, _reader(each), each.text, labels, each.data, in_group=in_group))
            if isinstance(each.chat, Group) and each.kind != "toast":
                story.group_posted_at = each.at


def _reader(message):
    if message.kind == "toast":
        return message.who
    if isinstance(message.chat, Corner):
        # An older Bot API server would show a new one to the whole group, so only an edit counts as private.
        return message.chat.reader.name if message.kind == "edit" else None
    return getattr(message.chat, "name", None)


def add_streams(stories, pages):
    story_of = {story.code: story for story in stories}
    for page in pages:
        story = story_of[page.party.code]
        story.streams[page.reader] = [(at, room, version) for at, room, version, _ in page.streamed]
        story.queued_at[page.reader] = page.queued_at
        story.found_by_cookie += page.found_by_cookie


def add_views(stories, pages):
    story_of = {story.code: story for story in stories}
    for page in pages:
        for at, *_, raw in page.streamed + page.answered:
            story_of[page.party.code].delivered.append(as_delivered(at, page.reader, raw))


def as_delivered(at, reader, raw):
    """Takes every string in some JSON, at any depth and under any key, so that a key added later is read too."""
    strings = json.loads(b"[%s]" % b",".join(dict.fromkeys(_STRING.findall(raw))))
    return Delivered(at, reader, "\n".join(strings), [], [], on_page=True)


def replay(game, dealt):
    return _replay(game, json.dumps(dealt.record))


@lru_cache(maxsize=4096)  # several checks replay each round, at every look
def _replay(game, record):
    return ENGINES[game].replay(json.loads(record))


@cache
def read_button(data):
    return parse(data, tapped=True)
