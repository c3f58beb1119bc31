"""Dealing the unseen cards in ways that fit what has been seen."""

from collections.abc import Iterator
from random import Random

from engine.ai.links import EVERY_CARD, each, together
from engine.ai.memory import Memory
from engine.ai.rollout import Rollout
from engine.cards import PACK, bits
from engine.street import View

TRUST = 0.85  # the share of deals in which a rival's draws and calls are taken at face value

# Every hand, the deck, and the order for any reshuffle.
SampledDeal = tuple[list[int], list[int], list[int]]


def sample_deals(rollout: Rollout, view: View, memory: Memory, rng: Random) -> Iterator[SampledDeal]:
    unseen = EVERY_CARD & ~bits(view.hand) & ~bits(view.pile)
    others = [seat for seat in range(len(view.counts)) if seat != view.seat]
    left_out = unseen.bit_count() - view.deck_size - sum(view.counts[seat] for seat in others)
    # The cards with the fewest possibilities choose first, so that the others don't use those up.
    wanted = [(seat, hidden) for seat in others for hidden in memory.rivals[seat].cards]
    wanted.sort(key=lambda pair: (pair[1].possible & unseen).bit_count())
    ready = [
        called and rival.has_kept_quiet and not rival.drew_last_turn
        for called, rival in zip(view.called, memory.rivals, strict=True)
    ]
    order = list(range(len(PACK)))
    while True:
        order = sorted(order, key=lambda _: rng.random())
        pool = unseen
        if left_out:
            pool ^= together(rng.sample(each(unseen & ~memory.shown), left_out))
        hands = rollout.hands[:]
        trusted = [rng.random() < TRUST and not rival.hoards for rival in memory.rivals]
        chained = [EVERY_CARD] * len(hands)
        for seat, hidden in wanted:
            choices = hidden.possible & pool or pool
            if trusted[seat]:
                choices = choices & hidden.likely or choices
                if ready[seat]:
                    choices = choices & chained[seat] or choices
            card = _any_of(choices, rng)
            chained[seat] = rollout.links.onward[card]
            hands[seat] |= 1 << card
            pool ^= 1 << card
        yield hands, [card for card in order if pool >> card & 1], order


def _any_of(cards: int, rng: Random) -> int:
    while True:
        card = int(rng.random() * len(PACK))
        if cards >> card & 1:
            return card
