"""The medium level, which scores each turn without looking ahead, from the player's own hand and what is public."""

from engine.ai.rollout import DRAW, Rollout, Turn
from engine.ai.traits import worth
from engine.ai.weights import Style, style_for
from engine.cards import PACK
from engine.street.links import SUIT_OF, SUITED, Links

THOROUGH = 4000  # steps for finding a big hand's runs
GOING_OUT = 100.0
# Letting a waiting seat become safe loses the round, but in a knockout it only costs a place.
LOSING, LOSING_A_PLACE = -1000.0, -10.0


def scored_turns(rollout: Rollout, steps: int = THOROUGH, style: Style | None = None) -> list[tuple[float, Turn]]:
    """Score every turn that the seat could take. The first is to play no card."""
    seat, links, fire, waiting = rollout.turn, rollout.links, rollout.fire, rollout.waiting
    style = style or style_for(len(rollout.in_play))
    scales, w, powers = style.scales, style.tactics, links.powers
    hand, hands = rollout.hand, rollout.hands
    following = rollout.after(seat, rollout.direction)
    threat = 1 / (len(hands[following]) or 1)
    losing = LOSING if rollout.rules.first_out_wins else LOSING_A_PLACE
    reserve = w.fire_in_reserve * threat if rollout.rules.bring_backs else 0.0

    options = rollout.runs(steps)
    found = []
    if rollout.laid:
        options = [rollout.no_run(), *options]
    else:
        score = worth(scales, links, hand)[0] + w.draw_under_threat * threat
        if fire:
            score += w.pick_up + w.pick_up_each * fire
        elif not rollout.drawn:
            score += w.draw + w.draw_each_held * len(hands[seat])
        if hand & powers.fires:
            score += reserve
        found.append((score + losing if following in waiting else score, DRAW))

    for rest, played, live, finishes, carried in options:
        last = played[-1] if played else rollout.top
        bit, suit, reached = 1 << last, SUIT_OF[last], following
        if rest:
            score, ways_out = worth(scales, links, rest)
            if bit & powers.wilds:
                suit = suit_to_name(links, rest, ways_out)
                score += w.name_suit
            fits = links.opening[last][suit]
            if bit & links.dead_ends:
                score += w.bare_cover if bit & powers.covers else w.wasted_turn
            elif fits & ways_out:
                score += w.ready_to_go_out
            if fits & rest:
                score += w.can_follow
            if rest & powers.fires:
                score += reserve
        elif finishes and rollout.can_call_for(played):
            # Fire can come back round, whereas another turn of one's own makes a waiting seat safe at once.
            score = GOING_OUT - (bit & powers.fires > 0) + (bit & links.again > 0)
        else:
            score = w.last_card_penalty
        if bit & powers.fires:
            total = powers.fire[last] + carried + (fire if live else 0)
            score += w.fire + w.fire_each * total + w.fire_on_threat * threat
            if rest & links.answers[last] or rest & powers.wipes:
                score += w.fire_with_answer
        else:
            if bit & powers.turners:
                reached = rollout.reached_by(PACK[last], carried)[0]
                if reached != seat:
                    score += w.skip if bit & powers.skips else w.reverse
                    score += w.dodge_threat * (threat - 1 / (len(hands[reached]) or 1))
            if reached in waiting:
                score += losing
        found.append((score, (played, suit)))
    return found


def best_turn(rollout: Rollout, steps: int = THOROUGH, style: Style | None = None) -> Turn:
    if not rollout.laid and not rollout.playable():
        return DRAW
    return max(scored_turns(rollout, steps, style))[1]


def suit_to_name(links: Links, hand: int, ways_out: int) -> int:
    """Pick a suit from which the hand goes out, or else its longest. Wild cards need no suit."""
    wanted = ways_out & ~links.powers.wilds or hand & ~links.powers.wilds
    lengths = [(wanted & suited).bit_count() for suited in SUITED]
    return lengths.index(max(lengths))
