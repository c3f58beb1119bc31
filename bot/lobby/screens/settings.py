"""The settings menus. None has more than the 10 choices of a WhatsApp list."""

from collections.abc import Collection, Mapping

from bot.lobby.controls import Control, Editor, Number, OneOf, Switch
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
HOST_SETS_UP = N_("Only {host}, the host, can change the settings.")
BAD_STAKE = Draft(lambda: say(_("The stake is a whole number of chips, from 0 to {most}.", most=MAX_STAKE)))


def choice(table: Table, label: str, words: str) -> Button:
    return button(label, f"settings {words}".strip(), table, in_place=True)


def _button(table: Table, name: str, control: Control) -> Button:
    """Return a button that flips a switch, or opens any other setting's menu."""
    if isinstance(control, Switch):
        return choice(table, control.label, f"{name} {'off' if control.is_on else 'on'}")
    return choice(table, control.label, name)


def menu(table: Table, name: str, control: Control, under_it: Mapping[str, Control]) -> Message:
    if isinstance(control, Editor):
        return control.first_menu()
    if isinstance(control, Switch):
        labels = {"on": control.on_label, "off": control.off_label}
        control = OneOf(control.label, control.question, "on" if control.is_on else "off", labels)
    options = [
        choice(table, f"✅ {label}" if value == control.value else label, f"{name} {value}")
        for value, label in control.options.items()
    ]
    text = lines(control.question, *(each.question for each in under_it.values() if isinstance(each, Switch)))
    others = [_button(table, *each) for each in under_it.items()]
    return Message(text, rows(*grid(options, 2 if len(options) <= 4 else 3), others, [choice(table, _("Back"), "")]))


def overview(table: Table, controls: Mapping[str, Control]) -> Message:
    last = [button(_("Run the room"), "room", table, in_place=True)]
    if table.phase is Phase.LOBBY:
        last.append(button(_("Deal"), "deal", table, style=Style.SUCCESS))
    text = lines(bold(_("Room {code} settings", code=table.code)), _("Tap one to change it."))
    return Message(text, rows(*grid([_button(table, *each) for each in controls.items()], 2), last))


def timer_name(timer: Timer, config: Config) -> str:
    seconds = config.seconds(timer)
    return duration(seconds) if seconds else _("no timer")


def timer(table: Table, config: Config) -> OneOf:
    chosen = table.setup.timer
    by_name = {timer_name(each, config): each for each in [*Timer, chosen]}  # the operator's length may equal another
    label = _("Timer: {timer}", timer=timer_name(chosen, config))
    return OneOf(label, _("How long is a turn?"), chosen, {each: name for name, each in by_name.items()})


def seats(table: Table, config: Config) -> Number:
    chosen, taken = table.setup.seats, len(table.present)
    options = {n: ngettext("{n} seat", "{n} seats", n) for n in range(max(MIN_SEATS, taken), MAX_SEATS + 1)}
    return Number(_("Seats: {seats}", seats=chosen), _("How many seats?"), chosen, options, _bad_seats(taken))


def stake(table: Table, config: Config) -> OneOf:
    label = _("Stake: {stake}", stake=table.stake) if table.stake else _("Stake: none")
    question = _("How many play chips does each player put in? For another amount, type /settings stake 75.")
    return OneOf(label, question, table.stake, {n: chips_text(n) if n else pgettext("stake", "none") for n in _STAKES})


def watching(table: Table, config: Config) -> Switch:
    label = _("Watching: on") if table.watch_secret else _("Watching: off")
    question = _("May anyone with the link watch? Turning it off kills the link.")
    return Switch(label, question, bool(table.watch_secret), _("Watching on"), _("Watching off"))


@drafted
def no_such_setting(word: str, offered: Collection[str]) -> Message:
    text = _(
        "This table has no setting called “{word}”. It has: {names}.", word=one_line(word, 20), names=listed(offered)
    )
    return say(text)


@drafted
def _bad_seats(taken: int) -> Message:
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
