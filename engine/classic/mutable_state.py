"""A state that a move changes in place: the shoe, the players' hands and the dealer's part."""

from engine.cards import Card
from engine.classic import events as e
from engine.classic.hands import VALUE, Hand, hand_of, is_blackjack, total
from engine.classic.rules import DEALER_STANDS_ON, shoe_of
from engine.classic.state import State, first_open
from engine.record import BadRecord


class MutableState:
    __slots__ = ("asked", "before", "dealer", "drawn", "events", "hands", "insurance", "over")

    def __init__(self, state: State) -> None:
        self.before = state
        self.hands = list(state.hands)
        self.insurance = list(state.insurance)
        self.dealer, self.asked, self.drawn, self.over = state.dealer, state.asked, state.drawn, state.over
        self.events: list[e.Event] = []

    def finish(self) -> tuple[State, tuple[e.Event, ...]]:
        before = self.before
        state = State(
            before.seed, before.set_up, before.chips, before.bets, tuple(self.hands), tuple(self.insurance),
            self.dealer, self.asked, self.drawn, self.over,
        )  # fmt: skip
        return state, tuple(self.events)

    def take(self, count: int) -> tuple[Card, ...]:
        shoe = shoe_of(self.before.seed) if self.before.set_up is None else self.before.set_up
        self.drawn += count
        if self.drawn > len(shoe):  # only a set-up shoe can: six packs outlast the fullest table
            raise BadRecord(f"the shoe runs out: the round needs more than its {len(shoe)} cards")
        return shoe[self.drawn - count : self.drawn]

    def put(self, seat: int, index: int, *new: Hand) -> None:
        hands = self.hands[seat]
        self.hands[seat] = hands[:index] + new + hands[index + 1 :]

    def draw(self, seat: int, index: int, doubling: bool = False) -> None:
        old = self.hands[seat][index]
        bet = old.bet * 2 if doubling else old.bet
        hand = hand_of(old.cards + self.take(1), bet, old.box, old.from_split, doubling)
        self.put(seat, index, hand)
        self.events.append(e.Drew(seat, index, hand.cards[-1], hand.total, hand.soft))

    def stand(self, seat: int, index: int) -> None:
        hand = self.hands[seat][index]
        self.put(seat, index, hand.stood())
        self.events.append(e.Stood(seat, index, hand.total))

    def reach_next_hand(self, seat: int) -> int | None:
        """Return the index of the seat's next hand to play, first giving half of a split its second card."""
        while (index := first_open(self.hands[seat])) is not None and len(self.hands[seat][index].cards) == 1:
            self.draw(seat, index)
        return index

    def check_for_blackjack(self) -> None:
        """Check the dealer's hand. ⚖ This comes before anyone acts, so no double or split is lost to a blackjack."""
        blackjack = is_blackjack(self.dealer)
        if VALUE[self.dealer[0]] in (1, 10):
            self.events.append(e.DealerChecked(blackjack))
        if blackjack:
            self.hands = [tuple(hand.stood() for hand in hands) for hands in self.hands]
        self.end_if_all_done()

    def end_if_all_done(self) -> None:
        contested = False
        for hands in self.hands:
            for hand in hands:
                if not hand.done:
                    return
                contested = contested or not (hand.is_bust or hand.is_blackjack)
        count, _ = total(self.dealer)
        self.events.append(e.DealerRevealed(self.dealer[1], count))
        while contested and count < DEALER_STANDS_ON:
            self.dealer += self.take(1)
            count, _ = total(self.dealer)
            self.events.append(e.DealerDrew(self.dealer[-1], count))
        self.over = True
        self.events.append(e.Ended())
