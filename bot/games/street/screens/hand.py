"""A player's private screen: all that they need, in one message."""

from dataclasses import replace
from itertools import groupby

from bot.games.street.screens import powers
from bot.games.street.screens.choices import GO_OUT_STEPS, choices, last_card
from bot.games.street.screens.house_rules import unlike_popular
from bot.games.street.screens.narration import Line
from bot.games.street.screens.round_view import RoundView, heading, score
from bot.games.street.screens.solo import level_name
from bot.games.street.state import StreetTable
from bot.messages import Message, Rows
from bot.support.i18n import N_, _
from bot.support.scenes import HandScene
from bot.support.text import bold, length
from bot.table.model import Member
from bot.ui import buttons
from bot.ui.parts import (
    LINK_LINES,
    PROMPT_LINES,
    SCREEN_LENGTH,
    SIGNS,
    Screen,
    Viewer,
    button,
    card_text,
    dotted,
    lines,
    listed,
    packed,
    room_name,
    rows,
    time_left,
)
from engine.street import Status, View, could_go_out, runs

_LINES_ON_TURN, _LINES_WAITING = 2, 4  # of the latest moves
_TURNS_BACK = 24  # the most that are told of, since a player who is out may have had no turn for hundreds
_PHONE_LINE = 32  # characters
_NEARLY_OUT = 2  # cards
_REMINDER = 160  # characters about a crew's own rules
_OUT_OF_PLAY = {
    Status.WAITING: N_("You're out. If no fire reaches you, you're safe."),
    Status.SAFE: N_("You're safe."),
    Status.FORFEITED: N_("You're out of this round."),
}


def hand(table: StreetTable, viewer: Viewer, me: Member, seen: RoundView) -> Screen:
    view = seen.view
    first = not seen.own_last_turn()
    # One that the next move won't bring up to date says only what will stay true.
    current = view.over or (not me.gone and (view.my_turn or viewer.editable))
    headline, tip = _headline(table, viewer, me, seen, current), _tip(table, view)
    position = lines(
        lines(seen.top_line(), _others(seen)) if current else _as_it_was(seen),
        cards_by_suit(view),
        _odd_powers(view),
        tip != headline and tip,
    )
    room = _spare_lines(viewer, lines(headline, position), has_link=first)
    if first and not (view.laid or view.drawn or view.over):
        introduction = _introduction(table, viewer, seen)[: max(0, room - _LINES_ON_TURN)]
        position, room = lines(position, *introduction), room - len(introduction)
    moves = _recent_moves(table, viewer, seen)
    text = lines(headline, *_fitted(moves, viewer, room, SCREEN_LENGTH - length(headline + position) - 50), position)
    live = view.my_turn and not (table.paused or me.gone)
    # Beside a board the picture leaves out the pile, so that following the game needs no new picture for each move.
    has_board = me.reach.in_group and not table.board.refused
    shows_pile = current and (view.over or view.my_turn or not has_board)
    picture = scene(table, seen) if shows_pile else replace(scene(table, seen), pile=None)
    message = Message(text, choices(table, viewer, view) if live else _off_turn(table, me, view), picture)
    return Screen(message, is_first=first and not view.over)


def _spare_lines(viewer: Viewer, text: str, *, has_link: bool) -> int:
    """Count the lines left for moves. What rides along comes out of them, but can't crowd out the last few."""
    room = PROMPT_LINES - len(text.splitlines()) - (LINK_LINES if has_link and not viewer.editable else 0)
    return max(room - viewer.lines_taken, min(room, _LINES_ON_TURN))


def _as_it_was(seen: RoundView) -> str:
    view = seen.view
    return _("Top was {card}, with {name} to play", card=card_text(view.top), name=seen.players[view.turn].name)


def _introduction(table: StreetTable, viewer: Viewer, seen: RoundView) -> list[str]:
    """List what a round's first screen adds, with what matters most first."""
    bots = [f"{each.name} ({level_name(each.level)})" for each in seen.players if not each.is_human]
    title = heading(table)
    may_go_unanswered = seen.view.my_turn and not (viewer.editable or table.is_against_the_computer)
    return lines(
        unlike_popular(seen.view.rules, _REMINDER),
        title != bold(room_name(table)) and title,
        score(table),
        bots and _("The computer plays {names}", names=listed(bots)),
        table.solo and not table.setup.hints and _("Hints are off: see /settings"),
        may_go_unanswered and table.dealt.number == 1 and _("I answer a move only if there's news."),
    ).splitlines()


def _odd_powers(view: View) -> str:
    told = "" if view.over else powers.in_hand(view.rules.powers, view.hand)
    return told if length(told) <= _REMINDER else _("/rules says what each card does")


def scene(table: StreetTable, seen: RoundView) -> HandScene:
    view = seen.view
    hinted = table.setup.hints and view.my_turn and not view.naming and not view.closed
    playable = tuple(card.name for card in view.playable) if hinted else None
    marks = tuple(powers.marks(view.rules.powers, view.hand).items())
    return HandScene(seen.pile, tuple(card.name for card in view.hand), playable, marks=marks)


def cards_by_suit(view: View) -> str:
    suits = groupby(view.hand, lambda card: card.suit)
    groups = [f"{SIGNS[suit]} {' '.join(card.rank for card in cards)}" for suit, cards in suits]
    return ("   " if len(view.hand) <= 12 else "\n").join(groups)


