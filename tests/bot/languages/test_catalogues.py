import pytest
from babel.messages.catalog import Message

from bot.commands.registry import COMMANDS
from bot.commands.vocabulary import vocabularies
from tests import catalogues
from tests.bot.languages.rigging import OTHERS


@pytest.mark.parametrize("locale", OTHERS)
def test_a_catalogue_is_whole_and_fits_the_platforms(locale):
    assert list(catalogues.faults(locale)) == []


def test_every_language_has_its_typed_words_and_they_name_real_commands():
    assert set(vocabularies()) == {"en", "es", "pt_BR", "fr", "de", "ru", "ar"} == {"en", *OTHERS}
    known = {*COMMANDS, "yes", "no"}
    for vocabulary in vocabularies().values():
        assert set(vocabulary._says) == set(vocabularies()["en"]._says)
        assert {line.split()[0] for each in vocabulary._says.values() for line in each.values()} <= known


def test_the_check_sees_each_kind_of_fault():
    catalogue = catalogues.read("ru.po")
    del catalogue["Leave"]
    catalogue["Room {code}"].string = "Room {kode}"
    catalogue["{n} chip"].string = ("{n}", "{n}")
    catalogue["Host a table"].string = "x" * 21
    catalogue["Stand"].string = catalogue["Hit"].string
    catalogue["Gone"] = Message("Gone", "x")
    found = "\n".join(catalogues.faults("ru", catalogue))
    for fault in ("'Leave' is missing", "other named values", "has 2 forms", "21 long", "reads like", "is not used"):
        assert fault in found
