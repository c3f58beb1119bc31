"""Finding runs. A big hand has millions, so every search is capped by steps, which keeps it repeatable."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from engine.cards import PACK, Card, bits
from engine.street.rules import Rules, bars_finish, can_go_out_on, carried, fitting, wipes
from engine.street.view import View

STEPS = 1500
_Seen = set[tuple[int, Card, bool, int]]


class Run(NamedTuple):
    cards: tuple[Card, ...]
    fire: int  # the fire still live under it, before its last card adds any
    finishes: bool  # it empties the hand on a card that can go out
    carried: int = 0  # the fire or skips that it adds to its last card's


def runs(view: View, steps: int = STEPS) -> list[Run]:
    """The seat's legal runs from here: one for each set of cards and way of ending, as far as the steps reach."""
    first = view.playable
    share = max(1, steps // max(1, len(first)))
    seen: _Seen = set()
    held = bits(view.hand)
    adds = [carried(view.top, card, view.carried, view.rules) if view.laid else 0 for card in first]
    starts = (Run((card,), view.fire, False, added) for card, added in zip(first, adds, strict=True))
    return [run for start in starts for run in islice(_walk(start, held, held, view.rules, seen), share)]


def reordered(view: View, cards: Sequence[Card], steps: int = STEPS) -> tuple[Card, ...] | None:
    """A legal order for exactly these cards, ending on the same one if that can be done."""
    first = [card for card in view.playable if card in cards]
    found = _using_all(first, bits(cards), bits(view.hand), view.fire, view.rules, steps)
    best = max(found, key=lambda run: run.cards[-1] is cards[-1], default=None)
    return best.cards if best else None


def could_go_out(hand: Sequence[Card], rules: Rules, steps: int = STEPS) -> bool:
    """Whether the whole hand is one finishing run, given the right top card."""
    return any(run.finishes for run in _using_all(hand, bits(hand), bits(hand), 0, rules, steps))


def _using_all(first: Iterable[Card], usable: int, held: int, fire: int, rules: Rules, steps: int) -> Iterator[Run]:
    seen: _Seen = set()
    every = (run for card in first for run in _walk(Run((card,), fire, False), usable, held, rules, seen))
    return (run for run in islice(every, steps) if len(run.cards) == usable.bit_count())


def _walk(start: Run, usable: int, held: int, rules: Rules, seen: _Seen) -> Iterator[Run]:
    stack = [(start.cards, start.cards[0].bit, start.fire, start.carried)]
    while stack:
        cards, used, fire, adds = stack.pop()
        top, on_fire = cards[-1], fire > 0
        if (used, top, on_fire, adds) in seen or (used == held and bars_finish(top, rules, on_fire)):
            continue
        seen.add((used, top, on_fire, adds))
        fire = 0 if wipes(top, rules) else fire
        yield Run(cards, fire, used == held and can_go_out_on(top, rules, on_fire), adds)
        following = fitting(top, top.suit, fire > 0, True, False, rules) & usable & ~used
        while following:
            card = PACK[following.bit_length() - 1]
            following ^= card.bit
            stack.append(((*cards, card), used | card.bit, fire, carried(top, card, adds, rules)))
