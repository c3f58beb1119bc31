import pytest


@pytest.fixture
def site(open_world):
    return open_world("telegram", pages=True)
