"""What the public history says about the other hands."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from engine.ai.rollout import Rollout
from engine.ai.signs import ANY, HOPEFUL, QUIET, READY, UNTOLD, Signs
from engine.cards import SUITS, Card, bits
from engine.street import Event, View
from engine.street import events as e
from engine.street.links import EVERY_CARD, SUIT_OF, SUITED, links_for

HOARDER_DRAWS = 4  # in a row
HOARDER_CARDS = 12


@dataclass(slots=True)
class Hidden:
    """One face-down card."""

    possible: int = EVERY_CARD
    likely: int = EVERY_CARD  # less whatever its holder would have played by now


@dataclass(slots=True)
class Rival:
    cards: list[Hidden] = field(default_factory=list)  # the longest held first
    draws_in_a_row: int = 0
    plays: int = 0  # turns, since it last picked up fire
    has_kept_quiet: bool = False  # a call means little from a seat that always calls
    drew_last_turn: bool = False

    @property
    def hoards(self) -> bool:
        return self.draws_in_a_row >= HOARDER_DRAWS and len(self.cards) >= HOARDER_CARDS

    def lacks(self, cards: int) -> None:
        for hidden in self.cards:
            hidden.likely &= ~cards

    def take(self, card: Card) -> None:
        """Forget the hidden card that this most probably was."""
        possible = [at for at, hidden in enumerate(self.cards) if hidden.possible & card.bit]
        if not possible:
            del self.cards[-1:]
            return
        likely = [at for at in possible if self.cards[at].likely & card.bit]
        if not likely:
            # It was holding cards back, so its silences prove nothing.
            for hidden in self.cards:
                hidden.likely = EVERY_CARD
        # Giving up the oldest card's possibilities, which are the fewest, can never rule out the truth.
        for at in range((likely or possible)[0], possible[0], -1):
            self.cards[at].likely = self.cards[at - 1].likely
        del self.cards[possible[0]]


class Memory:
    def __init__(self, view: View, history: Sequence[Event]) -> None:
        self._links = links_for(view.rules, 0)
        # Good players hold these even when they could play them.
        self.kept_back = view.rules.powers.wilds | view.rules.powers.answers
        self.rivals = [Rival([Hidden() for _ in range(count)]) for count in _dealt(view, history)]
        self.shown = bits(view.pile)  # certainly in the pack, which matters when a set-up deal leaves cards out
        reshuffled = any(isinstance(event, e.Reshuffled) for event in history)
        self._top = None if reshuffled else view.pile[0].index
        self._suit = SUIT_OF[self._top or 0]
        self._discards = 0
        self._running: Rival | None = None
        self._called: set[int] = set()
        self._collapsing = self._under_way = False
        for event in history:
            self._note(event)
        for rival, count in zip(self.rivals, view.counts, strict=True):
            rival.cards = (rival.cards + [Hidden() for _ in range(count - len(rival.cards))])[:count]

    def hoarders(self, seats: Sequence[int], own: int) -> list[int]:
        return [seat for seat in seats if seat != own and self.rivals[seat].hoards]

    def signs(self, rollout: Rollout) -> Signs:
        tells = [self._tell(rollout, seat) for seat in range(len(self.rivals))]
        return Signs(tells, [self._may_hold(rival) for rival in self.rivals], [rival.plays for rival in self.rivals])

    def _tell(self, rollout: Rollout, seat: int) -> int:
        rival = self.rivals[seat]
        if seat in rollout.in_play and not rollout.has_called(seat):
            return QUIET
        if rollout.rules.call_as_you_go or not rival.has_kept_quiet:
            return UNTOLD
        return HOPEFUL if rival.drew_last_turn else READY

    def _may_hold(self, rival: Rival) -> tuple[int, ...]:
        answers = self._links.powers.answers
        most = [sum(hidden.likely & suited & ~self.kept_back > 0 for hidden in rival.cards) for suited in SUITED]
        most.append(sum(hidden.likely & answers == answers for hidden in rival.cards))
        return tuple(count if count < len(rival.cards) else no_limit for count, no_limit in zip(most, ANY, strict=True))

    def _note(self, event: Event) -> None:
        match event:
            case e.TurnBegan(seat):
                if self._running and self._top is not None and not self.kept_back >> self._top & 1:
                    self._running.lacks(self._links.in_run[self._top] & ~self.kept_back)
                self._running = None
                self.rivals[seat].drew_last_turn = False
                # Nobody can call before the round's first turn.
                self.rivals[seat].has_kept_quiet |= self._under_way and seat not in self._called
                self._under_way = True
                self._called.discard(seat)
            case e.Played(seat, card):
                self.rivals[seat].plays += self._running is None
                self._running = self.rivals[seat]
                self._running.take(card)
                self._running.draws_in_a_row = 0
                self._discards |= 0 if self._top is None else 1 << self._top
                self._top, self._suit = card.index, SUIT_OF[card.index]
                self.shown |= card.bit
            case e.Drew():
                self._note_draw(event)
            case e.Called(seat):
                self._called.add(seat)
            case e.Named(_, suit):
                self._suit = SUITS.index(suit)
            case e.WrongMove(seat, card):
                self.rivals[seat].take(card)
                self.rivals[seat].cards.insert(0, Hidden(card.bit))
                self.shown |= card.bit
            case e.Forfeited(seat, e.Exit.COLLAPSE):
                self.rivals[seat].cards.clear()
                self._collapsing = True
            case e.Reshuffled() if self._collapsing:
                self._collapsing = False
            case e.Reshuffled():
                # The discards are now in the deck, so no card that was already in a hand is one of them.
                for rival in self.rivals:
                    for hidden in rival.cards:
                        hidden.possible &= ~self._discards
                self._discards = 0

    def _note_draw(self, drew: e.Drew) -> None:
        rival = self.rivals[drew.seat]
        if self._top is not None:
            if drew.cause is e.Cause.CHOICE:
                rival.lacks(self._links.opening[self._top][self._suit] & ~self.kept_back)
            elif drew.cause is e.Cause.FIRE:
                rival.lacks(self._links.answers[self._top])
        rival.draws_in_a_row += drew.cause is e.Cause.CHOICE
        rival.drew_last_turn = True
        if drew.fire:
            rival.plays = 0
        rival.cards += [Hidden() for _ in range(drew.count)]
        self._running = None


def _dealt(view: View, history: Sequence[Event]) -> list[int]:
    """Work out each hand's size at the deal, which a set-up deal is free to choose."""
    counts = list(view.counts)
    for event in history:
        if isinstance(event, e.Played):
            counts[event.seat] += 1
        elif isinstance(event, e.Drew):
            counts[event.seat] -= event.count
    return counts
