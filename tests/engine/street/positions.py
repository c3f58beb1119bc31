import random
from itertools import product

from engine import street
from engine.cards import PACK, RANKS, card, cards
from engine.street import Power, Powers, Rules, Runs
from engine.street.rules import HAND_SIZES

RULE_SETS = [Rules(*switches) for switches in product([False, True], repeat=6)]


def crew_rules(seed):
    """Any that a table would accept: some change a few of the usual powers, and some start from none."""
    rng = random.Random(f"crew {seed}")
    powers = {} if rng.random() < 0.5 else dict(Rules().powers)
    for name in [*rng.sample(RANKS, rng.randint(0, 7)), *(each.name for each in rng.sample(PACK, rng.randint(0, 3)))]:
        kind = rng.choice([*Power, Power.FIRE])
        powers[name] = f"fire {rng.randint(1, 9)}" if kind is Power.FIRE else kind.value
    switches = {key: rng.random() < 0.5 for key, usual in Rules()._asdict().items() if isinstance(usual, bool)}
    runs = rng.choice([Runs.RUNS, *Runs])
    rules = Rules(**switches, powers=Powers(powers), hand_size=rng.choice(HAND_SIZES), runs=runs)
    return rules if len(rules.powers.plain_ranks) >= 3 else crew_rules(f"{seed}+")


def set_up(*hands, top, deck="3c 4c 5c", **rules):
    given = street.Deal([cards(hand) for hand in hands], card(top), cards(deck))
    return street.deal("seed", len(hands), len(hands) - 1, Rules(**rules), given)[0]
