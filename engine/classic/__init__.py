"""Classic Blackjack, against the dealer.

>>> state, events = deal("shuffle", chips=[1000], bets=[[100]])
>>> seen = view(state)
>>> seen.hands[0][0].cards, seen.dealer, hint(seen, 0).value
((Jd, Jh), (8h,), 'stand')
>>> state, events = apply(state, Move(0, Action.STAND))
>>> view(state).over
True
"""

from engine.classic.events import Event
from engine.classic.hands import Hand, total
from engine.classic.moves import Action, Move, Reason
from engine.classic.play import actions, apply, deal
from engine.classic.record import Replay, new_record, position, replay
from engine.classic.rules import MAX_BET, MAX_BOXES, MAX_SEATS, MIN_BET
from engine.classic.state import State, from_json, to_json
from engine.classic.strategy import hint
from engine.classic.view import View, view

__all__ = [
    "MAX_BET", "MAX_BOXES", "MAX_SEATS", "MIN_BET", "Action", "Event", "Hand", "Move", "Reason", "Replay", "State",
    "View", "actions", "apply", "deal", "from_json", "hint", "new_record", "position", "replay", "to_json", "total",
    "view",
]  # fmt: skip
