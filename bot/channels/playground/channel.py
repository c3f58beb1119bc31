"""The playground as a `Channel`."""

from collections.abc import Callable
from contextlib import suppress

from flask import Blueprint

from bot.channels.base import Channel, Finding, Inbox, Memory
from bot.channels.playground import routes
from bot.channels.playground.chats import Chats
from bot.channels.playground.posts import GROUP, NAME, Post, keys_of, new_id, spans_of, start_link
from bot.messages import Chat, Fault, Outgoing, Sender, SendFailed, Sent, TryAgain
from bot.traits import Invite, Traits


class PlaygroundChannel(Channel):
    # Telegram's sizes, so that the screens tried here are the ones that players get there.
    traits = Traits(
        name=NAME,
        label="the playground",
        max_text=4096,
        max_text_with_buttons=4096,
        max_choices=100,
        live=True,
        local=True,
    )

    def __init__(self, memory: Memory, now: Callable[[], float]) -> None:
        self._chats, self._now = Chats(memory, now), now

    def routes(self, inbox: Inbox) -> Blueprint:
        return routes.blueprint(self._chats, inbox, self._now)

    def send(self, chat: Chat, out: Outgoing) -> Sent:
        try:
            return Sent(self._post(chat.address, out), self._now())
        except TryAgain:
            raise SendFailed(Fault.DOWN, "the database was away") from None

    def delete(self, chat: Chat, message_id: str) -> None:
        with suppress(TryAgain):
            self._chats.remove(chat.address, message_id)

    def invite(self, code: str) -> Invite:
        return Invite(start_link(code))

    def is_admin(self, group: Chat, sender: Sender) -> bool:
        """Take whoever has been there longest for the admin."""
        return [each.id for each in self._chats.people()[:1]] == [sender.address]

    def check(self) -> list[Finding]:
        return [Finding(True, "The playground is on, for this machine only.")]

    def stop(self) -> None:
        self._chats.close()

    def _post(self, address: str, out: Outgoing) -> str:
        if address != GROUP and not self._chats.person(address):
            raise SendFailed(Fault.UNREACHABLE)
        post = Post(
            id=out.edit or new_id(),
            spans=spans_of(out.message.text),
            keys=keys_of(out.message.buttons),
            picture=self._chats.keep_picture(out.picture) if out.picture else None,
            silent=out.silent,
        )
        if not out.edit:
            self._chats.add(address, post)
        elif not self._chats.edit(address, post):
            raise SendFailed(Fault.NO_MESSAGE)
        return post.id
