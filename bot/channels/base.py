"""What the rest of the bot knows of a platform."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from concurrent.futures import Executor, Future
from dataclasses import dataclass
from typing import Protocol

from flask import Blueprint

from bot.messages import Ack, Chat, Incoming, Outgoing, Receipt, Sender, Sent, Trouble
from bot.traits import Invite, Traits

# Stores an update and all that follows from it, or raises `TryAgain`. It raises nothing else.
Inbox = Callable[[Incoming], Ack]


class Memory(Protocol):
    """A channel's own keys in the database, shared by every process."""

    def get(self, key: str) -> bytes | None: ...

    def put(self, key: str, value: bytes, keep_for: float | None = None) -> None: ...


@dataclass(frozen=True, slots=True)
class Finding:
    """A line of `streetjack doctor`. One that is not ok says what to do."""

    ok: bool
    text: str


@dataclass(frozen=True, slots=True)
class Launch:
    user_id: str
    start: str


class Channel(ABC):
    """A platform. Constructing one makes no network call. Any thread may call any method, and none waits for ever."""

    traits: Traits
    # Set by `is_healthy` while the platform refuses the bot's credentials. What is owed then waits, untried.
    locked_out: Trouble | None = None

    @abstractmethod
    def routes(self, inbox: Inbox) -> Blueprint: ...

    @abstractmethod
    def send(self, chat: Chat, out: Outgoing) -> Sent:
        """Send or edit exactly one message, or raise `SendFailed`. Pacing and retries are the caller's."""

    @abstractmethod
    def invite(self, code: str) -> Invite:
        """Make a link that opens the private chat and joins this table, or just opens it if `code` is empty. No I/O."""

    @abstractmethod
    def check(self) -> list[Finding]:
        """Ask the platform how it is set up, changing nothing. Works without `start`."""

    def handle(self) -> str:
        """Return the bot's name after an @, where `Traits.other_bots` may hear its commands. No I/O."""
        return ""

    def address_of(self, user_id: str) -> str | None:
        """Return where to write to someone who has not written yet, or None if the id isn't this platform's."""
        return None

    def needs_picture(self, chat: Chat, out: Outgoing) -> bool:
        """Say whether `send` would use this message's picture. Asked before it is painted. No I/O."""
        return True

    def begin_send(self, chat: Chat, out: Outgoing, threads: Executor) -> Future[Sent]:
        """Start a `send` without waiting for it. A channel whose client doesn't block can do without a thread."""
        return threads.submit(self.send, chat, out)

    def start(self) -> None:
        """Get ready to send, or raise `SetupError` with one line that says what to do.

        A `PassingSetupError` keeps every channel waiting, so it is for one that can't start without its platform.
        """
        return

    def lead(self, inbox: Inbox) -> None:
        """Begin polling, now that this process leads. It returns at once, and raises nothing."""
        return

    def stand_down(self) -> None:
        """Undo `lead`, finishing the update in hand."""
        return

    def stop(self) -> None:
        return

    def is_healthy(self) -> bool:
        """Say whether all that players have sent up to now has had its chance to arrive. Asked every few seconds."""
        return True

    def look_up(self, message_id: str) -> Receipt | None:
        """Find out what became of a message that has had no receipt. None if it is only waiting for the phone.

        One that can't be shown to have left the platform is reported as failed, since its reader is not to blame.
        """
        return None

    def delete(self, chat: Chat, message_id: str) -> None:
        """Remove one of the bot's messages if the platform allows it. Raises nothing."""
        return

    def mini_app_link(self, start: str) -> str:
        """Make a link that opens the live table inside the app, or return "" if the platform can't. No I/O."""
        return ""

    def mini_app_launch(self, init_data: str) -> Launch | None:
        """Return who opened the Mini App, if the platform signed this recently."""
        return None

    def is_admin(self, group: Chat, sender: Sender) -> bool:
        return False

    def open_group(self, code: str, title: str) -> None:
        """Ask for a new group, or raise `SendFailed`. The outcome comes to the inbox as `GroupOpened`."""
        raise TypeError(f"{self.traits.name} makes no groups")
