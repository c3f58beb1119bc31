"""Actions a second in random play: Street Blackjack beside RLCard's UNO, the nearest game in a Python library.

Both play whole rounds, deal included, choosing uniformly among the legal moves. They take turns in short stretches
timed by CPU, so that a busy machine slows them alike. RLCard's step always builds the next player's observation,
while a view is a separate call here, so Street Blackjack is measured both without and with one.
"""

import random
import time
from functools import partial
from statistics import median

from rlcard.games.uno.game import UnoGame

from engine import street

STRETCHES = 15
ACTIONS = 30_000  # in a stretch, at least
SEED = 1


def street_round(rng, players, with_view):
    state, _ = street.deal(f"{rng.getrandbits(128):032x}", players, 0, street.PRESETS["popular"])
    actions = 0
    while not state.over:
        state, _ = street.apply(state, rng.choice(street.legal_moves(state)))
        if with_view:
            street.view(state, state.turn)
        actions += 1
    return actions


def uno_round(rng, game):
    seen, _ = game.init_game()
    actions = 0
    while not game.is_over():
        seen, _ = game.step(rng.choice(seen["legal_actions"]))
        actions += 1
    return actions


def actions_a_second(play_round):
    actions, began = 0, time.process_time()
    while actions < ACTIONS:
        actions += play_round()
    return actions / (time.process_time() - began)


def compare(players):
    uno = UnoGame(num_players=players)
    uno.np_random.seed(SEED)
    games = {
        "RLCard UNO": partial(uno_round, random.Random(SEED), uno),
        "Street Blackjack": partial(street_round, random.Random(SEED), players, with_view=False),
        "  with a view each action": partial(street_round, random.Random(SEED), players, with_view=True),
    }
    rates = {name: [] for name in games}
    for _ in range(STRETCHES):
        for name, play_round in games.items():
            rates[name].append(actions_a_second(play_round))
    print(f"{players} players, actions a CPU second: median of {STRETCHES} stretches (range), ratio to RLCard")
    for name, found in rates.items():
        ratio = median(found) / median(rates["RLCard UNO"])
        print(f"  {name:26} {median(found):8,.0f}  ({min(found):,.0f} to {max(found):,.0f})  {ratio:.2f}")


def main():
    for players in (2, 4):
        compare(players)
