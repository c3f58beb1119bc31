"""What has to hold after a run. Each check yields what it finds wrong."""

import json
import re
from collections import Counter
from itertools import pairwise

from bot.billing.bill import unseated_share
from bot.commands.answers import TALK_TOO_FAST
from bot.games.street.rematch import WAIT_FOR_ENOUGH
from bot.table.chips import ALLOWANCE
from bot.table.notes import KEPT
from engine import classic
from tests.soak import kinds, nights, secrecy
from tests.soak.evidence import ENGINES, replay
from tests.soak.languages import plain
from tests.soak.moves import match
from tests.soak.plan import ALWAYS_FAILS

_MOST_TRIES, _TRIES_A_RESTART = 30, 2  # to a phone that every message fails to reach
_NOT_FOR_LOGS = {
    "a number": re.compile(r"\d{7,}"),
    "a card": re.compile(r"[♣♦♥♠]|\b(?:10|[2-9AJQK])[cdhs]\b"),
    "a traceback": re.compile(r'Traceback|File "'),
    "an error": re.compile(r" (?:ERROR|CRITICAL) "),
}
# Python's own words, from a computer player's process whose parent was killed in the instant of starting it.
_ORPHANED = re.compile(r'Traceback.*\n.*"<string>".*\n.*spawn_main\n(?: .*\n){2,5}EOFError: Ran out of input\n')


def _at_each_table(check):
    return lambda evidence: (f"{each.code}: {fault}" for each in evidence.stories for fault in check(each, evidence))


@_at_each_table
def moves(story, _):
    return match(story).faults


@_at_each_table
def replays(story, _):
    engine, dealt_at = ENGINES[story.game], Counter()
    for dealt in story.rounds:
        played = replay(story.game, dealt)
        dealt_at[dealt.code] += 1
        if dealt.number != dealt_at[dealt.code]:
            yield f"round {dealt_at[dealt.code]} is missing"
        if any(step.refused for step in played.steps):
            yield f"round {dealt.number} holds a move that the rules refuse"
        if played.state.over != dealt.kept:
            yield f"round {dealt.number} is {'kept but not over' if dealt.kept else 'over but not kept'}"
        replayed = json.loads(json.dumps(engine.to_json(played.state)))
        if dealt.state and (replayed, dealt.record) != (dealt.state, dealt.in_table):
            yield f"round {dealt.number} doesn't replay to its stored state"


def chips(evidence):
    """Beside the ledger's own sums, each balance is worked out afresh from the records."""
    yield from (f"the ledger is out for {each}" for each in evidence.discrepancies)
    won = Counter()
    for story in evidence.stories:
        for nets in _tournament_nets(story) if story.game == "tournament" else _round_nets(story):
            won.update(nets)
    for name, held in evidence.chips.items():
        if held != ALLOWANCE + won[name]:
            yield f"{name} has {held} chips, and by the records should have {ALLOWANCE + won[name]}"


def _round_nets(story):
    for dealt in story.rounds:
        state = replay(story.game, dealt).state
        if isinstance(state, classic.State):
            view = classic.view(state)
            yield dict(zip(dealt.seats, view.net if state.over else [-each for each in view.staked], strict=True))
        elif not state.over or state.winner is not None:
            staked = [name for seat, name in enumerate(dealt.seats) if f"{seat} leave" not in dealt.record["moves"]]
            yield from _pot(story, staked, dealt.seats[state.winner] if state.over else None)


def _tournament_nets(story):
    final = story.rounds[-1]
    return _pot(story, story.people, final.seats[replay(story.game, final).state.winner] if story.crowned else None)


def _pot(story, staked, winner):
    yield dict.fromkeys(staked, -story.stake)
    yield {winner: story.stake * len(staked)}


def is_stuck(story, evidence):
    if story.sleeper or story.out_of_reach or story.crowned:
        return False
    moving = {button.code for button in match(story).applied if button.seen_at > evidence.calm_at}
    in_play = {code for code, people in story.tables.items() if len(people) > 1} if "night" in story.has else set()
    return not moving or bool(in_play - moving)


