"""Whether cards would be legal: now, or at another moment that a message out of order could have been meant for."""

from collections.abc import Sequence

from bot.games.street.state import StreetTable
from engine import street
from engine.cards import Card
from engine.record import read_moves
from engine.street import Action, Move, State
from engine.street.moves import read_move


def is_legal(state: State, cards: Sequence[Card]) -> bool:
    for card in cards:
        move = Move(state.turn, Action.PLAY, card)
        if move not in street.legal_moves(state):
            return False
        state, _ = street.apply(state, move)
    return True


def fits_later(state: State, cards: Sequence[Card]) -> bool:
    """Say whether the cards could be the rest of a run whose start is still on its way."""
    runs, tried = [state], set(cards)
    for run in runs:
        for move in street.legal_moves(run):
            if move.card and move.card not in tried:
                tried.add(move.card)
                longer, _ = street.apply(run, move)
                if longer.turns == state.turns and not longer.over:
                    runs.append(longer)
    return any(is_legal(run, cards) for run in runs[1:])


def fits_earlier(table: StreetTable, state: State, cards: Sequence[Card]) -> bool:
    """Say whether the cards were legal at some point of this turn, or of the player's one before."""
    then, own = street.replay(table.dealt.record | {"moves": []}).state, []
    for move in _moves(table):
        if then.turn == state.turn:
            own.append(then)
        then, _ = street.apply(then, move)
    last_turn = max((each.turns for each in own if each.turns < state.turns), default=0)
    return any(is_legal(each, cards) for each in own if each.turns >= last_turn)


def drew_last(table: StreetTable, seat: int) -> bool:
    own = (move for move in reversed(_moves(table)) if move.seat == seat)
    return next((move.action for move in own if move.action is not Action.LAST), None) is Action.DRAW


def _moves(table: StreetTable) -> list[Move]:
    return read_moves(table.dealt.record["moves"], len(table.dealt.seats), read_move)
