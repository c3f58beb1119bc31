"""The tutorial's set-up hand, and what it says at each step."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.games.street.screens.choices import run_button, suit_button
from bot.games.street.screens.hand import cards_by_suit, scene
from bot.games.street.screens.round_view import RoundView
from bot.games.street.state import StreetTable
from bot.messages import Message
from bot.support.i18n import N_, _
from bot.support.text import bold
from bot.ui import buttons
from bot.ui.actions import Choice
from bot.ui.drafts import Draft, fixed
from bot.ui.parts import Screen, button, cards_text, lines, paragraphs, rows
from engine.cards import Card, cards
from engine.street import View

DEAL = {
    "hands": [
        ["7h", "5h", "6h", "6s", "Js", "Ac", "Qd", "9d", "4c", "10s"],
        ["4h", "2s", "3d", "9c", "4s", "Kh", "8d"],
    ],
    "starter": "7c",
    "deck": ["3c", "5c", "8c", "5d", "6d", "3h", "9h", "10h", "3s", "5s", "7s", "9s"],
}
OFF_SCRIPT = fixed(N_("That's legal, but Coach has a script. For now, play what the button says."))
WOULD_COST = fixed(N_("In a real game that's a wrong move, and costs 2 cards. Here, play what the button says."))


class Lesson(NamedTuple):
    title: str
    tip: str
    run: str
    reply: str  # the coach's card; with none, the coach picks up
    suit: str = ""
    last: bool = False


LESSONS = (
    Lesson(
        N_("Match"),
        N_("Lose all your cards to win. A card goes on its own suit or rank. Start with your 7."),
        "7h",
        "4h",
    ),
    Lesson(
        N_("Run"),
        N_("One turn can go on: same suit one up or down, or same rank. Lay your 5 and both 6s."),
        "5h 6h 6s",
        "2s",
    ),
    Lesson(
        N_("Fire"),
        N_(
            "A 2 means pick up 2, unless you pass it on. "
            "Another 2 adds 2, a black Jack adds 5, and a red Jack wipes it. Hit back with your Jack."
        ),
        "Js",
        "",
    ),
    Lesson(
        N_("The Ace"),
        N_("Coach picked up all 7. An Ace opens a turn on anything but fire, and names the suit. Play yours."),
        "Ac",
        "3d",
        suit="d",
    ),
    Lesson(
        N_("The Queen"), N_("Cover her with a card of her suit, or you draw 1. Play her, then your 9."), "Qd 9d", "9c"
    ),
    Lesson(
        N_("Last Card"),
        N_("Call it the turn before you go out, or you draw 1 instead. Call it now, with your 4."),
        "4c",
        "4s",
        last=True,
    ),
    Lesson(N_("Go out"), N_("Your call covers this turn. Finish it."), "10s", ""),
)


def headline() -> str:
    return "🏆 " + bold(_("You win. That’s the game."))


def last_tips() -> list[str]:
    return [
        _("Can't go? Draw 1. An 8 skips the next player, and a King reverses."),
        _("At most tables you aren't safe until play comes round to you: fire can drag you back in."),
    ]


def real_games() -> list[Choice]:
    return [buttons.solo(), buttons.host()]


def _finale() -> Message:
    tips = lines(*last_tips(), _("Tap Other moves to build your own run, card by card."))
    return Message(paragraphs(headline(), tips), rows(real_games()))


FINALE = Draft(_finale)


class Step(NamedTuple):
    """A lesson as it stands, in the reader's language."""

    title: str
    tip: str
    to_play: Sequence[Card]
    choice: Choice  # the move that it asks for


def step(table: StreetTable, view: View) -> Step:
    done = (view.turns - 1) // 2
    this = LESSONS[done]
    laid = view.laid if view.my_turn else 0
    to_play = cards(this.run)[laid:]
    if laid and this.suit:
        tip, choice = _("Now name diamonds: you hold two of them."), suit_button(table, view, this.suit)
    else:
        last = this.last and not view.called[view.turn]
        label = _("{cards} + Last card", cards=cards_text(to_play)) if last else cards_text(to_play)
        tip, choice = _(this.tip), run_button(table, view, label, to_play, last=last)
    title = _("{step} of {steps}: {title}", step=done + 1, steps=len(LESSONS), title=_(this.title))
    return Step(title, tip, to_play, choice)


def lesson(table: StreetTable, seen: RoundView) -> Screen:
    view = seen.view
    told = [line.text for line in seen.news(view.turns - 1)]
    position = lines(*told, seen.top_line())
    if not view.my_turn:
        return Screen(Message(paragraphs(position, cards_by_suit(view)), scene=scene(table, seen)))
    title, tip, to_play, choice = step(table, view)
    text = paragraphs(lines(bold(title), tip), position, cards_by_suit(view))
    picture = replace(scene(table, seen), playable=tuple(card.name for card in to_play) or None)
    return Screen(Message(text, rows([choice], [button(_("Skip the tutorial"), "leave", table)]), picture))