def _headline(table: StreetTable, viewer: Viewer, me: Member, seen: RoundView, current: bool) -> str:
    view = seen.view
    if view.over:
        return bold(_("Round over"))
    if me.gone:
        return bold(_("You're no longer at this table"))
    if table.paused:
        return bold(_("⏸ Paused"))
    if not current:
        playing = view.seat is not None and view.status[view.seat] is Status.PLAYING
        if playing and viewer.is_next:
            return bold(_("You're next"))
        return _("Waiting for your turn") if playing else advice(view)
    if not view.my_turn:
        return _("Over to {name}", name=seen.players[view.turn].name)
    if view.needs_suit:
        ask = _("Name a suit")
    elif view.closed:
        ask = _("Call Last Card, or just end?")
    elif view.drawn:
        ask = _("Play {card}, or keep it?", card=card_text(view.drawn))
    else:
        ask = _("Keep going, or end your turn") if view.laid else _("Your turn")
    return dotted(bold(ask), time_left(table, viewer, me))


def _recent_moves(table: StreetTable, viewer: Viewer, seen: RoundView) -> list[Line]:
    """Pick the moves to tell, from those since the reader's own last turn."""
    view = seen.view
    start = view.turns if view.my_turn and (view.laid or view.drawn) else seen.own_last_turn()
    recent = seen.news(max(start, view.turns - _TURNS_BACK))
    if view.over:
        return [line for line in recent if line.mine]  # the result tells the rest
    if viewer.editable:
        return _last_few(recent, viewer, _LINES_ON_TURN if view.my_turn else _LINES_WAITING, keep_drawn=True)
    if view.my_turn and not table.is_against_the_computer:
        # Drawn cards had a message of their own, unless the computer played so fast that this one took its place.
        return _last_few(recent, viewer, _LINES_ON_TURN, keep_drawn=not all(each.is_human for each in seen.players))
    return recent  # no other message tells of them


def _last_few(moves: list[Line], viewer: Viewer, most_lines: int, *, keep_drawn: bool) -> list[Line]:
    """Drop the oldest moves until the rest fit, but never the latest or a big moment."""
    kept = moves
    for line in moves[:-1]:
        if len(_as_lines(kept, viewer)) > most_lines and not (line.big or (keep_drawn and line.mine)):
            kept = [each for each in kept if each is not line]
    return kept


def _as_lines(moves: list[Line], viewer: Viewer) -> list[str]:
    """Give each move a line. Where no screen has followed the game, short ones share, so that more are told."""
    texts = [line.text for line in moves]
    return texts if viewer.editable else packed(texts, _PHONE_LINE)


def _fitted(moves: list[Line], viewer: Viewer, most_lines: int, limit: int) -> list[str]:
    """Fit moves into so many lines and characters. The oldest go first, and the reader's new cards last."""
    kept, told = list(moves), _as_lines(moves, viewer)
    while kept and (len(told) > most_lines or length(lines(*told)) > limit):
        del kept[next((at for at, line in enumerate(kept) if not line.mine), 0)]
        told = _as_lines(kept, viewer)
        if most_lines > _LINES_ON_TURN:
            told.insert(0, _("… /history has more"))
    return told


def _others(seen: RoundView) -> str:
    view = seen.view
    if view.over or view.seat is None:
        return ""
    seats = [seat for seat in view.seats_after(view.turn) if seat != view.seat]
    if not view.my_turn:
        seats.insert(0, view.turn)
    entries = (
        " ".join(
            [seen.players[seat].name, *([str(view.counts[seat])] if view.counts[seat] else []), *seen.badges(seat)]
        )
        for seat in seats
    )
    players = dotted(*entries)
    return _("Next {players}", players=players) if view.my_turn else _("Others {players}", players=players)


def _tip(table: StreetTable, view: View) -> str:
    """Give the advice, but leave a reminder of Last Card to the buttons unless the hand could be emptied right now."""
    tip = advice(view)
    is_reminder = tip and view.my_turn and not (view.covered or view.called[view.turn])
    if is_reminder and table.setup.hints and not any(len(run.cards) == len(view.hand) for run in runs(view)):
        return ""
    return tip


def advice(view: View) -> str:
    if view.over or view.seat is None:
        return ""
    status = view.status[view.seat]
    if status is not Status.PLAYING:
        return _(_OUT_OF_PLAY[status])
    called = view.called[view.seat]
    if view.my_turn and view.covered and not view.closed:
        return _("✅ Last Card covers this turn and your next") if called else _("✅ Last Card covers this turn")
    if called:
        may_lay = view.my_turn and not (view.naming or view.closed)
        return _("Last Card covers your next turn, not this one") if may_lay else _("Last Card covers your next turn")
    if not view.my_turn or view.closed:
        return ""
    matters = len(view.hand) <= _NEARLY_OUT or could_go_out(view.hand, view.rules, GO_OUT_STEPS)
    warning = (
        _("Call Last Card before your last card is down") if view.rules.call_as_you_go else _("Last Card: not called")
    )
    return warning if matters else ""


def _off_turn(table: StreetTable, me: Member, view: View) -> Rows:
    if me.gone:
        return ()
    if me.sitting_out and table.is_room:
        return rows([buttons.back(table)])
    if view.over or view.seat is None:
        return ()
    if table.paused:
        return rows([buttons.resume(table), buttons.more(table)])
    may_call = view.status[view.seat] is Status.PLAYING and not view.called[view.seat]
    third = buttons.nudge(table, me) or buttons.more(table)  # WhatsApp shows no more than three
    return rows([last_card(table) if may_call else None, button(_("Table"), "table", table), third])
