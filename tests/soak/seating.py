"""Getting every party to its table, with its links, before any clock runs."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

from bot.commands.parsing import parse
from bot.games.street.rule_codes import code_for
from bot.table import tokens
from engine.cards import PACK
from engine.street import Rules
from tests.processes import wait_for
from tests.soak.plan import ALWAYS_FAILS, STAKE
from tests.world import from_the_menu

_OPENERS = {"street": "/host", "classic": "/classic", "tournament": "/tournament"}
_LEVELS = ("medium", "hard", "easy")
_SHORT = Rules(hand_size=3, bring_backs=False)
_SHORT_ROUNDS = code_for(_SHORT)  # so that a tournament reaches its prize
# For queues and nights, whose point is what happens between rounds. Nearly every card is wild, so no round drags on.
_WILD = _SHORT.powers.giving(PACK, "wild").giving([card for card in PACK if card.rank in "345"], "none")
_SHORTEST_ROUNDS = code_for(_SHORT._replace(powers=_WILD))
_AT_ONCE = 4


class Seating:
    def __init__(self, plan, parties, platforms, fleet):
        self._plan, self._parties, self._platforms, self._fleet = plan, parties, platforms, fleet

    def seat(self, tell):
        steps = {
            "opening the tables": self._open,
            "setting them up": self._set_up,
            "joining from chats": self._join,
            "seating the guests": self._seat_guests,
            "waiting for the links": self._collect_links,
        }
        for doing, step in steps.items():
            tell(doing)
            self._for_each_party(step)
            # Or someone on WhatsApp could join before there is a stake, or a guest take a seat that isn't theirs.
            self._wait(lambda: not self._platforms.telegram.updates.pending(), "updates to be taken")

    def deal(self):
        self._for_each_party(self._deal)

    def _for_each_party(self, step):
        """The last come first, since the bot takes a while to give up on the phone that always fails."""
        pool = ThreadPoolExecutor(_AT_ONCE)
        try:
            list(pool.map(step, self._parties[::-1]))
        finally:
            pool.shutdown(cancel_futures=True)

    def _wait(self, condition, what):
        return wait_for(condition, what, self._plan.patience)

    def _wait_for_words(self, pattern, chat):
        return self._wait(lambda: re.search(pattern, _texts(chat)), f"{pattern} in {chat.title}'s chat")[0]

    def _open(self, party):
        host, opener = party.people[0], _OPENERS[party.game]
        for person in party.on_whatsapp:
            person.say(f"/language {party.locales[person.name]}")
        if "night" in party.has:
            party.code = f"{host.name}'s night"
            host.say(f"/crew new {host.name}")
        elif host in party.guests:
            party.give(host.name, host.ask("host", line=opener, name=host.name)["token"])
        else:
            host.say(from_the_menu(opener) if party.group else opener, party.group)

    def _set_up(self, party):
        host = party.people[0]
        if "night" in party.has:
            party.invite = self._wait_for_words(r"\bC-\w{10}\b", host)
            day = datetime.now(UTC).date() + timedelta(days=2)  # in the small hours, "tomorrow" would be asked about
            for line in ("/crew zone London", f"/crew rules {_SHORTEST_ROUNDS}", f"/night {day} 20:00"):
                host.say(line)
            return
        if host in party.guests:
            view = self._view(party.tokens[host.name])
            party.code, party.invite = view["code"], view["invite"].rpartition("/")[2]
        else:
            party.code = self._wait(lambda: _code(party.group or host), f"{host.name}'s table")
        for computer in range(party.seats.count("c")):
            host.say(f"/addbot {_LEVELS[(self._parties.index(party) + computer + 2) % len(_LEVELS)]}")
        settings = {
            f"stake {STAKE}": party.stake and party.game != "classic",
            "timer 2m": self._plan.is_brief and party.on_whatsapp,
            "seats 2": "queue" in party.has,
            "stays on": "stays" in party.has,
            f"preset {_SHORT_ROUNDS}": party.game == "tournament",
            f"preset {_SHORTEST_ROUNDS}": "queue" in party.has,
        }
        for setting, is_wanted in settings.items():
            if is_wanted:
                host.say(f"/settings {setting}")
        if host in party.guests:
            host.heard.clear()  # a panel of rules lists the whole pack

    def _view(self, token):
        with self._fleet.connect() as connection:
            connection.request("GET", "/api/view", headers={"Authorization": f"Bearer {token}"})
            return json.load(connection.getresponse())

    def _join(self, party):
        host = party.people[0]
        for person in party.at("tmwhTMW"):
            if person is not host and "night" in party.has:
                person.say(f"/join {party.invite}")
                person.say("/night in")
            elif person is not host:
                person.say(f"/join {party.code} {party.stake}", None if person in party.on_whatsapp else party.group)
        for person in party.at("thT"):
            if person is not host or party.group or not party.pictures:
                person.say(f"/pictures {'on' if party.pictures else 'off'}")
        if party.group and not party.pictures:
            host.say(from_the_menu("/pictures off"), party.group)
        for person in party.at("TMW"):
            person.say("/live")
        if "watched" in party.has:
            host.say("/watch")

    def _seat_guests(self, party):
        host = party.people[0]
        for guest in party.guests:
            if "night" in party.has:
                for line in (f"/join {party.invite}", "/night in"):
                    assert guest.say(line), f"{guest.name} was refused {line}"
            elif guest is not host:
                party.invite = party.invite or self._wait_for_words(r"(?<=/t/)[\w-]+", party.group or host)
                if token := guest.ask("sit", invite=party.invite, name=guest.name)["token"]:
                    party.give(guest.name, token)

    def _collect_links(self, party):
        wanted = [(person.name, person) for person in party.at("TMW")]
        if "watched" in party.has:
            wanted.append((None, party.people[0]))
        for reader, person in wanted:
            party.give(reader, self._link(person, for_watching=reader is None))

    def _link(self, person, *, for_watching):
        return self._wait(lambda: _token(person, for_watching), f"{person.name}'s link")

    def _deal(self, party):
        if party.out_of_reach:
            party.out_of_reach.fails_with = ALWAYS_FAILS
        if party.game != "classic" and "night" not in party.has:
            party.people[0].say("/deal", party.group)


def _buttons(chat):
    return (choice for shown in list(chat.messages) for choice in shown.buttons)


def _texts(chat):
    return " ".join([*(shown.text for shown in list(chat.messages)), *(choice.url for choice in _buttons(chat))])


def _token(chat, for_watching):
    found = re.findall(r"/table#([\w-]+)", _texts(chat))
    return next((each for each in found if tokens.read(each).is_for_watching == for_watching), None)


def _code(chat):
    stamps = (parse(choice.data, tapped=True).stamp for choice in _buttons(chat))
    return next((stamp.code for stamp in stamps if stamp), None)
