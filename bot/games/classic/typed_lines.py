"""What Classic Blackjack makes of a player's typed line."""

from bot.commands.typed import TypedInput
from bot.commands.vocabulary import Vocabulary
from bot.games.classic import phrasing
from bot.games.classic.state import state_of
from bot.table.model import Member, Phase, Table
from bot.ui.actions import Command
from engine import classic


class ClassicInput(TypedInput[Table]):
    def situations(self, table: Table, member: Member) -> list[str]:
        if table.phase is not Phase.PLAYING:
            return ["betting"]
        if member.id not in table.clocks:
            return []
        return ["insuring" if classic.view(state_of(table)).insuring else "deciding"]

    def read(self, table: Table, member: Member, line: str, words: Vocabulary) -> Command | None:
        return phrasing.read_bet(line, words, betting=table.phase is not Phase.PLAYING)
