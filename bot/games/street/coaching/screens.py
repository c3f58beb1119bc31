"""A review and a hint, in the game's words."""

from collections.abc import Sequence

from bot.games.street.coaching.tips import Tip
from bot.games.street.notation import SUIT_WORDS
from bot.games.street.screens.choices import LONGEST_RUN, run_button, step_of
from bot.games.street.state import StreetTable, state_of
from bot.messages import Button, Message, Style
from bot.support.i18n import N_, _, ngettext
from bot.support.text import bold, shorten
from bot.table.model import Table
from bot.ui.drafts import drafted, fixed
from bot.ui.parts import SIGNS, button, card_text, cards_text, dotted, duration, lines, listed, paragraphs, say
from engine import street
from engine.cards import Card, card, cards
from engine.record import read_moves
from engine.review import Why
from engine.street import MAX_SEATS, Action, Move
from engine.street.moves import read_move

_CARDS_SHOWN = 12
NOTHING_TO_REVIEW = fixed(N_("I can go over a round of Street Blackjack once you've played one to the end."))
COMING = fixed(N_("Going over your round. It'll be in our private chat in a few seconds."))
BUSY = fixed(N_("I'm going over a lot of rounds just now. Ask again in a minute."))
SOLO_ONLY = fixed(N_("Hints are for games against the computer. After this round, try /review."))
NOT_YOUR_TURN = fixed(N_("Ask for a hint when it's your turn."))
_WHY = {
    Why.MISSED_CALL: N_("Your hand was one run: with a call, the right top card would have taken you out."),
    Why.WRONG_MOVE: N_("{cards} was a wrong move, and cost you cards."),
    Why.CALLS_FIRST: N_("With a call before {cards}, you're out."),
    Why.GOES_OUT: N_("That takes you out."),
    Why.BRINGS_BACK: N_("The fire drags back the player who is out."),
    Why.HOLDS_OFF: N_("It keeps play from reaching the player who is out."),
    Why.ANSWERS_FIRE: N_("It answers the fire, so you don't pick it up."),
    Why.NO_BARE_COVER: N_("It doesn't leave {cards} uncovered, which costs a card."),
    Why.NAMES_SUIT: N_("That suit gives you the best chance."),
    Why.FIRES_AT_THREAT: N_("It puts fire on a player who is nearly out."),
    Why.DODGES_THREAT: N_("It keeps the turn from a player who is nearly out."),
    Why.LEAVES_ONE_RUN: N_("What's left is one run, ready to go out."),
    Why.KEEPS_WIPE: N_("It keeps your {cards} for the fire."),
    Why.KEEPS_WILD: N_("It keeps your wild {cards} for when you're stuck."),
    Why.KEEPS_FIRE: N_("It keeps your {cards} for when fire counts."),
    Why.HOLDS_BACK: N_("It saves {cards} for a longer run."),
    Why.PLAYS: N_("It gets rid of cards while you can."),
    Why.PLAYS_AGAIN: N_("You go again."),
    Why.FEWER_RUNS: N_("What's left links up into fewer runs."),
    Why.FIRES: N_("It sends more fire to the next player."),
    Why.SHEDS_MORE: N_("It gets rid of more cards."),
    Why.BETTER_ODDS: N_("I think it gives you a better chance."),
    Why.NOTHING_FITS: N_("You have no card that you can play now."),
}


def review_button(table: Table) -> Button:
    return button(_("Review"), f"review #{table.id}-{table.dealt.number}", table, typed="/review")


def verdict(tips: Sequence[Tip]) -> str:
    if not tips:
        return _("Nothing that you could have known to do clearly better.")
    return ngettext(
        "{n} moment, judged on what you could see then:", "{n} moments, judged on what you could see then:", len(tips)
    )


