"""A round that a search plays on in place, a whole turn at a time. The engine makes every move."""

from collections.abc import Sequence
from functools import lru_cache

from engine.ai.chains import candidate_runs
from engine.cards import PACK, Card, bits
from engine.street import IN_PLAY, Action, Power, Rules, State, Status, View
from engine.street.links import Links, links_for
from engine.street.mutable_state import MutableState, put
from engine.street.play import HANDLERS, MOVES
from engine.street.runs import RawRun
from engine.street.view import allowed_cards

# The cards played and, after a wild card, the suit named. No cards is a draw, or once a turn is under way, its end.
# The cards may carry on past one that hands the turn straight back.
Turn = tuple[tuple[int, ...], int]
DRAW: Turn = ((), 0)
_SHARED_FIELDS = [name for name in State._fields if name in View._fields]


def guessed_state(view: View, hands: Sequence[tuple[Card, ...]], deck: Sequence[Card], seed: str) -> State:
    """Fill in a view's hidden cards. Seats already safe count as gone, so that the next one safe is the winner."""
    fields = {name: getattr(view, name) for name in _SHARED_FIELDS}
    fields.update(safe=(), forfeited=view.safe + view.forfeited)
    return State(seed=seed, hands=tuple(hands), deck=tuple(deck), **fields)


def any_state(view: View) -> State:
    """Fill in a view's hidden cards in pack order, for questions that don't depend on them."""
    known = bits(view.hand) | bits(view.pile)
    unseen = [card for card in PACK if not card.bit & known]
    hands = [
        view.hand if seat == view.seat else tuple([unseen.pop() for _ in range(count)])
        for seat, count in enumerate(view.counts)
    ]
    return guessed_state(view, hands, unseen[: view.deck_size], "")


class Rollout(MutableState):
    """Stops as soon as anyone is safe. Every seat calls Last Card on each of its turns, and none makes a wrong move."""

    __slots__ = ("_linked_status", "hand", "in_play", "links", "top")

    hand: int  # the bits of the seat on turn
    top: int  # an index
    in_play: tuple[int, ...]
    links: Links

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.naming = False  # a wild starter's suit is chosen before any search
        self._linked_status: tuple[Status, ...] = ()
        self._refresh()

    @classmethod
    def of(cls, view: View) -> "Rollout":
        return cls(any_state(view))

    def has_called(self, seat: int) -> bool:
        """Say whether the seat's present or next turn has the call that it needs to go out."""
        return self.rules.call_as_you_go or (self.covered if seat == self.turn else self.called[seat])

    def take_as_called(self, seat: int) -> None:
        if seat == self.turn:
            self.covered = True
        else:
            self.called = put(self.called, seat, True)

    def playable(self) -> int:
        """Return the bits of the cards with which the seat on turn could go on."""
        if self.laid and self.links.again >> self.top & 1:
            return self.hand & self.links.onward[self.top]
        return self.hand & allowed_cards(self, self.hands[self.turn])

    def runs(self, steps: int) -> list[RawRun]:
        """List the runs worth scoring for the seat on turn."""
        if not (first := self.playable()):
            return []
        under = (self.pile[-1], self.carried) if self.laid else None
        return candidate_runs(self.links, self.hand, first, self.fire > 0, under, steps)

    def no_run(self) -> RawRun:
        """Describe playing no more cards in the form of a run."""
        return self.hand, (), self.fire > 0, not self.hand, self.carried

    def can_call_for(self, played: tuple[int, ...]) -> bool:
        """Say whether a call covers the last of these cards. An extra turn on the way is a chance to make one."""
        if not played or self.has_called(self.turn):
            return True
        earlier = (self.top, *played[:-1]) if self.laid else played[:-1]
        return any(self.links.again >> card & 1 for card in earlier)

    def take(self, turn: Turn) -> None:
        """Make the moves of this turn for the seat on turn."""
        played, suit = turn
        moves, again = MOVES[self.turn], self.links.again
        _call(self, moves.last)
        for card in played:
            if self.laid and self.pile[-1].bit & again:
                _end(self, moves.end)
                if self.over:  # by the limit on turns
                    return
                _call(self, moves.last)
            _play(self, moves.plays[card])
        if self.laid and self.pile[-1].bit & self.rules.powers.wilds:
            _name(self, moves.suits[suit])
        elif self.laid or self.drawn:
            _end(self, moves.end)
        else:
            _draw(self, moves.draw)
            if self.drawn and not allowed_cards(self, self.hands[self.turn]):
                _end(self, moves.end)
        self._refresh()

    def _refresh(self) -> None:
        if self.safe:
            self.over, self.winner = True, self.safe[0]
        self.hand, self.top = bits(self.hands[self.turn]), self.pile[-1].index
        if self.status is not self._linked_status:
            self._linked_status = self.status
            self.in_play = tuple([seat for seat, status in enumerate(self.status) if status in IN_PLAY])
            turners = _turners(self.rules) if len(self.in_play) == 2 and not self.over else ()
            again = sum(alike for card, alike in turners if self.reached_by(card, 0)[0] == self.turn)
            self.links = links_for(self.rules, again)


_call, _play, _name, _end, _draw = (
    HANDLERS[action] for action in (Action.LAST, Action.PLAY, Action.SUIT, Action.END, Action.DRAW)
)


@lru_cache(256)
def _turners(rules: Rules) -> list[tuple[Card, int]]:
    """List one skip card and one reverse card, each with the bits of all those like it."""
    kinds = (rules.powers.cards(Power.SKIP), rules.powers.cards(Power.REVERSE))
    return [(cards[0], bits(cards)) for cards in kinds if cards]