@_at_each_table
def progress(story, evidence):
    if is_stuck(story, evidence):
        yield "no move was asked for and made after the faults stopped"


def kinds_of_play(evidence):
    return sum((kinds.counted(story, match(story).applied) for story in evidence.stories), Counter())


def never_played(evidence):
    return {kind for story in evidence.stories for kind in story.meant} - kinds_of_play(evidence).keys()


def breadth(evidence):
    return (f"there were no {kind}" for kind in sorted(never_played(evidence)))


@_at_each_table
def stored_talk(story, _):
    for remark in story.remarks:
        times = sum(remark.marker in each for each in story.said)
        is_owed = remark.acknowledged and remark.is_within_limit and not remark.card and len(story.said) < KEPT
        if times > 1:
            yield f"{remark.who}'s {remark.text!r} was said {times} times"
        if is_owed and not times and not _was_told_to_wait(story, remark):
            yield f"{remark.who}'s acknowledged {remark.text!r} was lost"


def _was_told_to_wait(story, remark):
    """Typed moves that come too late count as talk, so after an outage a line can find the limit used up."""
    refusal = plain(TALK_TOO_FAST.worded(story.locales[remark.who]).text)
    own = (each for each in story.delivered if each.reader == remark.who and each.at >= remark.sent[0])
    return any(refusal in plain(each.text) for each in own)


@_at_each_table
def loose_talk(story, _):
    return secrecy.loose_talk(story, match(story).times)


@_at_each_table
def queues(story, evidence):
    """Once a table has waited long enough for a yes, the seat may go to anyone, and nothing more is expected."""
    if "queue" not in story.has:
        return
    seats, waiting, ended_at = set(story.people[:2]), story.people[2], None
    for dealt, times in zip(story.rounds, match(story).times, strict=True):
        if ended_at and (times[0] if times else evidence.ended_at) - ended_at > WAIT_FOR_ENOUGH:
            return
        if set(dealt.seats) != seats:
            yield f"round {dealt.number} was dealt to {dealt.seats}, and not to {sorted(seats)}"
            return
        ended_at, winner = times[-1] if dealt.kept else None, replay(story.game, dealt).state.winner
        if "stays" in story.has and dealt.kept and winner is not None:
            seats, waiting = {dealt.seats[winner], waiting}, dealt.seats[1 - winner]
    has_lapsed = ended_at and evidence.ended_at - ended_at > WAIT_FOR_ENOUGH
    if not has_lapsed and (set(story.tables[story.code]), story.queue) != (seats, [waiting]):
        yield f"the queue is {story.queue} and not {[waiting]}, with {story.tables[story.code]} seated"


@_at_each_table
def card_nights(story, evidence):
    """A guest's notices are given once. A chat's are sent at least once, so a restart or lost answer may repeat one."""
    if "night" not in story.has:
        return
    if len(story.tables) != nights.TABLES:
        yield f"it opened {len(story.tables)} tables, and not {nights.TABLES}"
    if (seated := sorted(name for people in story.tables.values() for name in people)) != sorted(story.people):
        yield f"it ended with only {seated} seated"
    for (reader, kind), times in Counter(kinds.night_news(story)).items():
        if times > (1 if reader in story.guests else 1 + evidence.restarts + evidence.dropped):
            yield f"{reader} had {times} {kind}"


@_at_each_table
def timeouts(story, _):
    yield from (f"{who} was timed out in round {number}" for who, number in _timed_out(story) if who != story.sleeper)


@_at_each_table
def timer(story, _):
    if story.sleeper and story.sleeper not in dict(_timed_out(story)):
        yield f"{story.sleeper} never moved and was never timed out, so the timer proves nothing"


def _timed_out(story):
    return [
        (dealt.seats[int(move.split()[0])], dealt.number)
        for dealt in story.rounds
        for move in dealt.record["moves"]
        if move.endswith("timeout")
    ]


