from engine.ai import easy
from engine.street import Action, Move, View, runs


def play(view: View) -> list[Move]:
    seat, found = view.turn, runs(view)
    if not found:
        return easy.play(view)
    best = max(found, key=lambda run: (run.finishes, len(run.cards)))
    call = [Move(seat, Action.LAST)] if len(view.hand) - len(best.cards) <= 3 and not view.called[seat] else []
    return [*(Move(seat, Action.PLAY, card) for card in best.cards), *call, Move(seat, Action.END)]
