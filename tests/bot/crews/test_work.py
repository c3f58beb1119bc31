"""What a crew's commands cost, in counts."""

from bot.crews import alerts, gazetteer
from bot.messages import Message
from bot.support.i18n import current_locale
from bot.ui.drafts import Draft
from storage import crews
from tests.bot.crews.rigging import found


def test_news_for_a_crew_is_worded_once_in_each_language(telegram):
    _, mo, nia, sam = people = telegram.people(4)
    found(*people)
    sam.say("/language de")
    [(crew_id,)], worded = telegram.sql("SELECT id FROM crews"), []
    news = Draft(lambda: worded.append(current_locale()) or Message(current_locale()))
    telegram.app.transactions.run(lambda uow: alerts.tell_members(uow, crews.members(uow.db, crew_id)[1:], news))
    telegram.settle()
    assert worded == ["en", "de"]
    assert [each.last.text for each in (mo, nia, sam)] == ["en", "en", "de"]


def test_a_city_is_found_by_a_whole_name_and_the_biggest_comes_first():
    assert [each.country for each in gazetteer.called("Manchester")[:2]] == ["GB", "US"]
    assert gazetteer.called("東京")[0].zone == "Asia/Tokyo"
    assert gazetteer.called("Manches") == gazetteer.called("GB") == gazetteer.called("|") == []
