"""A turn in a player's own words.

A line is played only if every word of it is accounted for. Anything less is asked about, held back, or talk. Which of
those it is never depends on the hand, or what is passed on would tell the table something.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from bot.commands.vocabulary import NOISE, PADDING, TALK, Kind, Line, Token, Vocabulary, split, unadorned
from bot.games.street import letters, notation
from bot.games.street.card_words import FOREIGN, NOTHING, card_tokens, is_botched
from bot.games.street.notation import Turn, Unreadable, Wanted, read_turn
from engine.cards import PACK
from engine.street import Power, Powers, State, view
from engine.street.powers import USUAL

_WORDS_AFTER_A_CALL = 2  # "last card you mugs"
_AS_WANTED = [Wanted(card.rank, card.suit) for card in PACK]
_HOUR = re.compile(r"\d+h")


@dataclass(frozen=True, slots=True)
class TurnContext:
    """What the whole table knows as a line is typed."""

    pile: tuple[Wanted, ...] = ()
    on_turn: bool = True
    in_run: bool = False
    naming: bool = False  # a wild card awaits this player's suit
    powers: Powers = USUAL

    @classmethod
    def of(cls, state: State, seat: int) -> "TurnContext":
        on_turn = state.turn == seat
        in_run = on_turn and bool(state.laid or state.drawn)
        pile = tuple([_AS_WANTED[card.index] for card in state.pile])
        return cls(pile, on_turn, in_run, on_turn and view(state, None).needs_suit, state.rules.powers)


@dataclass(slots=True)
class Reading:
    cards: list[Wanted] = field(default_factory=list)
    suits: list[str] = field(default_factory=list)  # those that are no card's
    before: list[Token] = field(default_factory=list)  # the other words, up to the first card
    after: list[Token] = field(default_factory=list)
    unsure: bool = False

    @property
    def rest(self) -> list[Token]:
        return self.before + self.after

    def has(self, *kinds: Kind) -> bool:
        return any(token.kind in kinds for token in self.rest)


def read_line(text: str, words: Vocabulary, moment: TurnContext) -> Turn | None:
    """Read a line as a turn, or return None for talk. Raise `Unreadable` for what looks like a mistyped move."""
    text = unadorned(text)
    if words.own and moment.naming and (suits := letters.suits_meant(text, words)):
        if len(suits) > 1:
            raise Unreadable(text)
        return Turn(suit=suits[0])
    spelt = letters.respelled(text, words) if words.own else letters.Respelled(text, has_doubt=False)
    turn = _read(spelt.text, words, moment)
    if turn is None:
        return None
    if turn.cards and (spelt.has_doubt or not _is_certain(turn, text, spelt.text, words)):
        turn = replace(turn, unsure=True)
    return turn if spelt.text == text else replace(turn, could_be_chatter=True)  # they may have meant English


def _is_certain(turn: Turn, text: str, respelled: str, words: Vocabulary) -> bool:
    """Say whether the line's cards could be nothing but cards. People also say "two", "ah" and "ok 7h"."""
    typed, tokens = split(text), words.tokens(words.line(respelled).words)
    kinds = {each.kind for each in tokens}
    whole = [bool(card.suit or card.colour) for card in turn.cards]
    if any(whole) and not whole[-1]:
        return False  # "7h 8" was sent half typed
    in_letters = turn.suit in typed or any(each.kind is Kind.SUIT and each.text.isalpha() for each in tokens)
    names_a_suit = turn.suit is not None and in_letters  # "ah ❤" may be affection
    if typed[:1] == ("play",) or (turn.suit and Kind.CHANGE in kinds):
        return True
    if not any(whole):  # "put two" may be about sugar
        return Kind.PLAY in kinds and (Kind.ARTICLE in kinds or not turn.cards[0].rank.isdigit())
    if Kind.PLAY in kinds or names_a_suit:
        return True
    if len(turn.cards) > 1:
        return tokens[0].kind is not Kind.FILLER or typed[:1] not in words.asked
    phrases = {typed[at : at + size] for at in range(len(typed)) for size in (1, 2)}
    if any(each[0] not in words.own or len(each) > 1 for each in phrases & words.asked):
        return False
    return not _could_be_an_hour(tokens, words)


