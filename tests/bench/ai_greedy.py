"""The yardstick for the computer players. It always calls Last Card, which the match runner does for it."""

from engine.cards import SUITS
from engine.street import Action, Move, runs

STEPS = 20_000  # enough to find every run of all but the biggest hands


def greedy(view):
    """Plays its longest legal run, names its most-held suit, and draws only when it must."""
    if view.naming:
        suit = most_held(view.hand)
        return [Move(view.turn, Action.SUIT, suit=suit), *greedy(view._replace(naming=False, suit=suit))]
    return moves_for(view, longest_run(view))


def moves_for(view, run):
    seat = view.turn
    if not run:
        return [Move(seat, Action.END if view.drawn else Action.DRAW)]
    moves = [Move(seat, Action.PLAY, card) for card in run]
    if view.rules.call_as_you_go and len(run) == len(view.hand) and not view.covered:
        moves.insert(0, Move(seat, Action.LAST))
    if run[-1].bit & view.rules.powers.wilds:
        return [*moves, Move(seat, Action.SUIT, suit=most_held([card for card in view.hand if card not in run]))]
    return [*moves, Move(seat, Action.END)]


def most_held(hand):
    return max(SUITS, key=lambda suit: sum(card.suit == suit for card in hand))


def longest_run(view):
    """A bare cover card counts as one card less, and of equal runs one that goes out wins."""

    def length(run):
        return len(run.cards) - (run.cards[-1].bit & view.rules.powers.covers > 0), run.finishes

    found = runs(view, STEPS)
    return max(found, key=length).cards if found else ()
