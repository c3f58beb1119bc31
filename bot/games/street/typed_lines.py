"""What Street Blackjack makes of a player's typed line: a move, a doubt, or talk that is not to be passed on."""

from bot.commands import Command
from bot.commands.parsing import MOVE, UNKNOWN
from bot.commands.vocabulary import Vocabulary
from bot.games.street import mentions, phrasing
from bot.games.street.notation import Unreadable
from bot.games.street.screens import card_answers
from bot.games.street.state import StreetTable, state_of
from bot.table.model import Member, Phase
from bot.ui.drafts import Draft
from engine import street


def read(table: StreetTable, seat: int, line: str, words: Vocabulary) -> Command | None:
    """Returns None for talk."""
    moment = phrasing.Moment.of(state_of(table), seat)
    try:
        turn = phrasing.read_line(line, words, moment)
    except Unreadable:
        return Command(UNKNOWN, line, slashed=False, doubted=True)
    if turn is None:
        return None
    if turn.cards or turn.suit or not phrasing.is_also_speech(line, words):
        return Command(MOVE, line, slashed=False, doubted=turn.unsure)
    if not (turn.draw or turn.end):
        return Command("last", slashed=False, doubted=True)
    if turn.last or not moment.on_turn:
        return None
    return Command("draw" if turn.draw else "end", slashed=False, doubted=True)


def kept_back(table: StreetTable, member: Member, line: str, words: Vocabulary) -> Draft | None:
    """Returns the answer to talk that may give away a card, or None if it can be passed on."""
    seat = table.seat_of(member)
    if seat is None or table.phase is not Phase.PLAYING:
        return None
    state = state_of(table)
    view = street.view(state, seat)
    if not view.counts[seat]:
        return None
    cards = mentions.hidden_cards(line, words, phrasing.Moment.of(state, seat))
    return None if cards is None else card_answers.about(table, view, cards)
