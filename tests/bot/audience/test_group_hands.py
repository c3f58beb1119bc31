"""Playing without leaving the Telegram group."""

import random

import pytest

from bot.table.model import Phase
from tests import monkey
from tests.in_group import HANDS, cards_shown_to_all, deal_in_group
from tests.players import best_button, hand_in, play_round, prompt

MOS_CARDS = "♦ K   ♥ 8 9   ♠ 5"


def sent_to(world, chat, since=0):
    return [each for each in world.telegram.traffic[since:] if each.chat is chat and each.kind == "send"]


def timeouts(world):
    return [move for move in world.moves if move.endswith("timeout")]


def wait_for_timeout(world):
    """Returns the seconds that it took."""
    began = world.clock()
    while not timeouts(world):
        assert world.clock() - began < 900
        world.wait(1)
    return world.clock() - began


# The hand


def test_my_hand_shows_the_whole_hand_to_that_player_alone(world):
    crew, dee, mo = deal_in_group(world)
    assert MOS_CARDS in mo.only_in(crew).last.text
    assert dee.only_in(crew).messages == []
    assert cards_shown_to_all(world, crew, "8♥ 9♥ 5♠ K♦") == []


def test_its_buttons_play_and_the_answer_comes_there(telegram):
    crew, dee, mo = deal_in_group(telegram)
    dee.say("7h")
    mo.tap("8♥ + more", mo.only_in(crew))
    assert mo.only_in(crew).last.text.startswith("Keep going")
    mo.tap("9♥", mo.only_in(crew))
    assert telegram.moves[-3:] == ["1 play 8h", "1 play 9h", "1 end"]
    assert [each.text.split("\n")[-1] for each in mo.only_in(crew).messages] == ["♦ K   ♠ 5"]


def test_a_mistyped_move_is_answered_above_the_hand_and_not_to_the_group(telegram):
    crew, dee, mo = deal_in_group(telegram, started=False)
    dee.say("7h")
    mo.say("/play 6s", crew)
    assert mo.only_in(crew).last.text.startswith("You don't hold 6♠")
    assert cards_shown_to_all(telegram, crew, "6♠") == []


def test_a_move_typed_in_the_group_brings_the_board_below_it(telegram):
    crew, dee, mo = deal_in_group(telegram, started=False)
    dee.say("7h")
    since = len(telegram.telegram.traffic)
    mo.say("/play 9h", crew)
    assert "Mo played 9♥" in sent_to(telegram, crew, since)[-1].text


def test_typing_hand_in_the_group_brings_the_button_and_no_card(telegram):
    crew, _, mo = deal_in_group(telegram, started=False)
    since = len(telegram.telegram.traffic)
    mo.say("/hand", crew)
    assert sent_to(telegram, crew, since)[-1].labels[0][0] == "My hand"
    assert cards_shown_to_all(telegram, crew, "8♥ 9♥ 5♠ K♦") == []


@pytest.mark.wire
def test_the_hand_has_no_link_to_the_players_live_table(telegram):
    crew, dee, mo = deal_in_group(telegram)
    dee.say("7h")
    assert "Live table (only for you)" in prompt(mo).labels
    assert [each.url for each in prompt(mo.only_in(crew)).buttons if each.url] == []


def test_it_goes_to_the_tables_own_topic(telegram):
    topic = telegram.telegram.group("Crew", forum=True).topic("Cards")
    _, dee, mo = deal_in_group(telegram, crew=topic)
    dee.say("7h")
    mo.tap("8♥ 9♥", mo.only_in(topic))
    assert "Mo played 8♥ 9♥" in topic.last.text


def test_someone_with_no_seat_gets_no_hand(telegram):
    crew, _, _ = deal_in_group(telegram)
    nia = telegram.person("Nia")
    assert nia.tap("My hand", crew) == "You don't have a seat at this table."
    assert nia.only_in(crew).messages == []


