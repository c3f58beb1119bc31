"""Plays the hard of another git revision, on that revision's own engine."""

import io
import re
import subprocess
import sys
import tarfile
import tempfile
from functools import cache
from importlib import import_module
from pathlib import Path

from engine.ai.seeding import dice_for
from engine.street import new_record

_FOLDER = tempfile.TemporaryDirectory()


@cache
def engine_at(revision):
    """Import that revision's `ai` and `street` under another name, so that they can stand beside today's."""
    name = "engine_" + re.sub(r"\W", "_", revision)
    package = Path(_FOLDER.name, name)
    archive = subprocess.check_output(["git", "archive", f"{revision}:engine"], cwd=Path(__file__).parents[2])
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(package, filter="data")
    for source in package.rglob("*.py"):
        source.write_text(re.sub(r'(from |import |files\(")engine\b', rf"\1{name}", source.read_text()))
    (package / "__init__.py").write_text("")
    sys.path.append(_FOLDER.name)
    ai = import_module(f"{name}.ai")
    # With the same random numbers the two guess the same deals, so far fewer rounds show a real difference.
    ai.dice_for = dice_for
    return ai, import_module(f"{name}.street")


class RevisionTable:
    """Follows a round on the other engine. Moves pass between the two as text."""

    def __init__(self, revision, seed, seats, dealer, rules):
        self._ai, self._street = engine_at(revision)
        played = self._street.replay(new_record(seed, seats, dealer, rules))
        self._state, self._history = played.state, played.events

    def apply(self, move):
        theirs = self._street.moves.read_move(move.seat, str(move).split()[1:])
        self._state, events = self._street.apply(self._state, theirs)
        self._history += events

    def advice(self):
        seat = self._state.turn
        moves = self._ai.advise("hard", self._street.view(self._state, seat), self._street.seen_by(self._history, seat))
        return [str(move) for move in moves]
