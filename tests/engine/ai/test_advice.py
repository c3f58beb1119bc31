import random
import subprocess
import sys
from pathlib import Path

import pytest

from engine.ai import LEVELS, advise, hard
from engine.ai.memory import Memory
from engine.ai.rollout import Rollout, guessed_state
from engine.ai.sampling import sample_deals
from engine.ai.to_moves import moves_for
from engine.cards import in_order
from engine.street import PRESETS, Action, Move, Rules, apply, deal, events, seen_by, view
from engine.street.links import SUIT_OF
from tests.bench.ai_greedy import greedy
from tests.engine.street.positions import MIXED, RULE_SETS, crew_rules, random_positions, set_up, take_turn

SITUATIONS = {"laid", "closed", "naming", "fire", "waiting", "drawn"}


@pytest.fixture
def brief_search(monkeypatch):
    monkeypatch.setattr(hard, "STEPS", 120)


def advice(level, state, history):
    return advise(level, view(state, state.turn), seen_by(history, state.turn))


@pytest.mark.parametrize("level", LEVELS)
def test_advice_is_one_faultless_turn_from_any_position(level, brief_search):
    rng, met = random.Random(level), set()
    for number, rules in enumerate(MIXED):
        for state, history in random_positions(rng, rules, 2 + number % 5, 16 if level == "hard" else 30):
            take_turn(state, advice(level, state, history))
            met |= {name for name in SITUATIONS if getattr(state, name)}
    assert met == SITUATIONS


@pytest.mark.slow
@pytest.mark.parametrize("level", LEVELS)
def test_advice_is_faultless_under_many_more_rules(level, brief_search):
    rng = random.Random(level)
    for number, rules in enumerate([*RULE_SETS, *map(crew_rules, range(100, 250))]):
        for state, history in random_positions(rng, rules, 2 + number % 5, 30):
            take_turn(state, advice(level, state, history))


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_the_levels_play_a_round_to_a_win(rules, brief_search):
    state, history = deal("a round", len(LEVELS), 0, rules)
    while not state.over:
        state, happened = take_turn(state, advice(LEVELS[state.turn], state, history))
        history += happened
    assert state.winner is not None


def swap_hidden_cards(rng, state, history):
    others = [seat for seat in range(len(state.hands)) if seat != state.turn]
    hidden = [*state.deck, *(card for seat in others for card in state.hands[seat])]
    swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))

    def swapped(cards):
        return tuple(swap.get(card, card) for card in cards)

    hands = tuple(in_order(swapped(hand)) for hand in state.hands)
    return state._replace(hands=hands, deck=swapped(state.deck), seed="another"), [
        events.Drew(event.seat, event.cause, event.count, event.fire, swapped(event.cards))
        if isinstance(event, events.Drew) and event.seat != state.turn
        else event
        for event in history
    ]


@pytest.mark.parametrize("level", LEVELS)
def test_swapping_hidden_cards_never_changes_a_decision(level, brief_search):
    rng, changed = random.Random(1), 0
    for seats in range(2, 7):
        for state, history in random_positions(rng, rng.choice(MIXED), seats, 25):
            other_state, other_history = swap_hidden_cards(rng, state, history)
            changed += other_state.hands != state.hands
            assert advice(level, other_state, other_history) == advice(level, state, history)
    assert changed > 50


def opening_advice():
    deals = [deal(f"repeat {seats}", seats, 0, Rules()) for seats in (2, 3, 4)]
    return repr([advice(level, *dealt) for dealt in deals for level in LEVELS])


def test_another_process_gives_the_same_advice():
    program = f"from {__name__} import opening_advice; print(opening_advice())"
    root, env = Path(__file__).parents[3], {"PYTHONHASHSEED": "7"}
    printed = subprocess.check_output([sys.executable, "-c", program], cwd=root, env=env, text=True)
    assert printed.strip() == opening_advice() == opening_advice()


def test_an_unknown_level_or_a_seat_off_turn_is_an_error():
    state, _ = deal("seed", 2, 0, Rules())
    with pytest.raises(ValueError, match="easy, medium, hard"):
        advise("expert", view(state, 1), ())
    with pytest.raises(ValueError, match="on turn"):
        advise("easy", view(state, 0), ())


def test_a_turn_in_a_search_is_the_turn_that_the_player_would_make():
    """A search plans across extra turns and assumes calls, so its turns are held to the moves that they become."""
    rng, endings = random.Random(2), set()
    for number, rules in enumerate(MIXED):
        for real, _ in random_positions(rng, rules, 2 + number % 3, 25):
            if real.naming or real.closed:
                continue
            state = guessed_state(view(real, real.turn), real.hands, real.deck, real.seed)
            rollout = Rollout(state)
            rest, played, _, finishes, _ = rng.choice([rollout.no_run(), *rollout.runs(60)])
            turn = played, SUIT_OF[played[-1] if played else rollout.top]
            goes_out = finishes and rollout.can_call_for(played)
            rollout.take(turn)
            after, history = play_out(state, turn)
            if after.drawn and not view(after, after.turn).playable:
                after, _ = apply(after, Move(after.turn, Action.END))
            if played:
                assert goes_out == (not rest and not after.hands[state.turn])
            assert rollout.over == (after.over or bool(after.safe))
            for name in ("hands", "deck", "status", "fire", "suit", "drawn"):
                assert getattr(rollout, name) == getattr(after, name)
            assert rollout.over or rollout.turn == after.turn
            endings |= {type(event) for event in history}
    assert endings >= {events.Forfeited, events.Reshuffled, events.Safe, events.Skipped, events.Waiting, events.Wiped}


def play_out(state, turn):
    """Makes one turn of a search, which is several of the engine's if it carries on past a skip or a reverse."""
    (played, suit), history = turn, ()
    while True:
        seen = view(state, state.turn)
        moves = moves_for(seen, Rollout.of(seen), (played, suit))
        state, happened = take_turn(state, moves)
        played, history = played[sum(move.action is Action.PLAY for move in moves) :], history + happened
        if not played:
            return state, history


def test_guessed_deals_fit_the_view_and_never_rule_out_the_truth():
    rng = random.Random(3)
    for number, rules in enumerate(MIXED[::3]):
        for state, history in list(random_positions(rng, rules, 2 + number % 5, 120))[::6]:
            seen = view(state, state.turn)
            memory = Memory(seen, seen_by(history, state.turn))
            guess = next(sample_deals(Rollout.of(seen), seen, memory, rng))
            assert view(guess, state.turn)._replace(safe=seen.safe, forfeited=seen.forfeited) == seen
            everything = [*guess.pile, *guess.deck, *(card for hand in guess.hands for card in hand)]
            assert len(set(everything)) == len(everything)
            for hand, rival in zip(state.hands, memory.rivals, strict=True):
                assert all(any(hidden.possible & card.bit for hidden in rival.cards) for card in hand)


def test_the_greedy_baseline_plays_its_longest_run():
    state = set_up("3h 9h 10h 10s Qc 4d", "Kd", top="7h")
    assert [str(move) for move in greedy(view(state, 0))] == ["0 play 9h", "0 play 10h", "0 play 10s", "0 end"]


def test_the_greedy_baseline_plays_a_drawn_card_and_calls_as_it_goes():
    state = set_up("9c", "4d Kd", top="7h", deck="9h 3c 4c", play_after_draw=True, call_as_you_go=True)
    state, _ = take_turn(state, greedy(view(state, 0)))
    state, _ = take_turn(state, greedy(view(state, 0)))
    assert state.waiting == (0,)
