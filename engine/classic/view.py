"""The one place where the hole card, the shoe and the seed are removed. Everyone sees the same table."""

from typing import NamedTuple

from engine.cards import Card
from engine.classic.hands import Hand, is_blackjack, total
from engine.classic.moves import Action
from engine.classic.play import actions
from engine.classic.rules import hand_net, insurance_net
from engine.classic.state import State, first_open, staked


class View(NamedTuple):
    """Holds what everyone sees. Each tuple but `dealer` has an entry for each seat. Nets are empty until the end."""

    dealer: tuple[Card, ...]  # only the up card until the round is over
    chips: tuple[int, ...]  # before betting
    bets: tuple[tuple[int, ...], ...]  # as first placed
    hands: tuple[tuple[Hand, ...], ...]
    active: tuple[int | None, ...]  # the hand being played; nobody has one while insurance is open
    actions: tuple[tuple[Action, ...], ...]
    insuring: bool
    insurance: tuple[int, ...]
    staked: tuple[int, ...]
    over: bool
    hand_nets: tuple[tuple[int, ...], ...] = ()
    insurance_nets: tuple[int, ...] = ()
    net: tuple[int, ...] = ()

    @property
    def dealer_total(self) -> int:
        return total(self.dealer)[0]

    @property
    def dealer_has_blackjack(self) -> bool:
        return is_blackjack(self.dealer)


def view(state: State) -> View:
    seats, insuring = range(len(state.hands)), bool(state.asked)
    return View(
        state.dealer if state.over else state.dealer[:1],
        state.chips,
        state.bets,
        state.hands,
        tuple([None if insuring else first_open(hands) for hands in state.hands]),
        tuple([actions(state, seat) for seat in seats]),
        insuring,
        state.insurance,
        tuple([staked(state, seat) for seat in seats]),
        state.over,
        *(_nets(state) if state.over else ((), (), ())),
    )


def _nets(state: State) -> tuple[tuple[tuple[int, ...], ...], tuple[int, ...], tuple[int, ...]]:
    count, blackjack = total(state.dealer)[0], is_blackjack(state.dealer)
    on_hands = tuple([tuple([hand_net(hand, count, blackjack) for hand in hands]) for hands in state.hands])
    on_insurance = tuple([insurance_net(stake, blackjack) for stake in state.insurance])
    return on_hands, on_insurance, tuple([sum(nets, on_insurance[seat]) for seat, nets in enumerate(on_hands)])
