"""All that a run leaves behind: the database's side, the phones' and pages' side, and the logs. It is plain data."""

import json
import re
from collections import defaultdict
from dataclasses import dataclass, field

from sqlalchemy import text

from bot.commands.parsing import parse
from bot.games.classic.state import Bettor
from bot.registry.games import TABLE
from bot.table.model import Phase
from engine import classic, street
from storage import ledger
from storage.database import Database
from tests.soak.platforms import Taps

ENGINES = {"street": street, "tournament": street, "classic": classic}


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


@dataclass
class Delivered:
    """A message, or a page's view with all its texts as one."""

    at: float
    reader: str | None  # None in a group, and for a watcher
    text: str
    labels: list[str]
    data: list[str]
    on_page: bool = False


@dataclass
class Story:
    """One room's."""

    code: str
    game: str
    stake: int
    people: list[str]  # the other seats are the computer's
    sleeper: str | None
    out_of_reach: str | None
    tokens: dict[str | None, str]  # by whose page it opens
    rounds: list[Round]
    bets: dict[str, int]  # on the slips for the next round of Classic
    crowned: bool  # a tournament that has ended
    has_its_group: bool
    given_up: bool  # on a prompt, so that the table is waiting to play on without its player
    tries: int = 0  # paid messages to the player who is out of reach
    unmuted_at: float | None = None
    group_posted_at: float = 0  # when its group last took a message
    buttons: list[Button] = field(default_factory=list)
    delivered: list[Delivered] = field(default_factory=list)
    streams: dict[str | None, list[tuple[float, int]]] = field(default_factory=dict)  # each view's time and version


@dataclass
class Bill:
    limit: int  # for a day
    days: list[int]  # the bot's count for each day that the run touched
    padding: int = 0  # what the soak added to that count, to bring the limit near
    taken: int = 0  # by the stand-ins
    in_doubt: int = 0  # the most that the bot can have counted without their being taken
    to_strangers: int = 0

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
    is_brief: bool = False
    restarts: int = 0  # of the sending, by a kill or by the database's crash
    logs: list[str] = field(default_factory=list)
    secrets: list[str] = field(default_factory=list)
    mishaps: list[str] = field(default_factory=list)
    figures: dict[str, object] = field(default_factory=dict)


def read_database(url, parties, daily_limit):
    database = Database(url)

    def rows(query):
        return database.read(lambda db: db.execute(text(query)).all())

    try:
        tables = [TABLE.validate_json(state) for (state,) in rows("SELECT state FROM tables ORDER BY id")]
        kept = defaultdict(dict)
        for table_id, number, *stored in rows("SELECT table_id, number, record, seats, ended_at FROM rounds"):
            kept[table_id][number] = stored
        staked_at = dict(rows("SELECT pot, min(at) FROM ledger WHERE reason = 'stake' GROUP BY pot"))
        chips = rows(
            "SELECT name, chips - (SELECT coalesce(sum(amount), 0) FROM ledger "
            "WHERE player_id = players.id AND reason = 'top-up') FROM players"
        )
        days = [messages for (messages,) in rows("SELECT messages FROM spending WHERE account = 'total'")]
        return Evidence(
            [_story(party, tables, kept, staked_at) for party in parties],
            {name: int(amount) for name, amount in chips},
            database.read(ledger.discrepancies),
            [code for (code,) in rows("SELECT code FROM faults")],
            Bill(daily_limit, days),
        )
    finally:
        database.close()


def _story(party, tables, kept, staked_at):
    room = next(table for table in tables if table.code == party.code)
    played_at = [table for table in tables if room.id in (table.id, table.parent)]
    return Story(
        party.code,
        party.game,
        party.stake,
        [person.name for person in party.people],
        party.sleeper and party.sleeper.name,
        party.out_of_reach and party.out_of_reach.name,
        party.tokens,
        [dealt for table in played_at for dealt in _rounds(table, kept[table.id], staked_at)],
        {each.name: sum(each.slip.boxes) for each in room.members if isinstance(each, Bettor) and each.slip},
        crowned=party.game == "tournament" and room.phase is Phase.FINISHED,
        has_its_group=room.group is not None,
        given_up=any(clock.undeliverable for clock in room.clocks.values()),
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


def add_taps(stories, platforms, pages):
    story_of = {name: story for story in stories for name in story.people}
    tapped = [(who, data, taps, False) for (who, data), taps in platforms.taps.copy().items()]
    tapped += [(page.reader, data, taps, True) for page in pages for data, taps in page.taps.copy().items()]
    for who, data, taps, on_page in tapped:
        if taps.sent:
            command = parse(data, tapped=True)
            about = {"name": command.name, "args": command.args, "code": command.stamp.code, "step": command.stamp.step}
            story_of[who].buttons.append(Button(**vars(taps), **about, who=who, on_page=on_page))


def add_messages(stories, parties, platforms):
    story_of = {}
    for story, party in zip(stories, parties, strict=True):
        story_of |= {chat.title: story for chat in [*party.people, party.group] if chat}
        story.unmuted_at = platforms.unmuted_at.get(party.group)
        story.tries = platforms.twilio.tries[party.out_of_reach] if party.out_of_reach else 0
    for each in (each for platform in platforms for each in platform.traffic if each.kind in ("send", "edit", "toast")):
        reader, labels = getattr(each.chat, "name", None), [label for row in each.labels for label in row]
        if story := story_of.get(each.chat.title):
            story.delivered.append(Delivered(each.at, reader, each.text, labels, each.data))
            story.group_posted_at = story.group_posted_at if reader or each.kind == "toast" else each.at


def add_streams(stories, pages):
    story_of = {story.code: story for story in stories}
    for page in pages:
        story_of[page.party.code].streams[page.reader] = [(at, _version(view)) for at, view in page.streamed]


def add_views(stories, pages):
    story_of = {story.code: story for story in stories}
    for page in pages:
        for at, view in page.streamed + page.answered:
            story_of[page.party.code].delivered.append(as_delivered(at, page.reader, json.loads(view)))


def as_delivered(at, reader, view):
    return Delivered(at, reader, "\n".join(_texts(view)), [], [], on_page=True)


def _version(view):
    return int(re.search(rb'"version": ?(\d+)', view)[1])


def _texts(value):
    """At any depth and under any key, so that a key added later is read too."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for each in value.items() if isinstance(value, dict) else value:
            yield from _texts(each)
