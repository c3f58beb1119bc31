"""Set-up positions that show each level's character. Seat 0 is the computer."""

import random

import pytest

from engine.ai import advise
from engine.ai.memory import Memory
from engine.ai.rollout import Rollout
from engine.ai.sampling import sample_deals
from engine.cards import PACK, bits, card, cards, spell
from engine.street import Action, Deal, Move, Rules, apply, deal, replay, runs, seen_by, view
from tests.bench.ai_greedy import moves_for


def game(*hands, top, deck=None, moves="", first=0, **rules):
    """Unless a deck is given, it is the rest of the pack."""
    dealt = cards(" ".join([*hands, top]))
    deck = spell(each for each in PACK if each not in dealt) if deck is None else deck
    played = replay(
        {
            "players": len(hands),
            "dealer": (first - 1) % len(hands),
            "rules": rules,
            "deal": {"hands": [hand.split() for hand in hands], "starter": top, "deck": deck.split()},
            "moves": [move.strip() for move in moves.split(",") if move],
        }
    )
    assert not any(step.refused for step in played.steps)
    return view(played.state, 0), seen_by(played.events, 0)


def says(level, position):
    return ", ".join(str(move).removeprefix("0 ") for move in advise(level, *position))


def all_but(names):
    return spell(each for each in PACK if each not in cards(names))


def guessed_hands(position, count=100):
    seen, history = position
    deals = sample_deals(Rollout.of(seen), seen, Memory(seen, history), random.Random(0))
    return [bits(next(deals).hands[1]) for _ in range(count)]


@pytest.mark.parametrize("level", ["medium", "hard"])
class TestMediumAndHard:
    def test_go_out_when_a_call_covers_the_turn(self, level):
        position = game("5h 6h 6s", "9c 4d Kd", top="9h", first=1, moves="0 last, 1 draw")
        assert says(level, position) == "play 5h, play 6h, play 6s, end"

    def test_call_before_the_end_of_the_turn_that_leaves_one_run(self, level):
        assert says(level, game("5h 9s 10s", "9c 4d Kd", top="7h")) == "play 5h, last, end"

    def test_stop_at_an_eight_to_call_for_the_extra_turn(self, level):
        assert says(level, game("8h 4h", "9c 4d Kd", top="7h")) == "play 8h, last, end"

    def test_cover_a_queen(self, level):
        # One on one, hard rates a patient draw as highly.
        assert says(level, game("Qh 4h 9s 6c", "9c 4d Kd", "3c 7d 10s", top="Qd")).startswith("play Qh, play 4h")

    def test_name_a_starter_ace_and_then_play(self, level):
        position = game("4s 5s 9s", "9c 4d Kd", top="Ah", first_card_active=True)
        assert says(level, position).startswith("suit s, play")

    def test_save_an_ace_while_another_card_will_do(self, level):
        assert "play As" not in says(level, game("As 5h 9c 7d", "9s 4d Kd 3c 6c", top="10h"))

    def test_save_a_red_jack_while_another_card_will_do(self, level):
        assert "play Jh" not in says(level, game("Jh 5h 9c 7d", "9s 4d Kd 3c 6c", top="3h"))

    def test_spend_a_red_jack_on_fire_when_nearly_out(self, level):
        position = game("Jh Ac", "Js 4d Kd 3c 6c", top="3s", first=1, moves="1 play Js, 1 end")
        assert says(level, position).startswith("play Jh")

    def test_bring_a_waiting_player_back_rather_than_play_a_long_run(self, level):
        position = game(
            "2h 5h 6h 7h 9c", "10h", top="10s", deck="Qd 3d 4d 5d 6d", moves="1 last, 0 draw, 1 play 10h, 1 end"
        )
        assert says(level, position).startswith("play 2h")

    def test_reverse_away_from_a_waiting_player_when_there_is_no_fire_to_send(self, level):
        moves = "1 last, 2 draw, 0 draw, 1 play 10h, 1 end, 2 draw"
        position = game("Kh 5h 6h 7h 9c", "10h", "3c 4s 9s", top="10s", deck="Qd Qc 3d 4d 5d", first=2, moves=moves)
        assert says(level, position).startswith("play Kh")


