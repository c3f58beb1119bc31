"""Text files as people really save them: UTF-8, or whatever their byte order mark says."""

import io
from collections.abc import Iterator

import webencodings

LONGEST_PIECE = 65_536


def decode(content: bytes) -> str:
    text: str = webencodings.decode(content, "utf-8")[0]
    return text


def text_lines(file: io.BufferedIOBase) -> Iterator[str]:
    """Yield each line as soon as it has arrived. A long one comes in pieces, as from `readline(LONGEST_PIECE)`."""
    chunks, _ = webencodings.iter_decode(iter(lambda: file.read1(LONGEST_PIECE), b""), "utf-8")
    rest = ""
    for chunk in chunks:
        arrived = io.StringIO(rest + chunk, newline=None)
        while (rest := arrived.readline(LONGEST_PIECE)).endswith("\n") or len(rest) == LONGEST_PIECE:
            yield rest
    if rest:
        yield rest
