"""Whatever someone might type, as a Hypothesis strategy."""

from hypothesis import strategies as st

from bot.commands.registry import COMMANDS

WORDS = st.sampled_from(
    [*COMMANDS, "7", "10", "h", "♥", "as", "of", "ace", "last", "card", "up", "/", ",", "...", " ", "|"]
)


LINES = st.text() | st.lists(WORDS | st.text(max_size=2)).map("".join) | st.lists(WORDS).map(" ".join)
