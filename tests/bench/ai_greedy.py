"""The yardstick for the computer players. It always calls Last Card, which the match runner does for it."""

from engine.cards import PACK, SUITS, bits
from engine.street import Action, Move
from engine.street.rules import bars_finish, can_go_out_on, fitting, wipes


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
    """An exhaustive search. A bare cover card counts as one card less, and of equal runs one that goes out wins."""
    held, rules, seen = bits(view.hand), view.rules, set()
    best, best_length = (), (-1, False)

    def reachable(card, rest):
        found, edge = 0, [card]
        while edge:
            top = edge.pop()
            new = fitting(top, top.suit, False, True, False, rules) & rest & ~found
            found |= new
            edge += [other for other in view.hand if other.bit & new]
        return found.bit_count()

    def extend(run, rest, on_fire):
        nonlocal best, best_length
        top = run[-1]
        if (rest, top) in seen or (not rest and bars_finish(top, rules, on_fire)):
            return
        seen.add((rest, top))
        length = (len(run) - (top.bit & rules.powers.covers > 0), not rest and can_go_out_on(top, rules, on_fire))
        if length > best_length:
            best, best_length = run, length
        on_fire = on_fire and not wipes(top, rules)
        following = fitting(top, top.suit, on_fire, True, False, rules) & rest
        if not following:
            return
        at_most = len(run) + reachable(top, rest)
        while following and (at_most, at_most == len(view.hand)) > best_length:
            card = PACK[(following & -following).bit_length() - 1]
            following ^= card.bit
            extend((*run, card), rest ^ card.bit, on_fire)

    for first in view.playable:
        extend((first,), held ^ first.bit, view.fire > 0)
    return best
