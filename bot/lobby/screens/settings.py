"""The settings menus. None has more than the 10 choices of a WhatsApp list."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from bot.messages import Button, Message, Style
from bot.support.i18n import N_, _, ngettext, pgettext
from bot.support.text import bold, one_line
from bot.table.config import Config
from bot.table.model import MAX_SEATS, MIN_SEATS, Phase, Table, Timer
from bot.ui.drafts import Draft, drafted, fixed
from bot.ui.parts import button, chips_text, duration, grid, lines, listed, rows, say

MAX_STAKE = 10_000
_STAKES = (0, 10, 50, 100, 250, 500)

FIXED = fixed(N_("That's fixed once the cards are dealt. You can change it when the match is over."))
NO_STAKE_WITH_BOTS = fixed(N_("Tables with computer players have no stake."))
TIMER_NEEDED = fixed(N_("A tournament needs a timer, so that no table holds up the rest."))
BAD_TIMER = fixed(N_("The timer is quick, 60s, 2m, 12h or off."))
BAD_SWITCH = fixed(N_("That one is on or off."))
BAD_STAKE = Draft(lambda: say(_("The stake is a whole number of chips, from 0 to {most}.", most=MAX_STAKE)))


def choice(table: Table, label: str, words: str) -> Button:
    return button(label, f"settings {words}".strip(), table, in_place=True)


def menu(table: Table, text: str, choices: Sequence[Button], width: int) -> Message:
    return Message(text, rows(*grid(choices, width), [choice(table, _("Back"), "")]))


def one_of(table: Table, name: str, question: str, labels: Mapping[Any, str], chosen: object) -> Message:
    """`labels` are by the value to type."""
    choices = [choice(table, "✅ " * (value == chosen) + label, f"{name} {value}") for value, label in labels.items()]
    return menu(table, question, choices, 2 if len(choices) <= 4 else 3)


def overview(table: Table, choices: Sequence[Button]) -> Message:
    last = [button(_("Run the room"), "room", table, in_place=True)]
    if table.phase is Phase.LOBBY:
        last.append(button(_("Deal"), "deal", table, style=Style.SUCCESS))
    text = lines(bold(_("Room {code} settings", code=table.code)), _("Tap one to change it."))
    return Message(text, rows(*grid(choices, 2), last))


def timer_name(timer: Timer, config: Config) -> str:
    seconds = config.seconds(timer)
    return duration(seconds) if seconds else _("no timer")


def timer_button(table: Table, config: Config) -> Button:
    return choice(table, _("Timer: {timer}", timer=timer_name(table.setup.timer, config)), "timer")


def timer_menu(table: Table, config: Config) -> Message:
    # The operator's own length may be one of the others.
    timers = {timer_name(timer, config): timer for timer in [*Timer, table.setup.timer]}
    labels = {timer: name for name, timer in timers.items()}
    return one_of(table, "timer", _("How long is a turn?"), labels, table.setup.timer)


def seats_button(table: Table, config: Config) -> Button:
    return choice(table, _("Seats: {seats}", seats=table.setup.seats), "seats")


def seats_menu(table: Table, config: Config) -> Message:
    possible = range(max(MIN_SEATS, len(table.present)), MAX_SEATS + 1)
    labels = {seats: ngettext("{n} seat", "{n} seats", seats) for seats in possible}
    return one_of(table, "seats", _("How many seats?"), labels, table.setup.seats)


def stake_button(table: Table, config: Config) -> Button:
    return choice(table, _("Stake: {stake}", stake=table.stake) if table.stake else _("Stake: none"), "stake")


def stake_menu(table: Table, config: Config) -> Message:
    question = _("How many play chips does each player put in? For another amount, type /settings stake 75.")
    labels = {stake: chips_text(stake) if stake else pgettext("stake", "none") for stake in _STAKES}
    return one_of(table, "stake", question, labels, table.stake)


@drafted
def no_such_setting(word: str, offered: Collection[str]) -> Message:
    text = _(
        "This table has no setting called “{word}”. It has: {names}.", word=one_line(word, 20), names=listed(offered)
    )
    return say(text)


@drafted
def bad_seats(taken: int) -> Message:
    if taken >= MAX_SEATS:
        return say(ngettext("The {n} seat is taken.", "All {n} seats are taken, and no table has more.", MAX_SEATS))
    text = ngettext(
        "Seats go from {least} to {most}, with {n} taken.",
        "Seats go from {least} to {most}, with {n} taken.",
        taken,
        least=max(MIN_SEATS, taken),
        most=MAX_SEATS,
    )
    return say(text)


HOST_SETS_UP = N_("Only {host}, the host, can change the settings.")


def watching_button(table: Table, config: Config) -> Button:
    if table.watch_secret:
        return choice(table, _("Watching: on"), "watching off")
    return choice(table, _("Watching: off"), "watching on")


def watching_menu(table: Table, config: Config) -> Message:
    labels = {"on": _("Watching on"), "off": _("Watching off")}
    question = _("May anyone with the link watch? Turning it off kills the link.")
    return one_of(table, "watching", question, labels, "on" if table.watch_secret else "off")