def against_a_hoarder(level, mine, top):
    """The winner, when seat 1 has drawn every other card and goes on drawing until they make one run."""
    mine, theirs = cards(mine), cards(all_but(f"{mine} {top}"))
    deck = [each for pair in zip(mine[:4], theirs[:4], strict=True) for each in pair]
    state, history = deal("", 2, 1, Rules(jacks_on_twos=False), Deal([mine[4:], theirs[4:]], card(top), deck))
    while not state.over:
        seen = view(state, state.turn)
        if state.turns <= len(deck):
            moves = [Move(state.turn, Action.DRAW)]
        elif state.turn == 0:
            moves = advise(level, seen, seen_by(history, 0))
        else:
            moves = moves_for(seen, next((run.cards for run in runs(seen, 6000) if run.finishes), ()))
        for move in [Move(1, Action.LAST), *moves] if state.turn == 1 else moves:
            state, happened = apply(state, move)
            history += happened
    return state.winner


@pytest.mark.parametrize(
    ("mine", "top"), [("2c 2d 2h 2s Qd 5c 3c", "Jh"), ("2c 2d 2h 2s 3h 6c", "5d"), ("2c 2d 2h 2s Js Qc Jd", "9s")]
)
def test_hard_beats_a_hoarder_that_beats_medium(mine, top):
    assert against_a_hoarder("medium", mine, top) == 1
    assert against_a_hoarder("hard", mine, top) == 0


def test_hard_forces_a_collapse_on_a_hand_that_has_swallowed_the_deck():
    mine = "5h 9c Kd"
    position = game(mine, all_but(f"{mine} 7h"), top="7h", deck="", first=1, moves="1 draw")
    assert says("hard", position).endswith("draw")
    assert says("medium", position).startswith("play 5h")


def test_hard_does_not_collapse_the_table_on_its_own_bigger_hand():
    position = game("5h 9c Kd 3s", "4c 6d", top="7h", deck="", first=1, moves="1 draw")
    assert says("hard", position).startswith("play 5h")


def test_hard_guesses_that_a_player_who_drew_lacks_the_suit():
    hands = guessed_hands(game("5h 9c Kd", "4c 6d 9s 10s", top="7h", first=1, moves="1 draw"))
    hearts = bits(cards("3h 4h 6h 8h 9h 10h Qh Kh"))
    assert sum((hand & hearts).bit_count() for hand in hands) < 40  # blind guesses would hold 83


def test_hard_remembers_a_card_shown_by_a_wrong_move():
    hands = guessed_hands(game("5h 9c Kd", "4c 6d 9s", top="7h", first=1, moves="1 play 9s"))
    assert all(hand & card("9s").bit for hand in hands)


def test_hard_knows_that_reshuffled_cards_are_not_in_an_older_hand():
    moves = "0 play 5h, 0 play 6h, 0 end, 1 play 6d, 1 end, 0 draw, 1 play 4d, 1 end"
    hands = guessed_hands(game("5h 6h 9c Kc", "4d 6d 9s 10s", top="7h", deck="3c", moves=moves))
    assert not any(hand & bits(cards("5h 6h 7h")) for hand in hands)


def test_easy_plays_at_most_two_cards_and_draws_only_when_it_must():
    lengths = set()
    for number in range(200):
        seen = view(deal(f"easy {number}", 2, 1, Rules())[0], 0)
        laid = sum(move.action is Action.PLAY for move in advise("easy", seen, ()))
        assert bool(laid) == bool(seen.playable)
        lengths.add(laid)
    assert lengths == {0, 1, 2}


def test_easy_sometimes_forgets_last_card_and_medium_never_does():
    positions = [
        game(f"5h {rank}{suit}", "Kc Kd", top=top) for rank in "34679" for suit in "cds" for top in ("10h", "Qh", "Kh")
    ]
    forgotten = sum("last" not in says("easy", position) for position in positions)
    assert 0.1 < forgotten / len(positions) < 0.45
    assert all("last" in says("medium", position) for position in positions)
