"""A round that is played on from its last version reads the same as one that is replayed whole."""

import random

import pytest

from bot.games.street import playback
from bot.games.street.playback import playback_of
from bot.games.street.screens.narration import tell
from bot.support.i18n import current_locale, reading
from engine import street
from engine.street import PRESETS

NAMES = ("Dee", "Mo", "Kit")


def growing_record(seed, preset="popular", moves=60):
    """Yield one record after each of its random moves."""
    dice, record = random.Random(seed), street.new_record(seed, len(NAMES), 0, PRESETS[preset])
    state = street.replay(record).state
    while not state.over and len(record["moves"]) < moves:
        move = dice.choice(street.legal_moves(state))
        state, _ = street.apply(state, move)
        record["moves"].append(str(move))
        yield record


def check(record, seat, names=NAMES):
    whole, played = street.replay(record), playback_of(1, record)
    turns, events = [turn.seen_by(seat) for turn in played.turns], street.seen_by(whole.events, seat)
    assert played.state == whole.state
    assert [each for turn in turns for each in enumerate(turn.events, turn.first_event)] == [*enumerate(events)]
    story = [line for turn in turns for line in turn.lines(seat, names, current_locale())]
    assert story == tell(events, names, seat, whole.dealt.top, 0, whole.state.rules)


@pytest.mark.parametrize("preset", PRESETS)
def test_each_reader_gets_the_story_that_a_whole_replay_gives(preset):
    for count, record in enumerate(growing_record("any", preset)):
        check(record, 0)
        if count % 7 == 0:
            check(record, None)


def test_a_new_name_or_language_is_used_for_the_whole_story():
    *_, record = growing_record("renamed")
    check(record, 0)
    check(record, 0, ("Dee", "Maurice", "Kit"))
    with reading("es"):
        check(record, 0)


def test_a_rewritten_record_is_never_served_from_the_cache():
    *_, record = growing_record("rewritten")
    check(record, 0)
    check(record | {"moves": record["moves"][:20]}, 0)
    check(record | {"moves": ["1 draw", "2 draw", *record["moves"][2:]]}, 0)
    check(record | {"dealer": 1}, 0)
    record["deal"] = {"hands": [["7h"], ["8h"], ["9h"]], "starter": "7c"}
    check(record, 0)


def test_each_move_is_applied_once(monkeypatch):
    applied, play_back = [], playback.play_back
    monkeypatch.setattr(playback, "play_back", lambda *given: applied.extend(given[1]) or play_back(*given))
    for record in growing_record("once"):
        playback_of(1, record)
        playback_of(1, record | {"moves": record["moves"][:-1]})
    assert [str(move) for move in applied] == record["moves"]
