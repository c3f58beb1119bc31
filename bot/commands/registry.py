"""Declaring a command. Its handler, scope, menus and help are all given at once, where it is written:

@command("pause", Help(HOSTING, 20, N_("Freeze the game")), Use.ON_PAGE)
def pause(ctx: Context) -> None: ...
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Flag, auto
from typing import Any, NamedTuple, TypeVar

from bot.commands.context import Context
from bot.support.i18n import N_, _
from bot.table.model import Member
from bot.traits import MenuCommand

Handler = Callable[[Context], None]
SeatHandler = Callable[[Context, Any, Member], None]  # which also gets the player's table, of its game's type
H = TypeVar("H", bound=Handler)
S = TypeVar("S", bound=SeatHandler)

TABLES, CREWS, MOVES, LOOKING = N_("Tables"), N_("Crews"), N_("Moves"), N_("Looking")
CLASSIC, HOSTING, MODERATION, YOU = N_("Classic"), N_("Hosting"), N_("Moderation"), N_("You")
TOPICS = (TABLES, CREWS, MOVES, LOOKING, CLASSIC, HOSTING, MODERATION, YOU)


class Use(Flag):
    PLAIN = 0
    IN_GROUP_MENU = auto()
    IN_PRIVATE_MENU = auto()
    IN_MENUS = IN_GROUP_MENU | IN_PRIVATE_MENU
    IN_PRIVATE_ONLY = auto()  # so a group's help leaves it out
    NEEDS_A_PAGE = auto()  # so the help of a bot with no address leaves it out
    ON_PAGE = auto()  # the live table may give it, as it may every game's own commands
    ONLY_LOOKS = auto()  # a visitor who isn't stored may give it
    BY_LINK = auto()  # a link to the private chat may give it
    FOR_ADMINS = auto()  # a group's admins may have a say, so whether the giver is one is worth finding out
    FOR_A_CREW = auto()  # it may name one, as `@12`
    FOR_OWN_CREW = auto()  # the table that it opens counts for the giver's crew, if they have just one
    ORGANISES = auto()  # it takes many taps with no seat, so it has the whole allowance
    WAY_OUT = auto()  # no allowance refuses it
    EVEN_IF_BANNED = auto()
    TAKES_A_SEAT = auto()  # so it may be carried out `instead` of keeping another
    WALKS_IN = auto()  # in a group, it seats whoever gives it
    TAKES_A_CODE = auto()  # so guesses are limited
    AMONG_STRANGERS = auto()  # the operator can turn it off
    NEEDS_SLASH = auto()  # without one, the word is part of a turn, or talk
    ANY_WORDS = auto()  # so with words after it, it needs its slash
    SET_WORDS = auto()  # its words may be typed in any language
    COMMITS = auto()  # as a question, it is put to the table and not to the bot
    OURS_ALONE = auto()  # other bots don't use its name, so in a group it needn't name this one. Its aliases must
    ABOUT_OWN_GAME = auto()  # nor need it from someone who sits at that group's table, as no game's own command need
    PLAYS = auto()  # if the line is also ordinary speech, its writer is asked first


class Help(NamedTuple):
    topic: str
    place: int  # among the topic's commands, lowest first
    does: str


@dataclass(frozen=True, slots=True)
class Spec:
    name: str
    help: Help | None = None  # None for one that isn't listed
    use: Use = Use.PLAIN
    takes: str = ""
    aliases: tuple[str, ...] = ()
    only: tuple[str, ...] = ()  # the words that it takes, if they are a set few
    at_seats: dict[str, SeatHandler] = field(default_factory=dict)  # by game

    def __call__(self, handler: H) -> H:
        HANDLERS[self.name] = handler
        return handler

    def at(self, *games: str) -> Callable[[S], S]:
        """Give it a handler for a player who sits at one of these games."""

        def register(handler: S) -> S:
            self.at_seats.update(dict.fromkeys(games, handler))
            return handler

        return register


COMMANDS: dict[str, Spec] = {}  # those that can be typed
PHRASES: dict[str, Spec] = {}  # the same, by name and by alias
HANDLERS: dict[str, Handler] = {}  # of those that need no seat
_SPECS: dict[str, Spec] = {}


def command(
    name: str,
    help: Help | None = None,
    use: Use = Use.PLAIN,
    *,
    takes: str = "",
    aliases: tuple[str, ...] = (),
    only: tuple[str, ...] = (),
) -> Spec:
    COMMANDS[name] = _SPECS[name] = spec = Spec(name, help, use, takes, aliases, only)
    PHRASES.update(dict.fromkeys((name, *aliases), spec))
    return spec


def internal(name: str) -> Spec:
    """Return a command that only the bot makes, out of a line or a button."""
    return _SPECS.setdefault(name, Spec(name))


def has(name: str, use: Use) -> bool:
    return name in _SPECS and bool(_SPECS[name].use._value_ & use._value_)


def is_ours_alone(word: str) -> bool:
    """Say whether a word after a slash is for this bot even in a group that has others."""
    return has(word.lower(), Use.OURS_ALONE)


def seat_handlers(name: str) -> dict[str, SeatHandler]:
    return _SPECS[name].at_seats if name in _SPECS else {}


def listed(classic: bool, quick: bool) -> list[tuple[Spec, Help]]:
    """Return the commands that are on offer, in the order of the help."""
    helped = [(spec, spec.help) for spec in COMMANDS.values() if spec.help]
    on = [
        each
        for each in helped
        if (classic or each[1].topic != CLASSIC) and (quick or Use.AMONG_STRANGERS not in each[0].use)
    ]
    return sorted(on, key=lambda each: (TOPICS.index(each[1].topic), each[1].place))


def menu(classic: bool, quick: bool) -> list[MenuCommand]:
    return [
        MenuCommand(spec.name, _(about.does), Use.IN_GROUP_MENU in spec.use, Use.IN_PRIVATE_MENU in spec.use)
        for spec, about in listed(classic, quick)
        if spec.use & Use.IN_MENUS
    ]
