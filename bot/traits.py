"""How one channel differs from another. The rest of the bot asks these, never a channel's name."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Pace:
    """`burst` messages at once, and then one `every` so many seconds."""

    every: float
    burst: int = 1


@dataclass(frozen=True, slots=True)
class Ceiling:
    """At most `count` messages in any `seconds`."""

    count: int
    seconds: float


@dataclass(frozen=True, slots=True)
class Traits:
    name: str  # stored with every chat, so it never changes
    label: str  # what players call the platform
    max_text: int
    max_text_with_buttons: int
    max_choices: int
    live: bool = False  # messages can be edited, taps get an instant answer, and groups have buttons and pictures
    paid: bool = False  # each message costs the operator money
    receipts: bool = False  # a `Receipt` follows each send
    window: float | None = None  # how long after a person's last message the bot may write to them
    makes_groups: bool = False
    local: bool = False  # its routes are served on loopback only
    private_pace: tuple[Pace, ...] = ()
    group_pace: tuple[Pace, ...] = ()
    ceiling: Ceiling | None = None
    in_order: bool = True  # a person's messages arrive in the order that they were sent
    mini_apps: bool = False  # a private chat's button can open a page inside the app
    ephemeral: bool = False  # a message in a group can be for one reader. Only an edit of one is sure to stay private
    paid_inbound: bool = False  # each message that a player sends costs the operator money too
    max_buttons: int = 0  # if set, more choices than this are folded into a list
    max_label: int = 0  # and so are they all if a label is longer than this
    other_bots: bool = False  # may be in its groups, and hear the same commands


@dataclass(frozen=True, slots=True)
class Invite:
    url: str
    first_step: str = ""  # a message that must be sent before the bot hears anything: a sandbox's phrase
    first_step_url: str = ""
    add_to_group: str = ""  # a link that asks for a group and adds the bot to it


@dataclass(frozen=True, slots=True)
class MenuCommand:
    name: str
    description: str
    in_groups: bool
    in_private: bool
