"""The secrets that go in links."""

from bot.crews import membership
from bot.table import tokens


def test_no_secret_holds_a_mark_that_a_chat_app_would_format():
    makers = (tokens.new_secret, membership.new_page_secret)
    assert all(make().isalnum() for make in makers for _ in range(200))


def test_new_tokens_and_those_already_given_out_are_read():
    for secret in (tokens.new_secret(), "p-_x_-" + "a" * 17):
        assert tokens.read(f"7-{secret}") == (7, secret)
