"""Finding out what became of a prompt whose receipt never came, before its player is timed out."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import partial

from bot.audience.timeouts import Prompt
from bot.channels.base import Channel
from bot.delivery import receipts
from bot.messages import TryAgain
from bot.table.transaction import Transactions


def look_up(transactions: Transactions, channels: Mapping[str, Channel], prompts: Iterable[Prompt]) -> set[Prompt]:
    """Asks about each prompt, outside any transaction, and acts on the answer. Returns those that were asked about."""
    asked = set()
    for prompt in prompts:
        with suppress(TryAgain):  # the next sweep asks again
            if receipt := channels[prompt.channel].look_up(prompt.message_id):
                transactions.run_in_background(partial(receipts.receive, receipt=receipt))
            asked.add(prompt)
    return asked
