import pytest

from engine import street
from engine.cards import PACK, cards
from engine.street import Rules
from tests.engine.street.positions import RULE_SETS, crew_rules, set_up


def test_the_run_search_finds_exactly_what_the_rules_allow():
    def by_playing(state, laid=()):
        for move in street.legal_moves(state):
            if move.card:
                yield frozenset((*laid, move.card)), move.card
                yield from by_playing(street.apply(state, move)[0], (*laid, move.card))

    for number, rules in enumerate([*RULE_SETS * 3, *map(crew_rules, range(150))]):
        state, _ = street.deal(str(number), 2, 0, rules)
        state = state._replace(naming=False)
        found = street.runs(street.view(state, state.turn), steps=100_000)
        assert {(frozenset(run.cards), run.cards[-1]) for run in found} == set(by_playing(state))


def test_the_run_search_of_a_huge_hand_stops_at_its_cap():
    state = set_up(" ".join(each.name for each in PACK[:40]), "Ks", top="7s", deck="")
    found = street.runs(street.view(state, 0), steps=500)
    assert len(found) <= 500
    assert max(len(run.cards) for run in found) >= 20


def test_a_run_in_the_wrong_order_is_put_right():
    view = street.view(set_up("7h 8h 8s 4d", "Ks", top="7s"), 0)
    assert street.reordered(view, cards("8h 7h 8s")) == cards("7h 8h 8s")
    assert street.reordered(view, cards("4d 7h")) is None


@pytest.mark.parametrize(
    ("hand", "rules", "expected"),
    [("7h 8h 8s", {}, True), ("7h 9h", {}, False), ("Qh", {}, False), ("8s", {"finish_on_power": False}, False)],
)
def test_a_hand_could_go_out_if_it_is_one_finishing_run(hand, rules, expected):
    assert street.could_go_out(cards(hand), Rules(**rules)) is expected
