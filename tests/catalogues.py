"""What every catalogue must meet. `python -m tests.catalogues de` lists one's faults."""

import ast
import re
import sys
from collections import Counter
from functools import cache
from itertools import combinations
from pathlib import Path

from babel.messages.plurals import get_plural
from babel.messages.pofile import read_po

import bot.registry  # noqa: F401
from bot.channels.whatsapp.limits import MAX_REPLY_TITLE, MAX_ROW_TITLE
from bot.commands.registry import listed
from bot.support.i18n import CATALOGUES
from bot.support.text import length

LONGEST_COMMAND_DESCRIPTION = 256  # in Telegram's menus
_VALUE = re.compile(r"\{[^{}]*\}|[{}]")
_MAKES_A_BUTTON = re.compile(r"(?i)button|choice|link|_planning|_move|_bet")
_LOOKS_LIKE_A_LABEL = re.compile(r"[A-Z][a-z' -][^<{}.?!:·]*|[A-Z][^<.?!·]*: [^<.?!·]*")


def read(name):
    with (CATALOGUES / name).open("rb") as file:
        return read_po(file, abort_invalid=True)


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def width(text):
    return length(_VALUE.sub("000", text))


def messages_in(node):
    calls = (each for each in ast.walk(node) if isinstance(each, ast.Call) and each.args)
    worded = (each.args[0] for each in calls if getattr(each.func, "id", "") in ("_", "N_", "ngettext"))
    return {each.value for each in worded if isinstance(each, ast.Constant)}


@cache
def descriptions():
    return {about.does for _, about in listed(classic=True, quick=True)}


@cache
def neighbours():
    """The labels of each function or table: what it gives to a button, and what is written like a label."""
    found = []
    for path in Path(CATALOGUES).parent.rglob("*.py"):
        for statement in ast.parse(path.read_text()).body:
            for part in statement.body if isinstance(statement, ast.ClassDef) else [statement]:
                labels = {each for each in messages_in(part) - descriptions() if _LOOKS_LIKE_A_LABEL.fullmatch(each)}
                for node in ast.walk(part):
                    if isinstance(node, ast.Call) and _MAKES_A_BUTTON.search(ast.unparse(node.func)):
                        labels.update(*map(messages_in, node.args[:2]))
                    elif isinstance(node, ast.Assign) and ast.unparse(node.targets[0]).startswith("label"):
                        labels |= messages_in(node.value)
                found += [labels] * bool(labels)
    return found


@cache
def _labels():
    return set().union(*neighbours())


@cache
def _template():
    return read("messages.pot")


def limit_of(message):
    """A label that fits a WhatsApp button, or a list's row, in English must do so in any language."""
    english = forms(message.id)
    if english[0] in _labels():
        return next((most for most in (MAX_REPLY_TITLE, MAX_ROW_TITLE) if max(map(width, english)) <= most), None)
    return LONGEST_COMMAND_DESCRIPTION if english[0] in descriptions() else None


def _marks(text, plural):
    """A plural's form may leave the number out, as for "one" and "two" in Arabic."""
    return {
        "named values": set(_VALUE.findall(text)) - ({"{n}"} if plural else set()),
        "marks": Counter(re.findall(r"</?\w+>", text)),
        "commands": set(re.findall(r"(?<![\w<])/[a-z]+", text, re.ASCII)),
        "lines": text.count("\n"),
    }


def _faults_in(source, given, plurals):
    plural, english = source.pluralizable, forms(source.id)[-1]
    if given is None or given.fuzzy or not all(texts := forms(given.string)):
        yield "is missing"
        return
    if len(texts) != (plurals if plural else 1):
        yield f"has {len(texts)} forms"
    if plural and "{n}" in english and "{n}" not in texts[-1]:
        yield "loses its number"
    wanted = _marks(english, plural)
    for text in texts:
        yield from (f"has other {kind}" for kind, found in _marks(text, plural).items() if found != wanted[kind])
        if (most := limit_of(source)) and width(text) > most:
            yield f"is {width(text)} long, where {most} fit: {text}"


def faults(locale, catalogue=None):
    template, catalogue, rule = _template(), catalogue or read(f"{locale}.po"), get_plural(locale)
    if (catalogue.num_plurals, catalogue.plural_expr) != (rule.num_plurals, rule.plural_expr):
        yield f"The header should say: Plural-Forms: {rule.plural_forms}"
    for source in filter(lambda each: each.id, template):
        given = catalogue.get(source.id, source.context)
        yield from (f"{forms(source.id)[0]!r} {each}" for each in _faults_in(source, given, rule.num_plurals))
    yield from (f"{each.id!r} is not used" for each in catalogue if each.id and not template.get(each.id, each.context))
    for labels in neighbours():
        worded = {each: forms(found.string)[0] for each in sorted(labels) if (found := catalogue.get(each))}
        yield from (f"{a!r} reads like {b!r}" for a, b in combinations(worded, 2) if worded[a] == worded[b] != "")


if __name__ == "__main__":
    sys.exit("\n".join(faults(sys.argv[1])) or None)
