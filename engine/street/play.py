"""Dealing, and what each move does."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from engine.cards import PACK, SUITS, Card, in_order, shuffled
from engine.refusal import Refused
from engine.street import events as e
from engine.street.moves import Action, Move, Reason
from engine.street.mutable_state import MutableState, put
from engine.street.rules import (
    MAX_SEATS,
    MISSES_TO_FORFEIT,
    WRONG_MOVE_PENALTY,
    Rules,
    bars_finish,
    can_go_out_on,
    carried,
    fitting,
)
from engine.street.state import IN_PLAY, State, Status
from engine.street.view import allowed_cards

Outcome = tuple[State, tuple[e.Event, ...]]


class Deal(NamedTuple):
    hands: Sequence[Sequence[Card]]
    starter: Card
    deck: Sequence[Card]


def deal(seed: str, players: int, dealer: int, rules: Rules, set_up: Deal | None = None) -> Outcome:
    """Deal a round from the seed, or lay out the cards of `set_up`, and begin the first turn."""
    if set_up is None:
        pack, dealt = shuffled(PACK, seed, 0), players * rules.hand_size
        hands = [pack[(seat - dealer - 1) % players : dealt : players] for seat in range(players)]
        set_up = Deal(hands, pack[dealt], pack[dealt + 1 :])
    table = MutableState(
        State(
            rules=rules,
            seed=seed,
            hands=tuple(map(in_order, set_up.hands)),
            deck=tuple(set_up.deck),
            pile=(set_up.starter,),
            suit=set_up.starter.suit,
            turn=dealer,
            status=(Status.PLAYING,) * players,
            called=(False,) * players,
            misses=(0,) * players,
        )
    )
    if rules.first_card_active:
        table.land_effect()
        table.naming = set_up.starter.bit & rules.powers.wilds > 0
    else:
        table.move_on()
    return table.finish()


def apply(state: State, move: Move) -> Outcome:
    """Return the next state and what happened, or raise `Refused`."""
    if state.over:
        raise Refused(Reason.ROUND_OVER)
    if move.seat != state.turn:
        if not 0 <= move.seat < len(state.status) or state.status[move.seat] not in IN_PLAY:
            raise Refused(Reason.NOT_IN_PLAY)
        if move.action not in (Action.LAST, Action.LEAVE):
            raise Refused(Reason.NOT_YOUR_TURN)
    table = MutableState(state)
    HANDLERS[move.action](table, move)
    return table.finish()


def legal_moves(state: State) -> list[Move]:
    """List the moves that the seat on turn can choose without a refusal or a wrong move."""
    if state.over:
        return []
    seat, top, rules, in_run, drawn = state.turn, state.pile[-1], state.rules, state.laid > 0, state.drawn
    moves = MOVES[seat]
    found = [] if state.called[seat] else [moves.last]
    if state.naming:
        return found + moves.suits
    hand = state.hands[seat]
    allowed = allowed_cards(state, hand)
    for card in hand:  # a comprehension is slower before Python 3.12
        if card.bit & allowed:
            found.append(moves.plays[card.index])
    found.append(moves.end if in_run or drawn else moves.draw)  # ⚖ even with a card that could be played
    return found + moves.suits if in_run and top.bit & rules.powers.wilds else found


class _SeatMoves:
    """Holds every move that one seat can choose, made once because a `Move` is slow to build."""

    def __init__(self, seat: int) -> None:
        self.plays = [Move(seat, Action.PLAY, card) for card in PACK]
        self.suits = [Move(seat, Action.SUIT, suit=suit) for suit in SUITS]
        self.draw, self.end, self.last = (Move(seat, action) for action in (Action.DRAW, Action.END, Action.LAST))


MOVES = [_SeatMoves(seat) for seat in range(MAX_SEATS)]
_played, _called = cache(e.Played), cache(e.Called)
_PLAYING, _CHOICE = Status.PLAYING, e.Cause.CHOICE


def _play(table: MutableState, move: Move) -> None:
    seat, card = move.seat, move.card
    hand = table.hands[seat]
    if table.naming:
        raise Refused(Reason.SUIT_FIRST)
    if table.closed:
        raise Refused(Reason.RUN_CLOSED)
    if card is None or card not in hand:
        raise Refused(Reason.NOT_HELD)
    if table.drawn and card is not table.drawn:
        raise Refused(Reason.ONLY_DRAWN)
    if table.misses[seat]:
        _reset_misses(table)
    top, on_fire, is_last = table.pile[-1], table.fire > 0, len(hand) == 1
    fits = card.bit & fitting(top, table.suit, on_fire, table.laid > 0, table.on_starter, table.rules)
    if not fits or (is_last and bars_finish(card, table.rules, on_fire)):
        table.events.append(e.WrongMove(seat, card, top, table.suit, bool(fits)))
        drawn = table.draw(seat, e.Cause.WRONG_MOVE, WRONG_MOVE_PENALTY, table.take_fire())
        table.pass_turn(bool(drawn or table.laid or table.drawn))  # ⚖ the run so far stays down, with no effect
        return
    rest = list(hand)
    rest.remove(card)
    table.hands = put(table.hands, seat, tuple(rest))
    table.pile += (card,)
    table.suit = card.suit
    if table.laid:
        table.carried = carried(top, card, table.carried, table.rules)
    table.laid += 1
    table.drawn = None
    table.on_starter = False
    table.events.append(_played(seat, card))
    if on_fire and card.bit & table.rules.powers.wipes:
        table.events.append(e.Wiped(seat, table.take_fire()))
    if is_last:
        table.closed = True
        if not can_go_out_on(card, table.rules, on_fire):
            table.draw(seat, e.Cause.NO_FINISH, 1)
        elif not table.covered:
            table.draw(seat, e.Cause.NO_CALL, 1)


def _draw(table: MutableState, move: Move) -> None:
    if table.naming:
        raise Refused(Reason.SUIT_FIRST)
    if table.laid:
        raise Refused(Reason.ALREADY_PLAYED)
    if table.drawn:
        raise Refused(Reason.ALREADY_DRAWN)
    if table.misses[move.seat]:
        _reset_misses(table)
    if table.fire:
        table.pass_turn(bool(table.draw(move.seat, e.Cause.FIRE, 0, table.take_fire())))
    elif (drawn := table.draw(move.seat, _CHOICE, 1)) and table.rules.play_after_draw:
        [table.drawn] = drawn
    else:
        table.pass_turn(bool(drawn))


def _end(table: MutableState, move: Move) -> None:
    if table.drawn:
        table.pass_turn(cards_moved=True)
        return
    if not table.laid:
        raise Refused(Reason.SUIT_FIRST if table.naming else Reason.NOTHING_PLAYED)
    table.still_turns = 0
    if not table.hands[move.seat]:
        table.go_out(move.seat)
    elif table.pile[-1].bit & table.rules.powers.covers and not table.closed:
        table.draw(move.seat, e.Cause.QUEEN, 1)  # ⚖ a cover card left bare costs 1
    if not table.over:
        table.land_effect()


def _suit(table: MutableState, move: Move) -> None:
    if move.suit not in SUITS or not (table.naming or (table.laid and table.pile[-1].bit & table.rules.powers.wilds)):
        raise Refused(Reason.NO_ACE)
    _reset_misses(table)
    table.suit = move.suit
    table.events.append(e.Named(move.seat, move.suit))
    if table.naming:
        table.naming = False
    else:
        _end(table, move)


def _last(table: MutableState, move: Move) -> None:
    if table.status[move.seat] is not _PLAYING:
        raise Refused(Reason.NOT_IN_PLAY)
    if not table.called[move.seat]:
        table.called = put(table.called, move.seat, True)
        table.events.append(_called(move.seat))
        if table.rules.call_as_you_go and move.seat == table.turn and not table.closed:
            table.covered = True


def _timeout(table: MutableState, move: Move) -> None:
    seat = move.seat
    if table.laid or table.drawn:
        table.events.append(e.TimedOut(seat, 0))  # ⚖ the run stands, and it is no miss
        _end(table, move)
        return
    misses = table.misses[seat] + 1
    table.misses = put(table.misses, seat, misses)
    table.events.append(e.TimedOut(seat, misses))
    drawn = table.draw(seat, e.Cause.TIMEOUT, 1, table.take_fire())  # ⚖ 1 plus the fire
    if misses == MISSES_TO_FORFEIT:
        table.forfeit(seat, e.Exit.MISSES)
        table.move_on()
    else:
        table.pass_turn(bool(drawn))


def _leave(table: MutableState, move: Move) -> None:
    table.forfeit(move.seat, e.Exit.LEFT)
    if move.seat == table.turn:
        table.take_fire()  # ⚖ live fire goes with the leaver, and their unfinished run has no effect
        table.move_on()


def _reset_misses(table: MutableState) -> None:
    table.misses = put(table.misses, table.turn, 0)


HANDLERS: dict[Action, Callable[[MutableState, Move], None]] = {
    Action.PLAY: _play,
    Action.DRAW: _draw,
    Action.END: _end,
    Action.SUIT: _suit,
    Action.LAST: _last,
    Action.TIMEOUT: _timeout,
    Action.LEAVE: _leave,
}
