"""Text files as people really save them."""

import codecs

_BOMS = ((codecs.BOM_UTF16_LE, "utf-16"), (codecs.BOM_UTF16_BE, "utf-16"))


def encoding_of(start: bytes) -> str:
    return next((name for bom, name in _BOMS if start.startswith(bom)), "utf-8-sig")


def decode(content: bytes) -> str:
    return content.decode(encoding_of(content), errors="replace")
