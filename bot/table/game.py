"""All that rooms, the clock and delivery know of a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeVar

from bot.commands import Command
from bot.commands.context import Context
from bot.commands.parsing import MOVE
from bot.commands.vocabulary import Vocabulary
from bot.info.screens.help import Page
from bot.lobby.setting import Setting
from bot.messages import Message
from bot.table.config import Config
from bot.table.model import Member, Phase, Table
from bot.table.transaction import UnitOfWork
from bot.ui.drafts import Draft
from bot.ui.parts import Screen, Viewer
from storage.crews import Crew

T = TypeVar("T", bound=Table)
Handler = Callable[[Context, T, Member], None]


class Game(ABC, Generic[T]):
    """Methods that return words or a `Message` are called once the reader is known."""

    key: ClassVar[str]  # stored with its tables
    table_type: ClassVar[type[Table]]
    title: ClassVar[str]
    manual: ClassVar[Page | None] = None
    openers: ClassVar[Mapping[str, Callable[[Context], None]]] = {}  # its commands that need no seat
    settings: ClassVar[tuple[Setting[Any], ...]] = ()
    secret_hands: ClassVar[bool] = True  # everyone needs their private chat, and each turn is a new message there
    needs_timer: ClassVar[bool] = False
    has_page: ClassVar[bool] = True
    is_played_in_earnest: ClassVar[bool] = True
    has_reviews: ClassVar[bool] = False
    can_excuse: ClassVar[bool] = True  # after a long pause, a player may take their stake and go
    walk_ins: ClassVar[tuple[str, ...]] = ()  # commands that seat whoever gives them in the group
    leaving_costs: ClassVar[str] = ""

    @property
    @abstractmethod
    def commands(self) -> Mapping[str, Handler[T]]:
        """What a seated player can do in this game, by command."""

    @abstractmethod
    def terms(self, table: T, config: Config) -> str:
        """What joining agrees to."""

    @abstractmethod
    def screen(self, table: T, viewer: Viewer) -> Screen: ...

    @abstractmethod
    def rules(self, table: T, config: Config) -> Message: ...

    @abstractmethod
    def advance(self, uow: UnitOfWork, table: T) -> None:
        """The table's `next_at` has come."""

    @abstractmethod
    def withdraw(self, uow: UnitOfWork, table: T, member: Member, *, voids: bool = False) -> None:
        """Take a member out of whatever is being played. If that `voids` it, nobody wins chips or a rating by it."""

    @abstractmethod
    def abandon(self, uow: UnitOfWork, table: T) -> None:
        """The table is closing in mid-round: settle what is decided, and keep the round."""

    @abstractmethod
    def messages_a_seat(self, table: T) -> int:
        """What a game here is likely to send to each player whose messages cost money, erring high."""

    def bulletins_a_seat(self, table: T) -> int:
        """What talk and the like add to that, unless the operator has asked for quiet."""
        return self.messages_a_seat(table) // 2

    def next_up(self, table: T) -> Member | None:
        """Who plays after the person on turn."""
        return None

    def progress(self, table: T) -> str:
        """What a bulletin adds to the screen: how the play that it doesn't show is going."""
        return ""

    def manual_at(self, table: T) -> Page | None:
        """A page that takes the place of the one on its topic, for someone at this table."""
        return None

    def manual_of(self, crew: Crew) -> Page | None:
        """The same, for someone in this crew's group who is at no table."""
        return None

    def opened_by(self, line: str) -> Command | None:
        """What a line that is no command means from someone with no table."""
        return None

    def is_offered(self, config: Config) -> bool:
        return True

    def could_be_a_move(self, line: str) -> bool:
        """Whether a line with no command in it is in this game's notation."""
        return False

    def is_surely_a_move(self, line: str, words: Vocabulary | None = None) -> bool:
        """Whether it is unmistakable even among a group's talk: in the notation, or else in these words."""
        return False

    def situations(self, table: T, member: Member) -> list[str]:
        """The `says` tables of the typed words that this game puts first for a member just now."""
        return []

    def read(self, table: T, member: Member, line: str, words: Vocabulary) -> Command | None:
        """A member's line that is no set phrase. None for talk, which is passed on, so never for a mistyped move."""
        return Command(MOVE, line, slashed=False) if self.is_surely_a_move(line, words) else None

    def kept_back(self, table: T, member: Member, line: str, words: Vocabulary) -> Draft | None:
        """Returns the answer to talk that may give away a secret. Whether there is one must not depend on secrets."""
        return None

    def open_settings(self, table: T) -> list[Setting[T]]:
        in_match = table.phase in (Phase.PLAYING, Phase.BETWEEN)
        return [each for each in self.settings if not in_match or each.open_in_match(table)]

    def settings_changed(self, ctx: Context, table: T) -> None:
        return

    def view(self, table: T, viewer: Viewer) -> dict[str, Any]:
        """Its part of the live table's view, as plain data. It is laid over the part that all games share."""
        return {}

    def stamp(self, table: T, member: Member | None) -> str:
        """It changes whenever a move that this member meant for an earlier view must be refused."""
        return f"{table.round.number if table.round else 0}.{table.phase}"

    def is_for_one_moment(self, command: Command) -> bool:
        """Whether an old stamp refuses it."""
        return command.name in self.commands

    def preview(self, table: T, member: Member, cards: Sequence[str]) -> dict[str, Any] | None:
        """What laying these cards would do. None if they can't be laid now."""
        return None

    def board(self, table: T, viewer: Viewer) -> Message:
        """What `/table` shows in a private chat."""
        return self.screen(table, viewer).message

    def parting(self, table: T, viewer: Viewer) -> Screen | None:
        """What a screen that stays in a chat becomes, once its reader has left."""
        return None

    def peek(self, table: T, member: Member) -> Draft | None:
        """A member's cards, short enough for a toast."""
        return None

    def hand_in_group(self, table: T, viewer: Viewer, member: Member) -> Message:
        """For a member who was dealt in at a table with `group_hands`. The board is beside it."""
        raise TypeError(f"{self.key} has no hands inside a group")

    def result_for(self, table: T, member: Member, result: Draft) -> Draft:
        return result

    def history(self, table: T, member: Member | None) -> list[str]:
        return []

    def awaited(self, table: T) -> dict[int, str]:
        """The humans who have something to decide, each with a name for that decision."""
        return {}

    def time_out(self, uow: UnitOfWork, table: T, member: Member) -> None:
        raise TypeError(f"{self.key} waits for nobody")

    def play_on_without(self, uow: UnitOfWork, table: T, member: Member, *, excused: bool) -> None:
        """An awaited member can't be reached. If they are `excused`, it must cost them nothing."""
        raise TypeError(f"{self.key} waits for nobody")

    def admit(self, table: T) -> None:
        """Raise `Decline` if nobody may join now."""
        return

    def readmit(self, table: T) -> None:
        """The same, for a member who is sitting out."""
        self.admit(table)

    def arrived(self, uow: UnitOfWork, table: T, member: Member) -> None:
        """A member has sat down, or is ready to play again."""
        return

    def called_up(self, uow: UnitOfWork, table: T, member: Member) -> Draft | None:
        """A member has been seated from the queue. Returns what to ask them, if anything."""
        return None

    def rules_in_brief(self, table: T) -> str:
        return ""

    def holds_cards(self, table: T, member: Member) -> bool:
        """Whether leaving now would cost them something."""
        return table.phase is Phase.PLAYING and table.seat_of(member) is not None

    def excuse(self, uow: UnitOfWork, table: T, member: Member) -> int:
        """A member is about to leave at no cost. Returns the chips that they got back."""
        return 0

    def heading(self, table: T) -> str:
        """What tells its round from the others of its room."""
        return ""

    def catch_up(self, uow: UnitOfWork, table: T) -> None:
        """Collect what has been decided at the tables under it, so that nothing done now can undo that."""
        return

    def tables_under(self, uow: UnitOfWork, table: T) -> Sequence[Table]:
        return []

    def screen_chat(self, table: T, member: Member, config: Config) -> int:
        """Where a member plays: at the group's board if the cards are public and it has buttons."""
        on_board = not self.secret_hands and member.in_group and config.traits_of(table.channel).live
        driven_off = table.group_refuses and member.reachable
        return table.group if on_board and table.group and not driven_off else member.id


GAMES: dict[str, Game[Any]] = {}  # `bot.games.registry` fills it


def game_of(table: T) -> Game[T]:
    return GAMES[table.game]
