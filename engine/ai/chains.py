"""How a hand links up: the runs that it can make now, and how few chains would empty it."""

from functools import cache, lru_cache

from engine.ai.links import Links, each

SMALL_HAND = 9  # up to here searches are exhaustive; above it they follow a rule of thumb
LONGEST_KEPT = 10  # of a big hand's runs
REMEMBERED = 1 << 13  # hands; many more, and the garbage collector costs what the cache saves

# The cards left in the hand, the cards played, and whether another player's fire is still live under them.
Run = tuple[int, tuple[int, ...], bool]


@lru_cache(REMEMBERED // 16)
def runs(links: Links, hand: int, first: int, on_fire: bool, steps: int) -> list[Run]:
    """One run for each set of cards and last card. A big hand gets `steps`, and keeps its longest and shortest."""
    big, wipes = hand.bit_count() > SMALL_HAND, links.powers.wipes
    starts = each(first)
    if big:
        starts.sort(key=lambda card: (links.before[card] & hand).bit_count())
        share = max(hand.bit_count(), steps // len(starts))
    found: list[Run] = []
    seen = set()
    for start in starts:
        stop = len(found) + share if big else -1
        stack: list[Run] = [(hand ^ 1 << start, (start,), on_fire)]
        while stack and len(found) != stop:
            rest, played, live = stack.pop()
            last = played[-1]
            key = rest << 6 | last
            wiping = live and wipes >> last & 1
            if key in seen or (not rest and links.barred >> last & 1 and not wiping):
                continue
            seen.add(key)
            if wiping:
                live = False
            found.append((rest, played, live))
            if following := (links.answers_in_run if live else links.onward)[last] & rest:
                cards = each(following)
                if big:
                    # Trying the hardest card to reach first strands the fewest.
                    cards.sort(key=lambda card: -(links.before[card] & rest).bit_count())
                for card in cards:
                    stack.append((rest ^ 1 << card, (*played, card), live))
        if big and len(found) >= steps:
            break
    if big and len(found) > steps // 4:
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
    """The cards from which the whole hand plays out and finishes. A big hand may have more than are found."""
    if not hand & hand - 1:
        return hand & links.finishers
    if hand.bit_count() > SMALL_HAND:
        firsts, lasts = split(links, hand)
        return firsts if lasts.bit_count() == 1 and lasts & links.finishers else 0
    cards = each(hand)
    unreachable = [card for card in cards if not links.before[card] & hand]
    if len(unreachable) > 1:
        return 0
    found = 0
    for card in unreachable or cards:
        if links.onward[card] & hand and links.onward[card] & ways_out(links, hand ^ 1 << card):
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
