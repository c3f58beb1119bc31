"""The table as anyone may see it."""

from bot.games.street.screens.choices import last_card
from bot.games.street.screens.narration import Line
from bot.games.street.screens.rematch import so_far
from bot.games.street.screens.result import next_steps
from bot.games.street.screens.round_view import RoundView, heading, score
from bot.games.street.state import StreetTable
from bot.messages import Message, Rows, Style
from bot.support.i18n import _, ngettext
from bot.support.scenes import SeatScene, TableScene
from bot.support.text import bold
from bot.table.model import Member, Phase
from bot.ui import buttons, queue, reaching
from bot.ui.parts import Screen, Viewer, button, dotted, grid, lines, link, names, newest, paragraphs, rows, say
from engine.street import Status

_RECENT_TURNS = 2
_BIG_MOMENTS_LAST = 5  # turns


def board(table: StreetTable, viewer: Viewer, seen: RoundView) -> Screen:
    view = seen.view
    benched = [member for member in table.present if member.id not in table.dealt.seats]
    text = paragraphs(
        lines(
            heading(table),
            dotted(seen.top_line(), _("deck {cards}", cards=view.deck_size), "↻" if view.direction > 0 else "↺"),
            score(table),
        ),
        lines(
            *(_seat(seen, seat) for seat in range(len(seen.players))),
            benched and _("Not dealt in: {names}", names=names(benched)),
            queue.waiting(table),
            _own_place(table, viewer.member),
        ),
        lines(*newest(_lately(viewer, seen), 260), hold_up(table)),
    )
    seats = tuple(
        SeatScene(view.counts[seat], status, seat == view.turn and not view.over, seen.on_last_card(seat), member.name)
        for seat, (status, member) in enumerate(zip(view.status, seen.players, strict=True))
    )
    # Where messages can't be edited, a picture would take the place of Again.
    scene = (
        TableScene(seen.pile, view.direction, seats) if viewer.editable or table.phase is not Phase.FINISHED else None
    )
    return Screen(Message(text, _buttons(table, viewer), scene))


def _lately(viewer: Viewer, seen: RoundView) -> list[str]:
    """List the latest turns. A big moment stays longer, but not past that player's next turn."""
    view = seen.view
    recent = _RECENT_TURNS if viewer.editable else len(seen.players)  # a board that can't be edited comes once a lap
    news = seen.news(view.turns - max(recent, _BIG_MOMENTS_LAST))
    latest = {line.on_turn: line.turn for line in news}

    def lasts(line: Line) -> int:
        return max(recent, _BIG_MOMENTS_LAST) if line.big and line.turn == latest[line.on_turn] else recent

    kept = [] if view.over else [line for line in news if line.turn >= view.turns - lasts(line)]
    return [bold(line.text) if line.big else line.text for line in kept]


def bench(table: StreetTable, viewer: Viewer) -> Screen:
    """Draw a short screen in place of a board that would be out of date after one move."""
    me = viewer.member
    back = buttons.way_back(table, me) if me and table.awaits_word_from(me) else None
    text = lines(heading(table), _("A round is on."), _own_place(table, me))
    return Screen(say(text, back, buttons.show_table(), buttons.more(table)))


def _own_place(table: StreetTable, me: Member | None) -> str:
    if me and table.awaits_word_from(me):
        return bold(_("You're sitting out."))
    return bold(_("You're in from the next round.")) if _is_in_next(table, me) else ""


def _is_in_next(table: StreetTable, me: Member | None) -> bool:
    waiting = me is not None and table.seat_of(me) is None and not me.sitting_out and me.agreed >= table.stake
    return waiting and table.phase is Phase.PLAYING and table.is_room and not table.moderation.close_pending


def _seat(seen: RoundView, seat: int) -> str:
    view, member = seen.view, seen.players[seat]
    on_turn = seat == view.turn and not view.over
    cards = view.status[seat] is Status.PLAYING and ngettext("{n} card", "{n} cards", view.counts[seat])
    name = bold(member.name) if on_turn else member.name
    return ("▶ " if on_turn else "") + dotted(name, cards, *seen.badges(seat), not member.is_human and _("bot"))


def hold_up(table: StreetTable) -> str:
    if table.paused:
        return bold(_("⏸ Paused"))
    if table.phase is Phase.BETWEEN:
        return _("Next round coming up.") if table.next_at else _("Waiting for two players who are ready.")
    if table.phase is Phase.FINISHED:
        return so_far(table)
    if away := [table.member(who) for who, clock in table.clocks.items() if clock.held_until]:
        return _("No clock runs until {name} is back.", name=names(away))
    stuck = [table.member(who) for who, clock in table.clocks.items() if clock.overdue and clock.started_at is None]
    return bold(_("⏸ Paused until I can reach {names}", names=names(stuck))) if stuck else ""


def _buttons(table: StreetTable, viewer: Viewer) -> Rows:
    me = viewer.member
    back = table.is_room and any(member.sitting_out for member in ([me] if me else table.humans))
    extras = [
        buttons.back(table) if back else None,
        buttons.resume(table, Style.PRIMARY) if table.paused else buttons.nudge(table, me),
    ]
    more = buttons.more(table)
    if table.phase is not Phase.PLAYING:
        return rows(*grid(next_steps(table, viewer), 3), extras, [more])
    if me:
        return rows([button(_("My hand"), "hand", table) if table.seat_of(me) is not None else None, more], extras)
    start = (
        "hand" if any(member.reach.group_hand for member in table.humans) else ""
    )  # which brings it back to the chat
    mine = link(_("Go to my cards"), viewer.config.link(viewer.channel, start))
    here = button(_("My hand"), "hand", table)
    best, other = (here, mine) if reaching.is_on_offer(table, viewer.config) or not mine else (mine, here)
    return rows([best, last_card(table)], [other, more], extras)
