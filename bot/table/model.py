"""What every game's table stores: who is there, how it is set up, and the round in progress.

Each game adds its own state and settings in a subclass, so a table stays one flat JSON document.
"""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, ClassVar, Literal

from bot.traits import Traits

FORMAT: Literal[1] = 1
MIN_SEATS, MAX_SEATS = 2, 6
REACTIONS = ("😂", "🔥", "😱", "👏", "😤", "👀")
ERASED_NAME = "Someone"  # stored in place of a name, so like any name it is not translated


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


class Closing(StrEnum):
    EXPIRED = "expired"
    IDLE = "idle"
    EMPTY = "empty"
    CLOSED = "closed"
    DONE = "done"


class News(StrEnum):
    SAID = "said"
    JOINED = "joined"
    LEFT = "left"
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


@dataclass(slots=True, kw_only=True)
class Setup:
    timer: Timer = Timer.QUICK
    seats: int = MAX_SEATS
    stake: int = 0


@dataclass(frozen=True, slots=True)
class GroupHand:
    """A member's wish to have their hand inside the group."""

    tap: str  # the one that last asked for it
    tapped_at: float
    works: bool = False  # a message for them alone has come back marked as that
    of_admin: bool = False  # they can shut the bot out of the group, and let it back in


@dataclass(slots=True)
class Member:
    id: int  # a player's, which is also their private chat's; negative for the computer
    name: str
    channel: str = ""
    level: str = ""  # the computer's
    lineage: int = 0
    handle: str = ""  # their username on the platform, in lower case
    reachable: bool = True
    in_group: bool = False
    agreed: int = 0  # the stake that they said yes to
    seen_at: float = 0  # their last command here, or the end of the last round
    wins: int = 0
    sitting_out: bool = False
    invited: bool = False  # let back in, so a lock doesn't stop them
    gone: bool = False  # kept for their name and score
    heard: int = 0  # the last note that rode in one of their messages
    silent_since: float = 0  # their last move, or the last message that could carry notes
    timed_out_at: float | None = None  # their answer to that turn may still be on its way
    hidden: list[int] = field(default_factory=list)  # the lineages whose talk they don't want
    away_until: float = 0  # after a long pause, their clock waits for them until then
    secret: str = ""  # of their link to the live table
    page_until: float = 0  # until then, their page takes the place of their private messages
    told: tuple[int, str] | None = None  # the last of those that was for them alone, numbered like a note
    page_at: float = 0  # about when they last had it open
    may_go: bool = False  # after a long pause, leaving costs them nothing
    group_hand: GroupHand | None = None

    @property
    def is_human(self) -> bool:
        return self.id > 0

    @property
    def can_get_cards(self) -> bool:
        return self.reachable or (self.in_group and self.group_hand is not None and self.group_hand.works)

    def is_on_page(self, now: float) -> bool:
        return self.page_until > now and not self.gone


@dataclass(slots=True)
class Round:
    number: int  # counts on through rematches
    seats: list[int]  # members' ids
    record: dict[str, Any]
    state: dict[str, Any]
    pot: int = 0
    rated: bool = False
    excused: list[int] = field(default_factory=list)  # left after a long pause or out of reach, so they are not rated
    # Of those with a hand inside the group. Each is a way to gain time, so nobody gets it twice.
    sent_to_private: set[int] = field(default_factory=set)  # their turns go there now
    sent_to_start: set[int] = field(default_factory=set)  # the board has told them to open a private chat


@dataclass(slots=True)
class Undeliverable:
    """The wait for a player whose prompt keeps failing."""

    until: float
    resends: list[float]  # when the prompt is still to be tried


