"""What the rules of a table ask of whatever is being played at it: a game, or a tournament."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar, Generic, TypeVar

from bot.table.clock import TurnClock
from bot.table.model import Member, Phase, Table
from bot.table.transaction import UnitOfWork

T = TypeVar("T", bound=Table)


class Contest(ABC, Generic[T]):
    can_excuse: ClassVar[bool] = True  # after a long pause, a player may take their stake and go

    @abstractmethod
    def advance(self, uow: UnitOfWork, table: T) -> None:
        """Act, now that the table's countdown has ended."""

    @abstractmethod
    def withdraw(self, uow: UnitOfWork, table: T, member: Member, *, voids: bool = False) -> None:
        """Take a member out of whatever is being played. If that `voids` it, nobody wins chips or a rating by it."""

    @abstractmethod
    def abandon(self, uow: UnitOfWork, table: T) -> None:
        """Settle what is decided, since the table is closing in mid-round."""

    def stamp(self, table: T, member: Member | None) -> str:
        """Name the moment. It changes whenever what this member meant for an earlier screen must be refused."""
        return f"{table.round_number}.{table.phase}.{len(table.present) - len(table.humans)}"

    def is_current(self, table: T, member: Member, step: str) -> bool:
        """Say whether a stamp still holds. A button that is good all round carries only the round's number."""
        return step in (self.stamp(table, member), str(table.round_number))

    def holds_cards(self, table: T, member: Member) -> bool:
        """Say whether leaving now would cost them something."""
        return table.phase is Phase.PLAYING and table.seat_of(member) is not None

    def excuse(self, uow: UnitOfWork, table: T, member: Member) -> int:
        """Let a member who is about to leave do so at no cost, and return the chips that they got back."""
        return 0

    def admit(self, table: T, *, was_sitting_out: bool = False) -> None:
        """Raise `Decline` if nobody may come in now."""
        return

    def arrived(self, uow: UnitOfWork, table: T, member: Member) -> None:
        """Act on a member's sitting down, or being ready to play again."""
        return

    def call_up(self, uow: UnitOfWork, table: T, member: Member) -> bool:
        """Ask a member who has been seated from the queue whether they will play, and say whether it did."""
        return False

    def catch_up(self, uow: UnitOfWork, table: T) -> None:
        """Collect what has been decided at the tables that it owns, so that nothing done now can undo that."""
        return

    def named(self, table: T) -> list[int]:
        """List the members whom its own state names on a screen, so that the table keeps them after they leave."""
        return []

    def forget(self, table: T, member: Member) -> None:
        """Drop what it holds about a member who left long ago."""
        return


class Play(Contest[T]):
    """A card game. Unlike a tournament, it has rounds and waits for its players."""

    @abstractmethod
    def awaited(self, table: T) -> dict[int, str]:
        """Return the humans who have something to decide, each with a name for that decision."""

    @abstractmethod
    def time_out(self, uow: UnitOfWork, table: T, member: Member) -> None: ...

    @abstractmethod
    def play_on_without(self, uow: UnitOfWork, table: T, member: Member, *, excused: bool) -> None:
        """Go on without an awaited member who can't be reached. If they are `excused`, it must cost them nothing."""

    def next_up(self, table: T) -> Member | None:
        """Return whoever plays after the person on turn."""
        return None


CONTESTS: dict[str, Contest[Any]] = {}  # by `Table.game`; `registry.games` fills it


def contest_of(table: T) -> Contest[T]:
    return CONTESTS[table.game]


def round_in_play(table: T) -> Play[T] | None:
    contest = contest_of(table)
    return contest if table.phase is Phase.PLAYING and isinstance(contest, Play) else None


def waits_for(table: T, clock: TurnClock) -> Play[T] | None:
    """Return the game, if it is still waiting for the decision that this clock is for."""
    play = round_in_play(table)
    return play if play and play.awaited(table).get(clock.member) == clock.turn else None
