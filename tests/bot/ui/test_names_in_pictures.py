import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ImageOps

from bot.ui.pictures import names
from bot.ui.pictures.names import mask_of, runs, spelling

UNSHAPED = ["Zoë O'Neil", "Ọlọ́run", "Nguyễn", "Дмитрий", "Γιώργος", "Արամ", "გიორგი", "ሰላም", "张伟", "陳大文"]
UNSHAPED += ["さくら", "김민준", "007"]
SHAPED = ["محمد", "عائشہ", "שרה", "प्रिया", "রাহুল", "ਗੁਰਪ੍ਰੀਤ", "હેતલ", "தமிழ்", "శ్రీను", "ಕಾವ್ಯ", "ശ്രീ", "ପ୍ରିୟା"]
SHAPED += ["සුනිල්", "สมชาย", "ສົມ", "សុខា", "မြင့်"]

needs_shaping = pytest.mark.skipif(not names.can_shape(), reason="FriBiDi isn't installed")


def drawn(name):
    return mask_of(name, 40, 900)


@pytest.mark.parametrize("name", [*UNSHAPED, *(pytest.param(each, marks=needs_shaping) for each in SHAPED)])
def test_a_name_is_drawn_whole_in_its_own_script(name):
    assert spelling(name) == name
    assert drawn(name).tobytes() != drawn(name[:-1]).tobytes()
    assert ImageOps.crop(drawn(name), (0, 1, 0, 1)).getbbox()[3] < drawn(name).height - 2


@pytest.mark.parametrize(
    ("name", "instead"),
    [("𝓓𝓮𝓮", "Dee"), ("🌸 Zoë ❤️", "Zoë"), ("🦊", "fox"), ("🦊 2", "fox 2"), ("ᏣᎳᎩ", "TsaLaGi"), ("\U000f0000", "?")],
)
def test_what_the_fonts_lack_is_spelt_another_way(name, instead):
    assert drawn(name).tobytes() == drawn(instead).tobytes()


def test_no_font_has_a_box_for_a_missing_letter():
    files = names._fonts(True)
    assert files
    assert [file.name for file in files if names._font(file, False).getmask("\U000f0000").getbbox()] == []


@given(st.text(min_size=1, max_size=18))
def test_any_name_fits_its_room(name):
    assert 0 < mask_of(name, 25, 186).width <= 186


@needs_shaping
@pytest.mark.parametrize(
    ("name", "from_the_left"),
    [("שרה 2", ["2", "שרה "]), ("שרה Bo Li", ["Bo Li", "שרה "]), ("Mo שרה علي", ["Mo ", "علي", "שרה "])],
)
def test_scripts_are_put_in_reading_order(name, from_the_left):
    assert [run.text for run in runs(name)] == from_the_left


@needs_shaping
def test_the_first_letter_of_a_hebrew_name_is_on_the_right():
    _, top, _, _ = (whole := drawn("לםםם")).getbbox()  # only the lamed rises above the rest
    assert whole.crop((0, top, whole.width, top + 2)).getbbox()[0] > whole.width / 2


@needs_shaping
def test_arabic_letters_join():
    line = drawn("محمد")
    assert all(line.crop((x, 0, x + 1, line.height)).getbbox() for x in range(line.width))


def test_without_shaping_a_script_that_needs_it_is_written_in_latin_letters(monkeypatch):
    monkeypatch.setattr(names, "can_shape", lambda: False)
    assert spelling("प्रिया") == "priya"
    assert spelling("שרה").isascii()
    assert mask_of.__wrapped__("Дмитрий 张伟", 25, 186).getbbox()


def test_a_name_is_drawn_once_and_only_so_many_are_kept():
    assert drawn("Dee") is drawn("Dee")
    assert mask_of.cache_info().maxsize == names.KEPT
