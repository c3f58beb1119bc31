import re

from bot.support.i18n import DEFAULT_LOCALE, _, locales, reading
from bot.support.text import render

OTHERS = [each for each in locales() if each != DEFAULT_LOCALE]


def speaker(world, name, language, on=None):
    """A newcomer whose Telegram is in that language, or who chooses it on WhatsApp."""
    person = world.person(name, on, started=False)
    if hasattr(person, "user"):
        person.user["language_code"] = language.lower().replace("_", "-")
    with world.at_once():
        person.say("/start" if hasattr(person, "user") else f"/language {language}")
    return person


def words(locale, message, **values):
    with reading(locale):
        return render(_(message, **values))


def plain(text):
    return re.sub("[\u200f\u2066-\u2069]", "", text)


def locale_of(world, name):
    return world.sql("SELECT locale FROM chats JOIN players USING (id) WHERE name = :name", name=name)[0][0]
