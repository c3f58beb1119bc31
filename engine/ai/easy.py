"""The easy level, which plays a random card or pair and sometimes forgets to call Last Card."""

from random import Random

from engine.ai.chains import candidate_runs
from engine.ai.heuristic import suit_to_name
from engine.ai.rollout import DRAW, Rollout, Turn
from engine.cards import PACK, bits
from engine.street.links import SUIT_OF, Links, each, links_for
from engine.street.powers import OF_RANK

FORGETS = 0.25  # the share of Last Card calls
MOST_CARDS = 2  # in a turn


def choose(rollout: Rollout, rng: Random) -> Turn:
    links, hand = links_for(rollout.rules, 0), rollout.hand
    if rollout.laid:
        return (), _suit(links, rollout.top, hand)
    first = each(rollout.playable())
    if not first:
        return DRAW
    card = rng.choice([card for card in first if not links.powers.covers >> card & 1] or first)
    if hand.bit_count() <= MOST_CARDS:
        allowed = [run[1] for run in candidate_runs(links, hand, 1 << card, rollout.fire > 0, None, 0)]
        played = max(allowed, key=len)
    else:
        pairs = each(hand & ~(1 << card) & _partners(links, card, rollout.fire > 0))
        played = (card, rng.choice(pairs)) if pairs else (card,)
    return played, _suit(links, played[-1], hand)


def _partners(links: Links, card: int, on_fire: bool) -> int:
    """Return the second cards that easy notices: a cover or another of a kind, but never a run in a suit."""
    if links.powers.covers >> card & 1:
        return links.in_run[card]
    if on_fire and not links.powers.wipes >> card & 1:
        return links.answers_in_run[card]
    return links.in_run[card] & (bits(OF_RANK[PACK[card].rank]) | links.answers[card])


def _suit(links: Links, last: int, hand: int) -> int:
    return suit_to_name(links, hand, 0) if links.powers.wilds >> last & 1 else SUIT_OF[last]
