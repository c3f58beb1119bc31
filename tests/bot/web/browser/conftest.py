import time
from contextlib import closing

import pytest

from tests.bot.web.browser.network import Network
from tests.bot.web.browser.tab import Tab

PHONE = {"width": 390, "height": 844}


@pytest.fixture
def network():
    with closing(Network()) as relay:
        yield relay


@pytest.fixture
def open_tab(browser):
    """Opens a link, on a phone of its own or `beside` another tab. With `frozen`, none of the page's timers fires.

    Afterwards it checks that every tab kept quiet and stayed at home. Ask for it after the server, to close before it.
    """
    tabs = []

    def opened(link=None, *, beside=None, frozen=False, words=str, **options):
        options = {"viewport": PHONE, "reduced_motion": "reduce"} | options
        context = beside.page.context if beside else browser.new_context(**options)
        if frozen:
            context.clock.pause_at(time.time() + 3600)
        tabs.append(Tab(context.new_page(), words))
        if link:
            tabs[-1].page.goto(link)
        return tabs[-1]

    yield opened
    faults = [fault for tab in tabs for fault in tab.faults()]
    for context in browser.contexts:
        context.close()
    assert faults == []
