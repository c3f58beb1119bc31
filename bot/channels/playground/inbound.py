"""What the pretend players do, as neutral updates."""

from collections.abc import Callable
from contextlib import suppress

from bot.channels.base import Inbox
from bot.channels.playground.chats import Chats
from bot.channels.playground.posts import GROUP, NAME, Person, Post, Span, new_id
from bot.messages import Ack, Added, Chat, Said, Sender, TryAgain

THE_GROUP = Chat(NAME, GROUP, is_group=True)


class Players:
    def __init__(self, chats: Chats, inbox: Inbox, now: Callable[[], float]) -> None:
        self._chats, self._inbox, self._now = chats, inbox, now

    def arrive(self, language: str = "") -> Person | None:
        """Have a new player press Start. The first one also brings the bot into the group."""
        person = self._chats.add_person()
        if person:
            if person.id == self._chats.people()[0].id:
                self._inbox(Added(NAME, new_id(), THE_GROUP, language=language))
            self.say(person, "/start", in_group=False, language=language)
        return person

    def depart(self, person: Person) -> None:
        """Remove a player. The bot forgets them first, which frees their seat."""
        self._tell(person, "/forgetme yes", new_id(), in_group=False, tapped=False)
        self._chats.remove_person(person)

    def say(self, person: Person, text: str, *, in_group: bool, language: str = "") -> Ack:
        chat, post = GROUP if in_group else person.id, Post(new_id(), (Span(text),), author=person.id)
        # Shown first, or the bot's answer could land above it.
        self._chats.add(chat, post)
        try:
            return self._tell(person, text, post.id, in_group, tapped=False, language=language)
        except TryAgain:
            with suppress(TryAgain):
                self._chats.remove(chat, post.id)
            raise

    def tap(self, person: Person, post_id: str, data: str, *, in_group: bool) -> Ack:
        return self._tell(person, data, post_id, in_group, tapped=True)

    def _tell(
        self, person: Person, text: str, post_id: str, in_group: bool, *, tapped: bool, language: str = ""
    ) -> Ack:
        sender = Sender((person.id,), person.name, person.id, language=language)
        group, sent_at = THE_GROUP if in_group else None, None if tapped else self._now()
        return self._inbox(Said(NAME, new_id(), sender, text, group, tapped, post_id, sent_at))