def failing_prompts(evidence):
    if str(ALWAYS_FAILS) not in evidence.faults:
        yield f"error {ALWAYS_FAILS} is not among the owner's faults"
    for story in (story for story in evidence.stories if story.out_of_reach):
        if story.tries > _MOST_TRIES + _TRIES_A_RESTART * evidence.restarts:
            yield f"{story.code}: {story.tries} paid messages went to {story.out_of_reach}, whom none can reach"
        if not story.rounds[0].kept and not evidence.is_brief:
            yield f"{story.code}: the table is still waiting for {story.out_of_reach}"


@_at_each_table
def muted_groups(story, _):
    if story.unmuted_at and not (story.has_its_group and story.group_posted_at > story.unmuted_at):
        yield "the board never came back to its group"


def pages(evidence):
    for story in evidence.stories:
        for reader, views in story.streams.items():
            page = f"{story.code}: the page of {reader or 'a watcher'}"
            if max([story.queued_at[reader], *(at for at, _, _ in views)]) <= evidence.calm_at:
                yield f"{page} had no view after the faults stopped"
    played = (button.on_page and button.acknowledged for story in evidence.stories for button in story.buttons)
    if any(reader for story in evidence.stories for reader in story.streams) and not any(played):
        yield "no move was made on a page"


@_at_each_table
def versions(story, _):
    for reader, views in story.streams.items():
        if any(room == same and later < earlier for (_, room, earlier), (_, same, later) in pairwise(views)):
            yield f"the page of {reader or 'a watcher'} went back to an older view"


def bill(evidence):
    own = evidence.bill
    share = unseated_share(own.limit) * len(own.days) - own.unseated_padding
    if max(own.days) > own.limit:
        yield f"a day had {max(own.days)} paid messages, over the limit of {own.limit}"
    if max(own.days) < own.limit:
        yield "the limit was never reached, so the cap proves nothing"
    if not own.taken <= own.counted <= own.taken + own.in_doubt:
        yield f"the bot counted {own.counted} paid messages, and {own.taken} were sent"
    if own.to_strangers > share:
        yield f"people without a seat drew {own.to_strangers} paid messages, over their share of {share}"


@_at_each_table
def hidden_cards(story, _):
    return secrecy.leaks(story, match(story).times)


def logs(evidence):
    for line in dict.fromkeys(line for log in evidence.logs for line in _ORPHANED.sub("", log).splitlines()):
        found = [what for what, pattern in _NOT_FOR_LOGS.items() if pattern.search(line)]
        found += ["a secret" for secret in evidence.secrets if secret in line]
        yield from (f"{what} is in the log: {line}" for what in found)


def mishaps(evidence):
    return evidence.mishaps


CHECKS = {
    "no acknowledged move is lost or applied twice": moves,
    "every record replays to its stored state": replays,
    "the chips balance": chips,
    "no table is stuck": progress,
    "nobody was timed out by our fault": timeouts,
    "someone who never moves is timed out": timer,
    "a prompt that always fails is seen and given up on": failing_prompts,
    "a muted group gets its board back": muted_groups,
    "every page caught up": pages,
    "no page went back in time": versions,
    "the bill is counted and capped": bill,
    "no hidden card reached a wrong chat or page": hidden_cards,
    "no talk reached a wrong reader, or gave away a card unconfirmed": loose_talk,
    "no talk is lost or said twice": stored_talk,
    "each queue keeps its order, and the winner stays": queues,
    "each night reminds once, opens once and seats everyone": card_nights,
    "every kind of play happened": breadth,
    "the logs hold no token, number, card or traceback": logs,
    "nothing crashed, answered 500 or broke a platform's rules": mishaps,
}
OF_RECOVERY = (progress, timer, failing_prompts, muted_groups, pages, breadth)  # the run goes on until these hold


def verdicts(evidence):
    return {claim: list(check(evidence)) for claim, check in CHECKS.items()}
