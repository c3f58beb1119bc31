"""Seat 0 is the one under review."""

import random

import pytest

from engine import street
from engine.ai import advise, hard
from engine.cards import PACK, cards, spell
from engine.review import Why, hint, moments, review, trial
from engine.review.decisions import silences, turns
from engine.review.reasons import explain
from engine.street import Action, Move, view
from engine.street.moves import read_move
from tests.engine.street.positions import MIXED, random_positions, take_turn


@pytest.fixture(autouse=True)
def brief_search(monkeypatch):
    monkeypatch.setattr(hard, "STEPS", 120)


def game(*hands, top, moves="", first=0, deck="", **rules):
    """The deck goes on with the rest of the pack."""
    dealt = cards(" ".join([*hands, top, deck]))
    rest = spell(each for each in PACK if each not in dealt)
    played = street.replay(
        {
            "format": 2,
            "players": len(hands),
            "dealer": (first - 1) % len(hands),
            "rules": rules,
            "deal": {"hands": [hand.split() for hand in hands], "starter": top, "deck": f"{deck} {rest}".split()},
            "moves": [move.strip() for move in moves.split(",") if move],
        }
    )
    assert not played.refused
    return played


def whys(played):
    return [moment.why for moment in review(played, 0)]


def turn(words):
    return [read_move(0, move.split()) for move in words.split(",")]


def test_a_missed_way_out_is_a_moment():
    [moment] = review(game("5h 5s", "9c 4d", top="9h", first=1, moves="0 last, 1 draw, 0 draw"), 0)
    assert moment.why is Why.GOES_OUT
    assert moment.made == (Move(0, Action.DRAW),)
    assert moment.better == tuple(turn("play 5h, play 5s, end"))
    assert moment.view.hand == cards("5h 5s")
    assert 0.2 < moment.gain <= 1


def test_a_missed_call_is_a_moment_once_it_is_too_late():
    def after(moves):
        return whys(game("5h As", "9c 4d 6s", top="9h", moves=f"0 play 5h, 0 end, {moves}"))

    assert after("1 draw") == [Why.MISSED_CALL]
    assert after("0 last, 1 draw") == []
    assert after("1 last") == []


def test_a_call_is_missed_before_a_turn_that_comes_straight_back():
    [moment] = review(game("8h 4h", "9c 4d", top="9h", moves="0 play 8h, 0 end"), 0)
    assert moment.why is Why.MISSED_CALL
    assert moment.view.laid == 1


def test_a_call_as_you_go_is_missed_with_the_last_card():
    assert whys(game("5h", "9c 4d", top="9h", moves="0 play 5h", call_as_you_go=True)) == [Why.CALLS_FIRST]


def test_a_wrong_move_is_a_moment():
    [moment] = review(game("5h 6h As", "9c 4d 7s", top="9h", moves="0 play 5h, 0 play As"), 0)
    assert moment.why is Why.WRONG_MOVE
    assert moment.cards == cards("As")


def test_a_timeout_is_no_choice():
    assert whys(game("5h 6h", "9c 4d", top="9h", first=1, moves="0 last, 1 draw, 0 play 5h, 0 timeout, 1 draw")) == []


def test_nothing_is_said_of_two_cards_that_are_as_good_as_each_other():
    for card in ("9c", "9d"):
        assert whys(game("9c 9d 4s 6h", "3c 4d 7s", top="9h", moves=f"0 play {card}, 0 end", runs="singles")) == []


def test_an_unknown_seat_is_an_error():
    with pytest.raises(ValueError, match="from 0 to 1"):
        review(game("5h", "9c", top="9h"), 2)


def test_hidden_cards_and_what_came_later_change_nothing():
    blunder = "0 play 5h, 0 play As"
    verdict = review(game("5h 6h As", "9c 4d 7s", top="9h", moves=blunder), 0)
    other = game("5h 6h As", "2h Js Ah", top="9h", deck="7h 8h", moves=f"{blunder}, 1 play 2h, 1 end, 0 draw, 1 leave")
    assert verdict
    assert review(other, 0)[:1] == verdict


CALM, THREAT = "3c 4d 7s 10c", "3c"


