import random
from itertools import product

from engine.cards import PACK, RANKS, card, cards
from engine.street import PRESETS, Action, Deal, Move, Power, Powers, Rules, Runs, apply, deal, events, legal_moves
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


MIXED = [*RULE_SETS[::5], *PRESETS.values(), *map(crew_rules, range(48))]


def set_up(*hands, top, deck="3c 4c 5c", **rules):
    given = Deal([cards(hand) for hand in hands], card(top), cards(deck))
    return deal("seed", len(hands), len(hands) - 1, Rules(**rules), given)[0]


def odd_deal(rng, seats):
    """Part of the pack, in hands of any size, often on an Ace."""
    pack = rng.sample(PACK, len(PACK))
    starter = rng.choice([pack[0], PACK[0]])
    pack.remove(starter)
    hands = [[pack.pop() for _ in range(rng.choice([0, 1, 1, 2, 3, 5, 8]))] for _ in range(seats)]
    return Deal(hands, starter, pack[: rng.choice([0, 1, 4, 20])])


def random_positions(rng, rules, seats, moves):
    """Random play with its wrong moves, timeouts and leavers, stopping anywhere in a turn."""
    given = odd_deal(rng, seats) if rng.random() < 0.6 else None
    state, history = deal(str(rng.random()), seats, 0, rules, given)
    for _ in range(moves):
        if state.over:
            return
        yield state, history
        legal, hand, luck = legal_moves(state), state.hands[state.turn], rng.random()
        move = rng.choice([move for move in legal if move.card] * 4 + legal)
        if luck < 0.04:
            move = Move(state.turn, Action.LEAVE if luck < 0.01 else Action.TIMEOUT)
        elif luck < 0.08 and hand and not state.closed and not state.naming:
            move = Move(state.turn, Action.PLAY, state.drawn or rng.choice(hand))
        state, happened = apply(state, move)
        history += happened


def take_turn(state, moves):
    """Applies the moves, which must be free of mistakes and make exactly one turn or end on a draw."""
    history = ()
    for move in moves:
        assert not any(isinstance(event, events.TurnBegan | events.Ended) for event in history)
        assert move in legal_moves(state)
        state, happened = apply(state, move)
        history += happened
    assert isinstance(history[-1], events.TurnBegan | events.Ended) or (state.drawn and move.action is Action.DRAW)
    return state, history
