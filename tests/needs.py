import os

import pytest


def missing(what):
    """Skip a test for want of a program, except in CI, where nothing may be skipped."""
    if os.environ.get("STREETJACK_NO_SKIPS"):
        pytest.fail(f"{what} is not installed")
    pytest.skip(f"{what} is not installed")
