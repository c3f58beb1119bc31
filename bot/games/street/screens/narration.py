"""A round's events in plain words, one line for each thing worth saying."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.games.street.screens.house_rules import switches
from bot.games.street.screens.powers import cards_with
from bot.support.i18n import N_, _, ngettext, number
from bot.ui.parts import SIGNS, card_text, cards_text, dotted, sentences, suit_name
from engine.cards import Card
from engine.street import PRESETS, Event, Power, Rules, Runs
from engine.street import events as e
from engine.street.rules import MISSES_TO_FORFEIT

BIG_FIRE = 7


@dataclass(slots=True)
class Line:
    turn: int  # the how-manieth; 0 is the deal
    on_turn: int | None
    text: str
    big: bool = False
    mine: bool = False  # it names cards that the reader drew


def tell(
    events: Iterable[Event],
    names: Sequence[str],
    reader: int | None,
    last_played: Card,
    turn: int = 0,
    rules: Rules = PRESETS["popular"],
) -> list[Line]:
    """Word events as the reader may see them, from the start of a turn. Turn 0 is the deal, which turns up a card."""
    narrator = _Narrator(names, reader, last_played, rules)
    if turn:
        narrator.turn = turn - 1  # its first event begins it
    else:
        narrator.run_line = narrator.add(_("First card up: {card}", card=card_text(last_played)))
    for event in events:
        narrator.hear(event)
    narrator.close_run()
    return narrator.lines


class _Said(NamedTuple):
    """One sentence, about the reader and about someone else."""

    you: str
    other: str


_PLAYED = _Said(N_("You played {cards}"), N_("{name} played {cards}"))
_STACKED = _Said(N_("You stacked {cards}"), N_("{name} stacked {cards}"))
_CALLED = _Said(N_("You called LAST CARD"), N_("{name} called LAST CARD"))
_SKIPPED = _Said(N_("skips you"), N_("skips {name}"))
_NAMED = _Said(N_("You named {sign} {suit}"), N_("{name} named {sign} {suit}"))
_TRIED = _Said(N_("You tried {card}."), N_("{name} tried {card}."))
_OUT_OF_TIME = _Said(N_("⏱ You ran out of time"), N_("⏱ {name} ran out of time"))
_MISSED = _Said(
    N_("⏱ You ran out of time ({misses} of {most}): pick up {count}."),
    N_("⏱ {name} ran out of time ({misses} of {most}) and picked up {count}."),
)
_WRONG = _Said(N_("Wrong move: pick up {count}."), N_("Wrong move: {name} picked up {count}."))
_WRONG_ON_FIRE = _Said(
    N_("Wrong move: pick up {count}, plus {fire} of fire."),
    N_("Wrong move: {name} picked up {count}, plus {fire} of fire."),
)
_WAITING = _Said(N_("You're out, but not safe yet"), N_("{name} is out, but not safe yet"))
_SAFE = _Said(N_("You're safe"), N_("{name} is safe"))
_NOTHING_TO_DRAW = _Said(N_("You found nothing to draw"), N_("{name} found nothing to draw"))
# A reader who may see drawn cards is told which, and any other how many.
_GOT = _Said(N_("You got {cards}"), N_("{name} got {cards}"))
_DRAGGED_BACK = _Said(N_("You got dragged back with {cards}"), N_("{name} got dragged back with {cards}"))
_ATE = _Said(N_("You ate {count}: {cards}"), N_("{name} ate {count}: {cards}"))
_DREW = {
    e.Cause.CHOICE: _Said(N_("You drew {drawn}"), N_("{name} drew {drawn}")),
    e.Cause.QUEEN: _Said(
        N_("You drew {drawn}: {last} wasn't covered"), N_("{name} drew {drawn}: {last} wasn't covered")
    ),
    e.Cause.NO_FINISH: _Said(
        N_("You drew {drawn}: nobody goes out on {last}"), N_("{name} drew {drawn}: nobody goes out on {last}")
    ),
    e.Cause.NO_CALL: _Said(N_("You drew {drawn}: no Last Card call"), N_("{name} drew {drawn}: no Last Card call")),
}
_WIPED_LAST = _Said(
    N_("You drew {drawn}: nobody goes out by wiping fire"), N_("{name} drew {drawn}: nobody goes out by wiping fire")
)
_CALLED_LATE = _Said(
    N_("You drew {drawn}: Last Card had to be called a turn earlier"),
    N_("{name} drew {drawn}: Last Card had to be called a turn earlier"),
)
_EXITS = {
    e.Exit.LEFT: _Said(N_("You dropped out"), N_("{name} dropped out")),
    e.Exit.MISSES: _Said(
        N_("You missed three turns in a row and forfeited"), N_("{name} missed three turns in a row and forfeited")
    ),
    e.Exit.COLLAPSE: _Said(
        N_("You had the biggest hand when the deck ran dry, and forfeited"),
        N_("{name} had the biggest hand when the deck ran dry, and forfeited"),
    ),
}


class _Narrator:
    def __init__(self, names: Sequence[str], reader: int | None, last_played: Card, rules: Rules) -> None:
        self.names, self.reader, self.rules = names, reader, rules
        self.lines: list[Line] = []
        self.run_line: Line | None = None
        self.turn = 0
        self.on_turn: int | None = None
        self.run: list[Card] = []
        self.last = last_played
        self.stacked = self.called = False
        self.effects = ""
        # A penalty has its place in the story before its size is known.
        self.penalty: tuple[Line, e.WrongMove | e.TimedOut, bool] | None = None

    def about(self, seat: int, said: _Said, **values: object) -> str:
        return _(said.you if seat == self.reader else said.other, name=self.names[seat], **values)

    def add(self, text: str, *, big: bool = False, mine: bool = False) -> Line:
        self.close_run()
        self.lines.append(Line(self.turn, self.on_turn, text, big, mine))
        return self.lines[-1]

    def close_run(self) -> None:
        if self.on_turn is None or not (self.run or self.called):
            return
        if self.run:
            played = self.about(self.on_turn, _STACKED if self.stacked else _PLAYED, cards=cards_text(self.run))
            text = dotted(played + self.effects, self.called and _("LAST CARD"))
        else:
            text = self.about(self.on_turn, _CALLED)
        self.lines.append(Line(self.turn, self.on_turn, text, big=self.called))
        if self.run:
            self.run_line = self.lines[-1]
        self.run, self.effects, self.stacked, self.called = [], "", False, False

    def effect(self, words: str, after: str = " · ") -> None:
        """Add an effect to its run or to the starter, even if a penalty or going out was told in between."""
        if self.run:
            self.effects += after + words
        elif self.run_line:
            self.run_line.text += after + words

    def hear(self, event: Event) -> None:
        match event:
            case e.TurnBegan(seat):
                self.close_run()
                self.turn, self.on_turn, self.run_line = self.turn + 1, seat, None
            case e.Played():
                self.run.append(event.card)
                self.last = event.card
            case e.Wiped():
                self.effect(_("wiped {fire}", fire=event.fire))
            case e.Lit():
                self.stacked |= bool(self.run) and event.fire > event.added
                self.effect(f"🔥{number(event.added, signed=True)}", after=" ")
            case e.Reversed():
                self.effect(_("reverse"))
            case e.Skipped(seat):
                self.effect(self.about(seat, _SKIPPED))
            case e.Named(seat, suit) if self.run or self.run_line:
                self.effect(_("suit is {sign}", sign=SIGNS[suit]))
            case e.Named(seat, suit):
                self.add(self.about(seat, _NAMED, sign=SIGNS[suit], suit=suit_name(suit)))
            case e.Called(seat) if seat == self.on_turn:
                self.called = True
            case e.Called(seat):
                self.lines.append(Line(self.turn, self.on_turn, self.about(seat, _CALLED), big=True))
            case e.Drew():
                self.drew(event)
            case e.TimedOut(seat, 0):
                self.add(self.about(seat, _OUT_OF_TIME))
            case e.WrongMove() | e.TimedOut():
                in_run = bool(self.run)
                self.penalty = self.add(""), event, in_run
            case e.Waiting(seat):
                self.add(self.about(seat, _WAITING), big=True)
            case e.Safe(seat):
                self.add(self.about(seat, _SAFE), big=True)
            case e.Forfeited(seat, why):
                self.add(self.about(seat, _EXITS[why]), big=True)
            case e.Reshuffled():
                self.lines.append(Line(self.turn, self.on_turn, _("The deck was reshuffled")))

    def drew(self, event: e.Drew) -> None:
        seat, cards, count, mine = event.seat, cards_text(event.cards), event.count, bool(event.cards)
        big = event.cause is e.Cause.BROUGHT_BACK or event.fire >= BIG_FIRE
        if self.penalty:
            (line, offence, in_run), self.penalty = self.penalty, None
            line.text = sentences(self.punished(offence, event, in_run), mine and self.about(seat, _GOT, cards=cards))
            line.big, line.mine = big, mine
        elif not count:
            self.add(self.about(seat, _NOTHING_TO_DRAW))
        elif event.cause is e.Cause.BROUGHT_BACK:
            dragged = ngettext(
                "{name} got dragged back with {n} card",
                "{name} got dragged back with {n} cards",
                count,
                name=self.names[seat],
            )
            self.add("🔥 " + (self.about(seat, _DRAGGED_BACK, cards=cards) if mine else dragged), big=big, mine=mine)
        elif event.cause is e.Cause.FIRE:
            ate = ngettext("{name} ate {n}", "{name} ate {n}", count, name=self.names[seat])
            self.add(
                ("🔥 " if big else "") + (self.about(seat, _ATE, count=count, cards=cards) if mine else ate),
                big=big,
                mine=mine,
            )
        else:
            why, last = self.why_drawn(event.cause), card_text(self.last)
            self.add(self.about(seat, why, drawn=cards or count, last=last), mine=mine)

    def why_drawn(self, cause: e.Cause) -> _Said:
        if cause is e.Cause.NO_CALL and self.called:
            return _CALLED_LATE
        wiped = cause is e.Cause.NO_FINISH and self.rules.powers.of(self.last) is Power.WIPE
        return _WIPED_LAST if wiped else _DREW[cause]

    def punished(self, offence: e.WrongMove | e.TimedOut, drew: e.Drew, in_run: bool) -> str:
        count, fire = drew.count, drew.fire
        if isinstance(offence, e.TimedOut):
            return self.about(offence.seat, _MISSED, misses=offence.misses, most=MISSES_TO_FORFEIT, count=count)
        tried = self.about(offence.seat, _TRIED, card=card_text(offence.card))
        cost = self.about(offence.seat, _WRONG, count=count)
        if count > fire > 0:
            cost = self.about(offence.seat, _WRONG_ON_FIRE, count=count - fire, fire=fire)
        return sentences(tried, _fault(offence, fire > 0, in_run, self.rules), cost)


def _fault(event: e.WrongMove, on_fire: bool, in_run: bool, rules: Rules) -> str:
    card, top, powers = card_text(event.card), card_text(event.top), rules.powers
    in_run &= powers.of(event.top) is not Power.COVER
    if event.fitted:
        return _("Nobody goes out on a power card here.")
    if in_run and rules.runs is Runs.SINGLES:
        return _("It's one card a turn here.")
    if in_run and rules.runs is Runs.SETS and event.card.rank != event.top.rank:
        return _("{card} doesn't go on {top}: here only the same rank can follow.", card=card, top=top)
    if on_fire and event.card.bit & powers.answers:
        link = switches(rules)["jacks_on_twos"].name
        return _("{card} doesn't answer {top}: {rule} is off.", card=card, top=top, rule=link)
    if on_fire:
        answers = cards_with(powers, Power.FIRE, Power.WIPE)
        return _("{card} doesn't go on {top}: nothing answers fire but {cards}.", card=card, top=top, cards=answers)
    if in_run:
        return _("{card} doesn't go on {top}: a run takes the same rank, or the next in suit.", card=card, top=top)
    if event.suit != event.top.suit:
        return _("{card} doesn't go on {top} ({suit} were named).", card=card, top=top, suit=suit_name(event.suit))
    return _("{card} doesn't go on {top}.", card=card, top=top)
