"""Fresh deals on the computer players' own fast model, for tuning and training."""

from functools import lru_cache

from engine.ai.links import SUIT_OF, together
from engine.ai.rollout import Rollout
from engine.cards import PACK
from engine.street import deal, view


def new_table(rng, seats, rules):
    pack, size = list(range(len(PACK))), rules.hand_size
    rng.shuffle(pack)
    hands = [together(pack[seat * size : (seat + 1) * size]) for seat in range(seats)]
    top, *deck = pack[seats * size :]
    return table_of(rules, hands, top, deck, rng.sample(pack, len(pack)), rng.randrange(seats))


def table_of(rules, hands, top, deck, order, turn):
    rollout = _blank_table(len(hands), rules).dealt(hands, deck, order)
    rollout.top, rollout.suit, rollout.turn = top, SUIT_OF[top], turn
    rollout.fits = rollout.links.opening[top][rollout.suit]
    return rollout


@lru_cache(64)
def _blank_table(seats, rules):
    return Rollout(view(deal("tuning", seats, 0, rules._replace(first_card_active=False))[0], 1))
