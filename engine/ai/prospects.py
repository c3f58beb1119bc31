"""The chance of winning after each turn that a seat could take, from its own hand and what is public."""

from functools import lru_cache
from typing import NamedTuple

from engine.ai.chains import REMEMBERED, split, ways_out
from engine.ai.network import Network, network_for
from engine.ai.rollout import DRAW, Rollout, Turn
from engine.ai.signs import ANSWERS, WAITING, Signs
from engine.cards import PACK, SUITS, bits
from engine.street import Rules, Runs
from engine.street.links import EVERY_CARD, SUIT_OF, SUITED, Links, each
from engine.street.rules import fitting

DECIDED = 14.0  # added to the log-odds of a turn that wins at once, and taken from those of one that loses
PLAIN, DRAWS, KEEPS, PICKS_UP, NAMES, PAYS_ONE, PAYS_FOR_LAST, GOES_OUT, TURNS = range(9)  # how a turn ends
_EVERY_SUIT = range(len(SUITED))
_CLUBS, _DIAMONDS, _HEARTS, _SPADES = SUITED
_SLOTS = [
    (at, f"{slot}_count", f"{slot}_tell", f"{slot}_plays", f"{slot}_answers")
    for at, slot in ((0, "next"), (-1, "last"), (1, "second"))
]


class _Hand(NamedTuple):
    hidden: int  # the sum of its inputs' rows
    exits: int  # its cards from which it all plays out
    tops_opening: int  # the top cards that those go on, or if there are none, that an end of a chain goes on
    tops_fitting: int  # that any of it goes on
    joiners: int  # the cards that could follow one of its own in a run
    end_joiners: int  # that could follow an end of a chain


