"""What docs/api.md calls public keeps its names and parameters, and its examples run."""

import doctest
import inspect
import re
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name

import pytest

MANUAL = Path(__file__).parents[1] / "docs/api.md"
# As the last release had them. A name ends in = if it is optional, and those after * go only by name.
PARAMETERS = Path(__file__).parent / "data/releases/parameters.txt"
PUBLIC = {
    "engine.cards": "SUITS RANKS Card PACK card cards spell in_order bits new_seed fingerprint shuffled",
    "engine.refusal": "Refused",
    "engine.record": """
        FORMAT CREW_FORMAT Record BadRecord Step Playback play_back fields format_of game_of text whole_number listed
        one_card card_list read_moves
    """,
    "engine.ai": "LEVELS advise",
    "engine.review": "Hint Moment Why hint review",
    "engine.street": """
        IN_PLAY MAX_SEATS MIN_SEATS PRESETS Action Deal Event Move Power Powers Reason Replay Rules Run Runs State
        Status View apply could_go_out deal from_json legal_moves new_record places position reordered replay runs
        seen_by to_json view
    """,
    "engine.street.events": """
        Cause Exit TurnBegan Played Wiped Lit Drew WrongMove Named Called Skipped Reversed TimedOut Waiting Safe
        Forfeited Reshuffled Ended Event
    """,
    "engine.classic": """
        MAX_BET MAX_BOXES MAX_SEATS MIN_BET Action Event Hand Move Reason Replay State View actions apply deal
        from_json hint new_record position replay to_json total view
    """,
    "engine.classic.events": """
        Dealt DealerShowed InsuranceOffered Insured Declined DealerChecked Drew Stood Doubled Split TimedOut
        DealerRevealed DealerDrew Ended Event
    """,
    "storage.database": "FROZEN_AFTER_SECONDS Unavailable Misconfigured Contended Database unavailable cause_of",
    "storage.migrate": "migrate",
    "bot.cli": "main serve migrate backup doctor reports admin owner replay",
    "bot.app": "App unusable database_of channels",
    "bot.serving": "serve",
    "bot.settings": "LOOPBACK SetupError PassingSetupError PEOPLE Url Word Settings load bare accepts read_env_file",
    "bot.messages": """
        Chat Sender Fault Trouble Said Blocked Added LeftGroup GroupMoved GroupOpened Receipt Incoming Ack TryAgain
        Style Button Rows Message Outgoing Sent SendFailed
    """,
    "bot.traits": "Pace Ceiling Traits Invite MenuCommand",
    "bot.channels.base": "Inbox Memory Finding Launch Channel",
    "bot.channels.telegram": "TelegramChannel Timeouts",
    "bot.channels.twilio": "TwilioChannel",
    "bot.channels.whatsapp_cloud": "CloudChannel",
    "bot.channels.playground": "PlaygroundChannel",
}


@pytest.mark.parametrize("module", PUBLIC)
def test_a_public_module_keeps_its_names(module):
    assert set(PUBLIC[module].split()) - set(dir(import_module(module))) == set()


def test_a_call_that_fitted_the_last_release_still_fits():
    for line in PARAMETERS.read_text(encoding="utf-8").splitlines():
        name, _, parameters = line.partition(" ")
        ordered, _, named = (each.split() for each in parameters.partition("*"))
        signature = inspect.signature(resolve_name(name))
        in_order, by_name = ([each.rstrip("=") for each in part] for part in (ordered, named))
        assert list(signature.parameters)[: len(in_order)] == in_order, name
        signature.bind(*in_order, **dict.fromkeys(by_name))
        signature.bind(**{each: None for each in ordered + named if not each.endswith("=")})


def test_the_docs_list_the_public_modules():
    cells = re.findall(r"(?m)^\| (`.*?) \|", MANUAL.read_text(encoding="utf-8"))
    assert sorted(re.findall(r"`([\w.]+)`", " ".join(cells))) == sorted(PUBLIC)


def test_the_examples_in_the_docs_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = doctest.testfile(str(MANUAL), module_relative=False, encoding="utf-8")
    assert result.attempted
    assert not result.failed