@pytest.mark.parametrize("line", ["/leave yes", "/start", "/hand"])
def test_it_is_taken_down_when_its_player_goes_elsewhere(telegram, line):
    crew, _, mo = deal_in_group(telegram)
    mo.say(line)
    assert mo.only_in(crew).messages == []


def test_it_is_taken_down_when_the_table_closes(telegram):
    crew, dee, mo = deal_in_group(telegram, settings=["timer off"])
    dee.say("/leave yes")
    mo.say("/close", crew)
    assert telegram.table.phase is Phase.CLOSED
    assert mo.only_in(crew).messages == []


def test_it_is_kept_up_after_a_restart(world):
    crew, dee, mo = deal_in_group(world)
    world.restart()
    dee.say("7h")
    assert prompt(mo.only_in(crew))


def test_a_new_hand_survives_taking_the_id_of_one_that_expired(telegram):
    crew, _, mo = deal_in_group(telegram, settings=["timer off"])
    telegram.telegram.expire(mo.only_in(crew).last)
    telegram.wait(30)
    mo.tap("My hand", crew)
    assert MOS_CARDS in mo.only_in(crew).last.text


def test_a_hand_never_lands_in_someone_elses_message_that_took_its_id(telegram):
    crew, dee, mo = deal_in_group(telegram)
    telegram.telegram.expire(mo.only_in(crew).last)
    dee.tap("My hand", crew)
    dee.say("/play 7h", crew)
    assert dee.only_in(crew).last.text.endswith("♦ 9   ♠ 2 3")


# Typing in the group


@pytest.mark.parametrize(("line", "move"), [("8h", "1 play 8h"), ("8 of hearts pls", "1 play 8h"), ("draw", "1 draw")])
def test_a_move_can_be_typed_under_a_hand_in_the_group(telegram, line, move):
    crew, dee, mo = deal_in_group(telegram, admin=True)
    dee.say("7h")
    mo.say(line, crew)
    assert move in telegram.moves


@pytest.mark.parametrize("line", ["8", "nine", "pass", "not the 8h again"])
def test_talk_under_a_hand_in_the_group_plays_nothing(telegram, line):
    crew, dee, mo = deal_in_group(telegram, admin=True)
    dee.say("7h")
    mo.say(line, crew)
    assert telegram.moves == ["0 play 7h", "0 end"]


def test_a_card_named_in_the_group_is_talk_if_its_writers_hand_is_private(telegram):
    crew, dee, _ = deal_in_group(telegram, admin=True)
    dee.say("7h", crew)
    assert telegram.telegram.traffic[-1].kind == "say"


def test_last_card_can_be_typed_in_the_group_off_turn(telegram):
    crew, _, mo = deal_in_group(telegram, admin=True)
    mo.say("last card", crew)
    assert telegram.moves == ["1 last"]


def test_a_mistyped_move_in_the_group_is_told_what_always_works_there(telegram):
    crew, dee, mo = deal_in_group(telegram)
    dee.say("7h")
    mo.say("/play 8x", crew)
    assert "Try /play 7h 8h, /draw or a button." in mo.last.text


# Whose turn


def test_the_private_chat_stays_the_default(telegram):
    crew, (dee, mo) = telegram.telegram.group("Crew"), telegram.people(2)
    telegram.deal([dee, mo], *HANDS[:2], group=crew)
    dee.say("7h")
    assert prompt(mo)
    assert "your turn" not in crew.last.text
    assert mo.only_in(crew).messages == []


@pytest.mark.wire
def test_a_turn_is_announced_by_a_new_board_with_a_mention_and_not_in_private(telegram):
    crew, dee, mo = deal_in_group(telegram)
    since = len(telegram.telegram.traffic)
    dee.say("7h")
    assert "👉 Mo, your turn · 35 s" in crew.last.text
    assert crew.last.mentions == [mo.id]
    assert not crew.last.silent
    assert sent_to(telegram, mo, since) == []


