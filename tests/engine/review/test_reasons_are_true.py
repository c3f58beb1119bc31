"""Each reason's claim is checked by making the moves on the real position, with nothing from `engine.review`."""

import random
from itertools import pairwise, permutations

from engine import street
from engine.ai import advise
from engine.cards import PACK, bits
from engine.review import Why, hint
from engine.review.reasons import explain
from engine.street import PRESETS, Action, Move, Power, Runs, Status, apply, legal_moves, view
from engine.street import events as e
from engine.street.rules import can_go_out_on, fitting
from tests.engine.street.positions import crew_rules, random_positions, set_up


class Result:
    """What some moves really do."""

    def __init__(self, state, moves):
        seat, held, self.events = state.turn, state.hands[state.turn], []
        for move in moves:
            state, happened = apply(state, move)
            self.events += happened
        if state.closed and not state.over:
            state, happened = apply(state, Move(seat, Action.END))
            self.events += happened
        self.state, self.hand = state, state.hands[seat]
        self.played = [event.card for event in self.of(e.Played)]
        self.rest = [card for card in held if card not in self.played]
        self.drew = {event.cause for event in self.of(e.Drew) if event.count}
        self.fire = sum(event.fire for event in self.of(e.Lit))
        self.next_up = [event.seat for event in self.of(e.TurnBegan)]

    def of(self, kind):
        return [event for event in self.events if isinstance(event, kind)]


def follows(under, card, rules):
    return card.bit & fitting(under, under.suit, False, True, False, rules) > 0


def breaks(order, rules):
    return sum(not follows(under, card, rules) for under, card in pairwise(order))


def fewest_breaks(cards, rules):
    best = {(card.bit, card): 0 for card in cards}
    for _ in cards[1:]:
        longer = {}
        for (used, last), count in best.items():
            for card in (each for each in cards if not each.bit & used):
                key, total = (used | card.bit, card), count + (not follows(last, card, rules))
                longer[key] = min(total, longer.get(key, total))
        best = longer
    return min(best.values())


def is_true(why, cards, state, better, worse):
    """`worse` is None for a hint, which doesn't say what it was compared with."""
    seat, rules, powers = state.turn, state.rules, state.rules.powers
    following = view(state, None).seats_after(seat)[0]
    nearly_out = 1 <= len(state.hands[following]) <= 2
    kept = bool(cards) and all(card in better.rest for card in cards)
    match why:
        case Why.WRONG_MOVE:
            return [event.card for event in worse.of(e.WrongMove)] == [*cards] and e.Cause.WRONG_MOVE in worse.drew
        case Why.CALLS_FIRST | Why.GOES_OUT:
            return better.state.status[seat] in (Status.WAITING, Status.SAFE)
        case Why.BRINGS_BACK:
            return any(better.state.status[other] is Status.PLAYING for other in state.waiting)
        case Why.HOLDS_OFF:
            return state.waiting and better.next_up and set(state.waiting) <= set(better.state.waiting)
        case Why.ANSWERS_FIRE:
            return state.fire and not any(event.fire for event in better.of(e.Drew) if event.seat == seat)
        case Why.NO_BARE_COVER:
            return powers.of(*cards) is Power.COVER and not (better.played and better.state.top in cards)
        case Why.NAMES_SUIT:
            return powers.of(*cards) is Power.WILD and (better.of(e.Named) or better.state.top in cards)
        case Why.FIRES_AT_THREAT:
            return nearly_out and better.fire and better.next_up == [following]
        case Why.DODGES_THREAT:
            return nearly_out and better.next_up not in ([], [following])
        case Why.LEAVES_ONE_RUN:
            orders = permutations(better.hand)
            return any(can_go_out_on(order[-1], rules, False) and not breaks(order, rules) for order in orders)
        case Why.KEEPS_WIPE:
            answers = [fitting(top, top.suit, True, False, False, rules) for top in powers.cards(Power.FIRE)]
            return kept and all(powers.of(c) is Power.WIPE and any(c.bit & some for some in answers) for c in cards)
        case Why.KEEPS_WILD:
            return kept and not bits(cards) & ~powers.wilds
        case Why.KEEPS_FIRE:
            return kept and not bits(cards) & ~powers.fires
        case Why.HOLDS_BACK:
            others = [card for card in PACK if card not in cards]
            grows = any(follows(cards[-1], card, rules) or follows(card, cards[0], rules) for card in others)
            return kept and grows and rules.runs is not Runs.SINGLES
        case Why.PLAYS:
            return len(better.hand) < len(state.hands[seat])
        case Why.PLAYS_AGAIN:
            return better.next_up == [seat]
        case Why.FEWER_RUNS:
            return not worse or fewest_breaks(better.hand, rules) < fewest_breaks(worse.hand, rules)
        case Why.FIRES:
            return better.fire > (worse.fire if worse else 0)
        case Why.SHEDS_MORE:
            return len(better.hand) < len(worse.hand if worse else state.hands[seat])
        case Why.NOTHING_FITS:
            return not any(move.card for move in legal_moves(state))
    return why is Why.BETTER_ODDS  # which claims only an opinion


def any_turn(rng, state, careless):
    """Random moves, to the end of the turn or its first draw."""
    moves = []
    while True:
        legal, hand = legal_moves(state), state.hands[state.turn]
        move = rng.choice([move for move in legal if move.card] * 3 + legal)
        if careless and rng.random() < 0.05 and hand and not state.closed and not state.naming:
            move = Move(state.turn, Action.PLAY, state.drawn or rng.choice(hand))
        moves.append(move)
        state, happened = apply(state, move)
        if any(isinstance(event, e.Drew | e.TurnBegan | e.Ended) for event in happened):
            return moves


def positions(rng):
    for number, rules in enumerate([*PRESETS.values(), *map(crew_rules, range(30))]):
        yield from (state for state, _ in random_positions(rng, rules, 2 + number % 3, 30))
    # Random play seldom leaves a way to stop a player who is out.
    state = set_up("2h Kh 5h 8h", "4c", top="9h")
    yield from [state._replace(hands=(state.hands[0], ()), status=(Status.PLAYING, Status.WAITING), waiting=(1,))] * 20


def test_every_reason_is_true_of_its_position():
    rng, given, untrue = random.Random(23), set(), {}
    for state in positions(rng):
        seen, worse = view(state, state.turn), any_turn(rng, state, careless=True)
        hinted = hint(seen, (), "medium")
        claims = [(hinted.why, hinted.cards, hinted.moves, None)]
        for better in (advise("easy", seen, ()), any_turn(rng, state, careless=False)):
            claims.append((*explain(seen, worse, better), better, Result(state, worse)))
        for why, cards, better, other in claims:
            given.add(why)
            if not is_true(why, cards, state, Result(state, better), other):
                untrue[why] = street.to_json(state), [*map(str, better)], [*map(str, worse)]
    assert not untrue, [*untrue]
    assert given == set(Why) - {Why.MISSED_CALL}  # which no comparison of two turns gives


def test_a_player_who_has_called_with_21_cards_is_not_nearly_out():
    theirs = " ".join(card.name for card in PACK[:21])
    state, _ = apply(set_up("2h 5h 7s", theirs, top="9h", deck="3s 4s 5s"), Move(1, Action.LAST))
    five, two = ([Move(0, Action.PLAY, card), Move(0, Action.END)] for card in reversed(state.hands[0][:2]))
    assert explain(view(state, 0), five, two)[0] is Why.FIRES
