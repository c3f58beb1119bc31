"""What Classic Blackjack stores, beyond what every table does."""

from dataclasses import dataclass, field

from bot.table.model import Member, Table
from engine import classic
from engine.classic import State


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


@dataclass(slots=True)
class Bettor(Member):
    slip: Slip | None = None


@dataclass(slots=True)
class ClassicTable(Table):
    member_type = Bettor

    members: list[Bettor] = field(default_factory=list)  # type: ignore[assignment]  # rooms seat only `member_type`

    @property
    def watchers(self) -> list[Member]:
        return [member for member in self.humans if not member.in_group]


def slip_of(member: Member) -> Slip:
    assert isinstance(member, Bettor)
    member.slip = member.slip or Slip()
    return member.slip


def set_slip(member: Member, slip: Slip) -> None:
    assert isinstance(member, Bettor)
    member.slip = slip


def state_of(table: Table) -> State:
    return classic.from_json(table.dealt.state)