def test_the_private_hand_keeps_up_and_playing_there_brings_the_turns_back(telegram):
    crew, dee, mo = deal_in_group(telegram)
    dee.say("7h")
    mo.tap("8♥ 9♥")
    since = len(telegram.telegram.traffic)
    dee.say("9d")
    assert sent_to(telegram, mo, since)[-1].text.startswith("Your turn")
    assert "your turn" not in crew.last.text


@pytest.mark.parametrize(("admin", "new_hands"), [(True, 1), (False, 0)])
def test_only_an_admin_pushes_a_hand_below_the_chatter(telegram, admin, new_hands):
    crew, dee, mo = deal_in_group(telegram, admin=admin)
    dee.say("watch this", crew)
    since = len(telegram.telegram.traffic)
    dee.say("7h")
    assert len(sent_to(telegram, mo.only_in(crew), since)) == new_hands
    assert [each.text[:9] for each in mo.only_in(crew).messages] == ["Your turn"]


def test_an_admin_replaces_a_hand_that_has_expired(telegram):
    crew, dee, mo = deal_in_group(telegram, admin=True)
    telegram.telegram.expire(mo.only_in(crew).last)
    dee.say("7h")
    assert prompt(mo.only_in(crew))


def test_a_bot_that_is_no_longer_an_admin_edits_the_old_hand(telegram):
    crew, dee, mo = deal_in_group(telegram, admin=True)
    crew.bot_is_admin = False
    dee.say("watch this", crew)
    dee.say("7h")
    assert prompt(mo.only_in(crew))


# Without pressing Start


@pytest.mark.parametrize("admin", [False, True])
def test_two_people_who_never_pressed_start_play_a_whole_round(telegram, admin):
    crew, people = telegram.telegram.group("Crew"), [telegram.person(name, started=False) for name in ("Dee", "Mo")]
    crew.bot_is_admin = admin
    telegram.seat(people, group=crew)
    for person in people:
        person.tap("Play in the group", crew)
    people[0].tap("Deal", crew)

    def move(person):
        shown = prompt(person.only_in(crew))
        person.press(shown, best_button(shown))

    play_round(telegram, people, move)
    assert timeouts(telegram) == []
    assert not any(each.started for each in people)
    assert cards_shown_to_all(telegram, crew, "") == []
    assert not any(hand_in(each.only_in(crew).last.text) for each in people)


def test_whatever_asks_for_start_also_offers_the_group(telegram):
    crew, dee, mo = telegram.telegram.group("Crew"), telegram.person("Dee"), telegram.person("Mo", started=False)
    dee.say("/host", crew)
    mo.say("/join", crew)
    dee.say("/deal", crew)
    assert ["Play in the group" in each.labels for each in crew.messages] == [True] * 3


def test_a_tournament_still_needs_start(telegram):
    crew, people = telegram.telegram.group("Crew"), [telegram.person("Dee"), telegram.person("Mo", started=False)]
    telegram.seat(people, group=crew, command="/tournament")
    assert crew.find("press Start")
    assert not any("Play in the group" in each.labels for each in crew.messages)


def test_pressing_start_in_mid_turn_moves_the_turn_to_the_private_chat(telegram):
    crew, dee, mo = deal_in_group(telegram, started=False)
    dee.say("7h")
    mo.tap("Go to my cards", crew)
    assert prompt(mo)
    assert mo.only_in(crew).messages == []


# An unseen hand


def test_a_turn_that_goes_unanswered_is_asked_again_in_private_at_no_cost(world):
    crew, dee, mo = deal_in_group(world)
    world.telegram.loses_ephemeral = True
    dee.say("7h")
    since = len(world.telegram.traffic)
    world.wait(36)
    assert not prompt(mo.only_in(crew))
    assert timeouts(world) == []
    assert sent_to(world, mo, since)[0].text.startswith("Your turn · 35 s")


