def test_the_bet_that_starts_the_deal_is_confirmed_as_it_was_placed(telegram):
    crew, (dee, mo) = telegram.telegram.group("Crew"), telegram.people(2)
    telegram.seat([dee, mo], group=crew, command="/classic")
    dee.say("/bet 100", crew)
    mo.say("/bet 100 50")
    assert mo.find("Your bet: 100 + 50. Ready!")
