"""The channel of those who have no chat. Nothing is sent on it, and its heartbeat says that the site was up."""

from flask import Blueprint

from bot.channels.base import Channel, Finding, Inbox
from bot.messages import Chat, Fault, Outgoing, SendFailed, Sent
from bot.traits import Invite, Traits


class GuestChannel(Channel):
    def __init__(self, name: str, public_url: str) -> None:
        self.traits = Traits(
            name, "the web", max_text=4096, max_text_with_buttons=4096, max_choices=100, live=True, local=not public_url
        )
        self._home = public_url + "/" if public_url else "/home"

    def routes(self, inbox: Inbox) -> Blueprint:
        return Blueprint(self.traits.name, __name__)

    def send(self, chat: Chat, out: Outgoing) -> Sent:
        raise SendFailed(Fault.UNREACHABLE)

    def invite(self, code: str) -> Invite:
        return Invite(f"{self._home}?code={code}" if code else self._home)

    def check(self) -> list[Finding]:
        return []