@dataclass(slots=True)
class TurnClock:
    """Awaiting its prompt until `started_at` is set."""

    turn: str
    chat: int  # where the prompt goes
    ask: int  # tells one prompt from the next
    asked_at: float
    seconds: float | None
    started_at: float | None = None
    prompted_at: float | None = None  # by the platform's clock: the turn's first prompt, then its last typed move
    message_id: str = ""
    overdue: bool = False
    outage_prompts: int = 0  # sent while its channel was unhealthy
    doubted: str = ""  # a typed move that may have come late, and counts if it is repeated
    member: int = 0  # whose it is
    version: int = 0  # the table's first to show this prompt
    page_until: float = 0  # only the page has the prompt. If it hasn't been seen by then, the chat gets it
    held_until: float = 0  # while its player is away
    undeliverable: Undeliverable | None = None

    @property
    def is_slow(self) -> bool:
        """With no timer, the player has had the prompt for too long."""
        return self.overdue and self.started_at is not None and self.seconds is None and not self.held_until

    @property
    def deadline(self) -> float | None:
        return None if self.started_at is None or self.seconds is None else self.started_at + self.seconds


@dataclass(slots=True)
class Pauses:
    """Since the last deal."""

    by: list[int] = field(default_factory=list)  # a lineage for each
    handed_over: list[int] = field(default_factory=list)  # the lineages that gave someone else the power to pause
    forfeited: int | None = None  # the member who let the table idle out in their pause
    seconds: float = 0  # of those that have ended
    announced: bool = False  # that this one is long