def _could_be_an_hour(tokens: Sequence[Token], words: Vocabulary) -> bool:
    """Say whether "7h" may be a time. In English that takes words leading up to it; elsewhere it is usual."""
    at = next((at for at, each in enumerate(tokens) if _HOUR.fullmatch(each.text)), None)
    if at is None or any(each.kind in (Kind.LAST, Kind.ARTICLE) for each in tokens):
        return False
    if words.own:
        return any(each.kind in NOISE for each in tokens)
    before = {each.kind for each in tokens[:at]}
    return Kind.FILLER in before and Kind.LEAD not in before


def is_also_speech(text: str, words: Vocabulary) -> bool:
    """Say whether a move with no card in it is put in words that people also say to each other."""
    tokens = words.tokens(words.line(text).words)
    moves = [split(each.text) for each in tokens if each.kind in (Kind.DRAW, Kind.END, Kind.LAST)]
    return any(each.kind in FOREIGN for each in tokens) or words.speech.issuperset(moves)


def _read(text: str, words: Vocabulary, moment: TurnContext) -> Turn | None:
    line = words.line(text)
    if letters.has_own_word(text, words):
        return _phrased(line, words, moment)
    try:
        written = read_turn(text)
    except Unreadable:
        return _phrased(line, words, moment)
    is_due = moment.on_turn if written.cards else moment.naming if written.suit else moment.in_run
    if line.words in words.everyday and not is_due:
        return None
    if all(card.suit for card in written.cards):
        return written
    # The notation takes "k", "a 2" and "10/10" for cards, so a bare rank needs a second opinion.
    phrased = None
    with suppress(Unreadable):
        phrased = _phrased(line, words, moment)
    if phrased and phrased.cards == written.cards:
        return replace(written, unsure=phrased.unsure)
    if phrased and all(card.suit for card in phrased.cards):
        return replace(phrased, unsure=bool(phrased.cards))
    return replace(written, unsure=True)


def is_surely_a_move(text: str, words: Vocabulary) -> bool:
    """Say whether words are a move even in a group, where "nine" and "pass" are as likely to be talk."""
    if words.own and text[:1].isdigit() and (spelt := letters.respelled(text, words).text) != text:
        return notation.is_surely_a_move(spelt)
    with suppress(Unreadable):
        read_turn(text)
        return False
    try:
        turn = _phrased(words.line(text), words, TurnContext())
    except Unreadable:
        return False
    if turn is None or turn.unsure or not turn.cards:
        return False
    return all(card.suit for card in turn.cards) and _is_certain(turn, text, text, words)


def _phrased(line: Line, words: Vocabulary, moment: TurnContext) -> Turn | None:
    tokens, guessed = card_tokens(line, words, naming=moment.naming)
    reading = gather(letters.in_english_order(tokens, words))
    reading.unsure |= guessed
    if (botched := next(filter(is_botched, reading.rest), None)) and not reading.has(*TALK):
        raise Unreadable(botched.text)
    if not reading.cards:
        return None if line.is_question else _without_cards(reading, line, words, moment)
    return None if _is_about_the_card(reading, line, moment) else _with_cards(reading, line, moment)


def gather(tokens: Sequence[Token]) -> Reading:
    reading = Reading()
    following = [*tokens[1:], NOTHING]
    left = [a for a, b in zip(tokens, following, strict=False) if (a.kind, b.kind) != (Kind.OF, Kind.SUIT)]
    while left:
        first, second, third = [*left, NOTHING, NOTHING][:3]
        size = 2
        match first.kind, second.kind:
            case Kind.BOTH, Kind.PLURAL:
                reading.cards += [Wanted(second.value)] * 2
            case Kind.RANK, Kind.PLURAL if first.value in ("2", "3", "4"):
                reading.cards += [Wanted(second.value)] * int(first.value)
                reading.unsure = True  # as likely a count of what has been played
            case Kind.COLOUR, Kind.RANK if third.kind is not Kind.SUIT:
                reading.cards.append(Wanted(second.value, colour=first.value))
            case Kind.RANK, Kind.SUIT:
                reading.cards.append(Wanted(first.value, second.value))
            case Kind.SUIT, Kind.RANK if third.kind is not Kind.SUIT and not reading.cards:
                reading.cards.append(Wanted(second.value, first.value))
            case Kind.RANK, _:
                reading.cards.append(Wanted(first.value))
                size = 1
            case Kind.PLURAL, _:
                reading.cards += [Wanted(first.value)] * 2
                reading.unsure, size = True, 1
            case Kind.SUIT, _:
                reading.suits.append(first.value)
                size = 1
            case _:
                (reading.after if reading.cards else reading.before).append(first)
                size = 1
        left = left[size:]
    return reading