@pytest.mark.parametrize(
    ("why", "about", "mine", "theirs", "worse", "better"),
    [
        (Why.NO_BARE_COVER, "Qh", "Qh 4h 6s 9c", CALM, "play Qh, end", "play Qh, play 4h, end"),
        (Why.NAMES_SUIT, "Ah", "Ah 4s 6s", CALM, "play Ah, end", "play Ah, suit s"),
        (Why.FIRES_AT_THREAT, "2h", "2h 5h 7c", THREAT, "play 5h, end", "play 2h, end"),
        (Why.DODGES_THREAT, "8h", "8h 5h 7c", THREAT, "play 5h, end", "play 8h, end"),
        (Why.LEAVES_ONE_RUN, "5h 5s", "3h 5h 5s", CALM, "play 5h, end", "play 3h, end"),
        (Why.KEEPS_WIPE, "Jh", "Jh 5h 7c", CALM, "play Jh, end", "play 5h, end"),
        (Why.KEEPS_WILD, "As", "As 5h 7c", CALM, "play As, suit c", "draw"),
        (Why.KEEPS_FIRE, "2h", "2h 5h 7c", CALM, "play 2h, end", "play 5h, end"),
        (Why.HOLDS_BACK, "5h 6h", "5h 6h 8c Ks", CALM, "play 5h, play 6h, end", "draw"),
        (Why.PLAYS, "5h 6h", "5h 6h 8c Ks", CALM, "draw", "play 5h, play 6h, end"),
        (Why.PLAYS_AGAIN, "8h", "8h 5h 7c", CALM, "play 5h, end", "play 8h, end"),
        (Why.FEWER_RUNS, "7c 5h 5s", "3h 5h 5s 7c", CALM, "play 5h, end", "play 3h, end"),
        (Why.FIRES, "2h", "2h 5h 7c", CALM, "play 5h, end", "play 2h, end"),
        (Why.SHEDS_MORE, "5h 6h", "5h 6h 6s 8c", CALM, "play 5h, end", "play 5h, play 6h, end"),
        (Why.BETTER_ODDS, "", "3h 5h 7c", CALM, "play 5h, end", "play 3h, end"),
    ],
)
def test_the_reason_is_what_sets_the_two_turns_apart(why, about, mine, theirs, worse, better):
    seen = view(game(mine, theirs, top="9h").state, 0)
    assert explain(seen, turn(worse), turn(better)) == (why, cards(about))
    assert why is Why.BETTER_ODDS or explain(seen, turn(better), turn(better))[0] is Why.BETTER_ODDS


@pytest.mark.parametrize(("why", "better"), [(Why.BRINGS_BACK, "play 2h, end"), (Why.HOLDS_OFF, "play Kh, end")])
def test_the_reason_may_be_a_waiting_player(why, better):
    seen = view(game("2h Kh 5h", "10h", top="9h", moves="1 last, 0 draw, 1 play 10h, 1 end").state, 0)
    assert explain(seen, turn("play 5h, end"), turn(better))[0] is why


@pytest.mark.parametrize(
    ("why", "mine", "moves"),
    [
        (Why.NOTHING_FITS, "4c 6d", "1 draw"),
        (Why.GOES_OUT, "5h 6h", "0 last, 1 draw"),
        (Why.GOES_OUT, "5h", "0 last, 1 draw, 0 play 5h"),
        (Why.ANSWERS_FIRE, "Jd Ac", "1 play Jc, 1 end"),
    ],
)
def test_a_hint_is_hards_choice_with_a_reason(why, mine, moves):
    played = game(mine, "Jc 4d 7s", top="Jh", first=1, moves=moves)
    position = view(played.state, 0), street.seen_by(played.events, 0)
    assert hint(*position).why is why
    assert list(hint(*position).moves) == advise("hard", *position)


@pytest.mark.slow
def test_there_is_a_hint_in_any_position():
    rng = random.Random(5)
    for number, rules in enumerate(MIXED):
        for state, history in random_positions(rng, rules, 2 + number % 5, 30):
            given = hint(view(state, state.turn), street.seen_by(history, state.turn), "medium")
            take_turn(state, given.moves)
            assert set(given.cards) <= {state.top, *state.hands[state.turn]}


def careless_round(rng, rules, seats, length):
    record = street.new_record(str(rng.random()), seats, 0, rules)
    state = street.replay(record).state
    while not state.over and len(record["moves"]) < length:
        legal, luck = street.legal_moves(state), rng.random()
        move = rng.choice([move for move in legal if move.card] * 4 + legal)
        if luck < 0.03:
            move = Move(state.turn, Action.LEAVE if luck < 0.005 else Action.TIMEOUT)
        elif luck < 0.08 and state.hands[state.turn] and not state.closed and not state.naming:
            move = Move(state.turn, Action.PLAY, state.drawn or rng.choice(state.hands[state.turn]))
        state, _ = street.apply(state, move)
        record["moves"].append(str(move))
    return record


@pytest.mark.slow
def test_any_round_can_be_reviewed_and_no_verdict_needs_the_future(monkeypatch):
    monkeypatch.setattr(trial, "STEPS", trial.STEPS // 20)
    monkeypatch.setattr(moments, "STEPS", moments.STEPS // 20)
    rng, found = random.Random(6), 0
    for number, rules in enumerate(MIXED):
        record = careless_round(rng, rules, 2 + number % 3, 150)
        played = street.replay(record)
        said = review(played, 0)
        assert len(said) <= 3
        assert [each.view.turns for each in said] == sorted(each.view.turns for each in said)
        found += len(said)
        # A verdict is a function of its decision, so it is enough that an unfinished round has the same ones.
        earlier = street.replay(record | {"moves": record["moves"][: len(record["moves"]) // 2]})
        for decisions in (turns, silences):
            so_far = list(decisions(earlier, 0))
            assert so_far == list(decisions(played, 0))[: len(so_far)]
    assert found > 10
