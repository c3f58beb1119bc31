"""What a game makes of a typed line. The defaults are for one that has no words of its own."""

from typing import Any, Generic, TypeVar

from bot.commands.vocabulary import Vocabulary
from bot.table.model import Member, Table
from bot.ui.actions import Command
from bot.ui.drafts import Draft

T = TypeVar("T", bound=Table)


class TypedInput(Generic[T]):
    def could_be_a_move(self, line: str) -> bool:
        """Say whether a line with no command in it is in this game's notation."""
        return False

    def is_surely_a_move(self, line: str, words: Vocabulary | None = None) -> bool:
        """Say whether it is unmistakable even among a group's talk: in the notation, or else in these words."""
        return False

    def opened_by(self, line: str) -> Command | None:
        """Return what a line that is no command means from someone with no table."""
        return None

    def situations(self, table: T, member: Member) -> list[str]:
        """List the `says` tables of the typed words that this game puts first for a member just now."""
        return []

    def read(self, table: T, member: Member, line: str, words: Vocabulary) -> Command | None:
        """Read a line that is no set phrase. None is for talk, which is passed on, so never for a mistyped move."""
        return None

    def kept_back(self, table: T, member: Member, line: str, words: Vocabulary) -> Draft | None:
        """Return the answer to talk that may give away a secret. Whether there is one must not depend on secrets."""
        return None

    def is_for_any_moment(self, command: Command) -> bool:
        """Say whether one of the game's commands holds however old its stamp is."""
        return False


TYPED_INPUTS: dict[str, TypedInput[Any]] = {}  # by `Table.game`; `registry.games` fills it


def typed_input_of(table: T) -> TypedInput[T]:
    return TYPED_INPUTS[table.game]
