"""A line or a button's data, as a command."""

import re
from collections import Counter
from random import Random
from urllib.parse import unquote

from bot.commands.registry import COMMANDS, PHRASES, Spec, Use, has
from bot.commands.typed import TYPED_INPUTS
from bot.ui.actions import Command, Stamp, with_crew

CODE_ALPHABET = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ"
CODE_LENGTH = 4
INVITE_LENGTH = 10
UNKNOWN = "unknown"
MOVE = "move"  # a bare line that reads as a move in some game's notation
PLAIN_WORDS = "plain words"  # a line at a table that is for the other players
RUN = "run"  # a button that plays cards
ADMIN = "admin"  # in no catalogue, so to anyone but an owner it is unknown
_CODE = re.compile(rf"(?=.*\d)(?=.*[A-Z])[{CODE_ALPHABET}]{{{CODE_LENGTH}}}")
_INVITE = re.compile(rf"(?i)\bC-([{CODE_ALPHABET}]{{{INVITE_LENGTH}}})(?:-([0-9]{{1,12}}))?\b", re.ASCII)
_DATA = re.compile(
    r"(?P<name>[a-z]+)(?: (?P<args>[ -{]*))?(?:\|(?P<code>[A-Z0-9]{4})(?P<step>[a-z0-9.]*))?(?P<in_place>~?)"
)


def parse(text: str, *, tapped: bool = False) -> Command:
    if tapped:
        return from_button(text)
    slashed = text.startswith("/")
    line = text.lstrip("/ ")
    whole = _plain(line)
    first, rest = [*line.split(maxsplit=1), "", ""][:2]
    if (spec := PHRASES.get(whole)) and (slashed or Use.NEEDS_SLASH not in spec.use):
        return Command(spec.name, slashed=slashed)
    spec = PHRASES.get(_plain(first))
    if spec and (slashed or (spec.name == _plain(first) and _could_take(spec, _plain(rest)))):
        return _with_crew(Command(spec.name, rest.strip(), slashed=slashed))
    if any(each.could_be_a_move(line) for each in TYPED_INPUTS.values()):
        return Command(MOVE, line, slashed=slashed)
    if _CODE.fullmatch(whole.upper()) or _INVITE.fullmatch(whole):
        return Command("join", whole, slashed=False)
    return Command(UNKNOWN, line, slashed=slashed)


def read_admin(text: str, *, tapped: bool = False) -> Command | None:
    """Read a line as `/admin`, or return None if it is anything else."""
    if tapped:
        found = _DATA.fullmatch(text)
        if not found or found["name"] != ADMIN:
            return None
        return Command(ADMIN, found["args"] or "", in_place=bool(found["in_place"]))
    first, rest = [*text.lstrip("/ ").split(maxsplit=1), "", ""][:2]
    return Command(ADMIN, rest) if _plain(first) == ADMIN else None


def is_code(text: str) -> bool:
    return bool(_CODE.fullmatch(text.upper()))


def read_invite(word: str) -> tuple[str, int | None] | None:
    """Read a crew's invite, and the night that it is for, if any."""
    found = _INVITE.fullmatch(word)
    return found and (found[1].upper(), int(found[2]) if found[2] else None)


def spell_invite(invite: str, night_id: int | None = None) -> str:
    return f"C-{invite}" + (f"-{night_id}" if night_id else "")


def code_in(invite: str) -> str:
    """Find the code in an invite. The commonest wins, since a name can look like one and the links repeat it."""
    if to_a_crew := _INVITE.search(invite):
        return to_a_crew[0]
    codes = Counter(filter(_CODE.fullmatch, re.findall(r"\w+", unquote(invite))))
    return codes.most_common(1)[0][0] if codes else ""


def random_code(rng: Random) -> str:
    """Return a room code. It mixes letters and digits, so it is no word, and it doesn't read as a move."""
    while True:
        code = "".join(rng.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))
        if is_code(code) and parse(code).name == "join":
            return code


def _plain(words: str) -> str:
    return " ".join(words.lower().replace("’", "'").split()).rstrip(".!?,:") or words


def _could_take(spec: Spec, words: str) -> bool:
    """Say whether a command with no slash takes these words. "Deal with it" is chatter, as is any free text."""
    return words in spec.only if spec.only else bool(spec.takes) and not spec.use & (Use.NEEDS_SLASH | Use.ANY_WORDS)


def from_button(data: str) -> Command:
    found = _DATA.fullmatch(data)
    if not found or (found["name"] not in COMMANDS and found["name"] != RUN):
        return Command(UNKNOWN)
    stamp = Stamp(found["code"], found["step"]) if found["code"] else None
    return _with_crew(Command(found["name"], found["args"] or "", stamp, in_place=bool(found["in_place"])))


def _with_crew(command: Command) -> Command:
    return with_crew(command) if has(command.name, Use.FOR_A_CREW) else command
