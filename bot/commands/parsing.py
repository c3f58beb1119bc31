"""A line or a button's data, as a command."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random
from urllib.parse import unquote

from bot.commands.catalogue import COMMANDS

CODE_ALPHABET = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ"
CODE_LENGTH = 4
INVITE_LENGTH = 10
UNKNOWN = "unknown"
MOVE = "move"  # a bare line that reads as a move in some game's notation
PLAIN_WORDS = "plain words"  # a line at a table that is for the other players
RUN = "run"  # a button that plays cards
ADMIN = "admin"  # in no catalogue, so to anyone but an owner it is unknown
_PHRASES = {phrase: spec.name for spec in COMMANDS.values() for phrase in (spec.name, *spec.aliases)}
_CODE = re.compile(rf"(?=.*\d)(?=.*[A-Z])[{CODE_ALPHABET}]{{{CODE_LENGTH}}}")
_INVITE = re.compile(rf"(?i)\bC-([{CODE_ALPHABET}]{{{INVITE_LENGTH}}})(?:-([0-9]{{1,12}}))?\b", re.ASCII)
_TAKE_ANY_WORDS = ("say", "report", "name", "saverules")
_FOR_A_CREW = ("crew", "night", "host", "classic", "tournament", "top")
_DATA = re.compile(
    r"(?P<name>[a-z]+)(?: (?P<args>[ -{]*))?(?:\|(?P<code>[A-Z0-9]{4})(?P<step>[a-z0-9.]*))?(?P<in_place>~?)"
)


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
    doubted: bool = False  # the line may have been talk, so its writer is asked first

    @property
    def line(self) -> str:
        """For a button that gives the same command. Words that no button could carry are left out."""
        return " ".join([self.name, *[f"@{self.crew}"] * bool(self.crew), self.args * self.fits_a_button]).rstrip()

    @property
    def fits_a_button(self) -> bool:
        return bool(re.fullmatch(r"[ -{]{0,30}", self.args))

    @property
    def words(self) -> list[str]:
        return re.findall(r"[^\s,.!]+", self.args.lower())


def button_data(line: str, stamp: Stamp | None, *, in_place: bool = False) -> str:
    return line + (f"|{stamp.code}{stamp.step}" if stamp else "") + "~" * in_place


def read_command(text: str, is_move: Callable[[str], bool], *, tapped: bool = False) -> Command:
    """`is_move` says whether a line is in some game's notation."""
    if tapped:
        return from_button(text)
    slashed = text.startswith("/")
    line = text.lstrip("/ ")
    whole = _plain(line)
    first, rest = [*line.split(maxsplit=1), "", ""][:2]
    if (name := _PHRASES.get(whole)) and (slashed or not COMMANDS[name].needs_slash):
        return Command(name, slashed=slashed)
    name = _PHRASES.get(_plain(first), "")
    if name and (slashed or (name == _plain(first) and _could_take(name, _plain(rest)))):
        return _with_crew(Command(name, rest.strip(), slashed=slashed))
    if is_move(line):
        return Command(MOVE, line, slashed=slashed)
    if _CODE.fullmatch(whole.upper()) or _INVITE.fullmatch(whole):
        return Command("join", whole, slashed=False)
    return Command(UNKNOWN, line, slashed=slashed)


def read_admin(text: str, *, tapped: bool = False) -> Command | None:
    """The command, if it would be an owner's."""
    if tapped:
        found = _DATA.fullmatch(text)
        return (
            Command(ADMIN, found["args"] or "", in_place=bool(found["in_place"]))
            if found and found["name"] == ADMIN
            else None
        )
    first, rest = [*text.lstrip("/ ").split(maxsplit=1), "", ""][:2]
    return Command(ADMIN, rest) if _plain(first) == ADMIN else None


def is_code(text: str) -> bool:
    return bool(_CODE.fullmatch(text.upper()))


def read_invite(word: str) -> tuple[str, int | None] | None:
    """A crew's invite, and the night that it is for, if any."""
    found = _INVITE.fullmatch(word)
    return found and (found[1].upper(), int(found[2]) if found[2] else None)


def spell_invite(invite: str, night_id: int | None = None) -> str:
    return f"C-{invite}" + (f"-{night_id}" if night_id else "")


def code_in(invite: str) -> str:
    """The commonest, since a host's name can look like a code and an invite's links repeat the real one."""
    if to_a_crew := _INVITE.search(invite):
        return to_a_crew[0]
    codes = Counter(filter(_CODE.fullmatch, re.findall(r"\w+", unquote(invite))))
    return codes.most_common(1)[0][0] if codes else ""


def random_code(rng: Random) -> str:
    """It mixes letters and digits, so it is no word."""
    while not is_code(code := "".join(rng.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))):
        pass
    return code


def _plain(words: str) -> str:
    return " ".join(words.lower().replace("’", "'").split()).rstrip(".!?,:") or words


def _could_take(name: str, words: str) -> bool:
    """Without a slash, "deal with it" is chatter, and so is whatever follows a command that would take any words."""
    spec = COMMANDS[name]
    return words in spec.only if spec.only else bool(spec.takes) and not (spec.needs_slash or name in _TAKE_ANY_WORDS)


def from_button(data: str) -> Command:
    found = _DATA.fullmatch(data)
    if not found or (found["name"] not in COMMANDS and found["name"] != RUN):
        return Command(UNKNOWN)
    stamp = Stamp(found["code"], found["step"]) if found["code"] else None
    return _with_crew(Command(found["name"], found["args"] or "", stamp, in_place=bool(found["in_place"])))


def _with_crew(command: Command) -> Command:
    found = re.fullmatch(r"@([0-9]{1,9})(?:\s+(.*))?", command.args, re.DOTALL) if command.name in _FOR_A_CREW else None
    return replace(command, crew=int(found[1]), args=found[2] or "") if found else command