def test_later_turns_of_that_round_go_to_the_private_chat_and_time_out_as_usual(telegram):
    crew, dee, mo = deal_in_group(telegram)
    dee.say("7h")
    telegram.wait(36)
    mo.tap("8♥ 9♥", mo.only_in(crew))
    mo.tap("My hand", crew)
    since = len(telegram.telegram.traffic)
    dee.say("9d")
    assert sent_to(telegram, mo, since)[0].text.startswith("Your turn")
    assert wait_for_timeout(telegram) <= 36


def test_with_no_private_chat_the_board_says_how_to_get_one_before_a_card_is_at_risk(telegram):
    telegram.telegram.loses_ephemeral = True
    crew, dee, mo = deal_in_group(telegram, started=False)
    dee.say("7h")
    telegram.wait(36)
    assert timeouts(telegram) == []
    assert "Mo, your turn · 35 s\nStill can't see your cards? Tap Go to my cards and press Start." in crew.last.text
    assert mo.tap("My hand", crew) == MOS_CARDS
    assert wait_for_timeout(telegram) <= 36


@pytest.mark.parametrize("timer", ["off", "24h"])
def test_a_long_timer_waits_only_a_minute_for_the_group(telegram, timer):
    _, dee, mo = deal_in_group(telegram, settings=[f"timer {timer}"])
    dee.say("7h")
    since = len(telegram.telegram.traffic)
    telegram.wait(61)
    assert sent_to(telegram, mo, since)[0].text.startswith("Your turn")


def test_going_back_and_forth_gains_time_only_once(telegram):
    crew, dee, mo = deal_in_group(telegram)
    dee.say("7h")
    for _ in range(3):
        telegram.wait(11)
        mo.say("/hand")
        mo.tap("My hand", crew)
    telegram.wait(10)
    assert timeouts(telegram) == ["1 timeout"]


def test_a_muted_bot_calls_the_turn_in_private(telegram):
    crew, dee, mo = deal_in_group(telegram)
    crew.mutes_bot = True
    since = len(telegram.telegram.traffic)
    dee.say("7h")
    assert any(each.text.startswith("Your turn · 35 s") for each in sent_to(telegram, mo, since))


@pytest.mark.parametrize("how", ["muted", "removed", "removed unannounced"])
def test_shutting_the_bot_out_costs_someone_with_only_the_group_nothing(telegram, how):
    crew, dee, mo = deal_in_group(telegram, started=False, settings=["stake 100"])
    before = telegram.chips(mo)
    if how == "muted":
        crew.mutes_bot = True
    else:
        crew.remove_bot(announce=how == "removed")
    dee.say("7h")
    telegram.wait(300)
    assert timeouts(telegram) == []
    assert telegram.chips(mo) == before + 100


@pytest.mark.parametrize("how", ["muted", "removed"])
def test_an_admin_who_shuts_the_bot_out_leaves_their_stake_behind(telegram, how):
    crew = telegram.telegram.group("Crew", admins=[mo := telegram.person("Mo", started=False)])
    crew, dee, mo = deal_in_group(telegram, started=False, settings=["stake 100"], crew=crew, mo=mo)
    before = telegram.chips(dee)
    if how == "muted":
        crew.mutes_bot = True
    else:
        crew.remove_bot()
    dee.say("7h")
    telegram.wait(300)
    assert telegram.chips(dee) == before + 200


def test_blocking_the_bot_and_then_shutting_it_out_is_no_way_out_of_a_bad_hand(telegram):
    crew, dee, mo = deal_in_group(telegram, settings=["stake 100"])
    mo.block()
    crew.remove_bot()
    dee.say("7h")
    assert wait_for_timeout(telegram) <= 36


def test_leaving_the_group_is_no_way_out_of_a_bad_hand(telegram):
    crew, dee, mo = deal_in_group(telegram, started=False)
    dee.say("7h")
    mo.leave(crew)
    assert wait_for_timeout(telegram) <= 36


# The group's budget


