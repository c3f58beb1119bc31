"""Text files as people really save them."""

import codecs
import io
from collections.abc import Iterator

_UTF16_BOMS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


def _encoding(start: bytes) -> str:
    return "utf-16" if start.startswith(_UTF16_BOMS) else "utf-8-sig"


def decode(content: bytes) -> str:
    return content.decode(_encoding(content), errors="replace")


def text_lines(file: io.BufferedReader) -> Iterator[str]:
    """Each line as soon as it has arrived."""
    return io.TextIOWrapper(file, _encoding(file.peek(2)), errors="replace")
