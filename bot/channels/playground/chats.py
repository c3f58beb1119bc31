"""Who is here and what each chat shows. A change is stored first, and then told to the pages that wait for one."""

import hashlib
import threading
from collections.abc import Callable
from dataclasses import dataclass, replace
from io import BytesIO
from itertools import count

from PIL import Image
from pydantic import TypeAdapter

from bot.channels.base import Memory
from bot.channels.playground.posts import GROUP, Person, Picture, Post, new_id

NAMES = ("Dee", "Mo", "Nia", "Sam", "Lex", "Joy")
POSTS_KEPT = 50
PICTURE_SECONDS = 6 * 3600
# Half of the server's threads, so that a tap never queues behind pages that are only watching.
MAX_WAITING = 4

_PEOPLE = TypeAdapter(list[Person])
_POSTS = TypeAdapter(list[Post])


@dataclass(frozen=True, slots=True)
class Changes:
    cursor: str
    now: float
    people: list[Person]
    places: int
    chats: dict[str, list[Post]]  # all the posts of each chat that has changed
    rest: bool  # there was no place to wait, so don't ask again at once


class Chats:
    def __init__(self, memory: Memory, now: Callable[[], float]) -> None:
        self._memory, self._now = memory, now
        self._changed = threading.Condition()
        self._people: list[Person] | None = None
        self._posts: dict[str, list[Post]] = {}
        # A cursor from an earlier run of the process must not pass for one of this run.
        self._run = new_id()
        self._revision = 0
        self._revised: dict[str, int] = {}
        self._waiting = 0
        self._closed = False

    def people(self) -> list[Person]:
        with self._changed:
            if self._people is None:
                self._people = _PEOPLE.validate_json(self._memory.get("people") or b"[]")
            return self._people

    def person(self, person_id: str) -> Person | None:
        return next((each for each in self.people() if each.id == person_id), None)

    def add_person(self) -> Person | None:
        """Add a pretend player, or return None if every place is taken."""
        with self._changed:
            people = self.people()
            if len(people) >= len(NAMES):
                return None
            ids, names = {each.id for each in people}, {each.name for each in people}
            free = next(f"p{place}" for place in count(1) if f"p{place}" not in ids)
            person = Person(free, next(name for name in NAMES if name not in names))
            self._keep_people([*people, person], person.id)
            return person

    def remove_person(self, person: Person) -> None:
        """Remove a player and all that they wrote, which would pass for the words of the next to have their place."""
        with self._changed:
            self._keep_posts(person.id, [])
            self._keep_posts(GROUP, [each for each in self._posts_in(GROUP) if each.author != person.id])
            self._keep_people([each for each in self.people() if each.id != person.id], person.id)

    def rename(self, person: Person, name: str) -> None:
        with self._changed:
            people = [replace(each, name=name) if each.id == person.id else each for each in self.people()]
            self._keep_people(people, person.id)

    def add(self, chat: str, post: Post) -> None:
        with self._changed:
            self._keep_posts(chat, [*self._posts_in(chat), post][-POSTS_KEPT:])

    def edit(self, chat: str, post: Post) -> bool:
        """Replace a post, or return False if it is gone."""
        with self._changed:
            posts = self._posts_in(chat)
            if found := any(each.id == post.id for each in posts):
                self._keep_posts(chat, [post if each.id == post.id else each for each in posts])
            return found

    def remove(self, chat: str, post_id: str) -> None:
        with self._changed:
            self._keep_posts(chat, [each for each in self._posts_in(chat) if each.id != post_id])

    def keep_picture(self, jpeg: bytes) -> Picture:
        name = hashlib.sha256(jpeg).hexdigest()[:24]
        width, height = Image.open(BytesIO(jpeg)).size
        self._memory.put(f"picture {name}", jpeg, PICTURE_SECONDS)
        return Picture(name, width, height, self._now() + PICTURE_SECONDS)

    def picture(self, name: str) -> bytes | None:
        return self._memory.get(f"picture {name}")

    def changes(self, cursor: str, patience: float) -> Changes:
        """Return what is new since `cursor`, or everything if that is not one of ours. Wait a while if nothing is."""
        run, _, seen = cursor.partition(".")
        since = int(seen) if run == self._run else -1
        with self._changed:
            rest = since == self._revision and (self._closed or self._waiting >= MAX_WAITING)
            if not rest:
                self._waiting += 1
                self._changed.wait_for(lambda: self._closed or since != self._revision, patience)
                self._waiting -= 1
            people, now = self.people(), self._now()
            chats = {
                chat: [_as_of(now, post) for post in self._posts_in(chat)]
                for chat in (GROUP, *(each.id for each in people))
                if self._revised.get(chat, 0) > since
            }
            return Changes(f"{self._run}.{self._revision}", now, people, len(NAMES), chats, rest)

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()

    def _posts_in(self, chat: str) -> list[Post]:
        if chat not in self._posts:
            self._posts[chat] = _POSTS.validate_json(self._memory.get(f"chat {chat}") or b"[]")
        return self._posts[chat]

    def _keep_people(self, people: list[Person], chat: str) -> None:
        self._memory.put("people", _PEOPLE.dump_json(people))
        self._people = people
        self._announce(chat)

    def _keep_posts(self, chat: str, posts: list[Post]) -> None:
        self._memory.put(f"chat {chat}", _POSTS.dump_json(posts, exclude_defaults=True))
        self._posts[chat] = posts
        self._announce(chat)

    def _announce(self, chat: str) -> None:
        self._revision += 1
        self._revised[chat] = self._revision
        self._changed.notify_all()


def _as_of(now: float, post: Post) -> Post:
    return replace(post, picture=None) if post.picture and post.picture.until <= now else post
