"""How often each computer player wins, and how long it thinks. About 16 minutes."""

import random
import statistics
import time

from engine.ai import advise
from engine.cards import PACK
from engine.street import PRESETS, Deal, deal, seen_by, view
from tests.bench.ai_matches import match

SEEDS = "reported"  # nothing is tuned on these
BIG_HAND, BIG_DEALS = 40, 60
MATCHES = [
    ("easy", "greedy", 2, 2000),
    ("medium", "greedy", 2, 4000),
    ("medium", "greedy", 4, 4000),
    ("hard", "medium", 2, 2000),
    ("hard", "greedy", 4, 2000),
    ("hard", "greedy", 2, 2000),
]


def big_hand_seconds(rules):
    rng, seconds = random.Random(SEEDS), []
    for number in range(BIG_DEALS):
        pack = rng.sample(PACK, len(PACK))
        set_up = Deal([pack[:BIG_HAND], pack[BIG_HAND : BIG_HAND + 7]], pack[-1], pack[BIG_HAND + 7 : -1])
        state, opening = deal(str(number), 2, 1, rules._replace(first_card_active=False), set_up)
        # With no call, going out is not on offer, so there is more to think about.
        state = state._replace(covered=number % 2 == 0)
        started = time.process_time()
        advise("hard", view(state, 0), seen_by(opening, 0))
        seconds.append(time.process_time() - started)
    return seconds


def thinking(seconds):
    return f"CPU a turn {1000 * statistics.fmean(seconds):.1f} ms, at most {1000 * max(seconds):.0f} ms"


def main():
    for name, rules in PRESETS.items():
        print(f"hard with {BIG_HAND} cards, {name} rules: {thinking(big_hand_seconds(rules))}", flush=True)
    for player, rival, seats, rounds in MATCHES:
        result = match(player, rival, seats, rounds, SEEDS)
        print(
            f"{player} against {seats - 1} {rival}: wins {result.share:.1%} ± {100 * result.margin:.1f}"
            f" of {result.rounds} rounds; {thinking(result.seconds)}",
            flush=True,
        )
