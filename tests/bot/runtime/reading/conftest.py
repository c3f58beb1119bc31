import pytest

from tests.bot.runtime.reading.rigging import HAND


@pytest.fixture
def pair(telegram):
    dee, mo = telegram.people(2)
    telegram.deal([dee, mo], HAND, "4d 5s")
    return dee, mo
