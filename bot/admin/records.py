"""Finding the records in a file or a stream, in one pass and in bounded memory.

Counting brackets shows where a record ends, so `json` need not try it again at every line.
"""

import io
import json
import re
from collections.abc import Iterable, Iterator

from bot.support.files import LONGEST_PIECE
from engine.record import BadRecord

LONGEST_RECORD = 1_000_000  # characters, without indentation and line ends

_PASTED_QUOTES = "“”'"
_TOKENS = re.compile(rf"""[][{{}}"{_PASTED_QUOTES}\\]|[^][{{}}"{_PASTED_QUOTES}\\]+""")
_STOPS_SHORT = "this is not JSON: the record stops short"


def read_records(lines: Iterable[str], *, patient: bool) -> Iterator[object]:
    """Yield each record as soon as it is whole, or a `BadRecord` in its place. One may be spread over several lines.

    Unless `patient`, a line that is cut short is answered at once if it doesn't plainly go on.
    """
    reader = _Reader(patient)
    ended = True
    for piece in lines:
        begins, ended = ended, len(piece) != LONGEST_PIECE or piece.endswith("\n")
        if begins:
            piece = piece.lstrip().lstrip("\ufeff")  # files joined end to end keep their marks
            if piece.startswith("```") or (ended and not piece):  # as pasted from a chat
                continue
            yield from reader.begin_line(piece)
        yield from reader.read(piece.rstrip() if ended else piece)
        if ended:
            yield from reader.end_line()
    yield from reader.flush()


class _Unfinished:
    """The text of one record so far, and how many of its brackets are open."""

    def __init__(self) -> None:
        self.size = self.depth = self.tokens = 0
        self.in_string = self._escaped = False
        self._quotes = f'"{_PASTED_QUOTES}'  # until the first one shows which kind it uses
        self._text = io.StringIO()

    @property
    def too_long(self) -> bool:
        return self.size > LONGEST_RECORD

    def add(self, token: str) -> None:
        self.size += len(token)
        self.tokens += not token.isspace()
        if self.size <= LONGEST_RECORD:
            self._text.write(token)
        if self._escaped or token == "\\":
            self._escaped = not self._escaped
        elif token in self._quotes:
            self._quotes = '"' if token == '"' else _PASTED_QUOTES
            self.in_string = not self.in_string
        elif not self.in_string:
            self.depth += (token in ("{", "[")) - (token in ("}", "]"))

    def value(self) -> object:
        text = self._text.getvalue()
        if '"' not in text:
            text = re.sub(f"[{_PASTED_QUOTES}]", '"', text)
        try:
            return json.loads(text)
        except json.JSONDecodeError as error:
            if error.pos >= len(text):
                return BadRecord(_STOPS_SHORT)
            return BadRecord(f"this is not JSON: {error.msg.lower().removesuffix(' at')} at character {error.pos + 1}")
        except (RecursionError, ValueError):
            return BadRecord("this is not a record: it is nested too deep, or holds an absurd number")

    def could_go_on(self) -> bool:
        return self.too_long or (isinstance(found := self.value(), BadRecord) and str(found) == _STOPS_SHORT)


class _Reader:
    def __init__(self, patient: bool) -> None:
        self._patient = patient
        self._unfinished = _Unfinished()
        self._in_array = False  # an array's records are read one by one, so it may be of any length
        self._first_line = True  # of a record, or of an array of them
        self._last = ""  # the last character that isn't a space

    def begin_line(self, line: str) -> Iterator[object]:
        inside = self._last == ":" or (self._in_array and self._last in "[,") or self._opens_array()
        if line.startswith("{") and self._unfinished.size and not inside:
            yield from self.flush()
        self._first_line = not (self._unfinished.size or self._in_array)

    def read(self, text: str) -> Iterator[object]:
        for token in _TOKENS.findall(text):
            if token == "{" and self._opens_array():
                self._unfinished, self._in_array = _Unfinished(), True
            self._last = token.rstrip()[-1:] or self._last
            if not self._unfinished.size:
                if token.isspace() or (self._in_array and not token.replace(",", "").strip()):
                    continue
                if self._in_array and token != "{":
                    self._in_array = False
                    if token == "]":
                        continue
            self._unfinished.add(token)
            if self._unfinished.size - len(token) <= LONGEST_RECORD < self._unfinished.size:
                yield BadRecord(f"this record is too long: the limit is {LONGEST_RECORD:,} characters")
            if self._in_array and not self._unfinished.depth:
                yield from self._finish()

    def end_line(self) -> Iterator[object]:
        draft = self._unfinished
        draft.in_string = False  # no string spans lines, so a lost quote spoils only its own record
        closed = draft.size and draft.depth <= 0
        waits = self._patient or self._last in "{[,"
        if closed or (self._first_line and not (waits and draft.could_go_on())):
            yield from self.flush()

    def flush(self) -> Iterator[object]:
        """Answer for what has been read, whole or not, and start afresh."""
        if self._unfinished.size:
            yield from self._finish()
        elif self._in_array:
            yield BadRecord(_STOPS_SHORT)
        self._in_array = False

    def _opens_array(self) -> bool:
        return self._last == "[" and self._unfinished.tokens == 1

    def _finish(self) -> Iterator[object]:
        draft, self._unfinished = self._unfinished, _Unfinished()
        if not draft.too_long:  # that was answered as it passed the limit
            yield draft.value()
