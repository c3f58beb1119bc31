"""Street Blackjack's own settings. A tournament has some of them too."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.commands import answers as common_answers
from bot.commands.context import Context
from bot.games.street import presets, rule_editor
from bot.games.street.screens import settings as screens
from bot.games.street.screens.rule_answers import NONE_SAVED, THE_PRESETS
from bot.games.street.state import StreetPreferences, StreetTable, TableWithRules
from bot.lobby import settings as shared
from bot.lobby import stakes
from bot.lobby.setting import Setting, Settings
from bot.ui.drafts import Decline, Draft


def _set_preset(ctx: Context, table: TableWithRules, value: Sequence[str]) -> Draft | None:
    if list(value) == ["saved"]:
        if not (saved := ctx.preferences(StreetPreferences).saved_rules):
            raise Decline(NONE_SAVED)
        return Draft(partial(screens.saved_menu, table, {presets.key_of(code): name for name, code in saved.items()}))
    chosen, _rest = presets.choose(ctx, value)
    if chosen is None:
        raise Decline(common_answers.unknown_option(value[0], THE_PRESETS))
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


def _set_match(ctx: Context, table: TableWithRules, wins: int) -> None:
    before, table.setup.wins = table.setup.wins, wins
    if wins > before:
        stakes.terms_hardened(ctx.uow, table)


PRESET = Setting("preset", screens.preset, _set_preset, shorthands=presets.NAMING_WORDS)
RULES = Setting("rules", screens.rules, _set_rule, shorthands=rule_editor.WORDS)
HINTS = Setting("hints", screens.hints, "hints", lambda table: True)
MATCH = Setting("match", screens.match, _set_match)
# It stays on for the whole match, or a host who is losing would turn it off.
STAYS = Setting(
    "stays", screens.winner_stays, "winner_stays", lambda table: not table.setup.winner_stays, under="seats"
)


def _remember(ctx: Context, table: StreetTable) -> None:
    kept = ctx.preferences(StreetPreferences)
    ctx.remember(replace(kept, solo_hints=table.setup.hints) if table.solo else replace(kept, setup=table.setup))


OF_STREET = Settings(
    (PRESET, RULES, shared.TIMER, HINTS, shared.SEATS, MATCH, shared.STAKE, shared.WATCHING, STAYS), _remember
)
