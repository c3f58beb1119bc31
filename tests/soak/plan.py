from dataclasses import dataclass

STAKE = 10
CHIP = 10  # what one tap adds to a Classic bet
ALWAYS_FAILS = 63012  # Twilio's code for every message to the player who can't be reached


@dataclass(frozen=True)
class Plan:
    database: str  # sqlite or postgres
    tables: int = 200
    kills: int = 50
    seconds: float = 300  # of faults, or longer if the kills need it
    seed: int = 1
    turn_seconds: int = 35
    pace: float = 35  # the turn that players act as if they had; a shorter one leaves slack for a busy machine
    away: float = 60  # how long Telegram is gone, which has to outlast a turn to put the clocks at risk
    away_as: tuple = (502, True)  # Telegram answers Bad Gateway, and then drops every connection
    deaf: float = 55  # how long WhatsApp's webhooks stay away once its API is back: a turn, and the wait for a receipt
    spent: float = 40  # how long play goes on once the day's paid messages have run out
    patience: float = 240  # for the seating, and for every table to move on after the faults

    @property
    def copies(self):
        return 1 if self.database == "sqlite" else 3

    @property
    def polling(self):
        """Each way in for Telegram's updates gets the database that it usually runs with."""
        return self.database == "sqlite"

    @property
    def is_brief(self):
        """Its turns are shorter than the bot takes to notice WhatsApp's outages, and it can't sit out a long wait."""
        return self.turn_seconds < Plan.turn_seconds
