"""What the operator has set up, as tables and screens need to know it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from decimal import ROUND_UP, Decimal
from random import Random

from bot.support.i18n import DEFAULT_LOCALE
from bot.table.model import Table, Timer
from bot.traits import Invite, Traits
from storage.players import GUESTS

# For a player on a channel that the operator has since switched off.
_ABSENT = Traits("", "", max_text=1000, max_text_with_buttons=1000, max_choices=10)
_SECONDS = {Timer.MINUTE: 60, Timer.SLOW: 120, Timer.DAILY: 12 * 3600}


@dataclass(frozen=True, slots=True)
class Config:
    traits: Mapping[str, Traits]
    invite: Callable[[str, str], Invite]  # by channel and code
    turn_seconds: int
    daily_limit: int | None
    hosts: frozenset[str]  # empty for anyone
    owners: frozenset[str]  # user ids, like `hosts`; empty for nobody
    message_price: Decimal  # of one paid message, in the operator's currency
    terms_url: str
    community_url: str
    classic: bool
    rng: Random  # for seeds and draws
    new_code: Callable[[], str]
    public_url: str
    mini_app: Callable[[str, str], str]  # by channel and start parameter; empty where there is none
    quiet: bool = False  # no bulletins: news waits for a message that has to be sent anyway
    quick: bool = True  # games among strangers are on offer
    locale: str = DEFAULT_LOCALE  # for a newcomer whose own isn't known
    inbound_price: Decimal = Decimal(0)  # of one message received, on a channel that charges for those

    def spend(self, sent: int, received: int = 0) -> Decimal:
        """Estimate what so many paid messages cost."""
        return (sent * self.message_price + received * self.inbound_price).quantize(Decimal("0.01"), ROUND_UP)

    def traits_of(self, channel: str) -> Traits:
        return self.traits.get(channel, _ABSENT)

    @property
    def platforms(self) -> list[Traits]:
        """List the chat apps in which anyone may play."""
        return [each for each in self.traits.values() if not each.local and each.name != GUESTS]

    def link(self, channel: str, code: str = "") -> str:
        return self.invite(channel, code).url if channel in self.traits else ""

    def page_url(self, channel: str, page: str = "table") -> str:
        """Return the URL of the live table or other page, or "" if it has none. The playground's is on its own site."""
        return f"/{page}" if self.traits_of(channel).local else self.public_url and f"{self.public_url}/{page}"

    def seconds(self, timer: Timer) -> int | None:
        return self.turn_seconds if timer is Timer.QUICK else _SECONDS.get(timer)

    def turn_length(self, table: Table) -> int | None:
        return None if table.has_lone_human else self.seconds(table.setup.timer)
