"""Who sits where."""

import math
from dataclasses import dataclass, field
from itertools import count

from tests.fakes.base import Conversation
from tests.soak.guests import Guest
from tests.soak.languages import LANGUAGES
from tests.soak.plan import STAKE

NAMES = ("Dee", "Mo", "Nia", "Sam", "Lex", "Kit", "Gus")
# The tables take these in turn. A seat is on Telegram (t), Meta's Cloud API (m) or Twilio (w), in capitals if it also
# has the live table's page. Or it has its hand in the group (h), or is a guest's (G) or the computer's (c).
# A table with a "queue" has two seats, and with "stays" its loser makes way.
_KINDS = (
    ("street", "tt", {"group", "watched"}),
    ("classic", "tt", {"watched"}),
    ("street", "tmc", {"typed", "talk"}),
    ("street", "Twh", {"group", "typed", "talk"}),
    ("tournament", "tTwMt", {"group", "watched"}),
    ("street", "GGG", {"queue", "stays"}),
    ("street", "tGcc", set()),
    ("street", "tttt", {"group", "typed"}),
    ("street", "GGGG", {"talk"}),
    ("street", "tW", {"watched"}),
    ("street", "tGG", {"group", "talk", "watched"}),
    ("street", "ttt", {"queue", "stays"}),
    ("street", "ttG", {"queue"}),
    ("street", "hht", {"group"}),
    ("street", "tGm", {"typed", "talk"}),
    ("street", "Tt", {"group"}),
    ("street", "twc", set()),
    ("street", "GG", set()),
    ("street", "tt", {"typed", "talk"}),
    ("street", "tt", {"group"}),
)
_NIGHT = ("street", "ttGGGGG", {"night"})  # too many for one table
_NIGHT_EVERY = 40  # tables
_PICTURES_EVERY = 21  # tables; it shares no factor with the number of kinds


@dataclass(eq=False)
class Party:
    game: str
    seats: str
    has: set[str]
    people: list
    locales: dict[str, str]  # by name
    group: Conversation | None
    pictures: bool
    sleeper: object = None  # someone who never moves, to show that the timer is live
    out_of_reach: object = None  # someone to whom every message fails
    code: str = ""  # its room's, or for a night its crew's name
    invite: str = ""
    tokens: dict = field(default_factory=dict)  # the latest, by name, and by None for the watch link
    owners: dict = field(default_factory=dict)  # of every token that it has had
    moved_on: bool = False  # since the faults stopped
    is_awaited: bool = False  # the run is waiting for one of its kinds of play

    @property
    def stake(self):
        return 0 if {"c", "G"} & set(self.seats) else STAKE

    @property
    def changes_seats(self):
        return bool(self.has & {"queue", "night"})

    @property
    def on_whatsapp(self):
        return self.at("mwMW")

    @property
    def guests(self):
        return self.at("G")

    @property
    def typists(self):
        """None has a page, which could make the same move while the line was on its way."""
        return self.at("tmw") if "typed" in self.has else []

    def at(self, seats):
        return [person for person, seat in zip(self.people, self.seats, strict=False) if seat in seats]

    def give(self, reader, token):
        self.tokens[reader], self.owners[token] = token, reader


def gather(plan, platforms, fleet):
    """After the tables come the nights, and two more: to be out of reach, and to be timed out."""
    kinds = [_KINDS[number % len(_KINDS)] for number in range(plan.tables)]
    kinds += [_NIGHT] * math.ceil(plan.tables / _NIGHT_EVERY)
    kinds += [("street", "tw", set()), ("street", "tt", set())]
    serials, locales, parties = count(), {}, []

    def person(name, seat):
        serial = next(serials)
        locales[name] = locale = list(LANGUAGES)[serial % len(LANGUAGES)]
        if seat == "g":
            return Guest(name, locale, serial, fleet)
        if seat in "mw":
            return (platforms.cloud if seat == "m" else platforms.twilio).person(name)
        new = platforms.telegram.person(name)
        new.user["language_code"] = locale.lower().replace("_", "-")
        return new

    for number, (game, seats, has) in enumerate(kinds):
        people = [person(f"{NAMES[at]}{number}", seat) for at, seat in enumerate(seats.lower().rstrip("c"))]
        group = platforms.telegram.group(f"Crew{number}") if "group" in has else None
        own = {each.name: locales[each.name] for each in people}
        parties.append(Party(game, seats, has, people, own, group, pictures=number % _PICTURES_EVERY == 0))
    *_, lost, sleepy = parties
    lost.out_of_reach, sleepy.sleeper = lost.people[1], sleepy.people[1]
    return parties
