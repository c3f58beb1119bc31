"""A set of rules as a short code. It holds the rules themselves, so it never expires and works at any Streetjack.

Codes are passed around for good: nothing here may be reordered, and a new rule needs a new prefix.
"""

import re
from collections import Counter
from collections.abc import Iterator

from bot.commands.parsing import CODE_ALPHABET
from engine.cards import PACK, Card
from engine.street import Powers, Rules, Runs
from engine.street.powers import KIWI, OF_RANK, SPELLINGS, SWITCH, USUAL
from engine.street.rules import HAND_SIZES

PREFIX = "R-"
LONGEST = 120  # characters; the oddest rules need under 100
_SHORTEST = 4
# The last two characters make the whole leave 1 when divided by a prime, which no wrong or swapped character does.
_CHECK, _PRIME = len(CODE_ALPHABET) ** 2, 1021
_BASES = (USUAL, SWITCH, KIWI, Powers())
_SWITCHES = (
    "wild_queens", "jacks_on_twos", "bring_backs", "finish_on_power", "first_out_wins", "first_card_active",
    "fire_adds_up", "skips_add_up", "play_after_draw", "call_as_you_go",
)  # fmt: skip
_COLOURS = [tuple(each for each in four if each.is_red == red) for four in OF_RANK.values() for red in (False, True)]
_GROUPS = [*OF_RANK.values(), *_COLOURS, *((each,) for each in PACK)]
_CHANGES = [(group, power) for group in _GROUPS for power in SPELLINGS]


class BadCode(ValueError):
    pass


def looks_like_one(word: str) -> bool:
    return word.upper().startswith(PREFIX)


def code_for(rules: Rules) -> str:
    base, changes = min(((each, list(_changes(each, rules.powers))) for each in _BASES), key=lambda pair: len(pair[1]))
    number = 0
    for change in changes:
        number = number * (len(_CHANGES) + 1) + _CHANGES.index(change) + 1
    number = number * len(_BASES) + _BASES.index(base)
    number = number * len(Runs) + [*Runs].index(rules.runs)
    number = number * len(HAND_SIZES) + HAND_SIZES.index(rules.hand_size)
    for key in _SWITCHES:
        number = number * 2 + getattr(rules, key)
    number, letters = number * _CHECK + (1 - number * _CHECK) % _PRIME, ""
    while number or len(letters) < _SHORTEST:
        number, digit = divmod(number, len(CODE_ALPHABET))
        letters = CODE_ALPHABET[digit] + letters
    return PREFIX + letters


def rules_in(code: str) -> Rules:
    if len(code) > LONGEST or not re.fullmatch(f"{PREFIX}[{CODE_ALPHABET}]{{{_SHORTEST},}}", code := code.upper()):
        raise BadCode
    number = 0
    for letter in code.removeprefix(PREFIX):
        number = number * len(CODE_ALPHABET) + CODE_ALPHABET.index(letter)
    if number % _PRIME != 1:
        raise BadCode
    number //= _CHECK

    def take(among: int) -> int:
        nonlocal number
        number, digit = divmod(number, among)
        return digit

    on = {key: bool(take(2)) for key in reversed(_SWITCHES)}
    hand_size, runs, powers = HAND_SIZES[take(len(HAND_SIZES))], [*Runs][take(len(Runs))], _BASES[take(len(_BASES))]
    changes = []
    while number:
        changes.append(_CHANGES[take(len(_CHANGES) + 1) - 1])
    for group, power in reversed(changes):
        powers = powers.giving(group, power)
    return Rules(powers=powers, hand_size=hand_size, runs=runs, **on)


def _changes(base: Powers, wanted: Powers) -> Iterator[tuple[tuple[Card, ...], str]]:
    """Yield the changes from one set of powers to another, the biggest groups of cards first."""
    now = list(base.spelt)
    for group in _GROUPS:
        [(power, cards)] = Counter(wanted.spelt[each.index] for each in group).most_common(1)
        gain = cards - sum(now[each.index] == wanted.spelt[each.index] for each in group)
        if gain > len(group) // 2:
            for each in group:
                now[each.index] = power
            yield group, power
