"""The pretend players' choices, on which the benchmarks' figures rest."""

import pytest

from tests.fakes.base import Choice, Shown
from tests.players import best_button

DRAW = Choice("Draw 1", "draw")


@pytest.mark.parametrize(
    ("buttons", "chosen"),
    [
        ([Choice("7♥ 8♥ 9♥", "run a"), Choice("7♠ + Last card", "run b"), DRAW], 0),
        ([Choice("End turn", "end"), Choice("End turn + Last card", "end last")], 1),
        ([Choice("End turn", "end"), Choice("Call Last card", "end last")], 1),
        ([DRAW, Choice("Last card", "last")], 0),
    ],
)
def test_the_best_turn_is_taken_and_last_card_is_called_only_with_it(buttons, chosen):
    assert best_button(Shown("1", "Your turn", [buttons])) is buttons[chosen]
