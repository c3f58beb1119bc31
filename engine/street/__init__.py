"""Street Blackjack, the shedding game.

>>> state, events = deal("any seed", players=2, dealer=0, rules=PRESETS["popular"])
>>> state, events = apply(state, Move(1, Action.DRAW))
>>> view(state, 0).counts
(7, 8)
"""

from engine.street.events import Event
from engine.street.moves import Action, Move, Reason
from engine.street.play import Deal, apply, deal, legal_moves
from engine.street.powers import Power, Powers
from engine.street.record import Replay, new_record, position, replay
from engine.street.rules import MAX_SEATS, MIN_SEATS, PRESETS, Rules, Runs
from engine.street.runs import Run, could_go_out, reordered, runs
from engine.street.state import IN_PLAY, State, Status, from_json, places, to_json
from engine.street.view import View, seen_by, view

__all__ = [
    "IN_PLAY", "MAX_SEATS", "MIN_SEATS", "PRESETS", "Action", "Deal", "Event", "Move", "Power", "Powers", "Reason",
    "Replay", "Rules", "Run", "Runs", "State", "Status", "View", "apply", "could_go_out", "deal", "from_json",
    "legal_moves", "new_record", "places", "position", "reordered", "replay", "runs", "seen_by", "to_json", "view",
]  # fmt: skip
