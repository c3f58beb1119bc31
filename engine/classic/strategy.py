"""Basic strategy for six packs, a dealer who checks for blackjack and stands on soft 17, and doubles after a split."""

from engine.classic.hands import VALUE
from engine.classic.moves import Action, Reason
from engine.classic.view import View
from engine.refusal import Refused

ACE = 11


def _against(low: int, high: int) -> range:
    return range(low, high + 1)


# Each table lists the dealer's up cards against which the action is right. The rest is a hit.
_SPLIT = {  # by the value of one card
    1: _against(2, ACE),
    2: _against(2, 7),
    3: _against(2, 7),
    4: _against(5, 6),
    6: _against(2, 6),
    7: _against(2, 7),
    8: _against(2, ACE),
    9: (2, 3, 4, 5, 6, 8, 9),
}
_DOUBLE_HARD = {9: _against(3, 6), 10: _against(2, 9), 11: _against(2, 10)}
_DOUBLE_SOFT = {
    **dict.fromkeys((13, 14), _against(5, 6)),
    **dict.fromkeys((15, 16), _against(4, 6)),
    **dict.fromkeys((17, 18), _against(3, 6)),
}
_STAND_HARD = {
    12: _against(4, 6),
    **dict.fromkeys((13, 14, 15, 16), _against(2, 6)),
    **dict.fromkeys((17, 18, 19, 20), _against(2, ACE)),
}
_STAND_SOFT = {18: _against(2, 8), 19: _against(2, ACE), 20: _against(2, ACE)}


def hint(view: View, seat: int) -> Action:
    """Return basic strategy's choice among the actions on offer, or raise `Refused` if there are none."""
    offered, index = view.actions[seat], view.active[seat]
    if Action.DECLINE in offered:
        return Action.DECLINE
    if index is None:
        raise Refused(Reason.ROUND_OVER if view.over else Reason.NOTHING_TO_DECIDE)
    hand = view.hands[seat][index]
    up = ACE if view.dealer[0].rank == "A" else VALUE[view.dealer[0]]
    double, stand = (_DOUBLE_SOFT, _STAND_SOFT) if hand.soft else (_DOUBLE_HARD, _STAND_HARD)
    if Action.SPLIT in offered and up in _SPLIT.get(VALUE[hand.cards[0]], ()):
        return Action.SPLIT
    if Action.DOUBLE in offered and up in double.get(hand.total, ()):
        return Action.DOUBLE
    return Action.STAND if up in stand.get(hand.total, ()) else Action.HIT
