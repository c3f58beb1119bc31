"""Whether a line of talk may give away a card. It reads only what the whole table knows, never the hand."""

import re
from collections.abc import Iterator, Sequence

from bot.commands.vocabulary import PADDING, Kind, Line, Token, Vocabulary, split, unadorned
from bot.games.street import letters
from bot.games.street.card_words import NOTHING, card_tokens, is_botched
from bot.games.street.notation import Wanted
from bot.games.street.phrasing import TurnContext, gather

_FIGURES = re.compile(r"\b\d+[-/:]\d+\b|[£$€]\d+")  # a score, a time or a price
_BEFORE_AN_ACE = (Kind.ARTICLE, Kind.PLAY, Kind.AND, Kind.QUESTION, Kind.REMARK)


def hidden_cards(text: str, words: Vocabulary, moment: TurnContext) -> list[Wanted] | None:
    """List the cards that a line may give away, which is empty if it gives only a suit. Return None if it is safe."""
    spelt = letters.respelled(unadorned(text).replace(" · ", " "), words)
    line = words.line(spelt.text)
    tokens, _ = card_tokens(line, words, naming=False)
    suits = [each for each in tokens if each.kind is Kind.SUIT]
    if not suits and _FIGURES.search(spelt.text):
        tokens, _ = card_tokens(words.line(_FIGURES.sub("0", spelt.text)), words, naming=False)
    reading = gather(letters.in_english_order(list(_as_cards(_word_by_word(tokens, words), line, words)), words))
    is_own = not words.first_person.isdisjoint(split(text))
    asks = moment.on_turn and (line.is_question or reading.has(Kind.QUESTION))
    hidden = [card for card in reading.cards if not _is_face_up(card, moment, may_be_own=is_own or asks)]
    names_own_suit = is_own and bool(reading.suits) and any(each.text.isalpha() for each in suits)
    is_garbled = spelt.has_doubt or any(map(is_botched, reading.rest))
    return hidden if hidden or is_garbled or names_own_suit else None


def _is_face_up(card: Wanted, moment: TurnContext, *, may_be_own: bool) -> bool:
    """Say whether a card is in plain sight. A rank alone could be any of four, so it must fit the top card."""
    if card.suit:
        return card in moment.pile
    return not may_be_own and any(card.fits(top.rank, top.suit) for top in moment.pile[-1:])


def _word_by_word(tokens: Sequence[Token], words: Vocabulary) -> list[Token]:
    """Take apart the set phrases that have "my" in them, since "meu rei" may be a friend or a King."""
    found = []
    for token in tokens:
        parts = token.text.split()
        is_own = len(parts) > 1 and not token.value and not words.first_person.isdisjoint(parts)
        found += [words.tokens((part,))[0] for part in parts] if is_own else [token]
    return found


def _as_cards(tokens: Sequence[Token], line: Line, words: Vocabulary) -> Iterator[Token]:
    """Read every word that could be a card as one, except a number that plainly counts something else."""
    for at, token in enumerate(tokens):
        before, after = tokens[at - 1] if at else NOTHING, [*tokens[at + 1 :], NOTHING]
        is_last = all(each.kind in PADDING for each in after)
        is_free = token.kind not in (Kind.RANK, Kind.SUIT)
        # In "ah ok" and "slow as hell" they are only words.
        could_be_an_ace = (
            before.kind in _BEFORE_AN_ACE
            or after[0].kind in (Kind.REMARK, Kind.NEGATION)
            or after[0].text == "or"
            or before.text == "or"
            or (at > 0 and (is_last or token.text != "as"))
            or line.is_question
        ) and after[0].text != "if"
        if is_free and token.text in ("ah", "as", "ad") and could_be_an_ace:
            yield from (Token(Kind.RANK, token.text, "A"), Token(Kind.SUIT, token.text, token.text[1]))
        elif token.kind is Kind.UNKNOWN and re.fullmatch("t[cdhs]", token.text):
            yield from (Token(Kind.RANK, token.text, "10"), Token(Kind.SUIT, token.text, token.text[1]))
        elif is_free and token.text == "k" and (before.kind is Kind.ARTICLE or before.text == "a"):
            yield Token(Kind.RANK, token.text, "K")
        elif token.kind is Kind.RANK and token.value.isdigit() and _counts(before, after[0], words):
            yield Token(Kind.UNKNOWN, "")
        else:
            yield token


def _counts(before: Token, after: Token, words: Vocabulary) -> bool:
    """Say whether a number between these words is a time or a quantity, as in "at 7" and "2 mins"."""
    if after.kind in (Kind.SUIT, Kind.OF):
        return False
    previous, following = before.text.rpartition(" ")[2], after.text.partition(" ")[0]
    return previous in words.before_a_count or (following in words.after_a_count and previous not in words.first_person)
