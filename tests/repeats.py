"""Parameters that repeat a quick test on the second database, or by the second way to WhatsApp. They are slow."""

import pytest


def repeat(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


DATABASES = ["sqlite", repeat("postgres")]
PROVIDERS = ["twilio", repeat("cloud")]
