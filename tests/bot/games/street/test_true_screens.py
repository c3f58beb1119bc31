"""Nothing on a phone is out of date without saying so, and whoever isn't playing still hears how it goes."""

import re
from io import BytesIO

import pytest
from PIL import Image

from bot.ui.parts import card_text
from tests.bot.games.street.rigging import go_out, start
from tests.players import by_button, play_round, prompt


def hands(person):
    return [shown for shown in person.messages if "\nTop " in shown.text]


@pytest.mark.parametrize(("platform", "grouped"), [("telegram", True), ("twilio", False)])
def test_no_waiting_hand_names_an_old_turn_or_top_card_as_the_present_one(open_world, platform, grouped):
    world = open_world(platform, seed=3)
    people, current = world.people(4), []
    crew = world.telegram.group("Crew") if grouped else None
    world.seat(people, group=crew)
    people[0].say("/deal", crew)

    def look_then_move(mover):
        for hand in (hands(each)[-1].text for each in people if each is not mover and not world.state.laid):
            if named := re.match(r"Over to (\w+)", hand):
                current.append(hand)
                assert named[1] == mover.name
                assert f"\nTop {card_text(world.state.top)}" in hand
            else:
                assert not world.telegram
        by_button(mover)

    play_round(world, people, look_then_move)
    assert bool(current) == (platform == "telegram")


def test_a_waiting_hand_beside_a_board_has_no_pile_in_its_picture(open_world):
    world = open_world("telegram", pictures=True)
    dee, mo = world.people(2)
    world.deal([dee, mo], "7h 9d", "4d 5s", group=world.telegram.group("Crew"))
    dee.say("draw")
    assert dee.find("Over to Mo\nYou drew 3♣\nTop 7♣")
    height = {each: Image.open(BytesIO(hands(each)[-1].picture)).height for each in (dee, mo)}
    assert height[dee] < height[mo]


def test_old_hands_do_not_pile_up(telegram):
    people = telegram.people(3)
    start(telegram, people)
    for _ in range(9):
        telegram.on_turn(people).say("draw")
    assert [len(hands(each)) for each in people] == [1, 1, 1]


def test_last_card_is_mentioned_only_when_it_can_matter(telegram):
    dee, mo = telegram.people(2)
    telegram.deal([dee, mo], "9d Ks 4h 7h", "4d 5d 6d 7d")
    assert "Last Card" not in prompt(dee).text
    dee.say("draw")
    assert "Last Card: not called" in prompt(mo).text


def test_no_screen_has_a_whole_hash_or_a_seed(anywhere):
    dee, mo, nia = anywhere.people(3)
    start(anywhere, [dee, mo])
    go_out(anywhere, [dee, mo])
    for line in ["/classic", "/bet 10", "/deal", "stand"]:
        nia.say(line)
    assert nia.find("Dealer had")
    assert not [each.text for each in anywhere.platform.traffic if re.search("[0-9a-f]{32}", each.text)]


def test_someone_who_joins_in_mid_round_gets_the_result_and_word_of_the_deal(anywhere):
    dee, mo, nia = anywhere.people(3)
    start(anywhere, [dee, mo], "match 2")
    nia.say(anywhere.table.code)
    assert "You're in from the next round." in nia.last.text
    assert ("▶" in nia.last.text) == bool(anywhere.telegram)
    go_out(anywhere, [dee, mo])
    assert "Next round in 10 s.\n\nYou're in the next deal." in nia.find("Mo wins round 1!").text


def test_the_board_of_someone_not_dealt_in_follows_the_turn(telegram):
    crew, (dee, mo, nia) = telegram.telegram.group("Crew"), telegram.people(3)
    telegram.deal([dee, mo], "7h 9d", "4d 5s", group=crew)
    nia.say("/join", crew)
    nia.say("/hand")
    dee.say("draw")
    assert "▶ Mo" in nia.last.text


def has_way_back(shown):
    """On WhatsApp a result has no buttons, so that it can be forwarded."""
    return "I'm back" in shown.labels or "/back – I'm back" in shown.text


def sit_out(world, people, *settings):
    """The last of them misses three turns."""
    start(world, people, *settings)
    while not world.table.members[-1].sitting_out:
        if (mover := world.on_turn(people)) is people[-1]:
            world.wait(36)
        else:
            mover.say("draw")


