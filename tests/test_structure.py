"""Rules of the layout that import-linter can't express. Each is also shown a source that breaks it."""

import ast
from dataclasses import is_dataclass
from functools import cache
from importlib import import_module

import pytest
from msgspec import Struct

from bot.commands.preferences import Preferences
from tests.processes import ROOT
from tests.writers import writers

ABOUT_DELIVERY = {"traits", "traits_of", "outgoing"}


def name_of(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts)


@cache
def sources(folder):
    return {name_of(path): ast.parse(path.read_bytes()) for path in (ROOT / folder).rglob("*.py")}


def stored_classes():
    names = ["bot.table.model", "bot.table.parts", "bot.table.clock", *map(name_of, ROOT.glob("bot/**/state.py"))]
    found = [each for name in names for each in vars(import_module(name)).values() if isinstance(each, type)]
    of_tables = (each for each in found if each.__module__ in names and not issubclass(each, Preferences))
    return {each for each in of_tables if is_dataclass(each) or issubclass(each, Struct)}


def shared_fields(trees):
    return {field: modules for field, modules in writers(stored_classes(), trees).items() if len(modules) > 1}


def asking_about_delivery(trees):
    return [
        f"{name}:{node.lineno}"
        for name, tree in trees.items()
        for node in ast.walk(tree)
        if isinstance(node, ast.Attribute) and node.attr in ABOUT_DELIVERY
    ]


def imported_tests(trees):
    def imports(node):
        names = [each.name for each in node.names] + [getattr(node, "module", None) or ""]
        return any(part.startswith("test_") for name in names for part in name.split("."))

    return [
        f"{name}:{node.lineno}"
        for name, tree in trees.items()
        for node in tree.body
        if isinstance(node, (ast.Import, ast.ImportFrom)) and imports(node)
    ]


def test_each_stored_field_is_written_by_one_module():
    assert shared_fields(sources("bot")) == {}


@pytest.mark.parametrize(
    ("source", "field", "owner"),
    [
        ("table.pot.amount += 1", "Pot.amount", "bot.table.pot"),
        ("def seat(table: StreetTable): table.queue.append(1)", "Table.queue", "bot.table.queue"),
        ("uow.table(1).dealt.record['moves'] = []", "Round.record", "bot.table.lifecycle"),
        ("for clock in clocks: clock.seconds, _ = 1, 2", "TurnClock.seconds", "bot.table.clock"),
        ("slip_of(member).boxes = []", "Slip.boxes", "bot.games.classic.state"),
    ],
)
def test_a_second_writer_is_found(source, field, owner):
    assert shared_fields({owner: sources("bot")[owner], "new": ast.parse(source)}) == {field: {owner, "new"}}


@pytest.mark.parametrize("folder", ["bot/games", "bot/tournament"])
def test_no_game_asks_a_channels_traits_or_queues_a_message(folder):
    assert sources(folder)
    assert asking_about_delivery(sources(folder)) == []


@pytest.mark.parametrize("source", ["ctx.traits.live", "uow.config.traits_of(name)", "uow.outgoing[key] = entry"])
def test_a_game_that_does_is_found(source):
    assert asking_about_delivery({"new": ast.parse(source)}) == ["new:1"]


def test_no_test_module_is_imported():
    assert imported_tests(sources("tests")) == []


@pytest.mark.parametrize("source", ["from tests.test_api import x", "from . import test_api", "import tests.test_api"])
def test_an_import_of_one_is_found(source):
    assert imported_tests({"new": ast.parse(source)}) == ["new:1"]
