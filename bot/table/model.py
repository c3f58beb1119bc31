"""What every game's table stores: who is there, how it is set up, and the round in progress.

Each game adds its own state and settings in a subclass, so a table is one JSON document. Any module may read a field,
and one module writes it.
"""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, ClassVar, Literal

import msgspec

from bot.table.clock import TurnClock
from bot.table.parts import (
    Absence,
    Board,
    CrewLink,
    Door,
    Evening,
    MemberFacts,
    Moderation,
    Pauses,
    Pot,
    Presence,
    Reach,
    Reader,
    Terms,
)
from bot.table.placeholders import ERASED_NAME, as_read
from storage.players import GUESTS

FORMAT: Literal[2] = 2
MIN_SEATS, MAX_SEATS = 2, 6
REACTIONS = ("😂", "🔥", "😱", "👏", "😤", "👀")


class Phase(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    BETWEEN = "between"  # two rounds
    FINISHED = "finished"
    CLOSED = "closed"


class Timer(StrEnum):
    QUICK = "quick"
    MINUTE = "60s"
    SLOW = "2m"
    DAILY = "12h"
    OFF = "off"

    @property
    def is_leisurely(self) -> bool:
        """Say whether a turn may take hours, so that nobody sits waiting for theirs."""
        return self in (Timer.DAILY, Timer.OFF)


class Closing(StrEnum):
    EXPIRED = "expired"
    IDLE = "idle"
    EMPTY = "empty"
    CLOSED = "closed"
    DONE = "done"


@dataclass(slots=True, kw_only=True)
class Setup:
    timer: Timer = Timer.QUICK
    seats: int = MAX_SEATS
    stake: int = 0


class News(StrEnum):
    SAID = "said"
    JOINED = "joined"
    LEFT = "left"
    MOVED = "moved"
    RENAMED = "renamed"
    BLOCKED = "blocked"
    SAT_OUT = "sat out"
    BROKE = "broke"
    BACK = "back"
    STUCK = "stuck"
    OUT_OF_REACH = "out of reach"
    LEFT_BEHIND = "left behind"
    WALKED_AWAY = "walked away"
    STAKE_BACK = "stake back"
    STAKE_OFF = "stake off"
    SLOW = "slow"
    REFUNDED = "refunded"
    HOST_PASSED = "host passed"
    MADE_HOST = "made host"
    PAUSED = "paused"
    RESUMED = "resumed"
    PAUSE_OVER = "pause over"
    LOCKED = "locked"
    UNLOCKED = "unlocked"
    KICKED = "kicked"
    BANNED = "banned"
    WILL_BAN = "will ban"
    REMOVED = "removed"
    INVITED = "invited"
    WILL_KICK = "will kick"
    WILL_CLOSE = "will close"
    OWNER_CLOSED = "owner closed"
    CLOSED = "closed"
    LONG_PAUSE = "long pause"
    TOOK_STAKE = "took stake"
    MUTED = "muted"
    UNMUTED = "unmuted"
    NAME_RESET = "name reset"
    OUT_OF_MESSAGES = "out of messages"


@dataclass(slots=True)
class Note:
    """Something that happened at the table, other than a move. It holds ids, so a name can change or be erased."""

    number: int
    at: float
    news: News
    who: int | None  # None for a group admin who isn't seated, or for nobody
    whom: int | None = None
    text: str = ""
    in_group: bool = False  # it was said or done there, so the group needn't be told


class Member(msgspec.Struct):  # not a dataclass, which can't store a field under another name
    id: int  # a player's, which is also their private chat's; negative for the computer
    stored_name: str = msgspec.field(name="name")
    channel: str = ""
    level: str = ""  # the computer's
    person_id: int = 0
    handle: str = ""  # their username on the platform, in lower case
    gone: bool = False  # kept for their name and score, until `lobby.forgetting` archives them
    sitting_out: bool = False
    wins: int = 0
    agreed: int = 0  # the stake that they said yes to
    seen_at: float = 0  # their last command here, or the end of the last round
    timed_out_at: float | None = None  # their answer to that turn may still be on its way
    seat_kept_until: float | None = None  # from the queue, while they have a question to answer
    hidden: list[int] = msgspec.field(default_factory=list)  # the person ids whose talk they don't want
    secret: str = ""  # of their link to the live table
    moved_to: int | None = None  # the room that their link leads on to; see `moving`
    reach: Reach = msgspec.field(default_factory=Reach)
    page: Presence = msgspec.field(default_factory=Presence)
    reader: Reader = msgspec.field(default_factory=Reader)
    absence: Absence = msgspec.field(default_factory=Absence)

    @property
    def name(self) -> str:
        """Return their name for whoever is reading. Outside `reading`, that is the stored one."""
        return as_read(self.stored_name)

    @property
    def is_human(self) -> bool:
        return self.id > 0

    @property
    def is_guest(self) -> bool:
        """Say whether they have no chat, so that the page is the only way to them."""
        return self.channel == GUESTS

    @property
    def can_get_cards(self) -> bool:
        hand = self.reach.group_hand
        return self.is_guest or self.reach.in_private or (self.reach.in_group and hand is not None and hand.works)

    def is_on_page(self, now: float) -> bool:
        return self.page.open_until > now and not self.gone


@dataclass(slots=True)
class Round:
    number: int  # counts on through rematches
    seats: list[int]  # members' ids
    record: dict[str, Any]
    state: dict[str, Any]
    rated: bool = False
    excused: list[int] = field(default_factory=list)  # left after a long pause or out of reach, so they are not rated
    # Of those with a hand inside the group. Each is a way to gain time, so nobody gets it twice.
    sent_to_private: set[int] = field(default_factory=set)  # their turns go there now
    sent_to_start: set[int] = field(default_factory=set)  # the board has told them to open a private chat


@dataclass(slots=True)
class Table:
    """A room that people join by its code, or one of the tables that a tournament's room owns."""

    member_type: ClassVar[type[Member]] = Member
    secret_hands: ClassVar[bool] = True  # everyone needs their private chat, and each turn is a new message there
    group_hands: ClassVar[bool] = False  # a player may have their hand inside the group

    id: int
    code: str
    game: str
    channel: str  # where it was opened
    opened_at: float
    touched_at: float
    setup: Setup
    format: Literal[2] = FORMAT
    parent: int | None = None  # its tournament
    among_strangers: bool = False  # then it has no host, and talk is only reactions
    phase: Phase = Phase.LOBBY
    closing: Closing | None = None
    cut_short: bool = False  # it closed in mid-round
    round: Round | None = None
    next_at: float | None = None  # when the game next acts by itself
    members: list[Member] = field(default_factory=list)
    host: int | None = None
    host_seen_at: float = 0
    queue: list[int] = field(default_factory=list)  # of members who are waiting for a seat
    clocks: dict[int, TurnClock] = field(default_factory=dict)
    watch_secret: str = ""  # empty while watching is off
    invite_secret: str = ""  # of the link that seats people; empty where there is none
    counter: int = 0  # numbers prompts and notes
    notes: list[Note] = field(default_factory=list)
    modlog: list[Note] = field(default_factory=list)
    last_change: int = 0  # the counter when screens that can't be edited last went out of date
    check_windows_at: float = 0  # when a player may next need warning that the bot won't be able to write to them
    warned_of_expiry: bool = False  # its lobby's
    pot: Pot = field(default_factory=Pot)
    pauses: Pauses = field(default_factory=Pauses)
    moderation: Moderation = field(default_factory=Moderation)
    door: Door = field(default_factory=Door)
    facts: MemberFacts = field(default_factory=MemberFacts)
    board: Board = field(default_factory=Board)
    group_reader: Reader = field(default_factory=Reader)
    terms: Terms = field(default_factory=Terms)
    crew: CrewLink = field(default_factory=CrewLink)
    evening: Evening = field(default_factory=Evening)

    @property
    def room_id(self) -> int:
        return self.parent or self.id

    @property
    def is_room(self) -> bool:
        return self.parent is None

    @property
    def owned_tables(self) -> list[int]:
        """List the tables that a tournament has in play."""
        return []

    @property
    def present(self) -> list[Member]:
        return [member for member in self.members if not member.gone]

    @property
    def humans(self) -> list[Member]:
        return [member for member in self.members if member.id > 0 and not member.gone]

    @property
    def watchers(self) -> list[Member]:
        """List those whose private screen follows this table."""
        return self.humans

    @property
    def in_the_room(self) -> list[Member]:
        """List the people here, but for those who are playing at a table that it owns."""
        return self.watchers if self.dealt_in else self.humans

    @property
    def dealt_in(self) -> list[int]:
        """List the members in the latest deal. It is empty until play starts."""
        return self.round.seats if self.round else []

    @property
    def is_drawn(self) -> bool:
        """Say whether it is a tournament that has begun, which nobody can come into."""
        return self.round is None and bool(self.dealt_in)

    @property
    def is_in_match(self) -> bool:
        return self.phase in (Phase.PLAYING, Phase.BETWEEN)

    @property
    def is_against_the_computer(self) -> bool:
        """Say whether just one person was dealt in, so that nobody else has anything to lose."""
        return sum(each > 0 for each in self.dealt_in) == 1

    @property
    def has_lone_human(self) -> bool:
        """Say whether nobody can be kept waiting, in which case there is no timer."""
        return self.is_room and sum(not member.sitting_out for member in self.humans) <= 1

    @property
    def plays_for_seats(self) -> bool:
        """Say whether the match in progress decides who keeps a seat."""
        return False

    @property
    def group(self) -> int | None:
        return self.board.group

    @property
    def its_group(self) -> int | None:
        """Return its group, whether or not it has the board there."""
        return self.board.group or self.board.home

    @property
    def paused(self) -> bool:
        return self.pauses.since is not None

    @property
    def stake(self) -> int:
        return self.setup.stake

    @property
    def dealt(self) -> Round:
        if self.round is None:
            raise LookupError("no round has been dealt")
        return self.round

    @property
    def round_number(self) -> int:
        return self.round.number if self.round else 0

    @property
    def pot_key(self) -> str:
        return f"{self.id}.{self.round_number}"

    def next_number(self) -> int:
        self.counter += 1
        return self.counter

    def find(self, member_id: int | None) -> Member | None:
        for member in self.members:  # several times quicker than `next`, and a move asks dozens of times
            if member.id == member_id:
                return member
        return None

    def member(self, member_id: int) -> Member:
        return self.find(member_id) or self.member_type(member_id, ERASED_NAME, gone=True)

    def seated(self, member_id: int | None) -> Member | None:
        member = self.find(member_id)
        return None if member is None or member.gone else member

    def seat_of(self, member: Member | None) -> int | None:
        """Return their place in the latest round, if they were dealt into it."""
        if member is None or self.round is None or member.id not in self.round.seats:
            return None
        return self.round.seats.index(member.id)

    def at_seat(self, seat: int) -> Member:
        return self.member(self.dealt.seats[seat])

    def is_dealt_in(self, person_id: int) -> bool:
        return any(self.member(each).person_id == person_id for each in self.dealt_in)

    def is_kicked(self, member: Member) -> bool:
        """Say whether they have been kicked. One who is still present is out as soon as they hold no cards."""
        return member.person_id in self.moderation.barred

    def is_let_in(self, member: Member) -> bool:
        """Say whether they may play for a stake. A guest needs a yes, unless they host a table that has no crew."""
        return not member.is_guest or member.id in self.door.let_in or (member.id == self.host and not self.crew.id)

    def awaits_word_from(self, member: Member) -> bool:
        """Say whether they sit out, and have only to say so to be dealt in again."""
        is_open = self.is_room and self.round is not None and self.phase is not Phase.CLOSED
        is_going = member.gone or self.moderation.close_pending or self.is_kicked(member)
        return member.sitting_out and is_open and not is_going

    def all_on_page(self, now: float) -> bool:
        playing = [member for member in self.humans if not member.sitting_out]
        return self.phase is Phase.PLAYING and bool(playing) and all(member.is_on_page(now) for member in playing)
