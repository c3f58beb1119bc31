import pytest

from tests.pages import turns_on_pages


@pytest.fixture
def pair(live):
    dee, mo = live.guest("Dee"), live.guest("Mo")
    mo.sit(dee.host())
    return dee, mo


def waiting(pair):
    return next(each for each in pair if (view := each.page.view)["turn"] == view["you"])


def clock_of(guest):
    view = guest.page.view
    return view["seats"][view["you"]]["clock"]


def test_guests_play_a_round_and_nothing_is_queued_for_them(live, pair):
    pair[0].page.say("/deal")
    for _ in turns_on_pages(live, [each.page for each in pair]):
        pass
    assert pair[1].page.view["phase"] == "finished"
    assert live.sql("SELECT * FROM outbox") == []


def test_opening_the_invite_again_returns_a_guest_to_their_seat(pair):
    dee, mo = pair
    token = mo.page.token
    mo.sit(dee.page.view["invite"])
    assert mo.page.token == token
    assert [each["name"] for each in dee.page.view["seats"]] == ["Dee", "Mo"]


def test_a_clock_starts_when_its_guest_sees_their_turn(live, pair):
    pair[0].page.say("/deal")
    guest = waiting(pair)
    live.wait(3)
    assert clock_of(guest)["ends_at"] is None
    guest.page.show()
    assert clock_of(guest)["ends_at"] == pytest.approx(live.clock() + 35, abs=1)


def test_a_closed_page_has_its_clock_started_after_ten_seconds_and_times_out(live, pair):
    pair[0].page.say("/deal")
    guest = waiting(pair)
    guest.page.hide()
    live.wait(9)
    assert clock_of(guest)["ends_at"] is None
    live.wait(35)
    assert live.moves == []
    live.wait(2)
    assert len(live.moves) == 1


def test_the_bots_outage_costs_a_guest_nothing(live, pair):
    pair[0].page.say("/deal")
    waiting(pair).page.show()
    live.restart(after=120)
    live.wait(30)
    assert live.moves == []


@pytest.mark.parametrize("secret", ["watch", "player"])
def test_only_an_invite_seats_anyone(live, pair, secret):
    page = pair[0].page
    key = page.token if secret == "player" else page.view["watch"].partition("#")[2]
    assert live.guest("Al").post("sit", invite=key).status_code == 404


def test_nothing_is_stored_for_someone_who_only_looks_or_is_refused(live):
    visitor = live.guest("")
    assert "Street Blackjack" in visitor.say("/rules")[0]["text"]
    assert visitor.post("host", line="/host").json()["error"] == "What shall we call you? Give a name first."
    assert visitor.post("guest", line="/join ZZZZ", name="Al").status_code == 400
    assert not visitor.http.cookies
    assert live.sql("SELECT * FROM players") == []
