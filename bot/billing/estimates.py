"""What a game is likely to send to each player whose messages cost money. Each figure errs high."""

from bot.table.model import MIN_SEATS, Table

_A_ROUND, _A_SEAT = 64, 16  # of Street Blackjack: enough for nine rounds in ten. Two players take as long as four
_TURNS_A_ROUND = 40  # likewise
_FIXED = {
    "classic": 6,  # the bet, the deal, a few decisions and the result
    "tournament": 24,  # a round and a half, since some go on to another table
}


def messages_a_seat(table: Table, *, quiet: bool) -> int:
    """Count a player's prompts and results, and unless `quiet`, what talk and a real group's boards add."""
    seats = max(MIN_SEATS, len(table.present))
    needed = _FIXED.get(table.game) or max(_A_SEAT, _A_ROUND // seats)
    boards = _TURNS_A_ROUND // seats if table.board.link and table.game not in _FIXED else 0
    return needed if quiet else needed + needed // 2 + boards