@dataclass(slots=True)
class Table:
    member_type: ClassVar[type[Member]] = Member
    group_hands: ClassVar[bool] = False  # a player may have their hand inside the group

    id: int
    code: str
    game: str
    channel: str  # where it was opened
    opened_at: float
    touched_at: float
    setup: Setup
    format: Literal[1] = FORMAT
    phase: Phase = Phase.LOBBY
    closing: Closing | None = None
    host: int | None = None
    host_seen_at: float = 0
    group: int | None = None  # the chat that shows the board
    group_link: str = ""
    group_heard: int = 0
    typed_in_group: int = 0  # the counter at the last line there that the board answers, and so has to move below
    group_refuses: bool = False  # for now, the bot may not post the board there
    group_hands_fail: bool = False  # the server turned out not to know messages for one member
    home: int | None = None  # the group whose overview lists it, while that has several tables
    listed: str = ""  # a digest of what the overview says of it
    crew: int | None = None  # whose standings it counts for
    crew_name: str = ""  # only where it was opened outside the crew's group
    crew_on_offer: tuple[int, str] | None = None  # one of its host's, which it could be for
    night: int | None = None  # the card night that opened it
    among_strangers: bool = False  # then it has no host, and talk is only reactions
    queue: list[int] = field(default_factory=list)  # of members who are waiting for a seat
    parent: int | None = None
    members: list[Member] = field(default_factory=list)
    barred: list[int] = field(default_factory=list)  # lineages
    muted: list[int] = field(default_factory=list)  # lineages
    nameless: list[int] = field(default_factory=list)  # lineages whose name was reset
    locked: bool = False
    watch_secret: str = ""
    watchable: bool = True
    board_at: float = 0  # when it was last queued while everyone was on the page
    stake_version: int = 1  # the first version of the group's screen to show the stake
    terms_at: float = 0  # when what there is to agree to last changed
    paused_at: float | None = None
    pauses: Pauses = field(default_factory=Pauses)
    close_pending: bool = False  # once no cards are held
    cut_short: bool = False  # it closed in mid-round
    refunded: bool = False  # and a pot went back
    round: Round | None = None
    next_at: float | None = None  # when the game next acts by itself
    check_windows_at: float = 0  # when a player may next need warning that the bot won't be able to write to them
    clocks: dict[int, TurnClock] = field(default_factory=dict)
    counter: int = 0  # numbers prompts and notes
    last_change: int = 0  # the counter when screens that can't be edited last went out of date
    notes: list[Note] = field(default_factory=list)
    modlog: list[Note] = field(default_factory=list)

    @property
    def present(self) -> list[Member]:
        return [member for member in self.members if not member.gone]

    @property
    def humans(self) -> list[Member]:
        return [member for member in self.members if member.id > 0 and not member.gone]

    @property
    def watchers(self) -> list[Member]:
        """Those whose private screen follows this table."""
        return self.humans

    @property
    def in_the_room(self) -> list[Member]:
        """All but those who are lent to a table under it."""
        return self.watchers if self.dealt_in else self.humans

    @property
    def dealt_in(self) -> list[int]:
        """The members in the latest deal. Empty until play starts."""
        return self.round.seats if self.round else []

    @property
    def is_drawn(self) -> bool:
        """Whether it is a tournament that has begun, which nobody can come into."""
        return self.round is None and bool(self.dealt_in)

    @property
    def its_group(self) -> int | None:
        """With the board there or without."""
        return self.group or self.home

    @property
    def has_lone_human(self) -> bool:
        """Then nobody is kept waiting, so there is no timer."""
        return self.parent is None and sum(not member.sitting_out for member in self.humans) <= 1

    @property
    def paused(self) -> bool:
        return self.paused_at is not None

    @property
    def awaits_return(self) -> bool:
        """Someone has not been back since a long pause."""
        return self.phase is Phase.PLAYING and any(each.away_until and not each.sitting_out for each in self.humans)

    @property
    def plays_for_seats(self) -> bool:
        """Whether the match in progress decides who keeps a seat."""
        return False

    @property
    def stake(self) -> int:
        """Tables with computer players have none."""
        return self.setup.stake if all(member.is_human for member in self.present) else 0

    @property
    def dealt(self) -> Round:
        if self.round is None:
            raise LookupError("no round has been dealt")
        return self.round

    @property
    def pot_key(self) -> str:
        return f"{self.id}.{self.round.number if self.round else 0}"

    def next_number(self) -> int:
        self.counter += 1
        return self.counter

    def find(self, member_id: int | None) -> Member | None:
        return next((member for member in self.members if member.id == member_id), None)

    def member(self, member_id: int) -> Member:
        return self.find(member_id) or self.member_type(member_id, ERASED_NAME, gone=True)

    def seated(self, member_id: int | None) -> Member | None:
        member = self.find(member_id)
        return None if member is None or member.gone else member

    def all_on_page(self, now: float) -> bool:
        playing = [member for member in self.humans if not member.sitting_out]
        return self.phase is Phase.PLAYING and bool(playing) and all(member.is_on_page(now) for member in playing)

    def is_followed_by(self, member: Member, traits: Traits) -> bool:
        """Whether every turn brings their private screen up to date: that is free, and no board does it for them."""
        return traits.live and (not member.in_group or self.group_refuses or member.id not in self.dealt_in)

    def awaits_word_from(self, member: Member) -> bool:
        """Whether they sit out, and have only to say so to be dealt in again."""
        is_open = self.parent is None and self.round is not None and self.phase is not Phase.CLOSED
        return member.sitting_out and is_open and not (member.gone or self.close_pending or self.is_kicked(member))

    def offers_group_hands(self, traits: Traits) -> bool:
        return self.group_hands and traits.ephemeral and self.group is not None and not self.group_hands_fail

    def shows_hand_in_group(self, member: Member) -> bool:
        there = member.group_hand is not None and member.in_group and not member.gone
        return there and self.group is not None and not self.group_hands_fail and self.phase is not Phase.CLOSED

    def is_called_in_group(self, member: Member) -> bool:
        """Whether their turns are announced there, and not in their private chat."""
        hand = member.group_hand
        if not (hand and self.group and member.in_group) or (self.round and member.id in self.round.sent_to_private):
            return False
        return not member.reachable or (hand.works and not self.group_refuses)

    def is_dealt_in(self, lineage: int) -> bool:
        return any(self.member(each).lineage == lineage for each in self.dealt_in if each > 0)

    def is_kicked(self, member: Member) -> bool:
        """One who is still present is out as soon as they hold no cards."""
        return (member.lineage or member.id) in self.barred

    def seat_of(self, member: Member | None) -> int | None:
        """Their place in the latest round, if they were dealt into it."""
        if member is None or self.round is None or member.id not in self.round.seats:
            return None
        return self.round.seats.index(member.id)

    def at_seat(self, seat: int) -> Member:
        return self.member(self.dealt.seats[seat])
