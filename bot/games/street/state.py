"""What Street Blackjack stores, beyond what every table does."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, ClassVar

from msgspec.json import decode, encode

from bot.commands.preferences import Preferences
from bot.table.model import Setup, Table
from bot.ui.parts import room_name
from engine import street
from engine.street import Rules, State
from engine.street.rules import SWITCHES, rules_from_json, rules_to_json

STREET, TUTORIAL, QUICK, HEAT = "street", "tutorial", "quick", "heat"  # the kinds of table that play it
MINE = "mine"  # in place of a preset: the player's own last mix


@dataclass(slots=True)
class StreetSetup(Setup):
    switches: dict[str, Any] = field(default_factory=dict)  # the rules, as a record has them
    hints: bool = True
    wins: int = 1
    rules_name: str = ""  # the host's for them
    winner_stays: bool = False  # after a match, the losers make way for the queue

    def __post_init__(self) -> None:
        if tuple(self.switches) != SWITCHES:
            self.switches = rules_to_json(self.rules)  # a rule that is newer than they are takes its default

    @property
    def rules(self) -> Rules:
        return rules_from_json(self.switches)

    def play_by(self, rules: Rules, name: str = "") -> None:
        self.switches, self.rules_name = rules_to_json(rules), name


@dataclass(slots=True)
class TableWithRules(Table):
    """A table that is set up for Street Blackjack, whether it is played here or at tables under it."""

    setup: StreetSetup


@dataclass(slots=True)
class StreetTable(TableWithRules):
    group_hands: ClassVar[bool] = True
    is_practice: ClassVar[bool] = False  # so it counts for no record

    match_round: int = 0
    dealer: int | None = None
    best_moment: tuple[int, str, int] | None = None  # of the match: member, kind, size
    unrated: str = ""  # why the last round did not count, if it could have
    rematchers: list[int] = field(default_factory=list)  # those who have said yes to playing again
    rematch_asks: dict[int, list[float]] = field(default_factory=dict)  # when each was asked, since the last match
    rematch_refusers: list[int] = field(default_factory=list)
    made_way: bool = False  # for the queue, in the rematch that is being asked for
    next_in: list[int] = field(default_factory=list)  # those who sat through the last round, waiting for a deal
    match_wins: int = 1  # the length of the match on show, which a change of the setting leaves alone
    solo: bool = False  # opened to play the computer

    @property
    def plays_for_seats(self) -> bool:
        return self.setup.winner_stays and self.is_in_match and self.is_room

    @property
    def title(self) -> str:
        return room_name(self)


@dataclass(slots=True)
class StreetPreferences(Preferences):
    setup: StreetSetup = field(default_factory=StreetSetup)  # what their next table starts from
    my_rules: dict[str, Any] | None = None
    solo_hints: bool = True
    saved_rules: dict[str, str] = field(default_factory=dict)  # codes, by name


def state_of(table: Table) -> State:
    return _read_state(encode(table.dealt.state))


@lru_cache(maxsize=2048)  # a position is read when it arises, for its views, and for the next move
def _read_state(stored: bytes) -> State:
    return street.from_json(decode(stored))
