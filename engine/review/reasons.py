"""Saying how one turn differs from another, in the game's words."""

from collections.abc import Iterator, Sequence
from enum import StrEnum

from engine.ai.chains import SMALL_HAND, fewest_runs, ways_out
from engine.ai.rollout import any_state
from engine.cards import Card, bits
from engine.review.guessing import play_on_guess
from engine.street import Move, Power, Rules, Runs, Status, View
from engine.street import events as e
from engine.street.links import links_for

NEARLY_OUT = 2  # cards


class Why(StrEnum):
    """Names what the better turn does and the other doesn't, most important first. In brackets are the `cards`."""

    MISSED_CALL = "missed call"  # the hand was one run, so a call would have let it go out next turn if it fitted (it)
    WRONG_MOVE = "wrong move"  # the other was a wrong move, and paid for it (the card tried)
    CALLS_FIRST = "calls first"  # calls before its last card and goes out; the other drew for no call (the last card)
    GOES_OUT = "goes out"  # (the run)
    BRINGS_BACK = "brings back"  # its fire brings back a waiting player, whom the other lets be safe (the fire card)
    HOLDS_OFF = "holds off"  # play doesn't yet reach a waiting player, whom the other lets be safe (its last card)
    ANSWERS_FIRE = "answers fire"  # passes the fire on or wipes it; the other picks it up (the cards played)
    NO_BARE_COVER = "no bare cover"  # the other ends on a cover card and draws 1 for it (that card)
    NAMES_SUIT = "names suit"  # names another suit, with the same cards or for a wild starter (the wild card)
    FIRES_AT_THREAT = "fires at threat"  # fires at a next player who holds 1 or 2 cards (the fire card)
    DODGES_THREAT = "dodges threat"  # skips or turns away from such a player (the skip or reverse card)
    LEAVES_ONE_RUN = "leaves one run"  # what is left could go out in one turn (what is left)
    KEEPS_WIPE = "keeps wipe"  # keeps a wipe card that some fire can be answered with (those that the other spends)
    KEEPS_WILD = "keeps wild"  # keeps a wild card (those that the other spends)
    KEEPS_FIRE = "keeps fire"  # keeps a fire card (those that the other spends)
    HOLDS_BACK = "holds back"  # plays no card, and so keeps the other's for a later run (those cards)
    PLAYS = "plays"  # ends with fewer cards, where the other plays none (the cards played)
    PLAYS_AGAIN = "plays again"  # the turn comes straight back (the card that it ends on)
    FEWER_RUNS = "fewer runs"  # what is left links up into fewer runs (what is left)
    FIRES = "fires"  # sends fire to the next player, or more of it (the fire card)
    SHEDS_MORE = "sheds more"  # plays more cards, and ends with fewer (the cards played)
    BETTER_ODDS = "better odds"  # none of these: the computer just rates its chances higher (none)
    NOTHING_FITS = "nothing fits"  # only in a hint: no card can be played, so draw, pick up or end the turn (none)


class Outline:
    """Describes what a turn does, as far as that is the same whatever the hidden cards."""

    def __init__(self, seen: View, moves: Sequence[Move]) -> None:
        state, events = play_on_guess(any_state(seen), moves)
        self.played = tuple(event.card for event in events if isinstance(event, e.Played))
        self.last = self.played[-1:]
        self.rest = tuple(card for card in seen.hand if card not in self.played)
        self.tried = tuple(event.card for event in events if isinstance(event, e.WrongMove))
        self.draws = {event.cause for event in events if isinstance(event, e.Drew) and event.count}
        self.held = len(state.hands[seen.turn])
        self.suits = [move.suit for move in moves if move.suit]
        self.fire = sum(event.fire for event in events if isinstance(event, e.Lit))
        self.goes_out = state.status[seen.turn] in (Status.WAITING, Status.SAFE)
        self.lets_out = any(isinstance(event, e.Safe) and event.seat != seen.turn for event in events)
        self.turns_play = any(isinstance(event, e.Skipped | e.Reversed) for event in events)
        self.next_up = None if state.over or state.drawn else state.turn
        known = len(self.rest) <= SMALL_HAND and self.rest and not self.draws - {e.Cause.BROUGHT_BACK}
        self.runs_left = fewest_runs(links_for(seen.rules, 0), bits(self.rest)) if known else None
        self.could_go_out = self.runs_left == 1 and ways_out(links_for(seen.rules, 0), bits(self.rest)) > 0


