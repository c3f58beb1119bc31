"""The sends that have begun and are not yet recorded: one at a time in each chat, within each channel's budget."""

import math
import threading
from collections.abc import Callable, Mapping

from bot.delivery.budget import Budget
from bot.traits import Traits
from storage.outbox import Waiting


class InFlight:
    def __init__(
        self, traits: Mapping[str, Traits], now: Callable[[], float], is_locked_out: Callable[[str], bool]
    ) -> None:
        self._traits, self._now, self._is_locked_out = traits, now, is_locked_out
        self._ended = threading.Condition()
        self._items: dict[tuple[str, str], int] = {}  # by chat
        self.forget_budgets()

    def forget_budgets(self) -> None:
        self._budgets = {name: Budget(traits, self._now) for name, traits in self._traits.items()}

    def by_chat(self) -> dict[tuple[str, str], int]:
        with self._ended:
            return dict(self._items)

    def is_full(self) -> bool:
        """Say whether some channel has no room for even a prompt until a send is recorded."""
        with self._ended:
            return any(budget.is_full for budget in self._budgets.values())

    def open_channels(self) -> tuple[tuple[str, ...], float]:
        """Return the channels that could take a prompt now, and when the next of the others could."""
        now = self._now()
        with self._ended:
            ready_at = {name: budget.channel_ready_at(urgent=True) for name, budget in self._budgets.items()}
        later = min((at for at in ready_at.values() if at > now), default=math.inf)
        return tuple(name for name, at in ready_at.items() if at <= now and not self._is_locked_out(name)), later

    def try_begin(self, waiting: Waiting) -> float | None:
        """Begin a send and return None, or else return when its budget would allow it."""
        with self._ended:
            budget = self._budgets[waiting.channel]
            at = max(
                budget.channel_ready_at(urgent=waiting.urgent), budget.chat_ready_at(waiting.address, waiting.is_group)
            )
            if at > self._now():
                return at
            budget.begin()
            self._items[waiting.chat] = waiting.id
            return None

    def end(self, waiting: Waiting, *, spent: bool, hold: float = 0) -> None:
        with self._ended:
            self._budgets[waiting.channel].end(waiting.address, waiting.is_group, spent=spent, hold=hold)
            del self._items[waiting.chat]
            self._ended.notify_all()

    def wait_until_recorded(self, channel: str, address: str, timeout: float) -> None:
        """Give a send to this chat the moment that it needs to be recorded, since its answer can be that quick."""
        with self._ended:
            self._ended.wait_for(lambda: (channel, address) not in self._items, timeout)
