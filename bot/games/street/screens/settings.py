"""The wording of Street Blackjack's own settings. No menu has more than the 10 choices of a WhatsApp list."""

from collections.abc import Mapping

from bot.games.street.screens.house_rules import TICKS
from bot.games.street.screens.rule_menus import ARGUMENTS, Menus
from bot.games.street.state import MINE, StreetSetup, TableWithRules
from bot.lobby.controls import Editor, Number, OneOf, Switch
from bot.lobby.screens.settings import choice, menu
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
_BAD_MATCH = Draft(
    lambda: say(ngettext("A match takes from 1 to {n} win.", "A match takes from 1 to {n} wins.", MAX_WINS))
)


def preset_of(setup: StreetSetup) -> str:
    return next((key for key, each in PRESETS.items() if each == setup.rules), MINE)


def preset_name(setup: StreetSetup) -> str:
    return f"“{setup.rules_name}”" if setup.rules_name else _(PRESET_NAMES[preset_of(setup)])


def match_name(wins: int) -> str:
    return ngettext("first to {n}", "first to {n}", wins) if wins > 1 else _("one round")


def preset(table: TableWithRules, config: Config) -> OneOf:
    options = {key: _(name) for key, name in PRESET_NAMES.items()} | {"saved": _("Saved rules…")}
    question = lines(
        _("Which rules?"), _("Kiwi is New Zealand's Last Card. Got a code? Type /settings preset and the code.")
    )
    return OneOf(_("Preset: {preset}", preset=preset_name(table.setup)), question, preset_of(table.setup), options)


def saved_menu(table: TableWithRules, names: Mapping[str, str]) -> Message:
    """Offer the host's saved rules. `names` are by the key to type."""
    chosen = next((key for key, name in names.items() if name == table.setup.rules_name), None)
    return menu(table, "preset", OneOf("", _("Which of your saved rules?"), chosen, names), {})


def rules(table: TableWithRules, config: Config) -> Editor:
    return Editor(_("House rules"), lambda: rule_menus(table).page(ARGUMENTS))


def rule_menus(table: TableWithRules, most_choices: int = 10) -> Menus:
    def change(label: str, words: str) -> Button:
        return choice(table, label, f"rules {words}")

    last_row = [button(_("Save and share"), "saverules"), choice(table, _("Done"), "")]
    return Menus(table.setup.rules, preset_name(table.setup), change, last_row, most_choices)


def hints(table: TableWithRules, config: Config) -> Switch:
    label = _("Hints: on") if table.setup.hints else _("Hints: off")
    question = _("With hints, only legal cards are buttons.")
    return Switch(label, question, table.setup.hints, _("Hints on"), _("Hints off"))


def winner_stays(table: TableWithRules, config: Config) -> Switch:
    on, name = table.setup.winner_stays, _("Winner stays on")
    return Switch(f"{TICKS[on]} {name}", _("Winner stays on: after a match, the losers make way for the queue."), on)


def match(table: TableWithRules, config: Config) -> Number:
    wins, options = table.setup.wins, {n: match_name(n) for n in range(1, MAX_WINS + 1)}
    return Number(_("Match: {length}", length=match_name(wins)), _("How long a match?"), wins, options, _BAD_MATCH)
