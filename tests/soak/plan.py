from dataclasses import dataclass

STAKE = 10
CHIP = 10  # what one tap adds to a Classic bet


@dataclass(frozen=True)
class Plan:
    database: str  # sqlite or postgres
    tables: int = 200
    kills: int = 50
    seconds: float = 240  # of faults, or longer if the kills need it
    seed: int = 1
    turn_seconds: int = 35
    away: float = 60  # how long the platforms are gone, which has to outlast a turn to put the clocks at risk
    away_as: tuple = (502, True)  # Telegram answers Bad Gateway, and then drops every connection
    patience: float = 180  # for the seating, and for every table to move on after the faults

    @property
    def copies(self):
        return 1 if self.database == "sqlite" else 3

    @property
    def polling(self):
        """Each way in for Telegram's updates gets the database that it usually runs with."""
        return self.database == "sqlite"