def six_tap_at_once(world, *, admin):
    """Returns whose hands arrived, in order. Dee is on turn, and taps last."""
    crew, people = world.telegram.group("Crew"), world.people(6)
    crew.bot_is_admin = admin
    world.deal(people, "7h 9d", "8h 5s", "4h 6d", "Js Qs", "2d 2h", "3h 3s", group=crew, settings=["timer off"])
    world.wait(15)
    since = len(world.telegram.traffic)
    with world.at_once():
        for person in reversed(people):
            person.tap("My hand", crew)
    hands = [each for each in world.telegram.traffic[since:] if each.kind == "edit" and hand_in(each.text)]
    return crew, people, [each.chat.reader.name for each in hands if each.chat.id == crew.id]


def test_of_six_taps_at_once_the_player_on_turn_is_answered_first(telegram):
    _, _, served = six_tap_at_once(telegram, admin=True)
    assert served == ["Dee", "Joy", "Lex", "Sam", "Nia", "Mo"]


def test_someone_whose_tap_expires_in_the_queue_stays_in_private_until_they_tap_again(telegram):
    crew, (dee, mo, *_), served = six_tap_at_once(telegram, admin=False)
    assert "Mo" not in served
    dee.say("/play 7h", crew)
    assert not prompt(mo).silent
    mo.tap("My hand", crew)
    assert prompt(mo.only_in(crew))


def test_the_next_players_hand_and_call_go_before_the_last_players_hand(telegram):
    crew, dee, mo = deal_in_group(telegram)
    dee.tap("My hand", crew)
    since = len(telegram.telegram.traffic)
    dee.tap("7♥", dee.only_in(crew))
    spent = [each for each in telegram.telegram.traffic[since:] if each.kind in ("send", "edit")]
    assert [each.chat for each in spent if each.chat.id == crew.id] == [mo.only_in(crew), crew, dee.only_in(crew)]


def test_the_clock_starts_only_once_the_hand_and_the_call_have_gone(telegram):
    crew, dee, _ = deal_in_group(telegram)
    dee.say("7h")
    [clock] = telegram.table.clocks.values()
    assert clock.started_at == pytest.approx(sent_to(telegram, crew)[-1].at)


def test_tapping_again_and_again_gets_toasts_and_leaves_the_budget_alone(telegram):
    crew, _, mo = deal_in_group(telegram)
    since = len(telegram.telegram.traffic)
    assert {mo.tap("My hand", crew) for _ in range(10)} == {MOS_CARDS}
    assert sent_to(telegram, mo.only_in(crew), since) == []


# Anything at all


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_whatever_people_do_each_sees_their_own_hand_as_it_is_and_the_group_sees_none(telegram, seed):
    dice, crew = random.Random(seed), telegram.telegram.group("Crew")
    people = [telegram.person(name, started=name == "Dee") for name in ("Dee", "Mo", "Nia")]
    crew.bot_is_admin, compared = seed == 1, 0
    telegram.seat(people, "match 3", group=crew)
    for person in people[1:]:
        person.tap("Play in the group", crew)
    people[0].say("/deal", crew)
    harmless = [line for line in monkey.LINES if not line.startswith(("/close", "/leave", "/pause", "/kick"))]
    for _ in range(70):
        roll, person = dice.random(), telegram.on_turn(people) or dice.choice(people)
        own = person.only_in(crew).messages
        if roll < 0.3:
            dice.choice(people).say(dice.choice([*harmless, "/play 8", "/play Ks Kh"]), crew)
        elif roll < 0.35:
            telegram.wait(40)
        elif roll < 0.9 and own and own[-1].buttons:
            person.press(own[-1], dice.choice(own[-1].buttons))
        elif any("My hand" in each.labels for each in crew.messages):
            person.tap("My hand", crew)
        table = telegram.table
        for each in people if table.phase is Phase.PLAYING else ():
            seat = table.seat_of(next(member for member in table.members if member.name == each.name))
            for shown in each.only_in(crew).messages if seat is not None else ():
                assert set(hand_in(shown.text)) == set(telegram.state.hands[seat])
                compared += 1
    assert compared > 50
    assert cards_shown_to_all(telegram, crew, "") == []
