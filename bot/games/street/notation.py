"""A turn of Street Blackjack, as people type it and as buttons carry it."""

import re
import string
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.commands.vocabulary import unadorned
from engine.cards import PACK, RANKS, Card

_RANK_WORDS = "ace two three four five six seven eight nine ten jack queen king"
_RANKS = {"t": "10"} | {rank.lower(): rank for rank in RANKS} | dict(zip(_RANK_WORDS.split(), RANKS, strict=True))
_SIGNS = {"c": "♣♧", "d": "♦♢🔶", "h": "♥♡❤", "s": "♠♤"}
_SUIT_WORDS = ("club", "diamond", "heart", "spade")
SUIT_WORDS = {word[0]: word + "s" for word in _SUIT_WORDS}  # as typed
_SUITS = {sign: suit for suit, signs in _SIGNS.items() for sign in signs} | {
    spelling: word[0] for word in _SUIT_WORDS for spelling in (word, word + "s", word[0])
}
_FILLER = frozenset({"play", "of", "and", "then", "the", "suit", "please"})
_KEYWORDS = {"last": "last", "draw": "draw", "pickup": "draw", "end": "end", "done": "end"}
_PHRASES = (
    (re.compile(r"\b(?:call )?last ?card\b"), "last"),
    (re.compile(r"\b(?:pick ?up|draw)(?: \d\d?\b| a card\b| one\b)?"), "draw "),
    (re.compile(r"\bend (?:my )?turn\b"), "end"),
)
_RANK, _SUIT = "(10|[2-9atjqk])", "([cdhs])"
_JOINED = re.compile(f"(?:{_RANK}{_SUIT})+|(?:{_SUIT}(10|[2-9]))+")
_WORD_AND_SUIT = re.compile(r"(10|[2-9])(clubs?|diamonds?|hearts?|spades?)")
_TOKEN = re.compile(f"[{''.join(_SIGNS.values())}]|[^\\s,.;:!+>→&/{''.join(_SIGNS.values())}-]+")
_CHATTER = frozenset({"ah", "as", "ad"})
_LETTERS = string.ascii_letters  # one for each card of the pack


class Unreadable(ValueError):
    def __init__(self, word: str) -> None:
        super().__init__(word)
        self.word = word


@dataclass(frozen=True, slots=True)
class Wanted:
    rank: str
    suit: str | None = None  # None if only the rank was typed
    colour: str = ""  # then, the suits that it may have

    def fits(self, rank: str, suit: str | None) -> bool:
        return rank == self.rank and self.suit in (None, suit) and (not self.colour or suit in tuple(self.colour))


@dataclass(frozen=True, slots=True)
class Turn:
    cards: tuple[Wanted, ...] = ()
    suit: str | None = None
    draw: bool = False
    end: bool = False
    last: bool = False
    more: bool = False  # lay the cards and keep the turn open
    could_be_chatter: bool = False  # so a wrong move is not punished
    unsure: bool = False  # so the player is asked first


def read_turn(line: str) -> Turn:
    text = " ".join(unicodedata.normalize("NFKC", unadorned(line)).lower().split())
    text = text.replace("\ufe0f", "").replace("\ufe0e", "")
    for pattern, plain in _PHRASES:
        text = pattern.sub(plain, text)
    words = _TOKEN.findall(text)
    tokens = [token for word in words if word not in _FILLER for token in _split(word)]
    keywords = {_KEYWORDS[token] for token in tokens if token in _KEYWORDS}
    cards, suit = _cards_and_suit([token for token in tokens if token not in _KEYWORDS])
    if not (cards or suit or keywords) or ("draw" in keywords and (cards or suit or "end" in keywords)):
        raise Unreadable(line)
    turn = Turn(cards, suit, "draw" in keywords, "end" in keywords, "last" in keywords, text.endswith("..."))
    only_words = bool(cards) and set(words) <= {*_CHATTER, *_FILLER, *_KEYWORDS}
    return replace(turn, could_be_chatter=only_words or any(card.suit is None for card in cards))


def could_be_a_move(line: str) -> bool:
    """Say whether a line reads as a turn. One that begins with "play" is meant as one, even if it can't be read."""
    try:
        read_turn(line)
    except Unreadable:
        return bool(re.match(r"(?i)play[.!?,:]*(\s|$)", line))
    return True


def is_surely_a_move(line: str) -> bool:
    """Say whether a line is a move even in a group, where "7", "ah" and "done" are as likely to be talk."""
    try:
        turn = read_turn(line)
    except Unreadable:
        return False
    return not turn.could_be_chatter and line.lower().strip(".!\ufe0f") not in ("done", "last", "❤", *_SIGNS)


def _split(word: str) -> list[str]:
    if word in _RANKS or word in _SUITS or word in _KEYWORDS:
        return [word]
    if found := _WORD_AND_SUIT.fullmatch(word):
        return list(found.groups())
    if _JOINED.fullmatch(word):
        return re.findall(r"10|.", word)
    raise Unreadable(word)


def _cards_and_suit(tokens: list[str]) -> tuple[tuple[Wanted, ...], str | None]:
    cards: list[Wanted] = []
    while tokens:
        first, second = tokens[0], tokens[1] if len(tokens) > 1 else ""
        if first in _RANKS:
            cards.append(Wanted(_RANKS[first], _SUITS.get(second)))
        elif second in _RANKS:
            cards.append(Wanted(_RANKS[second], _SUITS[first]))
        elif not second:
            return tuple(cards), _SUITS[first]
        else:
            raise Unreadable(first)
        tokens = tokens[2 if cards[-1].suit else 1 :]
    return tuple(cards), None


def pack_run(cards: Sequence[Card], *, last: bool = False, more: bool = False, suit: str | None = None) -> str:
    """Spell a run with one letter a card, so that a long one fits a button's 64 bytes."""
    flags = (f"={suit}" if suit else "") + ("!" if last else "") + ("+" if more else "")
    return "".join(_LETTERS[card.index] for card in cards) + flags


def unpack_run(packed: str) -> Turn:
    found = re.fullmatch(r"([a-zA-Z]+)(?:=([cdhs]))?(!?)(\+?)", packed)
    if not found:
        raise Unreadable(packed)
    cards = (PACK[_LETTERS.index(letter)] for letter in found[1])
    return Turn(
        tuple(Wanted(card.rank, card.suit) for card in cards), found[2], last=bool(found[3]), more=bool(found[4])
    )
