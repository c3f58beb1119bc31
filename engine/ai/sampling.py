"""Dealing the unseen cards in ways that fit what has been seen."""

from collections.abc import Iterator
from random import Random

from engine.ai.chains import ways_out
from engine.ai.memory import Hidden, Memory
from engine.ai.rollout import Rollout, guessed_state
from engine.ai.signs import QUIET, READY
from engine.cards import PACK, bits
from engine.street import State, View
from engine.street.links import EVERY_CARD, each, together

TRUST = 0.9  # the share of deals in which a rival's draws and calls are taken at face value
SAVING = 0.3  # how much likelier a card worth keeping gets with each turn that its hand has played
MOST_SAVING = 4  # turns
REDEALS = 6  # of a hand that belies its call, or its silence


def sample_deals(rollout: Rollout, view: View, memory: Memory, rng: Random) -> Iterator[State]:
    """Yield guesses at the whole state, without end."""
    own = bits(view.hand)
    unseen = EVERY_CARD & ~own & ~bits(view.pile)
    others = [seat for seat in range(len(view.counts)) if seat != view.seat]
    left_out = unseen.bit_count() - view.deck_size - sum(view.counts[seat] for seat in others)
    # The cards with the fewest possibilities choose first, so that the others don't use those up.
    wanted = [(seat, hidden) for seat in others for hidden in memory.rivals[seat].cards]
    wanted.sort(key=lambda pair: (pair[1].possible & unseen).bit_count())
    signs, links, order = memory.signs(rollout), rollout.links, list(range(len(PACK)))
    saving = [1 + SAVING * min(plays, MOST_SAVING) for plays in signs.plays]
    telling = {
        seat: [pair for pair in wanted if pair[0] == seat]
        for seat in others
        if signs.tells[seat] == READY or (signs.tells[seat] == QUIET and signs.plays[seat])
    }

    def deal_out(slots: list[tuple[int, Hidden]], pool: int) -> int:
        chained = [EVERY_CARD] * len(hands)
        for seat, hidden in slots:
            choices = hidden.possible & pool or pool
            if trusted[seat]:
                choices = choices & hidden.likely or choices
                if signs.tells[seat] == READY:
                    choices = choices & chained[seat] or choices
            card = _any_of(choices, memory.kept_back, saving[seat], rng)
            chained[seat] = links.onward[card]
            hands[seat] |= 1 << card
            pool ^= 1 << card
        return pool

    while True:
        order = sorted(order, key=lambda _: rng.random())
        absent = together(rng.sample(each(unseen & ~memory.shown), left_out)) if left_out else 0
        hands = [own if seat == view.seat else 0 for seat in range(len(view.counts))]
        trusted = [rng.random() < TRUST and not rival.hoards for rival in memory.rivals]
        pool = deal_out(wanted, unseen ^ absent)
        for seat, slots in telling.items():
            for _ in range(REDEALS * trusted[seat]):
                if (ways_out(links, hands[seat]) > 0) == (signs.tells[seat] == READY):
                    break
                pool, hands[seat] = pool | hands[seat], 0
                pool = deal_out(slots, pool)
        held = [tuple([PACK[card] for card in reversed(each(hand))]) for hand in hands]
        deck = [PACK[card] for card in reversed(order) if pool >> card & 1]
        yield guessed_state(view, held, deck, seed=bytes(order).hex())


def _any_of(cards: int, favoured: int, weight: float, rng: Random) -> int:
    if weight > 1 and cards & favoured:
        share = weight * (cards & favoured).bit_count()
        cards &= favoured if rng.random() * (share + (cards & ~favoured).bit_count()) < share else ~favoured
    for _ in range(int(rng.random() * cards.bit_count())):
        cards &= cards - 1
    return (cards & -cards).bit_length() - 1
