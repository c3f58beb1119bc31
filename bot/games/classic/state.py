"""What Classic Blackjack stores, beyond what every table does."""

from dataclasses import dataclass, field
from typing import ClassVar

import msgspec

from bot.table.model import Member, Table
from engine import classic
from engine.classic import MAX_BET, MAX_BOXES, MIN_BET, State

CLASSIC_GAME = "classic"
_UNDO_DEPTH = 20


@dataclass(slots=True)
class Slip:
    """A player's bets for the next round."""

    boxes: list[int] = field(default_factory=list)
    undo: list[list[int]] = field(default_factory=list)
    last: list[int] = field(default_factory=list)
    ready: bool = False
    chips: int = 0
    acted_at: float = 0
    deals_missed: int = 0  # in a row
    left_round: int = 0  # their hands in it stand, even if they come back

    @property
    def is_broke(self) -> bool:
        return self.chips < MIN_BET

    @property
    def room(self) -> list[int]:
        """Return how many more chips each of the boxes can take."""
        spare = max(0, self.chips - sum(self.boxes))
        return [min(spare, MAX_BET - bet) for bet in [*self.boxes, *[0] * (MAX_BOXES - len(self.boxes))]]

    def count(self, chips: int) -> None:
        self.chips = chips

    def place(self, boxes: list[int], *, ready: bool = False) -> None:
        self.undo, self.boxes, self.ready = [*self.undo[-_UNDO_DEPTH:], self.boxes], boxes, ready

    def take_back(self) -> None:
        self.boxes, self.ready = self.undo.pop(), False

    def confirm(self) -> None:
        self.ready = True

    def note_action(self, now: float) -> None:
        self.acted_at = now

    def miss_deal(self) -> None:
        self.deals_missed += 1

    def stand_in(self, round_number: int) -> None:
        self.left_round = round_number

    def clear(self, dealt: list[int] | None = None) -> None:
        """Empty it, keeping the bets that were `dealt` for Same again."""
        self.boxes, self.undo, self.last, self.ready = [], [], dealt or self.last, False
        self.acted_at = self.deals_missed = self.left_round = 0


class Bettor(Member):
    slip: Slip = msgspec.field(default_factory=Slip)


@dataclass(slots=True)
class ClassicTable(Table):
    member_type = Bettor
    secret_hands: ClassVar[bool] = False

    members: list[Bettor] = field(default_factory=list)  # type: ignore[assignment]  # only `member_type` is seated

    @property
    def watchers(self) -> list[Member]:
        return [member for member in self.humans if not member.reach.in_group]


def slip_of(member: Member) -> Slip:
    assert isinstance(member, Bettor)
    return member.slip


def state_of(table: Table) -> State:
    return classic.from_json(table.dealt.state)


def decisions(table: Table) -> list[int]:
    """Count the decisions that each seat has made."""
    seats = [int(move.split()[0]) for move in table.dealt.record["moves"]]
    return [seats.count(seat) for seat in range(len(table.dealt.seats))]
