"""What a player is told about the cards that they asked about. Nobody else sees it."""

from collections.abc import Sequence
from functools import partial

from bot.games.street.notation import Turn, Wanted
from bot.games.street.screens.answers import offer
from bot.games.street.screens.powers import legend
from bot.games.street.state import StreetTable
from bot.messages import Message
from bot.support.i18n import _
from bot.ui.drafts import Draft
from bot.ui.parts import card_text, grid, lines, suit_name
from engine.cards import PACK, Card
from engine.street import View

_MOST_CARDS = 4


def about(table: StreetTable, view: View, named: Sequence[Wanted]) -> Draft:
    """Say whether each card that they hold would go, and what it does. A yes plays the only one that would."""
    fitting = [card for card in PACK if any(each.fits(card.rank, card.suit) for each in named)]
    held = [card for card in fitting if card in view.hand][:_MOST_CARDS]
    playable = [card for card in held if card in view.playable]
    return Draft(partial(_answer, table, view, fitting, held, playable), is_question=len(playable) == 1)


def _answer(table: StreetTable, view: View, fitting: list[Card], held: list[Card], playable: list[Card]) -> Message:
    verdicts = [_verdict(view, card) for card in held] if view.my_turn else []
    text = lines(*verdicts, *legend(view.rules, held or fitting), playable and _("Nothing is played yet."))
    return Message(text, grid([offer(table, view, Turn(), [card]) for card in playable], 2))


def _verdict(view: View, card: Card) -> str:
    name, top = card_text(card), card_text(view.top)
    if card in view.playable:
        return _("{card} goes on {top}.", card=name, top=top)
    if view.fire:
        return _("{card} can't answer a pick-up of {fire}.", card=name, fire=view.fire)
    if view.laid or view.has_drawn or view.naming:
        return _("{card} can't be played at this point in your turn.", card=name)
    if card.suit == view.suit or card.rank == view.top.rank:
        return _("{card} can't go on {top} just now. See /rules.", card=name, top=top)
    return _(
        "{card} doesn't go on {top}: it must match the rank, or the suit ({suit}).",
        card=name,
        top=top,
        suit=suit_name(view.suit),
    )
