"""The page takes the place of a player's private messages, and gives it back."""

import pytest

from bot.audience.presence import LEASE_SECONDS
from tests.in_group import deal_in_group
from tests.pages import turns_on_pages
from tests.players import prompt


class Game:
    """Dee plays in her Telegram chat, and is on turn. Mo is on WhatsApp, with his page open."""

    def __init__(self, world):
        self.world, self.dee, self.mo = world, world.person("Dee"), world.person("Mo", on="twilio")
        world.deal([self.dee, self.mo], "7h 8h 5s", "9d 4s 4h")
        self.page = world.page(self.mo)
        self.page.show()
        world.wait(10)  # until his chat may be sent to again
        self._had = len(self.mo.messages)

    @property
    def paid(self):
        return [each.text for each in self.mo.messages[self._had :]]

    @property
    def ends_at(self):
        return self.page.view["seats"][1]["clock"]["ends_at"]


@pytest.fixture
def game(live):
    return Game(live)


def test_the_clock_starts_when_the_page_has_shown_the_turn(live, game):
    game.dee.say("draw")
    live.wait(3)
    assert game.ends_at is None
    game.page.show()
    assert game.ends_at == pytest.approx(live.clock() + 35, abs=0.1)
    live.wait(30)
    assert game.paid == []


def test_a_report_of_an_older_view_starts_no_clock(live, game):
    before = game.page.view["version"]
    game.dee.say("draw")
    game.page.post("/seen", version=before)
    assert game.ends_at is None


def test_a_turn_that_the_page_does_not_show_goes_to_the_chat_with_its_whole_time(live, game):
    with live.at_once(then_settle=False):
        game.dee.say("draw")
    live.wait(3.9)
    assert game.paid == []
    live.wait(0.2)
    assert prompt(game.mo) is game.mo.last
    assert game.ends_at == pytest.approx(live.clock() + 35, abs=0.2)


def test_a_hidden_page_gives_way_to_the_chat_at_once(live, game):
    game.page.hide()
    with live.at_once(then_settle=False):
        game.dee.say("draw")
    live.step()
    assert prompt(game.mo) is game.mo.last


def test_hiding_the_page_in_mid_turn_brings_the_prompt_but_no_more_time(live, game):
    game.dee.say("draw")
    game.page.show()
    ends_at = game.ends_at
    for _ in range(5):
        live.wait(2)
        game.page.hide()
        game.page.show()
    assert len(game.paid) == 1
    assert game.ends_at == ends_at


def test_a_turn_seen_on_the_page_times_out_like_any_other(live, game):
    game.dee.say("draw")
    game.page.show()
    live.wait(36)
    assert live.state.turn == 0
    assert len(game.page.view["hand"]) > 3


def test_a_player_may_change_over_in_mid_turn(live, game):
    game.dee.say("draw")
    game.page.show()
    game.mo.say("draw")
    assert live.state.turn == 0
    game.dee.say("draw")
    assert prompt(game.mo) is game.mo.last
    game.page.say("draw")
    assert live.state.turn == 0


def test_a_page_that_vanishes_is_not_believed_for_long(live, game):
    game.dee.say("/pause")
    assert game.paid == []
    live.wait(LEASE_SECONDS)
    assert not game.page.view["me"]["on_page"]


def test_a_restart_costs_a_player_on_the_page_no_card(live, game):
    game.dee.say("draw")
    game.page.show()
    live.restart(after=60)
    live.wait(1)
    assert live.state.turn == 1
    game.page.show()
    assert game.ends_at > live.clock() + 30


def test_a_telegram_hand_says_that_it_is_not_kept_up(live, game):
    live.page(game.dee).show()
    hand = game.dee.find("\nTop ")
    assert hand.text.startswith("📱 You're on the live table, so this is old.")
    game.dee.tap("Play here instead", on=hand)
    assert prompt(game.dee)


def test_a_round_on_the_page_costs_only_its_results(live):
    people = live.people(4, on="twilio")
    live.seat(people)
    pages, traffic = [live.page(each) for each in people], live.named("twilio").traffic
    for page in pages:
        page.show()
    before = len(traffic)
    pages[0].say("/deal")
    assert len(list(turns_on_pages(live, pages))) > 4
    assert {each.chat for each in traffic[before:] if " wins" in each.text} == set(people)
    assert len(traffic) == before + 4


def test_the_board_slows_down_and_says_so_while_everyone_is_on_the_page(live):
    crew, people = live.telegram.group("Crew"), live.people(2)
    live.deal(people, "7h 8h 5s", "9d 4s 4h", group=crew)
    pages = [live.page(each) for each in people]
    for page in pages:
        page.show()
    pages[0].say("draw")
    assert "so this lags" in crew.last.text
    board = crew.last.text
    pages[1].say("draw")
    assert crew.last.text == board
    pages[1].hide()
    assert "so this lags" not in crew.last.text


def test_letting_whatsapps_window_shut_is_no_free_way_out_of_a_bad_hand(live):
    dee, mo = live.person("Dee"), live.person("Mo", on="twilio")
    live.deal([dee, mo], "7h 8h 5s", "9d 4s 4h", settings=["stake 100", "timer 12h"])
    page = live.page(mo)
    for move in (dee.say, page.say, dee.say):
        live.skip(9 * 3600)
        page.show()
        move("draw")
    page.hide()
    live.wait(200)
    for _ in range(6):
        live.skip(3 * 3600)
        live.wait(70)
    assert live.chips(mo) == 900
    assert live.chips(dee) == 1100


@pytest.mark.slow
def test_what_a_page_costs_others_comes_out_of_its_players_allowance(live):
    dee, mo = live.person("Dee"), live.person("Mo", on="twilio")
    live.seat([dee, mo])
    page = live.page(dee)
    for stake in range(10, 700, 10):
        if (answer := page.send(f"/settings stake {stake}")).status_code != 200:
            break
        live.wait(10)
        mo.tap("I'm in")  # or he wouldn't be asked again
    assert answer.status_code == 400
    assert "That would send yet more WhatsApp messages" in answer.text
    assert live.table.stake == 500


def test_the_board_starts_no_clock_for_a_group_player_whose_page_has_vanished(live):
    crew, dee, mo = deal_in_group(live)
    page = live.page(mo)
    mo.tap("My hand", crew)
    live.wait(15)
    page.show()
    dee.say("7h")
    assert "your turn" not in crew.last.text
    live.wait(10)
    assert "👉 Mo, your turn" in crew.last.text
    assert prompt(mo.only_in(crew))
