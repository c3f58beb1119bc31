"""What the code offers to other programs. At a release: python -m tests.surface > tests/data/releases/api-NAME.txt

A line is a `module` or a `module:name`. For what docs/api.md calls public, it goes on with `public` and any parameters.
"""

import ast
import inspect
import pkgutil
from importlib import import_module
from logging import Logger
from pathlib import Path
from typing import TypeVar

import click

PUBLIC = """
    engine.cards engine.refusal engine.record engine.ai engine.review engine.street engine.street.events engine.classic
    engine.classic.events storage.database storage.migrate bot.cli bot.app bot.serving bot.settings bot.messages
    bot.traits bot.channels.base bot.channels.telegram bot.channels.twilio bot.channels.whatsapp_cloud
    bot.channels.playground
""".split()  # noqa: SIM905


def parameters(thing):
    """As in a `def`, with `=` for a default. For a command, its arguments and flags."""
    if isinstance(thing, click.Command):
        return [name + "=" * (not each.required) for each in thing.params for name in each.opts]
    if not (inspect.isfunction(thing) or inspect.ismethod(thing) or inspect.isclass(thing)):
        return []
    try:
        given = inspect.signature(thing).parameters.values()
    except ValueError:  # a plain exception
        return []
    found = []
    for each in given:
        if each.kind is each.KEYWORD_ONLY and "*" not in found:
            found.append("*")
        if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            found.append(each.name + "=" * (each.default is not each.empty))
    return found


def _defined(module, constants):
    for node in ast.parse(Path(module.__file__).read_bytes()).body:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            yield node.name
        elif constants and isinstance(node, ast.Assign | ast.AnnAssign):
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            yield from (each.id for target in targets for each in ast.walk(target) if isinstance(each, ast.Name))


def _public(module):
    for name in getattr(module, "__all__", None) or _defined(module, constants=True):
        if isinstance(thing := getattr(module, name), TypeVar | Logger):
            continue
        yield name, thing
        if inspect.isclass(thing):
            for member in [*vars(thing), *getattr(thing, "__members__", ())]:
                if not member.startswith(("_", "model_")) and hasattr(thing, member):
                    yield f"{name}.{member}", getattr(thing, member)


def _modules():
    for top in ("bot", "engine", "storage"):
        yield top
        for each in pkgutil.walk_packages(import_module(top).__path__, f"{top}."):
            if not each.name.endswith(("__main__", "migrations.env")):  # importing these runs them
                yield each.name


def lines():
    for path in sorted(_modules()):
        module = import_module(path)
        public = dict(_public(module)) if path in PUBLIC else {}
        yield path + " public" * (path in PUBLIC)
        for name in sorted({*_defined(module, constants=False), *public}):
            if not name.startswith("_"):
                yield " ".join([f"{path}:{name}", *(["public", *parameters(public[name])] if name in public else [])])


if __name__ == "__main__":
    print("\n".join(lines()))