def _without_cards(reading: Reading, line: Line, words: Vocabulary, moment: TurnContext) -> Turn | None:
    draw, end, last = reading.has(Kind.DRAW), reading.has(Kind.END), reading.has(Kind.LAST)
    if reading.suits:
        if not moment.naming or reading.has(*TALK):
            return None
        if reading.unsure or draw or len(set(reading.suits)) > 1 or reading.has(*FOREIGN):
            raise Unreadable("")
        return Turn(suit=reading.suits[0], last=last)
    meant = [token for token in reading.rest if token.kind not in {*PADDING, Kind.AND}]
    extra = [token for token in meant if token.kind not in (Kind.DRAW, Kind.END, Kind.LAST)]
    played = [token.kind for token in meant if token.kind is not Kind.ARTICLE]
    if moment.on_turn and played in ([Kind.PLAY], [Kind.PLAY, Kind.UNKNOWN]):
        raise Unreadable("")  # its card is missing, or past mending
    to_someone_else = not moment.on_turn and (line.has_emoji or reading.has(*NOISE))  # "pick up 2 mate"
    if not meant or (end and (draw or not moment.in_run)) or (draw and to_someone_else):
        return None
    if len(meant) > 1 and len({token.text for token in meant}) == 1:
        return None  # "knock knock"
    is_plain_call = meant[0].kind is Kind.LAST and " " in meant[0].text and split(meant[0].text) not in words.speech
    calls_out = is_plain_call and not (draw or end or reading.has(*TALK))
    return Turn(draw=draw, end=end, last=last) if len(extra) <= _WORDS_AFTER_A_CALL * calls_out else None


def _is_about_the_card(reading: Reading, line: Line, moment: TurnContext) -> bool:
    if any(token.kind in TALK for token in reading.before) or Kind.REMARK in [t.kind for t in reading.after[:1]]:
        return True
    if reading.has(Kind.PLAY) and not line.is_question:
        return False
    if all(card in moment.pile for card in reading.cards) and not reading.has(Kind.LAST):
        return True
    if not reading.has(*FOREIGN, Kind.OF) and (reading.suits or not reading.has(Kind.CHANGE)):
        return False
    return len(reading.cards) < 3 and not reading.suits and not any(card.suit for card in reading.cards)


def _with_cards(reading: Reading, line: Line, moment: TurnContext) -> Turn:
    cards, suits = reading.cards, set(reading.suits)
    if not any(cards[-1].fits(wild.rank, wild.suit) for wild in moment.powers.cards(Power.WILD)):
        suits -= {card.suit for card in cards}  # "7 of hearts ❤️"
    if len(suits) > 1 or any(token.kind is Kind.DRAW for token in reading.before):
        raise Unreadable("")
    # "2c pick up 2" is said to the next player.
    stray = any(token.kind is Kind.DRAW and not token.text[-1].isdigit() for token in reading.after)
    stray |= reading.has(Kind.GROAN, Kind.BOTH, Kind.COLOUR, Kind.OF, *FOREIGN)
    stray |= reading.has(Kind.CHANGE) and not suits
    calls_after = any(token.kind is Kind.LAST for token in reading.after)
    deliberate = reading.has(Kind.PLAY) or calls_after or (reading.has(Kind.CHANGE) and bool(suits))
    joins_nothing = not moment.in_run and any(token.kind is Kind.AND for token in reading.before)
    noisy = not deliberate and (line.has_emoji or joins_nothing or reading.has(*NOISE, Kind.LAST, Kind.DRAW, Kind.END))
    unsure = reading.unsure or stray or line.is_question or (noisy and _is_vague(cards, moment))
    suit, end, last = next(iter(suits), None), reading.has(Kind.END), reading.has(Kind.LAST)
    return Turn(tuple(cards), suit, end=end, last=last, could_be_chatter=True, unsure=unsure)


def _is_vague(cards: Sequence[Wanted], moment: TurnContext) -> bool:
    """Say whether the words could be a number, or a card that someone else has just played."""
    could_be_the_top = any(cards[-1].fits(top.rank, top.suit) for top in moment.pile[-1:])
    return could_be_the_top or not any(card.suit or card.colour for card in cards)
