"""What a tournament and its tables store, beyond what every table does."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import TypeVar

from bot.games.street.state import StreetTable, TableWithRules
from bot.support.i18n import _
from bot.table.model import Member

TOURNAMENT = "tournament"
MIN_ENTRANTS, MAX_ENTRANTS = 4, 36
TABLE_SIZE = 4
T = TypeVar("T")


@dataclass(slots=True)
class Heat:
    entrants: list[int]
    table_id: int
    code: str
    done: bool = False
    winner: int | None = None
    counted: bool = False  # towards ratings
    cards: dict[int, int] = field(default_factory=dict, compare=False)  # how many each holds, which no view reads


@dataclass(slots=True)
class Report:
    """How the tables stood when they were last reported on."""

    at: float = 0
    stage: int = 0
    tables: int = 0  # still playing
    turns: int = 0  # at those


@dataclass(slots=True)
class Bracket:
    entrants: list[int]  # in the order of their entry numbers
    stages: list[list[Heat]] = field(default_factory=list)


@dataclass(slots=True)
class TournamentTable(TableWithRules):
    bracket: Bracket | None = None
    report: Report = field(default_factory=Report)
    sequel: int | None = None  # the tournament that Again opened

    @property
    def open_heats(self) -> list[Heat]:
        return [heat for heat in self.bracket.stages[-1] if not heat.done] if self.bracket else []

    @property
    def owned_tables(self) -> list[int]:
        return [heat.table_id for heat in self.open_heats]

    @property
    def still_in(self) -> list[Member]:
        """List those who have won their table of the latest stage, and are still here."""
        heats = self.bracket.stages[-1] if self.bracket else []
        return [member for heat in heats if (member := self.seated(heat.winner))]

    @property
    def dealt_in(self) -> list[int]:
        return self.bracket.entrants if self.bracket else []

    @property
    def watchers(self) -> list[Member]:
        at_tables = {each for heat in self.open_heats for each in heat.entrants}
        watching = [member for member in self.humans if member.id not in at_tables]
        return watching if self.bracket else [member for member in watching if not member.reach.in_group]


@dataclass(slots=True)
class HeatTable(StreetTable):
    stage: int = 1
    number: int = 1
    is_final: bool = False

    @property
    def title(self) -> str:
        return heat_title(self.stage, self.number, self.is_final)


def heat_title(stage: int, number: int, is_final: bool) -> str:
    return _("The final") if is_final else _("Stage {stage}, table {table}", stage=stage, table=number)


def into_tables(players: Sequence[T]) -> list[Sequence[T]]:
    """Share players out, in order and evenly, among as few tables as will seat them."""
    count = math.ceil(len(players) / TABLE_SIZE)
    starts = [math.ceil(len(players) * number / count) for number in range(count)]
    return [players[start:end] for start, end in pairwise([*starts, len(players)])]
