"""The model-labelled lines. `typed` says how they are judged."""

from collections import Counter
from functools import partial

import pytest

from tests.bot.commands import typed


@pytest.mark.slow
@pytest.mark.parametrize(("half", "least"), [("tuning", 0.97), ("held-out", 0.93)])
def test_lines_are_understood_and_none_does_harm(fresh_world, half, least):
    verdicts = typed.verdicts(partial(fresh_world, "telegram-in-process"), typed.cases(half))
    assert {case: verdict for case, verdict in verdicts.items() if verdict in typed.HARMFUL} == {}
    assert Counter(verdicts.values())["understood"] >= least * len(verdicts)
