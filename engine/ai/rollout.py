"""A lean model of a round for looking ahead: whole turns at a time, and over as soon as anyone is safe."""

from collections.abc import Sequence

from engine.ai.links import links_for, together
from engine.cards import SUITS, bits
from engine.street.rules import fitting
from engine.street.state import IN_PLAY
from engine.street.view import View

# The cards played and, after a wild card, the suit named. No cards is a draw, or once a turn is under way, its end.
Turn = tuple[tuple[int, ...], int]
DRAW: Turn = ((), 0)


class Rollout:
    """Everyone is taken to call Last Card in time, except that `uncalled` seats have missed their next turn's call."""

    __slots__ = (
        "carried", "counts", "deck", "direction", "discards", "drawn", "fire", "fits", "hands", "in_play", "laid",
        "links", "order", "over", "rules", "still_turns", "suit", "top", "turn", "uncalled", "waiting", "winner",
    )  # fmt: skip

    def __init__(self, view: View) -> None:
        """The table as one seat sees it. `dealt` fills in the rest."""
        self.rules = view.rules
        self.turn = view.turn
        self.hands = [bits(view.hand) if seat == view.seat else 0 for seat in range(len(view.counts))]
        self.counts = list(view.counts)
        self.deck = [0] * view.deck_size
        self.order: Sequence[int] = ()
        self.discards = bits(view.pile[:-1])
        self.top = view.top.index
        self.suit = SUITS.index(view.suit)
        self.fire = view.fire
        self.direction = view.direction
        self.laid = view.laid > 0
        self.carried = view.carried
        self.drawn = view.drawn.bit if view.drawn else 0
        self.still_turns = view.still_turns
        self.in_play = [seat for seat, status in enumerate(view.status) if status in IN_PLAY]
        self.waiting = view.waiting
        covered = [view.covered if seat == view.turn else called for seat, called in enumerate(view.called)]
        self.uncalled = together(seat for seat in self.in_play if not (covered[seat] or view.rules.call_as_you_go))
        self.over = False
        self.winner: int | None = None
        self._relink()
        self.fits = fitting(view.top, view.suit, False, False, view.on_starter, view.rules)
        if self.laid:
            self.fits = self.links.onward[self.top]

    def dealt(self, hands: Sequence[int], deck: Sequence[int], order: Sequence[int]) -> "Rollout":
        """A copy with these hidden cards. The deck is drawn from its end, and a reshuffle puts cards in `order`."""
        copy = Rollout.__new__(Rollout)
        copy.hands, copy.deck, copy.order, copy.counts = list(hands), list(deck), order, self.counts[:]
        copy.rules, copy.links, copy.turn, copy.direction = self.rules, self.links, self.turn, self.direction
        copy.discards, copy.top, copy.fits, copy.fire = self.discards, self.top, self.fits, self.fire
        copy.in_play, copy.waiting, copy.uncalled, copy.laid = self.in_play, self.waiting, self.uncalled, self.laid
        copy.still_turns, copy.over, copy.winner = self.still_turns, self.over, self.winner
        copy.carried, copy.drawn, copy.suit = self.carried, self.drawn, self.suit
        return copy

    def take_as_called(self, seat: int) -> None:
        self.uncalled &= ~(1 << seat)

    def playable(self) -> int:
        if self.fire:
            return self.hands[self.turn] & (self.links.answers_in_run if self.laid else self.links.answers)[self.top]
        return (self.drawn or self.hands[self.turn]) & self.fits

    def after(self, seat: int, direction: int) -> int:
        return self.in_play[(self.in_play.index(seat) + direction) % len(self.in_play)]

    def carried_by(self, played: tuple[int, ...]) -> int:
        """The fire or skips that the cards before it add to the last one's."""
        if not self.links.adding_up:
            return 0
        *earlier, last = (self.top, *played) if self.laid else played
        powers, total = self.links.powers, 0
        alike = self.links.adding_up & (powers.fires if powers.fire[last] else powers.skips)
        if not alike >> last & 1:
            return 0
        for card in reversed(earlier):
            if not alike >> card & 1:
                return total
            total += powers.fire[card] or 1
        return total + self.carried

    def reached_by(self, last: int, carried: int) -> int:
        """The seat that play reaches if the turn ends on this card."""
        powers = self.links.powers
        if powers.reverses >> last & 1:
            return self.turn if len(self.in_play) == 2 else self.after(self.turn, -self.direction)
        seat = self.after(self.turn, self.direction)
        skips = 1 + carried if powers.skips >> last & 1 else 0
        while skips and seat != self.turn and seat not in self.waiting:
            seat, skips = self.after(seat, self.direction), skips - 1
        return seat

    def goes_out(self, played: tuple[int, ...]) -> bool:
        """Whether these cards, being all that the seat holds, take it out."""
        last, earlier = played[-1], together(played[:-1])
        wipes = self.links.powers.wipes
        if not self.links.finishers >> last & 1 or (self.fire and wipes >> last & 1 and not earlier & wipes):
            return False
        if self.laid:
            earlier |= 1 << self.top
        # A card that gives another turn is also a chance to call for that turn.
        return not self.uncalled >> self.turn & 1 or earlier & self.links.again > 0

    def take(self, turn: Turn) -> None:
        played, suit = turn
        seat, powers = self.turn, self.links.powers
        if not played and not self.laid:
            self._pass()
            return
        used = 0
        for card in played:
            used |= 1 << card
        rest = self.hands[seat] = self.hands[seat] ^ used
        self.counts[seat] -= len(played)
        out = not rest and (not played or self.goes_out(played))
        last = played[-1] if played else self.top
        carried = self.carried_by(played)
        self.discards = (self.discards | used | 1 << self.top) ^ 1 << last
        self.top, self.suit, self.fits, self.laid = last, suit, self.links.opening[last][suit], False
        self.still_turns = self.carried = self.drawn = 0
        self.uncalled &= ~(1 << seat)
        if used & powers.wipes:
            self.fire = 0
        if powers.fire[last]:
            self.fire += powers.fire[last] + carried
        if out:
            if not self.rules.bring_backs:
                self.over, self.winner = True, seat
                return
            self.waiting += (seat,)
            self._relink()
        elif not rest or powers.covers >> last & 1:
            self._draw(seat, 1)
        reached = self.reached_by(last, carried)
        if powers.reverses >> last & 1:
            self.direction = -self.direction
        self._reach(reached)

    def _pass(self) -> None:
        seat = self.turn
        held = self.hands[seat]
        drew = self.drawn or self._draw(seat, self.fire or 1)
        if self.rules.play_after_draw and not self.fire and (new := (self.hands[seat] ^ held) & self.fits):
            self.drawn = new
            return
        self.uncalled &= ~(1 << seat)
        self.fire = self.drawn = 0
        self.still_turns = 0 if drew else self.still_turns + 1
        following = self.after(seat, self.direction)
        if self.still_turns >= len(self.in_play):
            beyond = self.after(following, self.direction)
            self._collapse()
            if following not in self.in_play:
                following = beyond
        if not self.over:
            self._reach(following)

    def _collapse(self) -> None:
        most = max(self.counts[seat] for seat in self.in_play)
        biggest = [seat for seat in self.in_play if self.counts[seat] == most]
        if len(biggest) > 1:
            self.over = True
            return
        [loser] = biggest
        self.in_play = [seat for seat in self.in_play if seat != loser]
        self._shuffle_in(self.hands[loser])
        self.hands[loser] = self.counts[loser] = self.still_turns = 0
        self._relink()
        if len(self.in_play) == 1:
            self.over, self.winner = True, self.in_play[0]

    def _reach(self, seat: int) -> None:
        while seat in self.waiting:
            if not self.fire or not self._draw(seat, self.fire):
                self.over, self.winner = True, self.waiting[0]
                return
            self.fire = 0
            self.waiting = tuple(other for other in self.waiting if other != seat)
            self.uncalled |= (not self.rules.call_as_you_go) << seat
            self._relink()
            seat = self.after(seat, self.direction)
        self.turn = seat

    def _draw(self, seat: int, count: int) -> bool:
        drawn = 0
        while True:
            if len(self.deck) <= 1 and self.discards:
                self._shuffle_in(self.discards)
                self.discards = 0
            if drawn == count or not self.deck:
                self.counts[seat] += drawn
                return drawn > 0
            self.hands[seat] |= 1 << self.deck.pop()
            drawn += 1

    def _shuffle_in(self, cards: int) -> None:
        cards |= together(self.deck)
        self.deck = [card for card in self.order if cards >> card & 1]

    def _relink(self) -> None:
        again = 0
        if len(self.in_play) == 2:
            again = self.rules.powers.reverses | (0 if self.waiting else self.rules.powers.skips)
        self.links = links_for(self.rules, again)
