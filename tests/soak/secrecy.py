"""Whether each message and view named only cards that its reader could know of when it arrived."""

import math
import re

from bot.commands.parsing import parse
from bot.games.street.notation import unpack_run
from engine import classic
from tests.players import SUITS, hand_in
from tests.soak.evidence import ENGINES

CARD = re.compile(r"\b(10|[2-9AJQK])([♣♦♥♠])")
_AS_IN_RECORDS = re.compile(r"\b(?:10|[2-9AJQK])[cdhs]\b")
_LINK = re.compile(r"https?://\S+")


def leaks(story, times):
    readers = {each.reader for each in story.delivered}
    rounds = list(zip(story.rounds, times, strict=True))
    known = {reader: [_known(story, dealt, moved_at, reader) for dealt, moved_at in rounds] for reader in readers}
    for each in story.delivered:
        named, where = _named(each), each.reader or ("a watcher" if each.on_page else "the group")
        # A late result is about an earlier round, so any one round will do.
        if named and not any(
            all(since.get(card, math.inf) <= each.at for card in named) for since in known[each.reader]
        ):
            yield f"{where} was shown a hidden card in {each.text!r} {each.data}"
        for owner, token in story.tokens.items():
            if owner not in (None, each.reader) and token in each.text:
                yield f"{where} was shown {owner}'s own link"
        for dealt, moved_at in rounds:
            over_at = max([dealt.dealt_at, *moved_at]) if dealt.kept else math.inf
            if each.at < over_at and dealt.record["seed"] in " ".join([each.text, *each.data]):
                yield f"{where} was shown the seed of round {dealt.number} before it was over"


def _named(delivered):
    named = {rank + SUITS[sign] for rank, sign in CARD.findall("\n".join([delivered.text, *delivered.labels]))}
    named |= {card.name for card in hand_in(delivered.text)}
    if delivered.on_page:
        named |= set(_AS_IN_RECORDS.findall(_LINK.sub("", delivered.text)))
    for command in (parse(data, tapped=True) for data in delivered.data):
        if command.name == "run":
            named |= {card.rank + card.suit for card in unpack_run(command.args).cards}
    return named


def _known(story, dealt, times, reader):
    """From when the reader may know of each card. It goes by whole states, not by the engine's own views."""
    played, since = ENGINES[story.game].replay(dealt.record), {}
    states = [played.dealt, *(step.state for step in played.steps)]
    for state, at in zip(states, [dealt.dealt_at, *times], strict=True):
        if isinstance(state, classic.State):
            cards = [card for hands in state.hands for hand in hands for card in hand.cards]
            cards += state.dealer if state.over else state.dealer[:1]
        else:
            cards = [*state.pile, *(state.hands[dealt.seats.index(reader)] if reader in dealt.seats else ())]
        for card in cards:
            since.setdefault(card.name, at)
    return since
