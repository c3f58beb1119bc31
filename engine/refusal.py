from enum import StrEnum


class Refused(Exception):
    """A move that doesn't fit the position. Nothing changed and nothing was paid."""

    def __init__(self, reason: StrEnum) -> None:
        super().__init__(reason)
        self.reason = reason
