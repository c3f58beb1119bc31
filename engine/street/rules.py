"""The house rules, and which card goes on which. A ⚖ marks a point on which tables differ."""

from collections.abc import Mapping
from enum import StrEnum
from functools import lru_cache
from typing import Any, NamedTuple

from engine.cards import PACK, RANKS, SUITS, Card, bits
from engine.street.powers import KIWI, OF_RANK, SWITCH, USUAL, Powers

MIN_SEATS = 2
MAX_SEATS = 6
HAND_SIZE = 7
HAND_SIZES = range(3, 9)
WRONG_MOVE_PENALTY = 2
MISSES_TO_FORFEIT = 3
MAX_TURNS = 1000  # ⚖ the round is a stalemate when one more would begin


class Runs(StrEnum):
    """What may follow the first card of a turn."""

    RUNS = "runs"
    SETS = "sets"
    SINGLES = "singles"


class Rules(NamedTuple):
    wild_queens: bool = False
    jacks_on_twos: bool = True
    bring_backs: bool = True
    finish_on_power: bool = True
    first_out_wins: bool = True
    first_card_active: bool = False
    powers: Powers = USUAL
    hand_size: int = HAND_SIZE
    runs: Runs = Runs.RUNS
    fire_adds_up: bool = False
    skips_add_up: bool = False
    play_after_draw: bool = False
    call_as_you_go: bool = False


SWITCHES = Rules._fields[: Rules._fields.index("powers")]  # all that format 1 knows
_SETS = Rules(jacks_on_twos=False, bring_backs=False, runs=Runs.SETS, fire_adds_up=True, call_as_you_go=True)
PRESETS = {
    "popular": Rules(),
    "pro": Rules(jacks_on_twos=False, bring_backs=False, finish_on_power=False),
    "chaos": Rules(wild_queens=True, first_card_active=True),
    "switch": _SETS._replace(powers=SWITCH),
    "kiwi": _SETS._replace(powers=KIWI, bring_backs=True),
}


def rules_to_json(rules: Rules) -> dict[str, Any]:
    """Write out the six switches, and any other rule that is not at its default."""
    usual = Rules._field_defaults
    found = {key: value for key, value in rules._asdict().items() if key in SWITCHES or value != usual[key]}
    if "powers" in found:
        found["powers"] = dict(rules.powers)
    return found


def rules_from_json(stored: Mapping[str, Any]) -> Rules:
    values = dict(stored)
    if "powers" in values:
        values["powers"] = _powers(tuple(dict(values["powers"]).items()))
    if "runs" in values:
        values["runs"] = Runs(values["runs"])
    return Rules(**values)


_powers = lru_cache(maxsize=256)(Powers)  # a table's are read again for every move


def fire_of(card: Card, rules: Rules = PRESETS["popular"]) -> int:
    """Return the fire that a turn adds by ending on this card alone."""
    return rules.powers.fire[card.index]


def wipes(card: Card, rules: Rules) -> bool:
    return card.bit & rules.powers.wipes > 0


def bars_finish(card: Card, rules: Rules, on_fire: bool) -> bool:
    """Say whether this card, even if it fits, is a wrong move as the last in a hand."""
    return not rules.finish_on_power and card.bit & rules.powers.barred > 0 and not (on_fire and wipes(card, rules))


def can_go_out_on(card: Card, rules: Rules, on_fire: bool) -> bool:
    costs_one = card.bit & rules.powers.covers or (on_fire and wipes(card, rules))
    return not costs_one and not bars_finish(card, rules, on_fire)


def carried(under: Card, card: Card, so_far: int, rules: Rules) -> int:
    """Return the fire or skips that the earlier cards of a run add to this card's, given `so_far` for `under`."""
    powers = rules.powers
    if rules.fire_adds_up and under.bit & powers.fires and card.bit & powers.fires:
        return so_far + powers.fire[under.index]
    if rules.skips_add_up and under.bit & powers.skips and card.bit & powers.skips:
        return so_far + 1
    return 0


_EVERY_CARD = bits(PACK)
_OF_SUIT = {suit: bits(each for each in PACK if each.suit == suit) for suit in SUITS}
_SAME_RANK = [bits(OF_RANK[top.rank]) for top in PACK]
# ⚖ The Ace is next to both King and 2, and a run may turn round.
_NEXT_IN_SUIT = [
    _OF_SUIT[top.suit] & sum(_SAME_RANK[(top.index + step) % len(RANKS)] for step in (1, -1)) for top in PACK
]


def fitting(top: Card, suit: str, on_fire: bool, in_run: bool, on_starter: bool, rules: Rules) -> int:
    """Return the bits of every card that may go on `top`."""
    powers, fits = rules.powers, _SAME_RANK[top.index]
    on_cover = (in_run or rules.wild_queens) and top.bit & powers.covers
    if in_run and not on_cover and rules.runs != _RUNS:
        return 0 if rules.runs == Runs.SINGLES else fits & powers.answers if on_fire else fits
    if rules.jacks_on_twos and top.bit & powers.answers:
        fits |= powers.answers
    if on_fire:
        # ⚖ No wild or cover card answers fire, nor another rank without the link. ⚖ That holds all through a run.
        return fits & powers.answers
    if rules.wild_queens:
        if on_cover and (rules.first_card_active or not on_starter):
            return _EVERY_CARD
        fits |= powers.covers
    if in_run and not on_cover:
        return fits | _NEXT_IN_SUIT[top.index]
    return fits | _OF_SUIT[suit] | powers.wilds


_RUNS = Runs.RUNS  # looking up an enum's member costs as much as the rest of `fitting`
