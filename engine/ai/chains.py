"""How a hand links up: which of its runs are worth scoring, and how few chains would empty it."""

from functools import cache, lru_cache
from itertools import islice

from engine.cards import PACK, Card
from engine.street.links import Links, each
from engine.street.rules import carried
from engine.street.runs import RawRun, search

SMALL_HAND = 9  # up to here searches are exhaustive; above it they follow a rule of thumb
HUGE_HAND = 24  # above this, what a run leaves is so slow to score that only a few runs are kept
LONGEST_KEPT = 10  # of a big hand's runs
REMEMBERED = 1 << 13  # hands; many more, and the garbage collector costs what the cache saves


@lru_cache(REMEMBERED // 128)  # each holds many runs
def candidate_runs(
    links: Links, hand: int, first: int, on_fire: bool, under: tuple[Card, int] | None, steps: int
) -> list[RawRun]:
    """List the runs that begin with one of `first`. A big hand is searched for `steps`, and keeps only the extremes.

    Once a turn is under way, `under` is its top card and what is carried to that.
    """
    big, starts, share = hand.bit_count() > SMALL_HAND, each(first), None
    if big:
        starts.sort(key=lambda card: (links.before[card] & hand).bit_count())
        share = max(hand.bit_count(), steps // len(starts))
    found: list[RawRun] = []
    seen: set[int] = set()
    for start in starts:
        adds = carried(under[0], PACK[start], under[1], links.rules) if under else 0
        found += islice(search(links, hand, start, on_fire, adds, seen, longest_first=big), share)
        if big and len(found) >= steps:
            break
    if hand.bit_count() > HUGE_HAND or (big and len(found) > steps // 4):
        found.sort(key=lambda run: (-len(run[1]), not links.finishers >> run[1][-1] & 1))
        return found[:LONGEST_KEPT] + [run for run in found[LONGEST_KEPT:] if len(run[1]) == 1]
    return found


def split(links: Links, hand: int) -> tuple[int, int]:
    """Cut a hand into few chains, quickly rather than perfectly, and give their first cards and their last."""
    before, onward, dead_ends = links.before, links.onward, links.dead_ends
    firsts = lasts = 0
    while hand:
        choices, starting = hand, True
        while choices:
            card = choices.bit_length() - 1
            if choices & choices - 1:
                fewest = 999
                while choices:
                    other = choices.bit_length() - 1
                    choices ^= 1 << other
                    ways_in = 2 * (before[other] & hand).bit_count() - (dead_ends >> other & 1)
                    if ways_in < fewest:
                        card, fewest = other, ways_in
                        if ways_in <= 0:
                            break
            hand ^= 1 << card
            if starting:
                firsts |= 1 << card
                starting = False
            choices = onward[card] & hand
        lasts |= 1 << card
    return firsts, lasts


@lru_cache(REMEMBERED)
def ways_out(links: Links, hand: int) -> int:
    """Find the cards from which the whole hand plays out and finishes. A big hand may have more than are found."""
    if not hand & hand - 1:
        return hand & links.finishers
    if hand.bit_count() > SMALL_HAND:
        firsts, lasts = split(links, hand)
        return firsts if lasts.bit_count() == 1 and lasts & links.finishers else 0
    onward, cards = links.onward, each(hand)
    reachable = last_only = 0
    for card in cards:
        reachable |= onward[card]
        if not onward[card] & hand:
            last_only |= 1 << card
    first_only = hand & ~reachable
    if first_only.bit_count() > 1 or last_only.bit_count() > 1 or last_only & ~links.finishers:
        return 0
    found = 0
    for card in (first_only.bit_length() - 1,) if first_only else cards:
        if onward[card] & hand and onward[card] & ways_out(links, hand ^ 1 << card):
            found |= 1 << card
    return found


def fewest_runs(links: Links, hand: int) -> int:
    """Count exactly how few runs a small hand links up into."""

    @cache
    def after(rest: int, last: int) -> int:
        if not rest:
            return 0
        return min(after(rest ^ 1 << card, card) + (not links.onward[last] >> card & 1) for card in each(rest))

    return 1 + min(after(hand ^ 1 << card, card) for card in each(hand))