def prospects(rollout: Rollout, signs: Signs, steps: int, network: Network | None = None) -> list[tuple[float, Turn]]:
    """Rate each turn that the seat could take, as log-odds of winning. The first is to play no card."""
    network = network or network_for(len(rollout.in_play))
    seat, links, fire, waiting, rows = rollout.turn, rollout.links, rollout.fire, rollout.waiting, network.rows
    hand, powers, counts, log_odds = rollout.hand, links.powers, [*map(len, rollout.hands)], network.log_odds
    unseen = EVERY_CARD ^ (hand | bits(rollout.pile))
    hidden_cards = unseen.bit_count() or 1
    table = _rules(network, rollout.rules, len(rollout.in_play)) + _table(network, rollout, unseen)
    following = rollout.after(seat, rollout.direction)
    orders: dict[tuple[int, int], tuple[int, int, int]] = {}
    found: list[tuple[float, Turn]] = []

    options = rollout.runs(steps)
    if len(options) > steps // 3:
        # A hand that links up in so many ways is best kept whole or played right down.
        options = sorted(options, key=lambda run: len(run[1]))
        del options[steps // 6 : -steps // 6]
    for rest, played, live, finishes, carried in (rollout.no_run(), *options):
        last = played[-1] if played else rollout.top
        hidden, exits, tops_opening, tops_fitting, joiners, end_joiners = _hand(network, links, rest)
        hidden += (
            table
            + rows["tops_opening"][10 * (tops_opening & unseen).bit_count() // hidden_cards]
            + rows["tops_fitting"][10 * (tops_fitting & unseen).bit_count() // hidden_cards]
            + rows["joiners"][8 * (joiners & unseen).bit_count() // hidden_cards]
            + rows["end_joiners"][min(16 * (end_joiners & unseen).bit_count() // hidden_cards, 8)]
        )
        bit, reached, direction, lit, decided = 1 << last, following, rollout.direction, 0, 0.0
        suits: range | tuple[int] = (SUIT_OF[last],)
        passes = not played and not rollout.laid
        if passes:
            ending, suits = PICKS_UP if fire else KEEPS if rollout.drawn else DRAWS, (SUITS.index(rollout.suit),)
            hidden += rows["picked_up"][min(fire, 10)]
        else:
            ending = PLAIN
            if bit & powers.fires:
                lit = powers.fire[last] + carried + (fire if live else 0)
                hidden += rows["fire"][min(lit, 12)]
                hidden += rows["unseen_answers"][min((links.answers[last] & unseen).bit_count(), 6)]
            elif bit & powers.turners:
                ending, reached = TURNS, rollout.reached_by(PACK[last], carried)[0]
                direction = -direction if bit & powers.reverses else direction
            elif bit & powers.wilds:
                ending, suits = NAMES, _EVERY_SUIT
            elif bit & powers.covers:
                ending = PAYS_ONE
            if not rest:
                ending = GOES_OUT if finishes and rollout.can_call_for(played) else PAYS_FOR_LAST
        if ending == GOES_OUT and (reached == seat or not rollout.rules.bring_backs):
            decided = -DECIDED if waiting else DECIDED
        elif reached in waiting and not lit and not (ending == DRAWS and rollout.rules.play_after_draw):
            decided = -DECIDED
        if (reached, direction) not in orders:
            orders[reached, direction] = _order(network, rollout, signs, reached, direction)
        others, first, final = orders[reached, direction]
        hidden += others + rows["ending"][ending]

        for suit in suits:
            if passes:
                fits = fitting(PACK[last], rollout.suit, False, False, rollout.on_starter, rollout.rules)
            else:
                fits = links.answers[last] if lit else links.opening[last][suit]
            replies, kind = fits & unseen, ANSWERS if lit else suit
            ways = replies.bit_count()
            holds = min(signs.may_hold[first][kind], counts[first])
            total = (
                hidden
                + rows["own_fits"][min((fits & rest).bit_count(), 3)]
                + rows["own_suit"][min((SUITED[suit] & rest).bit_count(), 3)]
                + rows["next_can_play"][int(10.001 - 10 * (1 - ways / hidden_cards) ** holds)]
                + rows["reply_fires"][min((replies & powers.fires).bit_count(), 4)]
                + rows["replies_out" if exits else "replies_opening"][
                    6 * (replies & tops_opening).bit_count() // (ways or 1)
                ]
            )
            if exits:
                total += rows["fits_out"][fits & exits > 0]
            if holds < counts[first]:
                total += rows["next_holds"][min(holds, 4)]
            if final != first and (holds := signs.may_hold[final][kind]) < counts[final]:
                total += rows["last_holds"][min(holds, 4)]
            found.append((log_odds(total) + decided, DRAW if passes else (played, suit)))
    return found


def _rule_inputs(rules: Rules) -> dict[str, int]:
    return {
        "runs": list(Runs).index(rules.runs),
        "endings": 2 * rules.bring_backs + rules.finish_on_power,
        "drawing": 2 * rules.play_after_draw + rules.call_as_you_go,
        "links": 2 * rules.jacks_on_twos + (rules.wild_queens and rules.powers.covers > 0),
        "adding_up": 2 * rules.fire_adds_up + rules.skips_add_up,
    }


@lru_cache(256)
def _rules(network: Network, rules: Rules, seats: int) -> int:
    return sum(network.rows[group][at] for group, at in (_rule_inputs(rules) | {"seats": seats}).items())


def _table(network: Network, rollout: Rollout, unseen: int) -> int:
    rows, powers = network.rows, rollout.links.powers
    return (
        rows["deck"][min(len(rollout.deck).bit_length(), 4)]
        + rows["unseen_fires"][min((unseen & powers.fires).bit_count(), 8)]
        + rows["unseen_wilds"][min((unseen & powers.wilds).bit_count(), 4)]
        + rows["unseen_wipes"][min((unseen & powers.wipes).bit_count(), 3)]
    )


def _order(network: Network, rollout: Rollout, signs: Signs, reached: int, direction: int) -> tuple[int, int, int]:
    """Sum the other seats' inputs when play goes on from `reached`. Also return the first and last of those seats."""
    rows, counts = network.rows, [*map(len, rollout.hands)]
    order = list(rollout.in_play[::direction])
    at = order.index(reached)
    order = order[at:] + order[:at]
    place = order.index(rollout.turn)
    del order[place]
    tells = [WAITING if seat in rollout.waiting else signs.tells[seat] for seat in order]
    hidden = rows["place"][place]
    for at, count_row, tell_row, plays_row, answers_row in _SLOTS[: len(order)]:
        seat = order[at]
        count, answers = counts[seat], signs.may_hold[seat][ANSWERS]
        hidden += (
            rows[count_row][min(count, 12)]
            + rows[tell_row][4 * tells[at] + min(count // 2, 3)]
            + rows[plays_row][min(signs.plays[seat], 5)]
            + rows[answers_row][min(answers, 4) if answers < count else 5]
        )
    if len(order) > len(_SLOTS):
        hidden += rows["others_count"][min(12, *(counts[seat] for seat in order[2:-1]))]
        hidden += rows["others_tell"][max(tells[2:-1])]
    return hidden, order[0], order[-1]


@lru_cache(REMEMBERED)
def _hand(network: Network, links: Links, hand: int) -> _Hand:
    rows, powers = network.rows, links.powers
    firsts, lasts = split(links, hand)
    chains, loners = lasts.bit_count(), firsts & lasts
    exits = ways_out(links, hand) if chains <= 2 else 0
    ends = exits or firsts | lasts
    tops_opening = tops_fitting = joiners = end_joiners = 0
    for card in each(hand):
        joiners |= links.onward[card]
        tops_fitting |= links.goes_on[card]
        if ends >> card & 1:
            end_joiners |= links.onward[card]
            tops_opening |= links.goes_on[card]
    plain = hand & ~(powers.wilds | powers.answers)
    if exits and chains > 1:
        chains, loners, lasts = 1, 0, 0
    hidden = (
        rows["cards"][min(hand.bit_count(), 15)]
        + rows["chains"][min(chains, 8)]
        + rows["plain_chains"][min(chains if plain == hand else split(links, plain)[1].bit_count(), 6)]
        + rows["loners"][min(loners.bit_count(), 5)]
        + rows["suits"][(hand & _CLUBS > 0) + (hand & _DIAMONDS > 0) + (hand & _HEARTS > 0) + (hand & _SPADES > 0)]
    )
    if exits:
        hidden += rows["tops_out"][min(tops_opening.bit_count() // 5, 9)]
        hidden += rows["exit_powers"][
            (exits & powers.fires > 0) + 2 * (exits & powers.wipes > 0) + 4 * (exits & powers.wilds > 0)
        ]
    elif stuck := lasts & (links.dead_ends | links.barred):
        hidden += rows["dead_ends"][min(stuck.bit_count(), 2)]
    if wilds := hand & powers.wilds:
        hidden += rows["wilds"][min(wilds.bit_count(), 3)] + rows["lone_wilds"][min((wilds & loners).bit_count(), 2)]
    if fires := hand & powers.fires:
        hidden += (
            rows["small_fires"][min((fires & ~links.big_fires).bit_count(), 3)]
            + rows["big_fires"][min((fires & links.big_fires).bit_count(), 2)]
            + rows["lone_fires"][min((fires & loners).bit_count(), 2)]
            + rows["ending_fires"][min((fires & ends).bit_count(), 2)]
        )
    if some := hand & powers.wipes:
        hidden += rows["wipes"][min(some.bit_count(), 2)]
    if some := hand & powers.covers:
        hidden += rows["covers"][min(some.bit_count(), 3)]
    if some := hand & powers.skips:
        hidden += rows["skips"][min(some.bit_count(), 2)]
    if some := hand & powers.reverses:
        hidden += rows["reverses"][min(some.bit_count(), 2)]
    return _Hand(hidden, exits, tops_opening, tops_fitting, joiners, end_joiners)
