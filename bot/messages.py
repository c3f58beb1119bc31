"""The neutral types: what came in from a platform, and what goes out to one."""

from dataclasses import dataclass, field
from enum import StrEnum

from bot.support.i18n import DEFAULT_LOCALE
from bot.support.scenes import Scene


@dataclass(frozen=True, slots=True)
class Chat:
    channel: str
    address: str
    is_group: bool = False
    topic: str = ""
    reader: str = ""  # the address of the one member who is to see it, on channels with `Traits.ephemeral`


@dataclass(frozen=True, slots=True)
class Sender:
    ids: tuple[str, ...]  # every id that the platform gave for this person, the most lasting first
    name: str
    address: str  # where their private messages go
    handle: str = ""  # what others write after an @ to mean them
    language: str = ""  # their app's, as a tag such as pt-br


class Fault(StrEnum):
    """Why a message didn't get through, in terms of what to do about it."""

    SLOW_DOWN = "slow_down"
    DOWN = "down"  # not taken; worth trying again
    UNCLEAR = "unclear"  # no answer in time, so it may have been taken
    UNREACHABLE = "unreachable"  # blocked, opted out, or removed from the group
    LAPSED = "lapsed"  # shut by the platform, not by the person, until they write again
    MUTED = "muted"  # the bot may not post in the group just now
    BAD_CONTENT = "bad_content"  # worth trying again as plain text
    NO_MESSAGE = "no_message"  # the message to edit is gone
    MOVED = "moved"  # the group has a new address
    NOT_PRIVATE = "not_private"  # it was for one reader, and the server can't keep a message from the rest of a group


@dataclass(frozen=True, slots=True)
class Trouble:
    """A platform's error that the operator should hear of. It holds no token, number or card."""

    code: str
    advice: str


@dataclass(frozen=True, slots=True)
class Said:
    """Someone typed, or tapped a button."""

    channel: str
    update_id: str
    sender: Sender | None  # None for an anonymous admin, or someone posting as a channel
    text: str  # for a tap, the button's data; empty for a photo, voice note or sticker with no command under it
    group: Chat | None = None
    tapped: bool = False
    message_id: str | None = None  # for a tap, the message that holds the button
    sent_at: float | None = None  # by the platform's clock
    addressed: bool = False  # the command named this bot
    forwarded: bool = False  # someone else's words, passed on
    tap_id: str = ""  # lets a message for the sender alone be sent to the group, for a few seconds
    group_name: str = ""
    replies_to_us: bool = False


@dataclass(frozen=True, slots=True)
class InlineQuery:
    """Someone is typing the bot's name in some chat, to see what they could post there."""

    channel: str
    update_id: str
    sender: Sender
    text: str  # after the name


@dataclass(frozen=True, slots=True)
class Blocked:
    """A person blocked the bot or said STOP, or undid that."""

    channel: str
    update_id: str
    sender: Sender
    blocked: bool = True


@dataclass(frozen=True, slots=True)
class Added:
    """The bot was added to a group, or removed from it."""

    channel: str
    update_id: str
    group: Chat
    added: bool = True
    language: str = ""  # of whoever added it


@dataclass(frozen=True, slots=True)
class LeftGroup:
    channel: str
    update_id: str
    sender: Sender
    group: Chat
    removed: bool = False  # by someone else
    by: Sender | None = None  # None for an anonymous admin or a bot


@dataclass(frozen=True, slots=True)
class JoinedGroup:
    channel: str
    update_id: str
    senders: tuple[Sender, ...]
    group: Chat


@dataclass(frozen=True, slots=True)
class GroupMoved:
    channel: str
    update_id: str
    old_address: str
    new_address: str


@dataclass(frozen=True, slots=True)
class GroupOpened:
    """The outcome of `Channel.open_group`. Without a group, the platform refused."""

    channel: str
    update_id: str
    code: str
    group: Chat | None
    link: str = ""


@dataclass(frozen=True, slots=True)
class Receipt:
    """A sent message reached the phone, or with a fault, never will."""

    channel: str
    update_id: str
    message_id: str
    fault: Fault | None = None
    trouble: Trouble | None = None


Incoming = Said | InlineQuery | Blocked | Added | JoinedGroup | LeftGroup | GroupMoved | GroupOpened | Receipt


@dataclass(frozen=True, slots=True)
class InlineAnswer:
    """A message that the asker may post, or with none, a button that says why and opens the private chat."""

    title: str
    description: str = ""
    message: "Message | None" = None
    start: str = ""  # what that button opens the chat with


@dataclass(frozen=True, slots=True)
class Ack:
    """The instant answer to a tap or an inline query, on channels that have one."""

    toast: str = ""
    url: str = ""  # opens the private chat
    locale: str = field(default=DEFAULT_LOCALE, compare=False)  # of the toast
    inline: InlineAnswer | None = None
    unanswered_move: bool = field(default=False, compare=False)  # it counted, and no message will say so


class TryAgain(Exception):
    """A passing failure kept an update from being stored. Don't acknowledge it."""


class Style(StrEnum):
    PLAIN = ""
    PRIMARY = "primary"
    SUCCESS = "success"
    DANGER = "danger"


@dataclass(frozen=True, slots=True)
class Button:
    label: str  # unique in its message, but it may be longer than a channel allows
    data: str = ""  # ASCII, at most 64 bytes
    typed: str = ""  # what to type instead, where there are no buttons
    url: str = ""  # in place of `data`
    style: Style = Style.PLAIN
    web_app: str = ""  # opened in place of `url`, inside the app, where a private chat can do that
    inline_query: str = ""  # in place of `data`, where that is on: the reader picks a chat, and this is asked there


Rows = tuple[tuple[Button, ...], ...]


@dataclass(frozen=True, slots=True)
class Message:
    text: str  # plain, but for the marks of `support.text`
    buttons: Rows = ()
    scene: Scene | None = None
    showpiece: bool = False  # where a picture and buttons can't share a message, the picture wins
    forwardable: bool = False  # where a message with buttons can't be forwarded, say what to type instead
    rings: bool = False  # in a group, it is for everyone to hear; anything else there makes no sound
    on_words: str = ""  # the command that takes a typed answer, for which a page shows a field
    preview: str = ""  # the text's first link, if the chat is to show its card; no other link is previewed


@dataclass(frozen=True, slots=True)
class Outgoing:
    """A message as it is handed to a channel."""

    message: Message
    picture: bytes | None = None  # a JPEG
    edit: str | None = None  # the message to replace; it has a picture exactly if this one does
    silent: bool = False
    plain: bool = False  # the platform refused a richer form of this
    expires_in: float | None = None
    same_picture: bool = False  # the message to replace has the right picture already, so `picture` may be left out
    locale: str = DEFAULT_LOCALE  # for any words that the channel adds
    tap_id: str = ""  # the tap of `Chat.reader`'s that this answers
    mentions: str = ""  # the address of whoever the text's mention means


@dataclass(frozen=True, slots=True)
class Sent:
    message_id: str
    at: float | None = None  # by the platform's clock
    may_push: bool = False  # it was for one reader, and another would need no tap
    to_admin: bool = False  # that reader runs the group


class SendFailed(Exception):
    trouble: Trouble | None = None

    def __init__(self, fault: Fault, detail: str = "", *, retry_after: float = 0, new_address: str = "") -> None:
        """Describe a failure. `detail` is logged, so it holds no token, number or card."""
        super().__init__(f"{fault} {detail}".strip())
        self.fault = fault
        self.retry_after = retry_after
        self.new_address = new_address
