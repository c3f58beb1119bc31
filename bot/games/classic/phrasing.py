"""A bet in a player's own words."""

from bot.commands import options
from bot.commands.vocabulary import PADDING, Kind, Vocabulary
from bot.ui.actions import Command

_AROUND_A_BET = {*PADDING, Kind.BET, Kind.AND, Kind.PLAY, Kind.CHANGE}


def read_bet(text: str, words: Vocabulary, *, betting: bool) -> Command | None:
    """Read a bet, or return None for talk. Only figures or a word for betting make it certain: "ten" is asked about."""
    line = words.line(text)
    tokens = words.tokens(line.words)
    amounts = [each for each in tokens if each.kind not in _AROUND_A_BET]
    boxes = " ".join(words.amount(each) for each in amounts)
    kinds = {each.kind for each in tokens}
    if line.is_question or not options.amounts(boxes) or not (betting or Kind.BET in kinds):
        return None
    is_plain = all(each.kind in (Kind.PLEASE, Kind.AND) or any(map(str.isdigit, each.text)) for each in tokens)
    is_certain = Kind.BET in kinds or (is_plain and not line.has_emoji and Kind.GROAN not in kinds)
    return Command("bet", boxes, slashed=False, may_be_talk=not is_certain)
