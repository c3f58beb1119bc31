from collections.abc import Callable
from typing import NamedTuple


class Deadline(NamedTuple):
    """Something that a table does by itself. With no time, it is not due at all."""

    at: float | None
    act: Callable[[], object]
