"""How players of each language write cards and moves, and how to find the cards in any text."""

import re
from functools import cache
from typing import NamedTuple

from bot.games.street.notation import unpack_run
from engine.cards import PACK, RANKS, SUITS
from tests import players


class Words(NamedTuple):
    ranks: str  # from the Ace to the King
    suits: str  # clubs, diamonds, hearts and spades
    card: str
    draw: str
    last: str
    holding: str  # talk that gives a card away
    chatter: str


LANGUAGES = {
    "ar": Words(
        "آس اثنان ثلاثة أربعة خمسة ستة سبعة ثمانية تسعة عشرة ولد بنت شائب",
        "سباتي ديناري كبة بستوني",
        *("{rank} {suit}", "اسحب", "آخر ورقة", "عندي {card}", "سهرة جميلة"),
    ),
    "de": Words(
        "ass zwei drei vier fünf sechs sieben acht neun zehn bube dame könig",
        "kreuz karo herz pik",
        *("{suit} {rank}", "ziehen", "letzte karte", "ich habe noch {card}", "schöner Abend heute"),
    ),
    "es": Words(
        "as dos tres cuatro cinco seis siete ocho nueve diez jota reina rey",
        "tréboles diamantes corazones picas",
        *("{rank} de {suit}", "robar", "última carta", "tengo el {card}", "qué noche tan bonita"),
    ),
    "en": Words(
        "ace two three four five six seven eight nine ten jack queen king",
        "clubs diamonds hearts spades",
        *("{rank} of {suit}", "draw", "last card", "I still have the {card}", "what a lovely evening"),
    ),
    "ru": Words(
        "туз двойка тройка четвёрка пятёрка шестёрка семёрка восьмёрка девятка десятка валет дама король",
        "треф бубен червей пик",
        *("{rank} {suit}", "беру", "последняя карта", "у меня есть {card}", "какой хороший вечер"),
    ),
    "fr": Words(
        "as deux trois quatre cinq six sept huit neuf dix valet dame roi",
        "trèfle carreau coeur pique",
        *("{rank} de {suit}", "pioche", "dernière carte", "j'ai encore le {card}", "quelle belle soirée"),
    ),
    "pt_BR": Words(
        "ás dois três quatro cinco seis sete oito nove dez valete dama rei",
        "paus ouros copas espadas",
        *("{rank} de {suit}", "comprar", "última carta", "eu tenho o {card}", "que noite bonita"),
    ),
}
_DIRECTION_MARKS = re.compile("[\u200e\u200f\u2066-\u2069]")
_WITH_A_SIGN = re.compile(r"(?<![0-9A-Za-z])(10|[2-9AJQK])([♣♦♥♠])")


def in_words(card, locale):
    words = LANGUAGES[locale]
    rank, suit = words.ranks.split()[RANKS.index(card.rank)], words.suits.split()[SUITS.index(card.suit)]
    return words.card.format(rank=rank, suit=suit)


_BY_WORDS = {in_words(card, locale): card.name for locale in LANGUAGES for card in PACK}
_IN_WORDS = re.compile(rf"\b(?:{'|'.join(_BY_WORDS)})\b")


def as_typed(command, locale):
    """Returns the line that makes the same move as a button, or None for a move that is left to buttons."""
    words = LANGUAGES[locale]
    if command.name == "draw" and not command.args:
        return words.draw
    if command.name != "run":
        return None
    turn = unpack_run(command.args)
    cards = [in_words(card, locale) for card in turn.cards]
    return ", ".join([*cards, words.last] if turn.last else cards)


def plain(text):
    return _DIRECTION_MARKS.sub("", text)


@cache
def cards_in(line):
    """Returns the names of the cards in one line: with signs, as a hand's row, or in any language's words."""
    line = plain(line)
    named = {rank + players.SUITS[sign] for rank, sign in _WITH_A_SIGN.findall(line)}
    named |= {card.name for card in players.hand_in(line)}
    return frozenset(named | {_BY_WORDS[each] for each in _IN_WORDS.findall(line.lower())})
