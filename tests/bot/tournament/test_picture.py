import pytest

from bot.support.scenes import BracketScene, HeatScene
from bot.tournament import picture as bracket
from tests.bot.games.scenes import FULL_BRACKET
from tests.pixels import distinct


def test_winners_fill_the_next_stage_evenly_and_in_order():
    playing, undrawn, abandoned = HeatScene((1, 2)), HeatScene(()), HeatScene((3, 4), None, True)
    assert bracket.onward((playing,) * 7, (undrawn,) * 3) == [0, 0, 0, 1, 1, 2, 2]
    assert bracket.onward((playing, abandoned, playing, playing, playing), (undrawn,) * 2) == [0, None, 0, 1, 1]
    assert bracket.onward((abandoned,) * 2, (undrawn,)) == [None, None]


def test_a_drawn_winner_is_joined_to_the_table_they_sit_at():
    stage = tuple(HeatScene((winner, winner + 10), winner, True) for winner in range(1, 6))
    assert bracket.onward(stage, (HeatScene((1, 2)), HeatScene((3, 4, 5)))) == [0, 0, 1, 1, 1]


@pytest.mark.parametrize("earlier", [0, 1, 2])
def test_each_state_of_a_final_shows(earlier):
    finals = [HeatScene(()), HeatScene((1, 13)), HeatScene((1, 25)), HeatScene((1, 13), None, True)]
    finals += [HeatScene((1, 13), winner, True) for winner in (1, 13)]
    before = FULL_BRACKET.stages[2 - earlier : 2]
    assert distinct(bracket.paint_bracket(BracketScene((*before, (final,)))) for final in finals)
