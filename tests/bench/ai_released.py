"""Hard as it was first released, taken from git with the engine that it came with."""

import io
import re
import subprocess
import sys
import tarfile
import tempfile
from functools import cache
from importlib import import_module
from pathlib import Path

from engine.street import new_record

COMMIT = "38c36d9"


@cache
def _modules():
    """They are imported as `released`, so that they can stand beside today's."""
    archive = subprocess.check_output(["git", "archive", f"{COMMIT}:engine"], cwd=Path(__file__).parents[2])
    with tempfile.TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(Path(folder, "released"), filter="data")
        for source in Path(folder).rglob("*.py"):
            source.write_text(re.sub(r"\b(from|import) engine\b", r"\1 released", source.read_text()))
        sys.path.append(folder)
        try:
            return (
                import_module("released.ai"),
                import_module("released.street"),
                import_module("released.street.moves"),
            )
        finally:
            sys.path.remove(folder)


class ReleasedTable:
    """The same round on the released engine. Moves pass between the two as text."""

    def __init__(self, seed, seats, dealer, rules):
        self._ai, self._street, self._moves = _modules()
        played = self._street.replay(new_record(seed, seats, dealer, rules))
        self._state, self._history = played.state, played.events

    def apply(self, move):
        self._state, events = self._street.apply(self._state, self._moves.read_move(move.seat, str(move).split()[1:]))
        self._history += events

    def advice(self):
        seat = self._state.turn
        moves = self._ai.advise("hard", self._street.view(self._state, seat), self._street.seen_by(self._history, seat))
        return [str(move) for move in moves]
