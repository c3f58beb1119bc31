"""Dealing, what may be done, and what each move does."""

from collections.abc import Sequence

from engine.cards import Card
from engine.classic import events as e
from engine.classic.hands import VALUE, Hand, hand_of
from engine.classic.moves import Action, Move, Reason
from engine.classic.mutable_state import MutableState
from engine.classic.rules import check_bets, insurance_price
from engine.classic.state import State, first_open, staked
from engine.refusal import Refused

Outcome = tuple[State, tuple[e.Event, ...]]

_ANSWERS = (Action.INSURE, Action.DECLINE)
_ANY_HAND = (Action.HIT, Action.STAND)
_TWO_CARDS = (*_ANY_HAND, Action.DOUBLE)
_PAIR = (*_TWO_CARDS, Action.SPLIT)


def deal(seed: str, chips: Sequence[int], bets: Sequence[Sequence[int]], shoe: Sequence[Card] | None = None) -> Outcome:
    """Deal a round, which a blackjack can end at once. Raise `BadRecord` for bets that the table doesn't take."""
    check_bets(chips, bets)
    seats, boxes = len(chips), sum(map(len, bets))
    set_up = None if shoe is None else tuple(shoe)
    state = State(seed, set_up, tuple(chips), tuple(map(tuple, bets)), ((),) * seats, (0,) * seats)
    table = MutableState(state)
    pairs = zip(table.take(boxes + 1), table.take(boxes + 1), strict=True)
    for seat, placed in enumerate(bets):
        for box, bet in enumerate(placed):
            pair = next(pairs)
            table.hands[seat] += (hand_of(pair, bet, box),)
            table.events.append(e.Dealt(seat, box, pair))
    table.dealer = next(pairs)
    table.events.append(e.DealerShowed(table.dealer[0]))
    if table.dealer[0].rank == "A":
        table.asked = tuple(seat for seat in range(seats) if bets[seat] and _affords_insurance(state, seat))
        table.events += [e.InsuranceOffered(seat, insurance_price(bets[seat])) for seat in table.asked]
    if not table.asked:
        table.check_for_blackjack()
    return table.finish()


def apply(state: State, move: Move) -> Outcome:
    """Return the next state and what happened, or raise `Refused`. ⚖ Players act at the same time, not in turns."""
    seat, action = move
    offered = actions(state, seat)
    if action not in offered and not (offered and action == Action.TIMEOUT):
        raise Refused(_why_not(state, seat, action))
    table = MutableState(state)
    if action == Action.TIMEOUT:
        table.events.append(e.TimedOut(seat))
    if state.asked:
        _answer(table, seat, insure=action == Action.INSURE)
    else:
        _play(table, seat, action)
    return table.finish()


def actions(state: State, seat: int) -> tuple[Action, ...]:
    """List the actions that the seat may choose now and can afford. A seat can time out only if it has some."""
    if state.asked:
        return _ANSWERS if seat in state.asked else ()
    hand = _hand_to_play(state, seat)
    if hand is None:
        return ()
    if len(hand.cards) > 2 or staked(state, seat) + hand.bet > state.chips[seat]:
        return _ANY_HAND
    return _PAIR if _is_pair(hand) and not hand.from_split else _TWO_CARDS


def _hand_to_play(state: State, seat: int) -> Hand | None:
    index = first_open(state.hands[seat]) if 0 <= seat < len(state.hands) else None
    return None if index is None else state.hands[seat][index]


def _is_pair(hand: Hand) -> bool:
    return VALUE[hand.cards[0]] == VALUE[hand.cards[1]]


def _affords_insurance(state: State, seat: int) -> bool:
    return sum(state.bets[seat]) + insurance_price(state.bets[seat]) <= state.chips[seat]


def _why_not(state: State, seat: int, action: Action) -> Reason:
    if state.over:
        return Reason.ROUND_OVER
    if not 0 <= seat < len(state.bets) or not state.bets[seat] or action == Action.TIMEOUT:
        return Reason.NOTHING_TO_DECIDE
    if action in _ANSWERS:
        priced_out = action == Action.INSURE and state.dealer[0].rank == "A" and not _affords_insurance(state, seat)
        return Reason.CANT_AFFORD if priced_out else Reason.NO_INSURANCE
    if state.asked:
        return Reason.INSURANCE_FIRST
    hand = _hand_to_play(state, seat)
    if hand is None:
        return Reason.NOTHING_TO_DECIDE
    if len(hand.cards) > 2:
        return Reason.NOT_TWO_CARDS
    if action == Action.SPLIT and hand.from_split:
        return Reason.ALREADY_SPLIT
    if action == Action.SPLIT and not _is_pair(hand):
        return Reason.NOT_A_PAIR
    return Reason.CANT_AFFORD


def _answer(table: MutableState, seat: int, insure: bool) -> None:
    if insure:
        table.insurance[seat] = insurance_price(table.before.bets[seat])
        table.events.append(e.Insured(seat, table.insurance[seat]))
    else:
        table.events.append(e.Declined(seat))
    table.asked = tuple(other for other in table.asked if other != seat)
    if not table.asked:
        table.check_for_blackjack()


def _play(table: MutableState, seat: int, action: Action) -> None:
    index = first_open(table.hands[seat])
    assert index is not None
    hand = table.hands[seat][index]
    match action:
        case Action.STAND:
            table.stand(seat, index)
        case Action.HIT:
            table.draw(seat, index)
        case Action.DOUBLE:
            table.events.append(e.Doubled(seat, index, hand.bet * 2))
            table.draw(seat, index, doubling=True)
        case Action.SPLIT:
            table.events.append(e.Split(seat, index))
            table.put(seat, index, *(hand_of((card,), hand.bet, hand.box, from_split=True) for card in hand.cards))
        case Action.TIMEOUT:
            while (index := table.reach_next_hand(seat)) is not None:
                table.stand(seat, index)
    if table.reach_next_hand(seat) is None:
        table.end_if_all_done()
