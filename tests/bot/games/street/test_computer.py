import pytest

from bot.games.street.computer import choose_quickly, choose_turn
from engine import street
from engine.ai import LEVELS, advise

DEAL = {"hands": [["9c", "4s"], ["4d", "Kd"]], "starter": "7h", "deck": ["9h", "3c", "4c"]}
RECORD = {"format": 2, "players": 2, "dealer": 1, "rules": {"play_after_draw": True}, "deal": DEAL, "moves": []}


@pytest.mark.parametrize("level", LEVELS)
def test_a_draw_and_the_play_of_that_card_are_one_turn(level):
    stored = street.to_json(street.replay(RECORD).state)
    for moves in (choose_turn(level, stored, RECORD), choose_quickly(level, stored)):
        played = street.replay(RECORD | {"moves": [str(move) for move in moves]})
        assert not played.refused
        assert moves[0].action is street.Action.DRAW
        assert played.state.turn == 1


@pytest.mark.parametrize(("level", "played"), [("easy", "easy"), ("medium", "medium"), ("hard", "medium")])
def test_the_quick_choice_is_the_best_level_that_needs_no_search(level, played):
    for seed in "abcde":
        state, _ = street.deal(seed, 2, 1, street.Rules())
        assert choose_quickly(level, street.to_json(state)) == advise(played, street.view(state, 0), ())
