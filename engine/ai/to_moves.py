"""Converting a chosen turn into the engine's moves, with any Last Card call."""

from engine.ai.chains import SMALL_HAND, split, ways_out
from engine.ai.rollout import Rollout, Turn
from engine.cards import PACK, SUITS
from engine.street import Action, Move, View
from engine.street.links import Links, together


def moves_for(view: View, rollout: Rollout, turn: Turn, forgetful: bool = False) -> list[Move]:
    seat, (planned, suit) = view.turn, turn
    played = _this_turn(view, rollout.links, planned)
    moves = [Move(seat, Action.PLAY, PACK[card]) for card in played]
    if not played and not view.laid:
        moves.append(Move(seat, Action.END if view.drawn else Action.DRAW))
    elif view.rules.powers.wilds >> (played[-1] if played else rollout.top) & 1:
        moves.append(Move(seat, Action.SUIT, suit=SUITS[suit]))
    else:
        moves.append(Move(seat, Action.END))
    if forgetful or view.called[seat]:
        return moves
    if not view.rules.call_as_you_go:
        if _calls_ahead(view, rollout, played):
            moves.insert(-1, Move(seat, Action.LAST))
    elif played and len(played) == len(view.hand) and not view.covered and _goes_out(view, played):
        moves.insert(-2, Move(seat, Action.LAST))
    return moves


def _calls_ahead(view: View, rollout: Rollout, played: tuple[int, ...]) -> bool:
    rest, rules = rollout.hand ^ together(played), view.rules
    if not played and not view.laid:
        if rules.play_after_draw and not view.drawn and not view.fire and (view.deck_size or len(view.pile) > 1):
            return False  # the turn stays open, so the call can wait until the card is seen
        return _may_go_out(rollout.links, rest, drawing=True)
    if not rest:
        return bool(played) and not _goes_out(view, played)
    bare = rules.powers.covers >> (played[-1] if played else rollout.top) & 1 and not view.closed
    return _may_go_out(rollout.links, rest, drawing=bool(bare) or rules.play_after_draw)


def _goes_out(view: View, played: tuple[int, ...]) -> bool:
    """Say whether these cards leave the hand empty, by trying them."""
    trial = Rollout.of(view)
    trial.take((played, 0))
    return not trial.hands[view.turn]


def _this_turn(view: View, links: Links, planned: tuple[int, ...]) -> tuple[int, ...]:
    """Cut a plan that carries on past a skip or a reverse into an extra turn, and return the part for this turn."""
    needs_call = len(planned) == len(view.hand) and not view.covered and not view.rules.call_as_you_go
    for at, card in enumerate(planned):
        if at or view.laid:
            under = planned[at - 1] if at else view.top.index
            if links.again >> under & 1 and (needs_call or not links.in_run[under] >> card & 1):
                return planned[:at]
    return planned


def _may_go_out(links: Links, hand: int, drawing: bool) -> bool:
    """Say whether the hand might go out next turn. Calling is free, so any doubt counts as a yes."""
    # A drawn card may join two chains, and a big hand may hide a run.
    if not drawing and hand.bit_count() <= SMALL_HAND:
        return ways_out(links, hand) > 0
    chains = split(links, hand)[1].bit_count()
    return chains <= (2 if hand.bit_count() <= SMALL_HAND else 4) or ways_out(links, hand) > 0