def same_turn(seen: View, one: Sequence[Move], other: Sequence[Move]) -> bool:
    """Say whether two turns differ only in the order of their cards or in a call for the next turn."""

    def gist(turn: Outline) -> tuple[object, ...]:
        suits = turn.suits if seen.naming else turn.suits or [card.suit for card in turn.last]
        return turn.rest, turn.last, turn.tried, turn.goes_out, turn.fire, turn.next_up, suits

    return gist(Outline(seen, one)) == gist(Outline(seen, other))


def explain(seen: View, worse: Sequence[Move], better: Sequence[Move]) -> tuple[Why, tuple[Card, ...]]:
    return next(_differences(seen, Outline(seen, worse), Outline(seen, better)), (Why.BETTER_ODDS, ()))


def _differences(seen: View, worse: Outline, better: Outline) -> Iterator[tuple[Why, tuple[Card, ...]]]:
    powers, following = seen.rules.powers, seen.seats_after(seen.turn)[0]
    threat = 0 < seen.counts[following] <= NEARLY_OUT  # a call proves nothing, since anyone may call with any hand
    if e.Cause.WRONG_MOVE in worse.draws:
        yield Why.WRONG_MOVE, worse.tried
    if better.goes_out and not worse.goes_out:
        if seen.rules.call_as_you_go and e.Cause.NO_CALL in worse.draws:
            yield Why.CALLS_FIRST, better.last
        yield Why.GOES_OUT, better.played
    if worse.lets_out and not better.lets_out and better.next_up is not None:
        yield Why.BRINGS_BACK if e.Cause.BROUGHT_BACK in better.draws else Why.HOLDS_OFF, better.last
    if e.Cause.FIRE in worse.draws and better.played:
        yield Why.ANSWERS_FIRE, better.played
    if e.Cause.QUEEN in worse.draws - better.draws and not bits(better.last) & powers.covers:
        yield Why.NO_BARE_COVER, worse.last or (seen.top,)
    if seen.naming and better.suits[:1] != worse.suits[:1]:
        yield Why.NAMES_SUIT, (seen.top,)
    if better.rest == worse.rest and _named(seen, better) not in (None, _named(seen, worse)) and _named(seen, worse):
        yield Why.NAMES_SUIT, better.last or (seen.top,)
    if threat and better.fire and not worse.fire:
        yield Why.FIRES_AT_THREAT, better.last
    if threat and better.turns_play and worse.next_up == following and better.next_up not in (None, following):
        yield Why.DODGES_THREAT, better.last
    if better.could_go_out and worse.runs_left and not worse.could_go_out:
        yield Why.LEAVES_ONE_RUN, better.rest
    wipes = _usable_wipes(seen.rules)
    for why, kind in ((Why.KEEPS_WIPE, wipes), (Why.KEEPS_WILD, powers.wilds), (Why.KEEPS_FIRE, powers.fires)):
        if (bits(better.rest) & kind).bit_count() > (bits(worse.rest) & kind).bit_count():
            yield why, tuple(card for card in worse.played if card.bit & kind and card in better.rest)
    if worse.played and not better.played and _could_grow(worse.played, seen.rules):
        yield Why.HOLDS_BACK, worse.played
    if better.played and not worse.played and better.held < len(seen.hand):
        yield Why.PLAYS, better.played
    if better.next_up == seen.turn != worse.next_up:
        yield Why.PLAYS_AGAIN, better.last
    if better.runs_left and worse.runs_left and better.runs_left < worse.runs_left:
        yield Why.FEWER_RUNS, better.rest
    if better.fire > worse.fire:
        yield Why.FIRES, better.last
    if len(better.played) > len(worse.played) and better.held < min(worse.held, len(seen.hand)):
        yield Why.SHEDS_MORE, better.played


def _usable_wipes(rules: Rules) -> int:
    """Return the bits of the wipe cards that may be played on some fire card."""
    answers, fires = links_for(rules, 0).answers, rules.powers.cards(Power.FIRE)
    return bits(card for card in rules.powers.cards(Power.WIPE) if any(answers[top.index] & card.bit for top in fires))


def _could_grow(run: Sequence[Card], rules: Rules) -> bool:
    """Say whether any other card of the pack could lengthen the run."""
    links = links_for(rules, 0)
    neighbours = links.before[run[0].index] | links.onward[run[-1].index]
    return rules.runs is not Runs.SINGLES and neighbours & ~bits(run) > 0


def _named(seen: View, turn: Outline) -> str | None:
    """Return the suit left by a turn that ends on a wild card."""
    last = turn.played[-1] if turn.played else seen.top if seen.laid else None
    if last is None or not last.bit & seen.rules.powers.wilds:
        return None
    return (last.suit, *turn.suits[seen.naming :])[-1]
