"""Finding runs. A big hand has millions, so every search is capped by steps, which keeps it repeatable."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from engine.cards import PACK, Card, bits
from engine.street.links import Links, each, links_for
from engine.street.rules import Rules, bars_finish, can_go_out_on, carried
from engine.street.view import View

STEPS = 1500

# A run as the search has it: the hand that is left, the cards played, whether fire is still live under them, and
# then `Run.finishes` and `Run.carried`. It is a plain tuple because the computer players make thousands for a move.
RawRun = tuple[int, tuple[int, ...], bool, bool, int]


class Run(NamedTuple):
    cards: tuple[Card, ...]
    fire: int  # the fire still live under it, before its last card adds any
    finishes: bool  # it empties the hand on a card that can go out
    carried: int = 0  # the fire or skips that it adds to its last card's


def runs(view: View, steps: int = STEPS) -> list[Run]:
    """Find the seat's legal runs from here: one for each set of cards and way of ending, as far as the steps reach."""
    first, links, hand = view.playable, links_for(view.rules, 0), bits(view.hand)
    share = max(1, steps // max(1, len(first)))
    seen: set[int] = set()
    found: list[RawRun] = []
    for card in first:
        adds = carried(view.top, card, view.carried, view.rules) if view.laid else 0
        found += islice(search(links, hand, card.index, view.fire > 0, adds, seen), share)
    return [Run(_cards(played), view.fire if live else 0, finishes, adds) for _, played, live, finishes, adds in found]


def reordered(view: View, cards: Sequence[Card], steps: int = STEPS) -> tuple[Card, ...] | None:
    """Find a legal order for exactly these cards, ending on the same one if that can be done."""
    first, hand = [card for card in view.playable if card in cards], bits(view.hand)
    found = _using_all(first, hand, hand & ~bits(cards), view.fire > 0, view.rules, steps)
    orders = (_cards(played) for _, played, *_ in found if len(played) == len(cards))
    return max(orders, key=lambda order: order[-1] is cards[-1], default=None)


def could_go_out(hand: Sequence[Card], rules: Rules, steps: int = STEPS) -> bool:
    """Say whether the whole hand is one finishing run, given the right top card."""
    return any(finishes for _, _, _, finishes, _ in _using_all(hand, bits(hand), 0, False, rules, steps))


def search(
    links: Links,
    hand: int,
    start: int,
    on_fire: bool,
    adds: int,
    seen: set[int],
    *,
    kept: int = 0,
    longest_first: bool = False,
) -> Iterator[RawRun]:
    """Yield the runs that begin with `start`, which fits and has `adds` carried to it, and that use none of `kept`.

    `seen` is shared between the starts of one hand, so that runs which end alike come only once. `longest_first` is
    for a search that will be cut short: it tries the hardest card to reach first, which strands the fewest.
    """
    rules, wipes, before, adds_up = links.rules, links.powers.wipes, links.before, links.adds_up
    stack: list[tuple[int, tuple[int, ...], bool, int]] = [(hand ^ 1 << start, (start,), on_fire, adds)]
    while stack:
        rest, played, live, adds = stack.pop()
        last = played[-1]
        key = (adds << 52 | rest) << 6 | last
        if key in seen or (not rest and bars_finish(PACK[last], rules, live)):
            continue
        seen.add(key)
        finishes = not rest and can_go_out_on(PACK[last], rules, live)
        if live and wipes >> last & 1:
            live = False
        yield rest, played, live, finishes, adds
        if following := (links.answers_in_run if live else links.onward)[last] & rest & ~kept:
            cards = each(following)
            if longest_first:
                cards.sort(key=lambda card: -(before[card] & rest).bit_count())
            for card in cards:
                total = carried(PACK[last], PACK[card], adds, rules) if adds_up else 0
                stack.append((rest ^ 1 << card, (*played, card), live, total))


def _using_all(
    first: Iterable[Card], hand: int, kept: int, on_fire: bool, rules: Rules, steps: int
) -> Iterator[RawRun]:
    """Yield the runs that leave only `kept` in the hand."""
    links = links_for(rules, 0)
    seen: set[int] = set()
    every = (run for card in first for run in search(links, hand, card.index, on_fire, 0, seen, kept=kept))
    return (run for run in islice(every, steps) if run[0] == kept)


def _cards(played: Iterable[int]) -> tuple[Card, ...]:
    return tuple([PACK[card] for card in played])
