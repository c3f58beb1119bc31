import doctest
import json
import pickle

from engine import street
from engine.cards import card, cards
from engine.street import PRESETS, Action, Move, Power, Powers, Rules, powers
from engine.street.rules import SWITCHES
from tests.engine.street.positions import RULE_SETS, set_up


def test_the_example_in_the_docstring_runs():
    assert doctest.testmod(powers) == (0, 1)


def test_tables_that_play_alike_are_equal_however_they_are_written():
    by_card = Powers({"8c": "wild", "8D": "Wild", "8h": "wild", "8s": "wild", "K": "none"})
    assert by_card == Powers({"8": "wild"})
    assert pickle.loads(pickle.dumps(by_card)).of(card("8h")) is Power.WILD


def test_a_rank_is_plain_only_if_all_four_cards_are():
    assert Rules().powers.giving(cards("7h"), "skip").plain_ranks == ["3", "4", "5", "6", "9", "10"]


def test_the_six_switches_are_still_stored_as_format_1_and_anything_else_as_format_2():
    for rules in RULE_SETS:
        record = street.new_record("seed", 2, 0, rules)
        assert (record["format"], tuple(record["rules"])) == (1, SWITCHES)
        assert not {"drawn", "carried"} & set(street.to_json(street.replay(record).state))
    assert street.new_record("seed", 2, 0, PRESETS["kiwi"])["format"] == 2


def test_format_1_passes_over_a_crews_rules_as_it_always_has():
    record = street.new_record("seed", 2, 0, Rules(hand_size=3)) | {"format": 1}
    assert street.replay(record).state.rules == Rules()


def test_rules_can_still_be_written_out_field_by_field():
    record = street.new_record("seed", 2, 0, Rules()) | {"rules": Rules(wild_queens=True)._asdict()}
    assert street.replay(json.loads(json.dumps(record))).state.rules == Rules(wild_queens=True)


def test_fire_adds_up_though_the_run_is_shuffled_away_before_the_turn_ends():
    state = set_up("2c 2h", "9d", top="7c", deck="3d", fire_adds_up=True)
    for move in [Move(0, Action.PLAY, card("2c")), Move(0, Action.PLAY, card("2h")), Move(0, Action.END)]:
        state, _ = street.apply(state, move)
    assert state.pile == cards("2h")
    assert state.fire == 4


def test_only_its_holder_sees_the_card_just_drawn():
    state, _ = street.apply(set_up("9h", "9d", top="7c", play_after_draw=True), Move(0, Action.DRAW))
    assert [street.view(state, seat).drawn for seat in (0, 1, None)] == [card("3c"), None, None]
    assert street.view(state, 1).has_drawn
