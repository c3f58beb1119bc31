"""A round of Classic Blackjack in plain words."""

from collections.abc import Iterable, Sequence

from bot.support.i18n import _, number
from bot.ui.parts import card_text, cards_text
from engine.classic import Event, Hand
from engine.classic import events as e


def total_text(total: int, soft: bool) -> str:
    if total > 21:
        return _("{total}, bust", total=total)
    return _("soft {total}", total=total) if soft and total < 21 else number(total)


def hand_total(hand: Hand) -> str:
    return _("blackjack") if hand.is_blackjack else total_text(hand.total, hand.soft)


def tell(events: Iterable[Event], names: Sequence[str]) -> list[str]:
    return [line for event in events if (line := _line(event, names))]


def _line(event: Event, names: Sequence[str]) -> str:
    match event:
        case e.Dealt(seat, cards=cards):
            return _("{name} got {cards}", name=names[seat], cards=cards_text(cards))
        case e.DealerShowed(card):
            return _("The dealer shows {card}", card=card_text(card))
        case e.Insured(seat, stake):
            return _("{name} took insurance for {chips}", name=names[seat], chips=stake)
        case e.Declined(seat):
            return _("{name} declined insurance", name=names[seat])
        case e.DealerChecked(blackjack):
            return _("The dealer has blackjack") if blackjack else _("The dealer checked: no blackjack")
        case e.Drew(seat, card=card, total=total, soft=soft):
            return _(
                "{name} drew {card}: {total}", name=names[seat], card=card_text(card), total=total_text(total, soft)
            )
        case e.Stood(seat, total=total):
            return _("{name} stood on {total}", name=names[seat], total=total)
        case e.Doubled(seat, bet=bet):
            return _("{name} doubled to {chips}", name=names[seat], chips=bet)
        case e.Split(seat):
            return _("{name} split", name=names[seat])
        case e.TimedOut(seat):
            return _("⏱ {name} didn't decide", name=names[seat])
        case e.DealerRevealed(card, total):
            return _("The dealer turned over {card}: {total}", card=card_text(card), total=total)
        case e.DealerDrew(card, total):
            return _("The dealer drew {card}: {total}", card=card_text(card), total=total_text(total, False))
    return ""
