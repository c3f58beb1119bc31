"""Whether each message and view named only cards that its reader could know of when it arrived."""

import math
import re
from functools import cache

from bot.games.street.notation import unpack_run
from engine import classic
from tests.soak.crowd import MOVES
from tests.soak.evidence import read_button, replay
from tests.soak.languages import cards_in
from tests.soak.talk import MARKER

_AS_IN_RECORDS = re.compile(r"\b(?:10|[2-9AJQK])[cdhs]\b")
_NO_CARDS = re.compile(r"https?://\S+|(?:\d+s, )+Jacks")  # a link, or the ranks that a house rule is about


def leaks(story, times):
    rounds = list(zip(story.rounds, times, strict=True))
    states = [_states(story, dealt) for dealt in story.rounds]
    known = {
        reader: [_known(*each, played, reader) for each, played in zip(rounds, states, strict=True)]
        for reader in {each.reader for each in story.delivered}
    }
    seeds = [(dealt, _over_at(dealt, moved_at)) for dealt, moved_at in rounds]
    for each in story.delivered:
        # A late answer to someone's talk may repeat the card that they named, in another round.
        own = {own.card for own in story.remarks if own.who == each.reader and own.sent[0] <= each.at}
        for named in (part - own for part in _named(each, story.said)):
            # A late result is about an earlier round, so any one round will do.
            if named and not any(
                all(since.get(card, math.inf) <= each.at for card in named) for since in known[each.reader]
            ):
                shown = f"{_with_cards(each)} {each.data}"
                yield f"{_where(each)} was shown a hidden card, among {sorted(named)}, in {shown}"
        shown = " ".join([each.text, *each.data])
        for token, owner in story.owners.items():
            if owner not in (None, each.reader) and token in shown:
                yield f"{_where(each)} was shown {owner}'s own link"
        for dealt, over_at in seeds:
            if each.at < over_at and dealt.record["seed"] in shown:
                yield f"{_where(each)} was shown the seed of round {dealt.number} before it was over"


def loose_talk(story, times):
    """Talk is for its own table's players, and a line that names a hidden card needs its writer's yes."""
    remarks, safe_at = {remark.marker: remark for remark in story.remarks}, {}
    for each in story.delivered:
        for marker in set(MARKER.findall(each.text)):
            if (remark := remarks.get(marker)) is None:
                yield f"{_where(each)} was shown another table's talk, {marker}"
            elif each.on_page and each.reader is None:
                yield f"a watcher was shown talk, {marker}"
            elif remark.card and each.reader != remark.who:
                if marker not in safe_at:
                    safe_at[marker] = _safe_at(story, times, remark)
                if each.at < safe_at[marker]:
                    yield f"{_where(each)} was shown {remark.who}'s unconfirmed {remark.text!r}"


def _safe_at(story, times, remark):
    """From when a line may be passed on: its writer says yes, its card is played, or its round is over."""
    said_at = remark.sent[0]
    seen = (int(each.step.split(".")[0]) for each in story.buttons if each.name in MOVES and each.seen_at <= said_at)
    at = max(seen, default=1) - 1
    dealt, moved_at = story.rounds[at], times[at]
    played_at = _known(dealt, moved_at, _states(story, dealt), None).get(remark.card, math.inf)
    yeses = (at for each in story.buttons if (each.who, each.name) == (remark.who, "say") for at in each.sent)
    return min(played_at, _over_at(dealt, moved_at), *(at for at in yeses if at >= said_at))


def _where(delivered):
    return delivered.reader or ("a watcher" if delivered.on_page else "the group")


def _with_cards(delivered):
    return [line for line in delivered.text.split("\n") if cards_in(line) or _as_in_records(line)]


def _over_at(dealt, moved_at):
    return max([dealt.dealt_at, *moved_at]) if dealt.kept else math.inf


def _named(delivered, said):
    """Yield sets of cards, each from one round. The players' own talk is left to `loose_talk`.

    A typed move that comes after its cards were played is passed on as talk, and stays on show into the next round.
    """
    text = delivered.text
    lines = [*text.split("\n"), *delivered.labels]
    if MARKER.search(text):
        lines = [line for line in lines if not MARKER.search(line)]
    yield from (set(cards_in(line)) for line in lines if line in said)
    lines = [line for line in lines if line not in said]
    named = set().union(*map(cards_in, lines))
    if delivered.on_page:
        named.update(*map(_as_in_records, lines))
    for command in map(read_button, delivered.data):
        if command.name == "run":
            named |= {card.rank + card.suit for card in unpack_run(command.args).cards}
    yield named


@cache
def _as_in_records(line):
    return _AS_IN_RECORDS.findall(_NO_CARDS.sub("", line))


def _states(story, dealt):
    played = replay(story.game, dealt)
    return [played.dealt, *(step.state for step in played.steps)]


def _known(dealt, times, states, reader):
    """From when the reader may know of each card. It goes by whole states, not by the engine's own views."""
    since = {}
    for state, at in zip(states, [dealt.dealt_at, *times], strict=True):
        if isinstance(state, classic.State):
            cards = [card for hands in state.hands for hand in hands for card in hand.cards]
            cards += state.dealer if state.over else state.dealer[:1]
        else:
            cards = [*state.pile, *(state.hands[dealt.seats.index(reader)] if reader in dealt.seats else ())]
        for card in cards:
            since.setdefault(card.name, at)
    return since
