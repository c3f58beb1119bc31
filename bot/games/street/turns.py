"""From what a player typed or tapped to the moves that they meant. Only a real wrong move gets past here unfixed."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from bot.commands import answers as common_answers
from bot.commands import freshness
from bot.commands.context import Context
from bot.commands.freshness import Order
from bot.commands.parsing import MOVE, RUN, UNKNOWN
from bot.games.street import moments
from bot.games.street.moments import is_legal
from bot.games.street.notation import Turn, Unreadable, Wanted, unpack_run
from bot.games.street.phrasing import TurnContext, read_line
from bot.games.street.screens import answers
from bot.games.street.state import StreetTable, state_of
from bot.lobby.screens import joining
from bot.table.model import Member, Phase
from bot.ui.drafts import Decline, Draft
from engine import street
from engine.cards import Card
from engine.refusal import Refused
from engine.street import Action, Move, Power, Reason, Runs, State, View

_MOST_OPTIONS = 6
_ONLY_A_CALL = Turn(last=True)


def meant(ctx: Context, table: StreetTable, member: Member) -> list[Move]:
    """Return the moves that the player meant, or none if they have been asked to send the line again."""
    seat = table.seat_of(member)
    if table.phase is not Phase.PLAYING:
        raise Decline(common_answers.OLD_BUTTON if ctx.said.tapped else common_answers.NOT_DEALT)
    if table.awaits_word_from(member):
        raise Decline(joining.sitting_out(table, member))
    if seat is None:
        raise Decline(answers.NOT_DEALT_IN)
    state = state_of(table)
    view = street.view(state, seat)
    turn = _read(ctx, table, TurnContext.of(state, seat), view.drawn)
    only_a_call = replace(turn, could_be_chatter=False) == _ONLY_A_CALL
    if ctx.said.tapped and ctx.command.stamp is None:
        raise Decline(common_answers.OLD_BUTTON)
    ctx.check_stamp(table, member)
    if table.paused:
        raise Decline(common_answers.paused(table))
    try:
        if only_a_call:
            return _call(state, view, seat)
        return _turn(ctx, table, member, state, view, turn)
    except Refused as refused:
        raise _secret(answers.refused(refused.reason, table, view)) from None


def _secret(answer: Draft) -> Decline:
    return Decline(answer, secret=True)


def _unreadable(ctx: Context, table: StreetTable, word: str) -> Decline:
    return _secret(answers.unreadable(word, in_group=ctx.group is not None, alone=len(table.humans) == 1))


def _read(ctx: Context, table: StreetTable, moment: TurnContext, drawn: Card | None) -> Turn:
    name, args = ctx.command.name, ctx.command.args
    if not args and name == "play" and drawn:
        return Turn((Wanted(drawn.rank, drawn.suit),), could_be_chatter=True)
    if not args and name in ("play", "suit"):
        raise Decline(answers.PLAY_WHAT if name == "play" else answers.WHICH_SUIT)
    try:
        if name == RUN:
            return unpack_run(args)
        line = args if name in (MOVE, UNKNOWN) else f"{name} {args}"
        turn = read_line(line, ctx.vocabulary, moment)
    except Unreadable as unreadable:
        raise _unreadable(ctx, table, unreadable.word) from None
    if turn is None:
        raise _unreadable(ctx, table, args)
    if ctx.on_page and name == MOVE and all(card.suit for card in turn.cards):
        turn = replace(turn, unsure=False)  # a page sends its talk by /say, so "As" is an Ace
    deliberate = name not in (MOVE, UNKNOWN) and all(card.suit for card in turn.cards)
    return replace(turn, could_be_chatter=False) if deliberate else turn


def _call(state: State, view: View, seat: int) -> list[Move]:
    street.apply(state, Move(seat, Action.LAST))
    if view.called[seat]:
        raise Decline(answers.ALREADY_CALLED, secret=True)
    ends_the_turn = view.my_turn and view.closed and not view.needs_suit
    return [Move(seat, Action.LAST), *([Move(seat, Action.END)] if ends_the_turn else [])]


def _turn(ctx: Context, table: StreetTable, member: Member, state: State, view: View, turn: Turn) -> list[Move]:
    if not view.my_turn:
        in_play = view.seat is not None and view.status[view.seat] in street.IN_PLAY
        raise Refused(Reason.NOT_YOUR_TURN if in_play else Reason.NOT_IN_PLAY)
    order = freshness.order_of(ctx, table, member)
    if turn.cards and (view.naming or view.closed):
        raise Refused(Reason.SUIT_FIRST if view.naming else Reason.RUN_CLOSED)
    cards = _cards(table, state, view, turn, _maybe_early(ctx, table, member))
    if not is_legal(state, cards) and _fits_another_moment(table, state, cards, order):
        raise _secret(answers.out_of_order(cards, view))
    moves = _whole_turn(table, state, turn, cards)
    left_over = order is Order.UNKNOWN and _looks_left_over(table, state, turn, cards)
    return moves if freshness.confirm(ctx, table, member, order, fits_earlier=left_over) else []


def _fits_another_moment(table: StreetTable, state: State, cards: Sequence[Card], order: Order) -> bool:
    if order is Order.SURE:
        return False
    return moments.fits_later(state, cards) or (order is Order.UNKNOWN and moments.fits_earlier(table, state, cards))


def _looks_left_over(table: StreetTable, state: State, turn: Turn, cards: Sequence[Card]) -> bool:
    """Say whether it may be the start of a run that its end overtook, or cards that were given up on for a draw."""
    if not cards or state.laid or not (turn.more or moments.drew_last(table, state.turn)):
        return False
    return moments.fits_earlier(table, state, cards)


def _maybe_early(ctx: Context, table: StreetTable, member: Member) -> bool:
    """Say whether the line was typed before its prompt was known to have reached the phone."""
    clock = table.clocks.get(member.id)
    return not ctx.knows_the_moment and clock is not None and (clock.started_at or 0) > ctx.uow.now


def _cards(table: StreetTable, state: State, view: View, turn: Turn, maybe_early: bool) -> Sequence[Card]:
    if not turn.cards:
        return ()
    cards = _held(table, state, view, turn)
    if view.drawn and cards[0] is not view.drawn:
        raise Refused(Reason.ONLY_DRAWN)
    if turn.suit and state.rules.powers.of(cards[-1]) is not Power.WILD:
        raise Refused(Reason.NO_ACE)
    if is_legal(state, cards):
        if turn.unsure:
            raise _secret(answers.did_you_mean(table, view, turn, cards))
        return cards
    if table.setup.hints and (better := street.reordered(view, cards)):
        raise _secret(answers.wrong_order(table, view, turn, better))
    if turn.could_be_chatter or turn.unsure or maybe_early:
        raise _secret(answers.chatter(cards, view))
    return cards


def _held(table: StreetTable, state: State, view: View, turn: Turn) -> Sequence[Card]:
    fits = [[card for card in view.hand if wanted.fits(card.rank, card.suit)] for wanted in turn.cards]
    ways = 1
    for wanted, found in zip(turn.cards, fits, strict=True):
        ways *= len(found)
        if not found:
            raise _secret(answers.not_held(wanted, view))
    if ways > _MOST_OPTIONS**2:
        raise _secret(answers.SPELL_IT_OUT)
    options = [cards for cards in product(*fits) if len(set(cards)) == len(cards)]
    if not options:
        raise _secret(answers.twice(next(found[0] for found in fits if sum(found[0] in other for other in fits) > 1)))
    legal = [cards for cards in options if is_legal(state, cards)]
    if len(legal) <= 1:
        return (legal or options)[0]
    options = legal if table.setup.hints else options
    short = len(options) <= _MOST_OPTIONS and len(turn.cards) <= _MOST_OPTIONS
    raise _secret(answers.which_card(table, view, turn, options) if short else answers.SPELL_IT_OUT)


def _whole_turn(table: StreetTable, state: State, turn: Turn, cards: Sequence[Card]) -> list[Move]:
    seat, number = state.turn, state.turns
    moves: list[Move] = []

    def make(action: Action, card: Card | None = None, suit: str | None = None) -> bool:
        """Make a move, and say whether the turn goes on."""
        nonlocal state
        moves.append(Move(seat, action, card, suit))
        state, _ = street.apply(state, moves[-1])
        return state.turns == number and not state.over

    if turn.last and not state.called[seat]:
        make(Action.LAST)
    if not all(make(Action.PLAY, card) for card in cards):
        return moves
    penalised = bool(cards) and state.closed and bool(state.hands[seat])
    if penalised and not (state.called[seat] or state.rules.call_as_you_go):
        return moves  # the turn waits for Call or End
    if turn.draw:
        if make(Action.DRAW) and table.setup.hints and not street.view(state, seat).playable:
            make(Action.END)  # there is nothing to decide about the drawn card
    elif turn.suit:
        make(Action.SUIT, suit=turn.suit)
    elif turn.end or _ends_by_itself(table, state, turn):
        make(Action.END)
    return moves


def _ends_by_itself(table: StreetTable, state: State, turn: Turn) -> bool:
    if not state.hands[state.turn] and state.rules.first_out_wins and not state.rules.bring_backs:
        return True  # the round is won, so a wild card's suit doesn't matter
    view = street.view(state, state.turn)
    if view.needs_suit:
        return False
    is_all_allowed = state.rules.runs is Runs.SINGLES and state.rules.powers.of(state.top) is not Power.COVER
    return not turn.more or state.closed or is_all_allowed or (table.setup.hints and not view.playable)
