"""A state that moves change in place: the deck, the order of play and the ways in which a round ends."""

from functools import cache, lru_cache
from typing import TypeVar

from engine.cards import Card, in_order, shuffled
from engine.street import events as e
from engine.street.rules import MAX_TURNS
from engine.street.state import IN_PLAY, State, Status

T = TypeVar("T")
# A frozen event is slow to make, so the common ones are shared. An enum's member is slow to look up.
_turn_began, _drew = cache(e.TurnBegan), lru_cache(maxsize=2048)(e.Drew)
_skipped, _reversed = cache(e.Skipped), cache(e.Reversed)
_PLAYING, _WAITING, _new = Status.PLAYING, Status.WAITING, tuple.__new__


def put(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    changed = list(values)
    changed[seat] = value
    return tuple(changed)


class MutableState:
    """Has the fields of `State`, and collects events. `apply` makes one move on it, and a search makes many.

    The fields are spelled out because `State._replace` would triple the cost of a move.
    """

    __slots__ = (*State._fields, "events")

    def __init__(self, state: State) -> None:
        (
            self.rules, self.seed, self.hands, self.deck, self.pile, self.suit, self.turn, self.status, self.called,
            self.misses, self.fire, self.direction, self.laid, self.covered, self.closed, self.naming,
            self.on_starter, self.waiting, self.safe, self.forfeited, self.turns, self.still_turns, self.shuffles,
            self.over, self.winner, self.carried, self.drawn,
        ) = state[:]  # fmt: skip
        self.events: list[e.Event] = []

    def finish(self) -> tuple[State, tuple[e.Event, ...]]:
        values = (
            self.rules, self.seed, self.hands, self.deck, self.pile, self.suit, self.turn, self.status, self.called,
            self.misses, self.fire, self.direction, self.laid, self.covered, self.closed, self.naming,
            self.on_starter, self.waiting, self.safe, self.forfeited, self.turns, self.still_turns, self.shuffles,
            self.over, self.winner, self.carried, self.drawn,
        )  # fmt: skip
        return _new(State, values), tuple(self.events)

    def seats_in_play(self) -> int:
        return len(self.hands) - len(self.safe) - len(self.forfeited)

    def draw(self, seat: int, cause: e.Cause, count: int, fire: int = 0) -> tuple[Card, ...]:
        """Give a seat `count` cards plus `fire`, or as many as there are."""
        wanted = count + fire
        if len(self.deck) > wanted + 1:  # no reshuffle is near
            drawn, self.deck = self.deck[:wanted], self.deck[wanted:]
        else:
            drawn = ()
            self._restock()
            while self.deck and len(drawn) < wanted:
                drawn, self.deck = drawn + self.deck[:1], self.deck[1:]
                self._restock()
        if drawn:
            self.hands = put(self.hands, seat, in_order(self.hands[seat] + drawn))
        if drawn or cause is not e.Cause.BROUGHT_BACK:
            self.events.append(_drew(seat, cause, len(drawn), fire and min(fire, len(drawn)), drawn))
        return drawn

    def take_fire(self) -> int:
        fire, self.fire = self.fire, 0
        return fire

    def _restock(self) -> None:
        if len(self.deck) <= 1 and len(self.pile) > 1:
            self._shuffle_in(self.pile[:-1])
            self.pile = self.pile[-1:]

    def _shuffle_in(self, extra: tuple[Card, ...]) -> None:
        self.deck = shuffled(self.deck + extra, self.seed, self.shuffles)
        self.shuffles += 1
        self.events.append(e.Reshuffled())

    def land_effect(self) -> None:
        """Give effect to the top card for the seat on turn, and move play on."""
        seat, top, powers = self.turn, self.pile[-1], self.rules.powers
        if added := powers.fire[top.index]:
            added += self.carried
            self.fire += added
            self.events.append(e.Lit(seat, added, self.fire))
        elif top.bit & powers.turners:
            reached, skipped = self.reached_by(top, self.carried)
            if top.bit & powers.reverses:
                self.direction = -self.direction
                self.events.append(_reversed(seat))
            for other in skipped:
                self.events.append(_skipped(other))  # ⚖ that turn never begins, so a call keeps
            self._reach(reached)
            return
        self.move_on()

    def reached_by(self, top: Card, carried: int) -> tuple[int, tuple[int, ...]]:
        """Return the seat that play would reach if the turn ended on this skip or reverse card, and those skipped."""
        seat = self.turn
        if top.bit & self.rules.powers.reverses:
            comes_back = self.seats_in_play() == 2 and self.status[seat] in IN_PLAY
            return seat if comes_back else self.after(seat, -self.direction), ()
        reached = self.after(seat, self.direction)
        skipped: tuple[int, ...] = ()
        while len(skipped) <= carried and reached != seat and self.status[reached] is _PLAYING:
            skipped += (reached,)
            reached = self.after(reached, self.direction)
        return reached, skipped

    def pass_turn(self, cards_moved: bool) -> None:
        """End a turn that has no effect."""
        self.still_turns = 0 if cards_moved else self.still_turns + 1
        if self.still_turns and self.still_turns >= self.seats_in_play():
            self._collapse()
        self.move_on()

    def move_on(self) -> None:
        if self.over:
            return
        seat = (self.turn + self.direction) % len(self.status)
        if self.status[seat] not in IN_PLAY:
            seat = self.after(seat, self.direction)
        self._reach(seat)

    def after(self, seat: int, direction: int) -> int:
        """Return the next seat in play in that direction."""
        while True:
            seat = (seat + direction) % len(self.status)
            if self.status[seat] in IN_PLAY:
                return seat

    def _reach(self, seat: int) -> None:
        """Begin the turn of this seat, or if it is waiting, settle that and go on to the next."""
        while self.status[seat] is _WAITING:
            self._settle_waiting(seat)
            if self.over:
                return
            seat = self.after(seat, self.direction)
        if self.turns == MAX_TURNS:
            self._end()
            return
        self.turn = seat
        self.turns += 1
        self.laid = self.carried = 0
        self.drawn = None
        self.closed = self.naming = False
        self.covered = self.called[seat]
        if self.covered:
            self.called = put(self.called, seat, False)
        self.events.append(_turn_began(seat))

    def _settle_waiting(self, seat: int) -> None:
        if self.fire and self.draw(seat, e.Cause.BROUGHT_BACK, 0, self.take_fire()):
            self._set_status(seat, Status.PLAYING)
        else:
            # ⚖ Everyone who went out earlier is safe too, and ahead of them.
            self._make_safe(self.waiting[: self.waiting.index(seat) + 1])

    def go_out(self, seat: int) -> None:
        if self.rules.bring_backs:
            self._set_status(seat, Status.WAITING)
            self.waiting += (seat,)
            self.events.append(e.Waiting(seat))
        else:
            self._make_safe((seat,))

    def _make_safe(self, seats: tuple[int, ...]) -> None:
        for seat in seats:
            self._set_status(seat, Status.SAFE)
            self.events.append(e.Safe(seat))
        self.safe += seats
        if self.rules.first_out_wins or self.seats_in_play() <= 1:
            self._end()

    def forfeit(self, seat: int, why: e.Exit) -> None:
        self._set_status(seat, Status.FORFEITED)
        self.forfeited += (seat,)
        self.still_turns = 0
        self.events.append(e.Forfeited(seat, why))
        if why is e.Exit.COLLAPSE:
            self._shuffle_in(self.hands[seat])
            self.hands = put(self.hands, seat, ())
        if self.seats_in_play() <= 1:
            self._end(last_in_play=self.after(seat, self.direction))

    def _set_status(self, seat: int, status: Status) -> None:
        self.status = put(self.status, seat, status)
        self.called = put(self.called, seat, False)
        self.waiting = tuple(other for other in self.waiting if other != seat)

    def _collapse(self) -> None:
        """Break a deadlock: the biggest hand forfeits, or if there is a tie, the round ends."""
        sizes = [len(hand) if status in IN_PLAY else -1 for hand, status in zip(self.hands, self.status, strict=True)]
        if sizes.count(max(sizes)) > 1:
            self._end()
        else:
            self.forfeit(sizes.index(max(sizes)), e.Exit.COLLAPSE)

    def _end(self, last_in_play: int | None = None) -> None:
        self.over, self.drawn = True, None
        self.winner = self.safe[0] if self.safe else last_in_play
        self.events.append(e.Ended(self.winner))
