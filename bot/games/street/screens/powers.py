"""The table of powers in words. Every sentence that names a power's cards gets them from here."""

from collections.abc import Collection, Iterable, Iterator

from bot.support.i18n import N_, _
from bot.ui.parts import card_text, dotted, joined, listed
from engine.cards import PACK, Card
from engine.street import Power, Powers, Rules
from engine.street.powers import OF_RANK, USUAL

_ONE = {"A": N_("Ace"), "J": N_("Jack"), "Q": N_("Queen"), "K": N_("King")}
_MANY = {"A": N_("Aces"), "J": N_("Jacks"), "Q": N_("Queens"), "K": N_("Kings")}
SIGNS = {
    Power.FIRE: "🔥", Power.WIPE: "💧", Power.SKIP: "⏩", Power.REVERSE: "🔄", Power.WILD: "⭐", Power.COVER: "☂️",
}  # fmt: skip
_DOES = {
    Power.NONE: N_("plain"),
    Power.FIRE: N_("pick up {fire}"),
    Power.WIPE: N_("wipe the fire"),
    Power.SKIP: N_("skip"),
    Power.REVERSE: N_("reverse"),
    Power.WILD: N_("wild"),
    Power.COVER: N_("cover or draw"),
}
_IN_FULL = {
    Power.WILD: N_("open a turn on anything but fire, name a suit"),
    Power.COVER: N_("cover with the same suit, or draw 1"),
}


def groups(cards: Collection[Card]) -> Iterator[tuple[Card, ...]]:
    """Put cards in as few groups as can be: whole ranks, then a rank's colour, then single cards."""
    for four in OF_RANK.values():
        among = tuple(each for each in four if each in cards)
        if len(among) == len(four) or (len(among) == 2 and among[0].is_red == among[1].is_red):
            yield among
        else:
            yield from ((each,) for each in among)


def group_name(group: tuple[Card, ...]) -> str:
    """Name a group of cards, such as "8s", "black Jacks" or "A♥"."""
    first = group[0]
    if len(group) == 1:
        return card_text(first)
    many = _(_MANY[first.rank]) if first.rank in _MANY else _("{rank}s", rank=first.rank)
    if len(group) > 2:
        return many
    return _("red {cards}", cards=many) if first.is_red else _("black {cards}", cards=many)


def rank_name(rank: str) -> str:
    return _(_ONE[rank]) if rank in _ONE else rank


def named(cards: Collection[Card]) -> str:
    return joined(map(group_name, groups(cards))) if cards else ""


def cards_with(powers: Powers, *kinds: Power) -> str:
    return named(powers.cards(*kinds))


def power_name(kind: Power, fire: int = 0) -> str:
    return _(_DOES[kind], fire=fire)


def does(powers: Powers, card: Card) -> str:
    return power_name(powers.of(card), powers.fire[card.index])


def legend(rules: Rules, cards: Iterable[Card] = PACK) -> list[str]:
    """Write a line for each power."""
    powers, found = rules.powers, []
    in_full = _IN_FULL | ({Power.COVER: N_("cover with any card, or draw 1")} if rules.wild_queens else {})
    for alike in _by_power(powers, (each for each in cards if powers.of(each) is not Power.NONE)):
        kind = powers.of(alike[0])
        words = _(in_full[kind]) if kind in in_full else does(powers, alike[0])
        found.append(f"{SIGNS[kind]} {_entry(alike, words)}")
    return found


def changes(powers: Powers) -> list[str]:
    """List how the powers differ from the usual ones."""
    changed = (each for each in PACK if powers.spelt[each.index] != USUAL.spelt[each.index])
    return [_entry(alike, does(powers, alike[0])) for alike in _by_power(powers, changed)]


def in_hand(powers: Powers, hand: Iterable[Card]) -> str:
    """Say what a hand's cards do that they wouldn't at most tables."""
    odd = (each for each in hand if powers.spelt[each.index] != USUAL.spelt[each.index])
    return dotted(*(_entry(alike, does(powers, alike[0])) for alike in _by_power(powers, odd)))


def marks(powers: Powers, cards: Iterable[Card]) -> dict[str, str]:
    """Return the power to mark on each card's picture, by the card's name. The usual powers need no marks."""
    odd = (each for each in cards if powers != USUAL and powers.of(each) is not Power.NONE)
    return {each.name: powers.spelt[each.index] for each in odd}


def _entry(cards: Collection[Card], words: str) -> str:
    return _("{cards} = {power}", cards=listed(map(group_name, groups(cards))), power=words)


def _by_power(powers: Powers, cards: Iterable[Card]) -> list[list[Card]]:
    found: dict[str, list[Card]] = {}
    kinds = [*SIGNS, Power.NONE]
    for each in sorted(cards, key=lambda each: (kinds.index(powers.of(each)), powers.fire[each.index])):
        found.setdefault(powers.spelt[each.index], []).append(each)
    return list(found.values())
