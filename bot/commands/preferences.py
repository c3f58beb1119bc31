from dataclasses import dataclass, field


@dataclass(slots=True, kw_only=True)
class Preferences:
    """What is remembered of a player from table to table. A game adds its own part in a subclass."""

    greeted: bool = False
    knows_talk: bool = False  # they have been told that plain words go to the table
    hidden: list[int] = field(default_factory=list)  # the person ids whose talk they don't want
