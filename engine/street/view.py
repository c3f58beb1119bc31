"""The one place where secrets are removed, from the position and from the events."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine.cards import Card
from engine.street.events import Drew, Event
from engine.street.mutable_state import MutableState
from engine.street.rules import Rules, bars_finish, fitting
from engine.street.state import IN_PLAY, State, Status


class View(NamedTuple):
    """What one seat knows, or an onlooker if `seat` is None. The fields mean what they do in `State`."""

    seat: int | None
    hand: tuple[Card, ...]
    counts: tuple[int, ...]
    deck_size: int
    rules: Rules
    pile: tuple[Card, ...]
    suit: str
    turn: int
    status: tuple[Status, ...]
    called: tuple[bool, ...]
    misses: tuple[int, ...]
    fire: int
    direction: int
    laid: int
    covered: bool
    closed: bool
    naming: bool
    on_starter: bool
    waiting: tuple[int, ...]
    safe: tuple[int, ...]
    forfeited: tuple[int, ...]
    turns: int
    still_turns: int
    over: bool
    winner: int | None
    carried: int = 0
    has_drawn: bool = False  # the seat on turn has, and may still play that card
    drawn: Card | None = None  # only in that seat's own view

    @property
    def top(self) -> Card:
        return self.pile[-1]

    @property
    def my_turn(self) -> bool:
        return self.seat == self.turn and not self.over

    @property
    def playable(self) -> tuple[Card, ...]:
        """List the cards that this seat could lay right now without a wrong move."""
        allowed = allowed_cards(self, self.hand) if self.my_turn else 0
        return tuple(card for card in self.hand if card.bit & allowed)

    @property
    def needs_suit(self) -> bool:
        """Say whether the seat on turn can name a suit now."""
        return self.naming or (self.laid > 0 and self.top.bit & self.rules.powers.wilds > 0)

    def seats_after(self, seat: int) -> list[int]:
        """List the other seats in play, in the order of play."""
        seats = len(self.status)
        order = ((seat + step * self.direction) % seats for step in range(1, seats))
        return [other for other in order if self.status[other] in IN_PLAY]


def allowed_cards(position: View | State | MutableState, hand: Sequence[Card]) -> int:
    """Return the bits of the cards that the seat on turn, which holds `hand`, could lay now if it had them."""
    rules, on_fire = position.rules, position.fire > 0
    if position.closed or position.naming or (len(hand) == 1 and bars_finish(hand[0], rules, on_fire)):
        return 0
    fits = fitting(position.pile[-1], position.suit, on_fire, position.laid > 0, position.on_starter, rules)
    return fits & position.drawn.bit if position.drawn else fits


_new = tuple.__new__


def view(state: State, seat: int | None) -> View:
    # Spelled out because it is built for every reader of every move. Only a plain tuple unpacks quickly.
    (
        rules, _, hands, deck, pile, suit, turn, status, called, misses, fire, direction, laid, covered, closed, naming,
        on_starter, waiting, safe, forfeited, turns, still_turns, _, over, winner, carried, drawn,
    ) = state[:]  # fmt: skip
    values = (
        seat, () if seat is None else hands[seat], tuple(map(len, hands)), len(deck), rules, pile, suit, turn, status,
        called, misses, fire, direction, laid, covered, closed, naming, on_starter, waiting, safe, forfeited, turns,
        still_turns, over, winner, carried, drawn is not None, drawn if seat == turn else None,
    )  # fmt: skip
    return _new(View, values)


def seen_by(events: Iterable[Event], seat: int | None) -> tuple[Event, ...]:
    return tuple([_unseen(each) if isinstance(each, Drew) and each.seat != seat else each for each in events])


def _unseen(drew: Drew) -> Drew:
    return Drew(drew.seat, drew.cause, drew.count, drew.fire, ())
