import doctest
import json
import random
from pathlib import Path

import pytest

from engine import street
from engine.cards import PACK, SUITS, Card, card
from engine.refusal import Refused
from engine.street import Action, Move, events
from tests.engine.street.positions import RULE_SETS, crew_rules, set_up

DATA = Path(__file__).parents[2] / "data"
CASES = [json.loads(line) for name in ("street", "crew") for line in (DATA / f"{name}.jsonl").read_text().splitlines()]


def cards_in(value):
    if isinstance(value, Card):
        return {value}
    if hasattr(value, "__dataclass_fields__"):
        value = [getattr(value, field) for field in value.__dataclass_fields__]
    return set().union(*map(cards_in, value)) if isinstance(value, tuple | list) else set()


def any_move(rng, state):
    if rng.random() < 0.85:
        legal = street.legal_moves(state)
        return rng.choice([move for move in legal if move.card] * 5 + legal)
    seat = rng.choice([state.turn, rng.randrange(len(state.hands))])
    [action] = rng.choices(list(Action), weights=[8, 2, 2, 2, 4, 4, 0.3])
    if action is Action.PLAY:
        return Move(seat, action, rng.choice([*state.hands[seat], rng.choice(PACK)]))
    return Move(seat, action, suit=rng.choice(SUITS) if action is Action.SUIT else None)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_worked_example(case):
    assert street.position(street.replay(case)) == case["expect"]


def test_the_example_in_the_package_docstring_runs():
    results = doctest.testmod(street)
    assert results.attempted == 3
    assert results.failed == 0


@pytest.mark.parametrize("players", [3, *(pytest.param(each, marks=pytest.mark.slow) for each in (2, 4, 5, 6))])
def test_random_play_under_every_mix_of_switches_and_random_crews_rules_keeps_the_invariants(players):
    crews = [crew_rules(f"{players}:{number}") for number in range(40 if players == 3 else 150)]
    for number, rules in enumerate([*RULE_SETS, *street.PRESETS.values(), *crews]):
        rng = random.Random(f"{players}:{number}")
        record = street.new_record(f"seed {number}", players, number % players, rules)
        state = street.replay(record).state
        while not state.over:
            move, before = any_move(rng, state), street.to_json(state)
            record["moves"].append(str(move))
            try:
                after, happened = street.apply(state, move)
            except Refused:
                assert move not in street.legal_moves(state)
                assert street.to_json(state) == before
                continue
            wrong = [event.card for event in happened if isinstance(event, events.WrongMove)]
            if move.card:
                assert (not wrong) == (move in street.legal_moves(state))
                assert (not wrong) == (move.card in street.view(state, move.seat).playable)
            held = [card for hand in after.hands for card in hand]
            assert sorted(card.index for card in (*held, *after.deck, *after.pile)) == list(range(52))
            seat = rng.choice([None, *range(players)])
            own = () if seat is None else state.hands[seat] + after.hands[seat]
            assert cards_in(street.view(after, seat)) <= {*own, *after.pile}
            assert cards_in(street.seen_by(happened, seat)) <= {*own, *after.pile, state.top, move.card}
            assert state.seed not in street.view(after, seat)
            state = after
        assert street.replay(json.loads(json.dumps(record))).state == state
        assert street.from_json(json.loads(json.dumps(street.to_json(state)))) == state
        assert state.winner is None or street.places(state)[state.winner] == 1


def test_the_round_is_a_stalemate_when_turn_1001_would_begin():
    state = set_up("9h", "9d", top="7s")._replace(turns=999)
    state, _ = street.apply(state, Move(0, Action.DRAW))
    assert not state.over
    state, _ = street.apply(state, Move(1, Action.DRAW))
    assert state.over is True
    assert state.winner is None


def test_places_run_from_the_safe_through_those_in_play_to_the_first_to_leave():
    state = set_up("7h", "9d", "9h", "9s", "4d", top="7s", bring_backs=False)._replace(covered=True)
    for move in [Move(1, Action.LEAVE), Move(4, Action.LEAVE), Move(0, Action.PLAY, card("7h")), Move(0, Action.END)]:
        state, _ = street.apply(state, move)
    assert street.places(state) == (1, 5, 2, 2, 4)
