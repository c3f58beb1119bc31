"""`streetjack doctor --send`: one message of each kind to the operator's own chat, and what the platform said."""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from bot.billing import bill
from bot.channels.base import Channel, Finding
from bot.delivery import receipts
from bot.messages import Button, Chat, Fault, Message, Outgoing, SendFailed
from bot.registry.pictures import paint
from bot.settings import Settings, SetupError
from bot.support import user_ids
from bot.support.i18n import DEFAULT_LOCALE, _, reading
from bot.support.scenes import HandScene, Pile
from bot.table.chips import day_of
from bot.traits import Traits
from storage import dispatches, heartbeats, players
from storage.database import Database
from storage.spending import TOTAL

RECEIPT_WAIT = 20
_SCENE = HandScene(Pile("7c", "c", 0, 31), ("7h", "8h", "Ks"), ("7h",))
_COMMANDS = ("help", "rules", "stats", "top", "chips")  # a tap shows that taps arrive, and changes nothing
_WRITE_FIRST = "Write to the bot from that account first, and try again."


def recipient(written: str) -> frozenset[str]:
    listed = user_ids.read(written)
    several = written.count("+") + sum(each.isdigit() for each in listed.ids) > 1
    if listed.unread or several or not listed.ids:
        raise SetupError("--send takes one person: a Telegram user id, or a phone number with + and the country code.")
    return listed.ids


@dataclass(frozen=True, slots=True)
class Samples:
    settings: Settings
    database: Database
    now: Callable[[], float] = time.time
    sleep: Callable[[float], None] = time.sleep

    def chat(self, channel: Channel, ids: frozenset[str]) -> Chat | None:
        """Return the chat where the bot last wrote to this person, or else where it would."""
        name, addresses = channel.traits.name, {each: channel.address_of(each) for each in sorted(ids)}
        known = self.database.read(lambda db: [players.find(db, name, each) for each in addresses])
        found = [player.address for player in known if player] or [each for each in addresses.values() if each]
        return Chat(name, found[0]) if found else None

    def send(self, channel: Channel, chat: Chat) -> Iterator[Finding]:
        traits, samples = channel.traits, _samples(channel.traits)
        charge = self._charge(traits, len(samples))
        if traits.paid and self.database.write(lambda db: bill.take(db, charge)):
            yield Finding(
                False, f"Nothing was sent: {len(samples)} more messages would pass today's WHATSAPP_DAILY_LIMIT."
            )
            return
        yield self._price(traits, len(samples))
        taken: dict[str, str] = {}
        unclear = 0
        for kind, out in samples.items():
            if out.edit and out.edit not in taken:
                continue
            self.sleep(_pause(traits, len(samples)))
            try:
                taken[kind] = channel.send(chat, replace(out, edit=out.edit and taken[out.edit])).message_id
            except SendFailed as failure:
                unclear += failure.fault is Fault.UNCLEAR
                unreachable = failure.fault in receipts.SHUT
                yield Finding(False, f"The {kind} failed ({failure}). {_WRITE_FIRST * unreachable}".strip())
                if unreachable:
                    break
            else:
                self._await_receipt(traits, taken[kind])
                yield Finding(True, f"The {kind} was accepted.")
        if traits.paid and (unsent := len(samples) - len(taken) - unclear):
            self.database.write(lambda db: bill.give_back(db, replace(charge, messages=unsent)))
        if traits.receipts and taken:
            yield from self._receipts(traits.name, taken)

    def _charge(self, traits: Traits, count: int) -> bill.Charge:
        limit, owners = self.settings.whatsapp_daily_limit, user_ids.read(self.settings.owners).ids
        ceiling = self.database.read(lambda db: bill.ceiling(db, limit, [traits.name], owners))
        return bill.Charge(day_of(self.now()), count, {TOTAL: ceiling})

    def _price(self, traits: Traits, count: int) -> Finding:
        if not traits.paid:
            return Finding(True, f"Sending {count} test messages, which cost nothing.")
        price = self.settings.whatsapp_price
        return Finding(
            True, f"Sending {count} test messages, which cost {price * count} at a WHATSAPP_PRICE of {price}."
        )

    def _await_receipt(self, traits: Traits, message_id: str) -> None:
        if traits.receipts:
            self.database.write(lambda db: dispatches.sent(db, traits.name, message_id, self.now(), ""))

    def _receipts(self, channel: str, taken: dict[str, str]) -> Iterator[Finding]:
        """Wait for the receipts. Most of WhatsApp's refusals come later, by webhook, and so to the running bot."""
        if self.now() - self.database.read(heartbeats.latest) > heartbeats.LONGEST_GAP:
            yield Finding(False, "The bot isn't running, so nothing hears if they arrived. Start it, and try again.")
            return
        for _second in range(RECEIPT_WAIT):
            if len(self._outcomes(channel, list(taken.values()))) == len(taken):
                break
            self.sleep(1)
        outcomes = self._outcomes(channel, list(taken.values()))
        for kind, message_id in taken.items():
            yield _receipt(kind, outcomes.get(message_id))

    def _outcomes(self, channel: str, message_ids: Sequence[str]) -> dict[str, str]:
        return self.database.read(lambda db: dispatches.outcomes(db, channel, message_ids))


def _receipt(kind: str, outcome: str | None) -> Finding:
    if outcome is None:
        return Finding(False, f"The {kind} had no receipt in {RECEIPT_WAIT} s: check the phone, and the webhook's URL.")
    if outcome in set(Fault):
        advice = _WRITE_FIRST if outcome in receipts.SHUT else "The bot's log has more."
        return Finding(False, f"The {kind} was not delivered ({outcome}). {advice}")
    return Finding(True, f"The {kind} reached the phone.")


def _samples(traits: Traits) -> dict[str, Outgoing]:
    """Make a sample message of each kind. An edit names the kind that it replaces."""
    rows = tuple((Button(f"/{name}", name, typed=f"/{name}"),) for name in _COMMANDS)
    with reading(DEFAULT_LOCALE):
        samples = {
            "text": Outgoing(Message(_("Streetjack's test of text: 7♥ 8♥ K♠"))),
            "message with buttons": Outgoing(
                Message(_("Streetjack's test of buttons.\nTap one: I should answer."), rows[:2])
            ),
            "list": Outgoing(Message(_("Streetjack's test of a list.\nPick one: I should answer."), rows)),
            "picture": Outgoing(Message(_("Streetjack's test of a picture: 7♥ 8♥ K♠"), scene=_SCENE), paint(_SCENE)),
        }
        if traits.live:
            samples["edit"] = Outgoing(Message(_("Streetjack's test of text, now edited: 7♥ 8♥ K♠")), edit="text")
    return samples


def _pause(traits: Traits, count: int) -> float:
    """Return the seconds to wait before each message, to keep within the platform's rates."""
    ceiling = traits.ceiling.seconds if traits.ceiling and traits.ceiling.count < count else 0
    return max([ceiling, *(pace.every for pace in traits.private_pace if pace.burst < count)])
