"""Street Blackjack's own settings. A tournament has some of them too."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.commands import answers as general
from bot.commands import options
from bot.commands.context import Context
from bot.games.street import presets, rule_editor
from bot.games.street.screens import settings as screens
from bot.games.street.screens.rule_answers import NONE_SAVED, THE_PRESETS
from bot.games.street.state import StreetPreferences, StreetTable, TableWithRules
from bot.lobby import settings as shared
from bot.lobby import stakes
from bot.lobby.setting import Setting, Settings, on_or_off
from bot.ui.drafts import Decline, Draft


def _set_preset(ctx: Context, table: TableWithRules, value: Sequence[str]) -> Draft | None:
    if list(value) == ["saved"]:
        if not (saved := ctx.preferences(StreetPreferences).saved_rules):
            raise Decline(NONE_SAVED)
        return Draft(partial(screens.saved_menu, table, {presets.key_of(code): name for name, code in saved.items()}))
    chosen, _rest = presets.choose(ctx, value)
    if chosen is None:
        raise Decline(general.unknown_option(value[0], THE_PRESETS))
    _play_by(ctx, table, chosen)
    return None


def _set_rule(ctx: Context, table: TableWithRules, value: Sequence[str]) -> Draft:
    rules, page = rule_editor.edit(ctx, table.setup.rules, value)
    if rules != table.setup.rules:
        _play_by(ctx, table, presets.known(ctx.preferences(StreetPreferences), rules))
    return Draft(lambda: screens.rule_menus(table, ctx.viewer(table).max_choices).page(page))


def _play_by(ctx: Context, table: TableWithRules, chosen: presets.Chosen) -> None:
    before = table.setup.rules
    table.setup.play_by(*chosen)
    if chosen.rules != before:
        stakes.terms_hardened(ctx.uow, table)


def _set_hints(ctx: Context, table: TableWithRules, value: Sequence[str]) -> None:
    table.setup.hints = on_or_off(value)


def _set_stays(ctx: Context, table: TableWithRules, value: Sequence[str]) -> None:
    table.setup.winner_stays = on_or_off(value)


def _set_match(ctx: Context, table: TableWithRules, value: Sequence[str]) -> None:
    wins = options.number(value[-1]) or 0
    if not 0 < wins <= screens.MAX_WINS:
        raise Decline(screens.BAD_MATCH)
    before, table.setup.wins = table.setup.wins, wins
    if wins > before:
        stakes.terms_hardened(ctx.uow, table)


PRESET = Setting("preset", screens.preset_button, screens.preset_menu, _set_preset, shorthands=presets.NAMING_WORDS)
RULES = Setting("rules", screens.rules_button, screens.rules_menu, _set_rule, shorthands=rule_editor.WORDS)
HINTS = Setting("hints", screens.hints_button, screens.hints_menu, _set_hints, lambda table: True)
MATCH = Setting("match", screens.match_button, screens.match_menu, _set_match)
STAYS = Setting(
    "stays",
    screens.stays_button,
    screens.seats_menu,
    _set_stays,
    lambda table: not table.setup.winner_stays,  # or a host who is losing would turn it off
    listed=False,
)
SEATS = Setting("seats", shared.SEATS.button, screens.seats_menu, shared.SEATS.change, shared.SEATS.open_in_match)


def _remember(ctx: Context, table: StreetTable) -> None:
    kept = ctx.preferences(StreetPreferences)
    ctx.remember(replace(kept, solo_hints=table.setup.hints) if table.solo else replace(kept, setup=table.setup))


OF_STREET = Settings(
    (PRESET, RULES, shared.TIMER, HINTS, SEATS, MATCH, shared.STAKE, shared.WATCHING, STAYS), _remember
)
