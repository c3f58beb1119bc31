from engine.cards import SUITS
from engine.street import Action, Move, View


def play(view: View) -> list[Move]:
    seat = view.turn
    if view.naming:
        return [Move(seat, Action.SUIT, suit=SUITS[0]), *play(view._replace(naming=False, suit=SUITS[0]))]
    call = [Move(seat, Action.LAST)] if len(view.hand) <= 2 and not view.called[seat] else []
    if view.playable:
        return [Move(seat, Action.PLAY, view.playable[0]), *call, Move(seat, Action.END)]
    return [*call, Move(seat, Action.END if view.laid else Action.DRAW)]
