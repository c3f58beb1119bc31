"""PUBLIC_URL as a private http:// address, which the platforms can't reach."""

import pytest

pytestmark = pytest.mark.wire


def test_telegram_polls_and_is_given_a_plain_link(open_world):
    world = open_world("telegram", PUBLIC_URL="http://192.168.1.20:8000")
    assert world.telegram.updates.url == ""
    world.env["TELEGRAM_POLLING"] = "1"  # so that the world waits for each poll; the bot has started without it
    dee = world.person("Dee")
    dee.say("/host")
    dee.say("/live")
    assert dee.last.buttons[0].url.startswith("http://192.168.1.20:8000/table#")
