"""Only an invite's link is shown as a card."""

import pytest

from bot.channels.telegram.outbound import text_fields
from bot.channels.whatsapp.layout import Provider, lay_out
from bot.channels.whatsapp_cloud.outbound import content
from bot.messages import Button, Chat, Message, Outgoing

LINK = "https://cards.example/t/1-key"
INVITE = Outgoing(Message(f"You in? {LINK}", preview=LINK))
OWN_LINK = Outgoing(Message("Your live table.", ((Button("Open", url="https://cards.example/table#1-key"),),)))


@pytest.mark.parametrize(("out", "options"), [(INVITE, {"url": LINK}), (OWN_LINK, {"is_disabled": True})])
def test_on_telegram(out, options):
    assert text_fields(out)["link_preview_options"] == options


@pytest.mark.parametrize(("out", "is_shown"), [(INVITE, True), (OWN_LINK, False)])
def test_on_the_cloud_api(out, is_shown):
    _, sent = content(lay_out(Chat("whatsapp", "1"), out, Provider(4096)), None)
    assert sent["preview_url"] is is_shown
