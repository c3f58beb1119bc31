import pytest

from bot.channels.whatsapp.layout import Provider, lay_out
from bot.channels.whatsapp.markup import markup
from bot.messages import Button, Chat, Message, Outgoing
from bot.support.text import bold, countdown, length, mono
from tests.fakes.whatsapp_rig import JPEG, choices

PRIVATE = Chat("whatsapp", "447700900001")
GROUP = Chat("whatsapp", "group", is_group=True)
TURN = (
    (Button("7♥ 8♥ · wipe", "a", typed="7h 8h"), Button("Last card", "b", typed="last card")),
    (Button("More…", "c"),),
)
TURN_AS_TEXT = "Your turn\n\nType:\n*7h 8h* – 7♥ 8♥ · wipe\n*last card*"


def laid(text="Your turn", buttons=TURN, chat=PRIVATE, forwardable=False, **options):
    return lay_out(chat, Outgoing(Message(text, buttons, forwardable=forwardable), **options), Provider(1600))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"{bold('Go')} {mono('7K9L')} {countdown(5, '35 s')}", "*Go* ```7K9L``` 35 s"),
        ("Top" + bold(" one\n\ntwo "), "Top *one*\n\n*two*"),
        ("https://t.me/street_jack_bot", "https://t.me/street_jack_bot"),
        ("{{{1}}", "{ { {1}}"),
    ],
)
def test_marks_become_whatsapp_formatting(text, expected):
    assert markup(text) == expected


@pytest.mark.parametrize(("count", "as_list"), [(1, False), (3, False), (4, True), (10, True)])
def test_three_choices_are_buttons_and_more_are_a_list(count, as_list):
    layout = laid(buttons=choices(count))
    assert len(layout.options) == count
    assert layout.as_list == as_list


@pytest.mark.parametrize(("label", "as_list"), [("x" * 20, False), ("x" * 21, True), ("🔥" * 11, True)])
def test_a_label_too_long_for_a_button_makes_a_list(label, as_list):
    assert laid(buttons=choices(1, label)).as_list is as_list


@pytest.mark.parametrize("stem", ["J♦ Q♦ K♦ K♣ Q♣ J♣ 10♣ ", "🔥 " * 12, "…" * 30])
def test_titles_that_are_cut_stay_different(stem):
    buttons = choices(10, stem + "{} + Last card")
    options = laid(buttons=buttons).options
    assert len({option.title for option in options}) == 10
    assert max(length(option.title) for option in options) <= 24
    assert [option.description for option in options] == [row[0].label for row in buttons]


def test_a_label_too_long_for_a_description_keeps_its_end():
    [option] = laid(buttons=choices(1, "10♣ " * 30 + "+ Last card")).options
    assert length(option.description) <= 72
    assert option.description.endswith("+ Last card")


@pytest.mark.parametrize("why", [{"plain": True}, {"forwardable": True}, {"chat": GROUP}])
def test_without_buttons_the_text_says_what_to_type(why):
    layout = laid(**why)
    assert layout.body == TURN_AS_TEXT
    assert layout.options == ()


def test_a_body_too_long_for_buttons_says_what_to_type():
    assert laid("x" * 1024).options
    assert laid("x" * 1025).body == TURN_AS_TEXT.replace("Your turn", "x" * 1025)


def test_thirty_choices_are_typed():
    assert laid(buttons=choices(30)).body.count("\n*p") == 30


def test_links_are_lines_of_text():
    layout = laid(buttons=((Button("Telegram", url="https://t.me/bot"), Button("Deal", "deal")),))
    assert layout.body == "Your turn\n\nTelegram: https://t.me/bot"
    assert [option.title for option in layout.options] == ["Deal"]


def test_labels_give_way_before_words_and_words_before_hints():
    assert laid("x" * 1570).body == "x" * 1570 + "\n\nType: *7h 8h* · *last card*"
    body = laid("🔥" * 900).body
    assert length(body) <= 1600
    assert body.endswith("🔥…\n\nType: *7h 8h* · *last card*")


def test_a_picture_wins_over_a_list():
    layout = laid(buttons=choices(4), picture=JPEG)
    assert layout.picture == JPEG
    assert layout.options == ()
    assert "*p3* – Play 3" in layout.body


@pytest.mark.parametrize("why", [{"plain": True}, {"text": "x" * 1025}, {"picture": bytes(5_000_001)}])
def test_a_picture_that_cannot_go_is_left_out(why):
    layout = laid(**{"picture": JPEG, **why})
    assert layout.picture is None
    assert layout.body.startswith(why.get("text", "Your turn"))
