"""What a button or a typed line asks for. Chat buttons and the page's choices are both drawn from it."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from bot.messages import Button


@dataclass(frozen=True, slots=True)
class Stamp:
    """The table that a button was made for, and for a move, the moment."""

    code: str
    step: str = ""


@dataclass(frozen=True, slots=True)
class Command:
    name: str
    args: str = ""
    stamp: Stamp | None = None
    slashed: bool = True
    in_place: bool = False  # a menu's button, whose answer replaces the menu
    crew: int | None = None  # the one that it is for, written `@12` before its words
    may_be_talk: bool = False  # the line may have been talk, so its writer is asked first

    @property
    def line(self) -> str:
        """Spell the command for a button that gives it again. Words that no button could carry are left out."""
        parts = self.name, self.crew and f"@{self.crew}", self.fits_a_button and self.args
        return " ".join(part for part in parts if part)

    @property
    def fits_a_button(self) -> bool:
        return bool(re.fullmatch(r"[ -{]{0,30}", self.args))

    @property
    def words(self) -> list[str]:
        return re.findall(r"[^\s,.!]+", self.args.lower())


@dataclass(frozen=True, slots=True)
class Choice(Button):
    """A button that still knows its command, so that nothing has to read its data back."""

    command: Command = field(default=Command(""), repr=False, compare=False)
    line: str = field(default="", repr=False, compare=False)  # that the page sends for it
    kind: str = field(default="other", repr=False, compare=False)  # tells the page how to draw it
    details: Mapping[str, object] = field(default_factory=dict, repr=False, compare=False)


def choices_in(rows: Iterable[Iterable[Button]]) -> list[Choice]:
    """Return the buttons that are not links."""
    return [each for row in rows for each in row if isinstance(each, Choice)]


def read_own_line(line: str, stamp: Stamp | None = None, *, in_place: bool = False) -> Command:
    """Read a line of the bot's own: a command's name, perhaps `@12` for a crew, and its words."""
    name, _, args = line.partition(" ")
    return with_crew(Command(name, args, stamp, in_place=in_place))


def with_crew(command: Command) -> Command:
    found = re.fullmatch(r"@([0-9]{1,9})(?:\s+(.*))?", command.args, re.DOTALL) if command.args[:1] == "@" else None
    return replace(command, crew=int(found[1]), args=found[2] or "") if found else command


def button_data(line: str, stamp: Stamp | None, *, in_place: bool = False) -> str:
    return line + (f"|{stamp.code}{stamp.step}" if stamp else "") + ("~" if in_place else "")
