"""The menus of Street Blackjack's own settings. None has more than the 10 choices of a WhatsApp list."""

from collections.abc import Mapping

from bot.games.street.screens.house_rules import TICKS
from bot.games.street.screens.rule_menus import ARGUMENTS, Menus
from bot.games.street.state import MINE, StreetSetup, TableWithRules
from bot.lobby.screens import settings as shared
from bot.lobby.screens.settings import choice, one_of
from bot.messages import Button, Message
from bot.support.i18n import N_, _, ngettext
from bot.table.config import Config
from bot.ui.drafts import Draft
from bot.ui.parts import button, lines, say
from engine.street import PRESETS

MAX_WINS = 9
PRESET_NAMES = {
    "popular": N_("Most Popular"),
    "pro": N_("Standard Pro"),
    "chaos": N_("Chaos"),
    "switch": N_("Switch"),
    "kiwi": N_("Kiwi"),
    MINE: N_("My Rules"),
}
BAD_MATCH = Draft(
    lambda: say(ngettext("A match takes from 1 to {n} win.", "A match takes from 1 to {n} wins.", MAX_WINS))
)


def preset_of(setup: StreetSetup) -> str:
    return next((key for key, rules in PRESETS.items() if rules == setup.rules), MINE)


def preset_name(setup: StreetSetup) -> str:
    return f"“{setup.rules_name}”" if setup.rules_name else _(PRESET_NAMES[preset_of(setup)])


def match_name(wins: int) -> str:
    return ngettext("first to {n}", "first to {n}", wins) if wins > 1 else _("one round")


def preset_button(table: TableWithRules, config: Config) -> Button:
    return choice(table, _("Preset: {preset}", preset=preset_name(table.setup)), "preset")


def preset_menu(table: TableWithRules, config: Config) -> Message:
    labels = {key: _(name) for key, name in PRESET_NAMES.items()} | {"saved": _("Saved rules…")}
    text = lines(
        _("Which rules?"), _("Kiwi is New Zealand's Last Card. Got a code? Type /settings preset and the code.")
    )
    return one_of(table, "preset", text, labels, preset_of(table.setup))


def saved_menu(table: TableWithRules, names: Mapping[str, str]) -> Message:
    """`names` are by key."""
    chosen = next((key for key, name in names.items() if name == table.setup.rules_name), None)
    return one_of(table, "preset", _("Which of your saved rules?"), names, chosen)


def rules_button(table: TableWithRules, config: Config) -> Button:
    return choice(table, _("House rules"), "rules")


def rules_menu(table: TableWithRules, config: Config) -> Message:
    return rule_menus(table).page(ARGUMENTS)


def rule_menus(table: TableWithRules, most_choices: int = 10) -> Menus:
    def change(label: str, words: str) -> Button:
        return choice(table, label, f"rules {words}")

    last_row = [button(_("Save and share"), "saverules"), choice(table, _("Done"), "")]
    return Menus(table.setup.rules, preset_name(table.setup), change, last_row, most_choices)


def hints_button(table: TableWithRules, config: Config) -> Button:
    if table.setup.hints:
        return choice(table, _("Hints: on"), "hints off")
    return choice(table, _("Hints: off"), "hints on")


def hints_menu(table: TableWithRules, config: Config) -> Message:
    question, labels = _("With hints, only legal cards are buttons."), {"on": _("Hints on"), "off": _("Hints off")}
    return one_of(table, "hints", question, labels, "on" if table.setup.hints else "off")


def stays_button(table: TableWithRules, config: Config) -> Button:
    on = table.setup.winner_stays
    label = _("Winner stays on")
    return choice(table, f"{TICKS[on]} {label}", f"stays {'off' if on else 'on'}")


def seats_menu(table: TableWithRules, config: Config) -> Message:
    menu, means = (
        shared.seats_menu(table, config),
        _("Winner stays on: after a match, the losers make way for the queue."),
    )
    *seats, back = menu.buttons
    return Message(lines(menu.text, means), (*seats, (stays_button(table, config),), back))


def match_button(table: TableWithRules, config: Config) -> Button:
    return choice(table, _("Match: {length}", length=match_name(table.setup.wins)), "match")


def match_menu(table: TableWithRules, config: Config) -> Message:
    labels = {wins: match_name(wins) for wins in range(1, MAX_WINS + 1)}
    return one_of(table, "match", _("How long a match?"), labels, table.setup.wins)