def moment(tip: Tip, names: Sequence[str]) -> list[str]:
    """Write a moment's lines: the position, what was done, what was better, and why."""
    top = card(tip.top)
    holdings = (
        _("{name} holds {count}", name=shorten(names[seat], 12), count=count) for seat, count in tip.counts.items()
    )
    made = _turn(tip, tip.made) if tip.made else _("no call")
    return [
        dotted(
            bold(_("Turn {turn}", turn=tip.turn)),
            _("Top {card}", card=card_text(top)),
            tip.suit != top.suit and _("suit is {sign}", sign=SIGNS[tip.suit]),
            tip.fire and _("🔥 pick up {fire}", fire=tip.fire),
            *holdings,
        ),
        _("You held {cards}", cards=_some(cards(tip.hand))),
        _("You: {turn}", turn=made),
        _("Better: <b>{turn}</b>", turn=_turn(tip, tip.better)),
        _why(tip),
    ]


@drafted
def review(code: str, number: int, tips: Sequence[Tip], names: Sequence[str]) -> Message:
    heading = dotted(bold(_("Room {code} review", code=code)), number > 1 and _("round {round}", round=number))
    return say(paragraphs(lines(heading, verdict(tips)), *(lines(*moment(tip, names)) for tip in tips)))


@drafted
def too_many(most: int, wait: float) -> Message:
    text = ngettext(
        "That's {n} review this hour. Your next is in {duration}.",
        "That's {n} reviews this hour. Your next is in {duration}.",
        most,
        duration=duration(wait),
    )
    return say(text)


@drafted
def hint(table: StreetTable, tip: Tip) -> Message:
    text = lines(_("💡 I'd go: <b>{turn}</b>", turn=_turn(tip, tip.better)), _why(tip))
    return say(text, _do_it(table, _moves(tip.better)))


def _do_it(table: StreetTable, moves: Sequence[Move]) -> Button | None:
    """Make a button that plays the whole turn, unless the run is too long for one."""
    view, actions = street.view(state_of(table), moves[0].seat), [move.action for move in moves]
    laid, last = [move.card for move in moves if move.card], Action.LAST in actions
    suit = next((move.suit for move in moves if move.suit), None)
    if laid and not view.naming:
        fits_a_button = len(laid) < LONGEST_RUN - 2
        return (
            run_button(table, view, _("Do that"), laid, last=last, suit=suit, style=Style.PRIMARY)
            if fits_a_button
            else None
        )
    if view.naming:
        line, typed = f"suit {suit}", SUIT_WORDS.get(suit or "", "")
    else:
        line = typed = (f"suit {suit}" if suit else actions[-1].value) + (" last" if last else "")
    return button(_("Do that"), line, table, step=step_of(table, view), style=Style.PRIMARY, typed=typed)


def _why(tip: Tip) -> str:
    return _(_WHY[tip.why], cards=_some(cards(tip.cards)))


def _moves(written: list[str]) -> list[Move]:
    return read_moves(written, MAX_SEATS, read_move)


def _turn(tip: Tip, written: list[str]) -> str:
    moves = _moves(written)
    actions, laid = [move.action for move in moves], [move.card for move in moves if move.card]
    drew = _("pick up {fire}", fire=tip.fire) if tip.fire else _("draw")
    calls_first = Action.LAST in actions and Action.PLAY in actions[actions.index(Action.LAST) :]
    parts = [
        calls_first and _("call Last Card"),
        laid and _some(laid),
        *(_("name {sign}", sign=SIGNS[move.suit]) for move in moves if move.suit),
        Action.DRAW in actions and drew,
        Action.END in actions and not laid and _("end the turn"),
        Action.LAST in actions and not calls_first and _("call Last Card"),
    ]
    return listed(each for each in parts if isinstance(each, str))


def _some(many: Sequence[Card]) -> str:
    if len(many) <= _CARDS_SHOWN:
        return cards_text(many)
    first, last = cards_text(many[: _CARDS_SHOWN // 2]), card_text(many[-1])
    return ngettext("{first} → {last} ({n} card)", "{first} → {last} ({n} cards)", len(many), first=first, last=last)
