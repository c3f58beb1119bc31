"""A program written against a release keeps working."""

import doctest
import inspect
import re
import subprocess
import sys
import warnings
from pathlib import Path
from pkgutil import resolve_name
from unittest import mock

import pytest

from engine.renamed import RENAMED, current
from tests.surface import PUBLIC, parameters

ROOT = Path(__file__).parents[1]
RELEASED = [
    line.split()
    for file in sorted(ROOT.glob("tests/data/releases/api-*.txt"))
    for line in file.read_text().splitlines()
]
# Internals that nothing replaces. A module stands for all that was in it.
REMOVED = {
    "storage.tables:keep_round",
    "storage.tables:last_record",
    "bot.screens.answers:unknown_level",
    "bot.screens.answers:unknown_preset",
    "bot.screens.classic.answers:box_first",
    "bot.screens.parts:count",
    "bot.screens.setup:bad_value",
    "bot.screens.setup:submenu",
    "bot.screens.tournament:heat_title",
    "bot.screens.answers:group_is_busy",
    "bot.screens.answers:moved_to_private",
    "bot.rooms.lobby:preset_switches",
    "bot.games.street.settings:preset_switches",
    "bot.games.street.settings:switch_rule",
    "bot.games.street.state:complete",
    "storage.prepared",
    "engine.ai.weights:Outlook",
    "engine.ai.weights:outlook_for",
}


def look_up(name):
    """What it is, or None, and the warnings that came with it."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        try:
            found = resolve_name(name if ":" in name else f"{name}:")
        except (ImportError, AttributeError):
            found = None
    return found, [str(each.message) for each in caught if " is an old name for " in str(each.message)]


def test_every_released_module_class_and_function_still_imports():
    names = [name for name, *public in RELEASED if not public and not {name, name.partition(":")[0]} & REMOVED]
    missing = [name for name in names if look_up(name)[0] is None]
    assert names
    assert not missing, "Add these to RENAMED in engine/renamed.py, or to REMOVED here:\n" + "\n".join(missing)


def test_a_name_warns_if_and_only_if_it_has_moved():
    wrong = []
    for name, *_ in RELEASED:
        found, said = look_up(name)
        expected = [f"{name} is an old name for {current(name)}".replace(":", ".")] * (current(name) != name)
        if ":" in name and found is not None and said[-1:] != expected:
            wrong.append(f"{name}: {said}")
    assert not wrong, "\n".join(wrong)


def test_what_is_listed_as_removed_is_gone():
    assert [name for name in REMOVED if look_up(name)[0] is not None] == []


def leads_somewhere(old):
    if "." not in old.partition(":")[2]:
        found, said = look_up(current(old))
        return found is not None and not said
    owner, _, member = current(old).rpartition(".")
    found, _ = look_up(owner)
    return found and (hasattr(found, member) or re.search(rf"(self\.|    ){member}\b", inspect.getsource(found)))


def test_every_line_of_the_table_leads_straight_to_something():
    broken = [f"{old} -> {current(old)}" for old in RENAMED if not leads_somewhere(old)]
    assert not broken, "\n".join(broken)


def test_no_file_is_hidden_by_an_old_name():
    paths = [ROOT / old.replace(".", "/") for old in RENAMED if ":" not in old]
    assert [path for path in paths if path.with_suffix(".py").exists() or (path / "__init__.py").exists()] == []


def accepts(now, released):
    """Whether every call that fitted the released parameters fits today's."""

    def by_position(given):
        return [each.rstrip("=") for each in [*given, "*"][: [*given, "*"].index("*")] if each[0] != "-"]

    return (
        by_position(now)[: len(by_position(released))] == by_position(released)
        and all(each in now or f"{each}=" in now for each in released if each != "*")
        and all(each in released for each in now if each != "*" and not each.endswith("="))
    )


@pytest.mark.parametrize("now", ["a b= * c=", "a= b= c=", "a b= d= * e= c="])
def test_parameters_may_be_added_if_they_are_optional(now):
    assert accepts(now.split(), ["a", "b=", "*", "c="])


@pytest.mark.parametrize("now", ["x b= * c=", "a b * c=", "a d= b= * c=", "a * b= c=", "a b=", "a b= * c= d"])
def test_any_other_change_to_parameters_is_noticed(now):
    assert not accepts(now.split(), ["a", "b=", "*", "c="])


def test_what_is_public_keeps_its_path_names_and_parameters():
    broken = []
    for name, _, *released in (line for line in RELEASED if line[1:]):
        try:
            now = parameters(resolve_name(name))
        except (ImportError, AttributeError, DeprecationWarning) as error:
            broken.append(f"{name}: {error}")
            continue
        if not accepts(now, released):
            broken.append(f"{name} took {released}, and now takes {now}")
    assert not broken, "\n".join(broken)


@pytest.mark.parametrize(
    ("line", "new"),
    [
        ("import bot.desk", "bot.runtime.inbox"),
        ("from bot import desk", "bot.runtime.inbox"),
        ("from bot.rooms import clocks", "bot.rooms.turn_clock"),
        ("import bot.rooms.street.match", "bot.games.street.match"),
        ("import importlib; importlib.import_module('engine.ai.table')", "engine.ai.rollout"),
        ("import engine.ai; engine.ai.table.Table", "engine.ai.rollout.Rollout"),
        ("from engine.ai.table import *; Table, Turn", "engine.ai.rollout.Rollout"),
        ("from bot.screens.pictures import draw", "bot.games.pictures.paint"),
        ("from storage.locks import LeaderLock; LeaderLock.ring", "storage.locks.LeaderLock.notify"),
    ],
)
def test_the_warning_names_the_new_place_and_points_at_the_caller(line, new):
    ran = subprocess.run([sys.executable, "-c", f"\n{line}"], cwd=ROOT, capture_output=True, text=True, check=True)
    assert re.search(rf"^<string>:2: DeprecationWarning: \S+ is an old name for {new}$", ran.stderr, re.MULTILINE)


def test_an_old_attribute_reads_and_writes_the_new_one(sqlite_url):
    from bot.app import App
    from bot.settings import Settings

    app = App(Settings(database_url=sqlite_url))
    try:
        with pytest.deprecated_call(match="bot.app.App.desk is an old name for bot.app.App.inbox"):
            assert app.desk is app.inbox
        with pytest.deprecated_call():
            app.clock = mock.sentinel.scheduler
        assert app.scheduler is mock.sentinel.scheduler
    finally:
        app.close()


def test_patching_an_old_name_patches_the_new_one():
    from engine.ai import sampling

    before = sampling.sample_deals
    with pytest.deprecated_call(), mock.patch("engine.ai.guesses.guesses") as patched:
        assert sampling.sample_deals is patched
    assert sampling.sample_deals is before


def test_an_old_name_is_an_error_in_these_tests():
    with pytest.raises(DeprecationWarning):
        resolve_name("storage.outbox:Owed")


def test_a_name_that_never_was_is_still_an_error():
    with pytest.raises(AttributeError, match="has no attribute 'nothing'"):
        resolve_name("bot.rooms:nothing")


def test_the_examples_in_the_docs_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = doctest.testfile(str(ROOT / "docs/api.md"), module_relative=False, encoding="utf-8")
    assert result.attempted
    assert not result.failed


def test_the_docs_list_the_public_modules():
    rows = (ROOT / "docs/api.md").read_text(encoding="utf-8").partition("## Stability")[0]
    listed = re.findall(r"`([\w.]+)`", " ".join(re.findall(r"^\| (`.*?) \|", rows, re.MULTILINE)))
    assert sorted(listed) == sorted(PUBLIC)
