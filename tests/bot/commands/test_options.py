import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.commands import options
from bot.commands.parsing import parse
from bot.support.text import clean
from tests.bot.commands.lines import LINES


@pytest.mark.parametrize(
    ("text", "amounts"),
    [
        ("100", [100]),
        ("50 50", [50, 50]),
        ("50,50", [50, 50]),
        ("1,000", [1000]),
        ("1.000 20", [1000, 20]),
        ("2k", [2000]),
        ("100 chips", [100]),
        ("-5", None),
        ("1.5", None),
        ("²", None),
        ("9" * 5000, None),
    ],
)
def test_amounts(text, amounts):
    assert options.amounts(text) == amounts


@given(LINES, st.booleans())
def test_no_line_gives_negative_amounts(line, tapped):
    assert all(amount >= 0 for amount in options.amounts(parse(clean(line), tapped=tapped).args) or [])
