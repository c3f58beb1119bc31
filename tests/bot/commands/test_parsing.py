import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.commands.parsing import MOVE, RUN, UNKNOWN, parse, random_code
from bot.commands.registry import COMMANDS
from bot.support.text import clean
from bot.ui.actions import Command
from tests.bot.commands.lines import LINES


@pytest.mark.parametrize(
    ("line", "name", "args"),
    [
        ("/HOST  Chaos", "host", "Chaos"),
        ("Deal.", "deal", ""),
        ("I’m back!", "back", ""),
        ("7k9l", "join", "7k9l"),
        ("/say Hello There", "say", "Hello There"),
        ("say Hello There", UNKNOWN, "say Hello There"),
        ("deal with it", UNKNOWN, "deal with it"),
        ("stand by me", UNKNOWN, "stand by me"),
        ("7h8h", MOVE, "7h8h"),
        ("what", UNKNOWN, "what"),
    ],
)
def test_commands_work_without_the_slash_but_chatter_is_no_command(line, name, args):
    command = parse(line)
    assert command.name == name
    assert command.args == args


def test_a_code_never_reads_as_anything_else():
    dice = random.Random(0)
    for code in (random_code(dice) for _ in range(3000)):
        assert len(code) == 4
        assert not set(code) & set("0O1I")
        assert parse(code.lower()) == Command("join", code.lower(), slashed=False)


@given(LINES, st.booleans())
def test_any_line_or_button_data_parses_to_a_known_command(line, tapped):
    command = parse(clean(line), tapped=tapped)
    assert command.name in {*COMMANDS, MOVE, RUN, UNKNOWN}
