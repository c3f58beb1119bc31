from tests.bot.web import page_types


def test_the_pages_types_are_the_servers():
    assert page_types.FILE.read_text() == page_types.source(), "Run python -m tests.bot.web.page_types"
