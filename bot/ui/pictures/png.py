"""Encode a canvas as a palette PNG, with ISA-L.

Pillow's own writer adds a third to a move's CPU time: see the speed benchmark's `libraries`.
"""

import struct

from isal import isal_zlib
from PIL import Image

from bot.ui.pictures.palette import to_palette

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BIT_DEPTH, _INDEXED_COLOUR = 8, 3


def palette_png(canvas: Image.Image) -> bytes:
    indexed = to_palette(canvas)
    width, height = indexed.size
    rows = indexed.crop((-1, 0, width, height)).tobytes()  # each row starts with a zero, for "no filter"
    chunks = (
        _chunk(b"IHDR", struct.pack(">IIBBxxx", width, height, _BIT_DEPTH, _INDEXED_COLOUR)),
        _chunk(b"PLTE", bytes(indexed.getpalette() or ())),
        _chunk(b"IDAT", isal_zlib.compress(rows, 2)),
        _chunk(b"IEND", b""),
    )
    return b"".join((_SIGNATURE, *chunks))


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", isal_zlib.crc32(kind + data))
