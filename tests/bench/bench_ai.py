"""How often each computer player wins, and how long it thinks. About 10 minutes."""

import random
import statistics
import time

from engine.ai import advise
from engine.cards import PACK
from engine.street import PRESETS, Deal, deal, seen_by, view
from tests.bench.ai_matches import match
from tests.engine.street.positions import crew_rules

SEEDS = "reported"  # nothing is tuned on these
BIG_HAND, BIG_DEALS = 40, 60
BASELINE = "hard@93630af"
MATCHES = [
    ("easy", "greedy", 2, 1000),
    ("medium", "greedy", 2, 1000),
    ("medium", "greedy", 4, 1000),
    ("hard", "medium", 2, 300),
    ("hard", "medium", 4, 600),
    ("hard", BASELINE, 2, 300),
    ("hard", BASELINE, 4, 400),
]
CREW_MATCHES = [("hard", "greedy", 2, 200)]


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
    mean, slow = statistics.fmean(seconds), sorted(seconds)[len(seconds) * 99 // 100]
    return (
        f"CPU a turn {1000 * mean:.1f} ms, 99th percentile {1000 * slow:.0f} ms, at most {1000 * max(seconds):.0f} ms"
        f" in {len(seconds):,} turns"
    )


def report(player, rival, seats, rounds, *rules_for):
    result = match(player, rival, seats, rounds, SEEDS, *rules_for)
    print(
        f"{player} against {seats - 1} {rival}: wins {result.share:.1%} ± {100 * result.margin:.1f}"
        f" of {result.rounds} rounds; {thinking(result.seconds)}",
        flush=True,
    )


def main():
    for name, rules in PRESETS.items():
        print(f"hard with {BIG_HAND} cards, {name} rules: {thinking(big_hand_seconds(rules))}", flush=True)
    for pairing in MATCHES:
        report(*pairing)
    print("With a random crew's rules for each deal:")
    for pairing in CREW_MATCHES:
        report(*pairing, crew_rules)
