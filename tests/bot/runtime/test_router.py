from bot.commands.registry import COMMANDS, HANDLERS


def test_every_command_has_a_handler():
    assert [name for name, spec in COMMANDS.items() if not (name in HANDLERS or spec.at_seats)] == []


def test_every_command_has_an_answer_wherever_it_is_given(anywhere):
    dee, mo = anywhere.people(2)
    for seated in (False, True):
        for name in COMMANDS:
            if seated and not anywhere.sql("SELECT 1 FROM seats WHERE seated"):
                anywhere.deal([dee, mo], "7h 9d", "4d 5s")
            anywhere.sql("DELETE FROM memos WHERE key LIKE 'allowance %'")  # there are more commands than it covers
            anywhere.sql("DELETE FROM spending")  # or than one person's share of the day
            before = len(anywhere.platform.traffic)
            mo.say(f"/{name}")
            assert any(each.chat is mo for each in anywhere.platform.traffic[before + 1 :]), name
            if not seated and name in HANDLERS and anywhere.sql("SELECT 1 FROM seats WHERE seated"):
                mo.say("/leave yes")
