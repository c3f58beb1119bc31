import pytest


@pytest.fixture
def live(open_world):
    """Telegram and WhatsApp on SQLite, served as in production."""
    return open_world("telegram", "twilio", pages=True)
