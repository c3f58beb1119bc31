import random
import subprocess
import sys
from pathlib import Path

import pytest

from engine.ai import LEVELS, advise, hard
from engine.ai.chains import runs
from engine.ai.links import SUIT_OF
from engine.ai.memory import Memory
from engine.ai.rollout import DRAW, Rollout
from engine.ai.sampling import sample_deals
from engine.ai.to_moves import moves_for
from engine.cards import PACK, bits, in_order
from engine.street import PRESETS, Action, Deal, Move, Rules, apply, deal, events, seen_by, view
from engine.street import runs as engine_runs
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


def test_the_model_agrees_with_the_engine_on_any_turn():
    rng, endings = random.Random(2), set()
    for number, rules in enumerate(MIXED * 2):
        for state, _ in random_positions(rng, rules, 2 + number % 3, 25):
            if state.naming or state.closed:
                continue
            rollout = Rollout(view(state, state.turn))
            deck = [card.index for card in reversed(state.deck)]
            model = rollout.dealt([bits(hand) for hand in state.hands], deck, range(len(PACK)))
            playable = model.playable()
            options = runs(model.links, model.hands[model.turn], playable, model.fire > 0, 60) if playable else []
            played = rng.choice([(), *(run[1] for run in options)])
            turn = played, SUIT_OF[played[-1] if played else model.top]
            model.take(turn if played or state.laid else DRAW)
            after, history = play_out(state, turn)
            if after.drawn and after.shuffles != state.shuffles:
                continue  # the two have drawn different cards
            if after.drawn and not model.drawn:
                assert not after.drawn.bit & rollout.fits
                after, _ = apply(after, Move(after.turn, Action.END))
            safe = after.safe[len(state.safe) :]
            assert model.over == (after.over or bool(safe))
            endings |= {type(event) for event in history}
            if model.over:
                assert safe[:1] == (model.winner,) if safe else state.safe or model.winner == after.winner
                continue
            assert model.counts == [len(hand) for hand in after.hands]
            assert model.turn == after.turn
            assert model.fire == after.fire
            assert model.after(model.turn, model.direction) == view(after, None).seats_after(after.turn)[0]
            assert model.top == after.top.index
            assert model.waiting == after.waiting
            assert model.still_turns == after.still_turns
            assert model.discards == bits(after.pile[:-1])
            if after.shuffles == state.shuffles:
                assert model.hands == [bits(hand) for hand in after.hands]
                assert model.playable() == Rollout(view(after, after.turn)).playable()
    assert endings >= {events.Forfeited, events.Reshuffled, events.Safe, events.Skipped, events.Waiting, events.Wiped}


def play_out(state, turn):
    """One turn of the model, which is several of the engine's if it carries on past a skip or a reverse."""
    (played, suit), history = turn, ()
    while True:
        seen = view(state, state.turn)
        moves = moves_for(seen, Rollout(seen), (played, suit))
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
            hands, deck, _ = next(sample_deals(Rollout(seen), seen, memory, rng))
            assert [hand.bit_count() for hand in hands] == list(seen.counts)
            assert len(deck) == seen.deck_size
            everything = sum(hands) + sum(1 << card for card in deck) + bits(state.pile)
            assert everything.bit_count() == sum(seen.counts) + len(deck) + len(state.pile)
            for hand, rival in zip(state.hands, memory.rivals, strict=True):
                assert all(any(hidden.possible & card.bit for hidden in rival.cards) for card in hand)


def test_the_greedy_baseline_plays_the_longest_run_there_is():
    def length(cards):
        return len(cards) - (cards[-1].bit & seen.rules.powers.covers > 0) if cards else -1

    rng = random.Random(4)
    for number in range(150):
        pack = rng.sample(PACK, 15)
        state, _ = deal("seed", 2, 1, MIXED[number % len(MIXED)], Deal([pack[:10], pack[10:12]], pack[12], pack[13:]))
        seen = view(state._replace(naming=False), state.turn)
        longest = max((length(run.cards) for run in engine_runs(seen, 10**6)), default=-1)
        assert length([move.card for move in greedy(seen) if move.card]) == longest


def test_the_greedy_baseline_plays_a_drawn_card_and_calls_as_it_goes():
    state = set_up("9c", "4d Kd", top="7h", deck="9h 3c 4c", play_after_draw=True, call_as_you_go=True)
    state, _ = take_turn(state, greedy(view(state, 0)))
    state, _ = take_turn(state, greedy(view(state, 0)))
    assert state.waiting == (0,)
