import getpass
from functools import partial
from unittest.mock import patch

import pytest
from click.testing import CliRunner

from bot.app import App
from bot.cli import main
from bot.table.model import Phase

pytestmark = pytest.mark.wire  # the command builds its channels from the same settings as the bot


def admin(world, *words, answer=None):
    with patch("bot.admin.console.App", partial(App, now=world.clock)):
        result = CliRunner(env=world.env).invoke(main, ["admin", *words], input=answer, catch_exceptions=False)
    world.wait(2)
    return result


@pytest.mark.slow
def test_each_action_works_beside_the_bot_and_is_logged(world):
    dee, mo, nia = world.people(3)
    world.deal([dee, mo, nia], "7h 9d", "4d 5s", "4h 5h")
    code = world.table.code
    mo.say("/report Nia is rude")
    assert "Nia #3" in admin(world, "table", code).output
    assert "“Nia is rude”" in admin(world, "reports").output
    admin(world, "answer", "1", "On it.")
    assert mo.find("On it.")
    admin(world, "ban", "3", answer="y\n")
    assert nia.find("has banned you")
    admin(world, "unban", "3")
    assert "1 game is still going" in admin(world, "stop").output
    admin(world, "close", code, "--yes")
    assert world.table.phase is Phase.CLOSED
    admin(world, "start")
    assert "Readers: 3" in admin(world, "announce", "All done", "--yes", "--free").output
    assert dee.find("All done")
    deeds = [
        line.partition(f"{getpass.getuser()} at the terminal ")[2] for line in admin(world, "log").output.splitlines()
    ]
    assert deeds[::-1] == [
        "answered report 1.",
        "banned #3.",
        "unbanned #3.",
        "stopped new games.",
        f"closed room {code}.",
        "allowed new games.",
        "announced: “All done”",
    ]


def test_a_no_or_a_mistake_changes_nothing_and_fails(telegram):
    telegram.person("Dee")
    assert admin(telegram, "ban", "1", answer="n\n").exit_code == 1
    assert admin(telegram, "announce", "Hi").exit_code == 1
    mistake = admin(telegram, "ban", "7", "--yes")
    assert mistake.exit_code == 1
    assert "Nobody has that handle" in mistake.output
    assert telegram.sql("SELECT * FROM owner_log") == []