def test_whoever_sits_out_has_the_way_back_on_every_newest_message(anywhere):
    dee, mo, nia = people = anywhere.people(3)
    sit_out(anywhere, people, "match 3")
    assert has_way_back(nia.last)
    dee.say("/say wake up")
    anywhere.wait(20)
    assert has_way_back(nia.last)
    nia.say("7h")
    assert nia.last.text == "You're sitting out, so nothing was played."
    assert nia.last.labels == ["I'm back"]
    for number in (1, 2):
        go_out(anywhere, people if number == 1 else [dee, mo])
        assert "You're sitting out." in nia.find(f"Mo wins round {number}!").text
        assert has_way_back(nia.last)
        anywhere.wait(11)
        assert has_way_back(nia.last)
    nia.tap("I'm back")
    go_out(anywhere, [dee, mo])
    assert not has_way_back(nia.find("takes the match"))


def test_whoever_sits_out_hears_of_a_rematch_that_did_not_wait_for_them(anywhere):
    dee, mo, nia = people = anywhere.people(3)
    sit_out(anywhere, people)
    go_out(anywhere, people)
    dee.say("/rematch")
    mo.say("/rematch")
    assert anywhere.table.round.number == 2
    assert "You're sitting out." in nia.last.text
    assert "wins" not in nia.last.text
    assert has_way_back(nia.last)


def test_a_lobby_tells_nobody_on_whatsapp_to_press_start(open_world):
    world = open_world("telegram", "twilio")
    dee, mo = world.person("Dee"), world.person("Mo", "twilio")
    world.seat([dee, mo])
    mo.say("STOP")
    dee.say("/table")
    assert "Mo · needs to message me" in dee.last.text


def test_a_full_table_offers_no_fewer_seats_and_says_why(telegram):
    dee, *_ = people = telegram.people(6)
    telegram.seat(people)
    dee.say("/settings seats")
    assert dee.last.labels == ["✅ 6 seats", "▫️ Winner stays on", "Back"]
    dee.say("/settings seats 8")
    assert dee.last.text == "All 6 seats are taken, and no table has more."


@pytest.mark.parametrize(("before", "after"), [(1, 3), (2, 1)])
def test_a_new_match_length_leaves_the_finished_match_as_it_was(telegram, before, after):
    crew, people = telegram.telegram.group("Crew"), telegram.people(2)
    start(telegram, people, f"match {before}", group=crew)
    for _ in range(before):
        go_out(telegram, people)
        telegram.wait(11)
    people[1].say("/table", crew)
    finished = crew.last.text
    people[0].say(f"/settings match {after}")
    people[1].say("/table", crew)
    assert crew.last.text == finished


def test_there_is_no_score_until_someone_has_won_a_round(telegram):
    crew, people = telegram.telegram.group("Crew"), telegram.people(2)
    start(telegram, people, "match 2", group=crew)
    assert "Score" not in crew.last.text
    go_out(telegram, people)
    telegram.wait(11)
    assert "Score Mo 1 · Dee 0" in crew.last.text


def test_only_the_result_tells_how_a_round_ended(telegram):
    crew, people = telegram.telegram.group("Crew"), telegram.people(2)
    start(telegram, people, group=crew)
    go_out(telegram, people)
    for chat in (crew, people[0]):
        assert [shown.text[0] for shown in chat.messages if "Mo played 7♥" in shown.text] == ["🏆"]


def test_a_spent_call_leaves_the_board(telegram):
    crew, (dee, mo) = telegram.telegram.group("Crew"), telegram.people(2)
    telegram.deal([dee, mo], "7h 9d", "4d 5s", group=crew)
    for person, line in [(dee, "7h last"), (mo, "draw"), (dee, "draw")]:
        person.say(line)
    assert "LAST CARD" not in crew.last.text


def test_someone_else_s_penalty_does_not_read_as_an_order(telegram):
    dee, mo = telegram.people(2)
    telegram.deal([dee, mo], "7h 9d", "4d 5s", settings=["hints off"])
    dee.say("9d")
    assert "Wrong move: Dee picked up 2." in prompt(mo).text
    telegram.wait(36)
    assert "Mo ran out of time (1 of 3) and picked up 1." in prompt(dee).text


def test_a_button_that_also_calls_last_card_admits_its_draw(telegram):
    dee, mo = telegram.people(2)
    telegram.deal([dee, mo], "Qh Qc 4s", "9d 5s", top="7h")
    assert "Q♥ Q♣ + Last card · draw 1" in prompt(dee).labels
    telegram.rig("Qh 4h", "9d 5s", top="7h")
    dee.say("Qh...")
    assert {"End turn · draw 1", "End turn + Last card · draw 1"} <= set(prompt(dee).labels)


def test_a_result_counts_no_cards_for_a_player_whose_hand_went_back_into_the_deck(telegram):
    dee, mo = telegram.people(2)
    telegram.deal([dee, mo], "9d 4s 5h", "9h", deck="")
    for person in (dee, mo):
        person.say("draw")
    result = dee.find("Mo wins!").text
    assert "Forfeited: Dee" in result
    assert "Cards left" not in result
