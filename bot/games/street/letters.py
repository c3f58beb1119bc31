"""Cards in another language's letters and order. `7c` is clubs in English, hearts in Spanish, and a doubt in French."""

import re
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from bot.commands.vocabulary import Kind, Token, Vocabulary, split, vocabulary_of
from bot.support.i18n import current_locale
from bot.ui.parts import SIGNS, card_text
from engine.cards import Card

_WORD = re.compile(r"[^\W_]+")
_CARD = re.compile(r"(10|\w)(\D)")
_SUIT_FIRST = re.compile(r"(\D)(10|[2-9])")
_RANKS = {each: [each] for each in ("10", *"23456789ajqkt")}
_SUITS = {each: [each] for each in SIGNS}


class Respelled(NamedTuple):
    text: str
    has_doubt: bool  # a letter could be either of two things


def respelled(text: str, words: Vocabulary) -> Respelled:
    """Rewrite the language's own letters as the notation's ranks and the suits' signs, and digits as 0 to 9."""
    own_ranks, own_suits = words.letters[Kind.RANK], words.letters[Kind.SUIT]
    ranks, suits, doubts = _RANKS | own_ranks, _SUITS | own_suits, []

    def sign(letter: str) -> str:
        doubts.append(len(suits[letter]) > 1)
        return "" if doubts[-1] else SIGNS[suits[letter][0]]

    def respell(found: re.Match[str]) -> str:
        word = "".join(split(found[0]))
        following = words.tokens(split(text[found.end() :])[:2])[:1]
        if word in words.shortened and [each.kind for each in following] == [Kind.SUIT]:
            before = split(text[: found.start()])[-1:]
            if before and (before[0] in ranks or words.tokens(before)[0].kind is Kind.RANK):
                doubts.append(word in ranks and before[0] in ranks)  # "V D coeur" may be two cards
                return words.shortened[word]
        names_a_suit = following and following[0].kind in (Kind.SUIT, Kind.OF) and word not in words.own
        if word in ranks and (names_a_suit or text[found.end() : found.end() + 1] in SIGNS.values()):
            return found[0] if found[0].isascii() and word not in own_ranks else ranks[word][0]
        if word in words.own or (len(word) > 1 and words.knows(word)):
            return found[0]
        if word in own_suits:
            return sign(word)
        cards = _CARD.findall(_SUIT_FIRST.sub(r"\2\1", word) if _SUIT_FIRST.fullmatch(word) else word)
        are_cards = sum(map(len, map("".join, cards))) == len(word) and all(r in ranks and s in suits for r, s in cards)
        is_no_word = len(cards) == 1 or not word.isalpha()
        if are_cards and is_no_word and any(rank in own_ranks or suit in own_suits for rank, suit in cards):
            return " ".join(ranks[rank][0] + sign(suit) for rank, suit in cards)
        return word if not found[0].isascii() and (are_cards or word.isdigit()) else found[0]

    return Respelled(_WORD.sub(respell, text), any(doubts))


def suits_meant(text: str, words: Vocabulary) -> list[str]:
    """List the suits that a line could mean, if it is one of the language's own letters."""
    return words.letters[Kind.SUIT].get("".join(split(text)), [])


def in_english_order(tokens: list[Token], words: Vocabulary) -> list[Token]:
    """Put a card's words in English order. German puts each suit before its rank, and French a colour after."""
    if not words.own:
        return tokens
    kinds, ordered = [each.kind for each in tokens], list(tokens)
    pairs = list(pairwise(kinds))
    first = next((each for each in kinds if each in (Kind.RANK, Kind.SUIT)), None)
    swapped = {(Kind.RANK, Kind.COLOUR), *([(Kind.SUIT, Kind.RANK)] if first is Kind.SUIT else [])}
    for at in (at for at, pair in enumerate(pairs) if pair in swapped):
        ordered[at : at + 2] = ordered[at + 1], ordered[at]
    return ordered


def has_own_word(text: str, words: Vocabulary) -> bool:
    """Say whether the notation would misread a word, as Spanish "as" is any Ace and not the Ace of spades."""
    return any(len(word) == 2 and word in words.own for word in split(text))


def to_type(*cards: Card) -> str:
    """Spell cards in the notation, or with signs where the reader's language would misread them."""
    return " ".join([card_text(card) if _is_misread(card.name, current_locale()) else card.name for card in cards])


@cache
def _is_misread(name: str, locale: str) -> bool:
    words = vocabulary_of(locale)
    return split(name) in words.asked or has_own_word(name, words) or respelled(name, words).text != name
