"""Finding the ranks and suits among a line's words, however they are joined or mistyped."""

import re
from collections.abc import Iterator, Sequence

from bot.commands.vocabulary import PADDING, TALK, Kind, Line, Token, Vocabulary
from engine.cards import RANKS, SUITS

FOREIGN = TALK | {Kind.PROSE, Kind.ORDINARY, Kind.UNKNOWN, Kind.BET}  # no part of any move
NOTHING = Token(Kind.FILLER, "")
_CARD = r"(10|[2-9ajqk])([cdhs])"
_BOTCHED_CARD = re.compile(
    rf"[1il][o0][cdhs]|\d\d?[a-z]|[jqk][a-z]|\d+[cdhs]|.?(10|[2-9])[cdhs].?|[jqk][cdhs].|.*\d[cdhs].*{_CARD}.*"
)
_BEFORE_A_CARD = (Kind.PLAY, Kind.RANK, Kind.SUIT, Kind.COLOUR, Kind.AND)


def card_tokens(line: Line, words: Vocabulary, *, naming: bool) -> tuple[list[Token], bool]:
    """Return a line's tokens, and whether a typo was only guessed at. `naming` is whether a suit is expected."""
    given = words.tokens(line.words)
    tokens = list(_spelled_out(given))
    # "ah 2h pls" is one card or two.
    fillers = {each.text for each in given if each.kind is Kind.FILLER and re.fullmatch(_CARD, each.text)}
    deliberate = any(each.kind in (Kind.PLAY, Kind.CHANGE) for each in given)
    guessed = not deliberate and any(each.kind is Kind.RANK and each.text in fillers for each in tokens)
    for at, token in enumerate(tokens):
        if _is_a_slip_for_of(tokens, at):
            tokens[at], guessed = Token(Kind.OF, token.text), True
            continue
        if not token.text.isalpha() or token.kind not in (Kind.UNKNOWN, Kind.ORDINARY):
            continue
        kind, vouched = _expected(tokens, at, naming)
        if kind is None or (token.kind is Kind.ORDINARY and kind is Kind.RANK and not vouched):
            continue
        near = words.nearest(token.text, kind)
        if near and (near.is_close or vouched):
            tokens[at] = Token(kind, token.text, near.value)
            guessed |= not (near.is_close and vouched and token.kind is Kind.UNKNOWN)
    return tokens, guessed


def is_botched(token: Token) -> bool:
    return token.kind is Kind.UNKNOWN and bool(_BOTCHED_CARD.fullmatch(token.text))


def _is_a_slip_for_of(tokens: Sequence[Token], at: int) -> bool:
    """Say whether a word is a typo for "of", as in "7 if hearts"."""
    around = [each.kind for each in tokens[at - 1 : at + 2 : 2]]
    is_short = len(tokens[at].text) == 2 and tokens[at].text.isalpha()
    return is_short and around == [Kind.RANK, Kind.SUIT] and tokens[at].kind in {*TALK, Kind.FILLER, Kind.UNKNOWN}


def _expected(tokens: Sequence[Token], at: int, naming: bool) -> tuple[Kind | None, bool]:
    """Return what a word's neighbours say that it should be, and whether they vouch for that."""
    before, after = [each.kind for each in tokens[:at]], [each.kind for each in tokens[at + 1 :]]
    if before[-2:] == [Kind.RANK, Kind.OF]:
        return Kind.SUIT, True
    if naming or before[-1:] in ([Kind.RANK], [Kind.CHANGE]):
        return Kind.SUIT, tokens[at].kind is Kind.UNKNOWN
    if after[:2] == [Kind.OF, Kind.SUIT]:
        return Kind.RANK, True
    stands_alone = {*before, *after} <= {*PADDING, Kind.PLAY, Kind.ARTICLE, Kind.COLOUR}
    return Kind.RANK if stands_alone or after[:1] == [Kind.SUIT] else None, False


def _spelled_out(tokens: Sequence[Token]) -> Iterator[Token]:
    """Split `7h8h` into ranks and suits. A word like "as" or "k" is a card only where its neighbours say so."""
    last = NOTHING
    in_a_sentence = any(each.kind in FOREIGN and not re.fullmatch(f"({_CARD})+", each.text) for each in tokens)
    for token, following in zip(tokens, [*tokens[1:], NOTHING], strict=False):
        text, is_free = token.text, token.kind is Kind.UNKNOWN or (token.kind is Kind.PROSE and not in_a_sentence)
        announced = last.kind in _BEFORE_A_CARD and not in_a_sentence
        found = [token]
        if token.kind in (Kind.RANK, Kind.SUIT):
            pass  # the player's own language has it
        elif last.kind is Kind.BOTH and text.endswith("s") and text[:-1].upper() in RANKS:
            found = [Token(Kind.PLURAL, text, text[:-1].upper())]
        elif re.fullmatch(f"({_CARD})+", text) and (is_free or announced or _leads_on(following, tokens)):
            found = [each for rank, suit in re.findall(_CARD, text) for each in _card(text, rank, suit)]
        elif text.upper() in RANKS and (is_free or _is_a_rank_between(last, following)):
            found = [Token(Kind.RANK, text, text.upper())]
        elif text in SUITS and last.kind in (Kind.RANK, Kind.OF, Kind.CHANGE):
            found = [Token(Kind.SUIT, text, text)]
        yield from found
        last = found[-1]


def _leads_on(following: Token, tokens: Sequence[Token]) -> bool:
    """Say whether what follows makes an Ace of "ah" or "as": a suit in words, another card or a call."""
    if following.kind in (Kind.LAST, Kind.PLEASE) or re.fullmatch(_CARD, following.text):
        return True
    if following.kind is Kind.AND:
        return any(each.kind is Kind.RANK or each.text[0].isdigit() for each in tokens)
    names_a_suit = any(each.kind is Kind.SUIT and each.text.isalpha() for each in tokens)
    return following.kind in (Kind.CHANGE, Kind.SUIT) and names_a_suit


def _is_a_rank_between(last: Token, following: Token) -> bool:
    ends = last.kind in (Kind.PLAY, Kind.COLOUR, Kind.ARTICLE) and following.kind in PADDING
    return ends or following.kind in (Kind.SUIT, Kind.OF)


def _card(text: str, rank: str, suit: str) -> tuple[Token, Token]:
    return Token(Kind.RANK, text, rank.upper()), Token(Kind.SUIT, suit, suit)
