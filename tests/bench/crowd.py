"""Many tables, put straight into a database, and the taps that play them."""

from functools import partial
from typing import NamedTuple

from sqlalchemy import text

from bot.account import people
from bot.audience import presence, prompts
from bot.commands.context import Context
from bot.commands.parsing import parse
from bot.games.street import moves
from bot.games.street.notation import SUIT_WORDS, pack_run
from bot.games.street.screens.choices import step_of
from bot.messages import Chat, Said, Sender
from bot.runtime.router import dispatch
from bot.ui.actions import Stamp, button_data
from bot.web.context import PageContext
from bot.web.guests import keys
from engine import street
from engine.street import Action, Move
from storage import chats, players
from storage.players import GUESTS

SEATS = 4
_BATCH = 100
_ROUND_TURNS = 22


class Tap(NamedTuple):
    user: int
    data: str
    prompts: int  # the user whose turn comes next
    line: str  # as a page sends it
    stamp: str  # of the mover's view
    shown: bytes  # what every view holds once it has been played
    moves: tuple[Move, ...]
    held: int  # cards in the mover's hand


def _command(uow, user, line, group):
    sender = Sender((str(user),), f"P{user % 10}", str(user))
    player = people.identify(uow, "telegram", sender, in_private=True)
    row = chats.group(uow.db, "telegram", group.address, "") if group else None
    dispatch(Context(uow, Said("telegram", "", sender, line, group), parse(line), player, row))


def _count_as_prompted(uow, table):
    prompts.follow(uow, table)
    prompts.start(uow, table, [clock.ask for clock in table.clocks.values()])


def _empty_outbox(app):
    app.database.write(lambda db: db.execute(text("DELETE FROM outbox")))


def deal_tables(app, numbers, *, players=SEATS, settings=(), bots=0, pictures=True):
    """Table `n` is in group `-n`, and its players are users `10n`, `10n + 1` and so on. Their prompts count as sent."""

    def open_all(uow, batch):
        for number in batch:
            _command(uow, number * 10, "/host", Chat("telegram", str(-number), True))

    def deal(uow, batch):
        for number in batch:
            group, host = Chat("telegram", str(-number), True), number * 10
            for line in [*(f"/settings {each}" for each in settings), *["/addbot hard"] * bots]:
                _command(uow, host, line, group)
            for seat in range(1, players):
                _command(uow, host + seat, "/join", group)
            _command(uow, host, "/deal", group)
        for table in uow.tables.values():
            if bots:
                moves.make(uow, table, [Move(0, Action.LEAVE)])  # the computer plays on by itself
            _count_as_prompted(uow, table)
        return list(uow.tables.values())

    tables = []
    for batch in (numbers[at : at + _BATCH] for at in range(0, len(numbers), _BATCH)):
        app.transactions.run(partial(open_all, batch=batch))  # a group finds its table only once that is stored
        tables += app.transactions.run(partial(deal, batch=batch))
    _empty_outbox(app)
    if not pictures:
        app.database.write(lambda db: db.execute(text("UPDATE chats SET pictures = false WHERE pictures")))
    return tables


def deal_guests(app, count, settings=()):
    """Deal four guests in at each table. They come by its invite, and have no chat."""

    def command(uow, player_id, line, room_id=None):
        player, said = players.get(uow.db, player_id), Said(GUESTS, "", None, line)
        dispatch(PageContext(uow, said, parse(line), player, None, invited_to=room_id))

    def deal(uow, size):
        for _ in range(size):
            host, *others = (keys.enrol(uow, f"P{seat}", "en")[0].id for seat in range(SEATS))
            for line in ["/host", *(f"/settings {each}" for each in settings)]:
                command(uow, host, line)
            room = uow.table(players.get(uow.db, host).table_id)
            for other in others:
                command(uow, other, f"/join {room.code}", room.id)
            command(uow, host, "/deal")
        return list(uow.tables.values())

    sizes = (min(_BATCH, count - at) for at in range(0, count, _BATCH))
    return [table for size in sizes for table in app.transactions.run(partial(deal, size=size))]


def change_all(app, tables, change):
    """Call `change(uow, table)` on each stored table, and return them. What that would have sent counts as sent."""

    def change_batch(uow, batch):
        for table in batch:
            change(uow, uow.table(table.id))
        return [uow.table(table.id) for table in batch]

    changed = []
    for at in range(0, len(tables), _BATCH):
        changed += app.transactions.run(partial(change_batch, batch=tables[at : at + _BATCH]))
    _empty_outbox(app)
    return changed


def put_on_pages(app, tables):
    """Note that every player is on their page, which is far quicker than taking thousands of first reports."""

    def arrive(uow, table):
        for member in table.humans:
            presence.seen(uow, table, member, uow.next_version(table))

    change_all(app, tables, arrive)


def play_in_database(app, tables, scripts):
    taps = {table.id: script for table, script in zip(tables, scripts, strict=True)}

    def play(uow, table):
        for tap in taps[table.id]:
            moves.make(uow, table, tap.moves)
        _count_as_prompted(uow, table)

    return change_all(app, tables, play)


def in_mid_round(app, dealt):
    """Play each table to a different point of its round. It takes and returns pairs of a table and its number."""
    scripts = [script(table, number, number % _ROUND_TURNS) for table, number in dealt]
    tables = play_in_database(app, [table for table, _ in dealt], scripts)
    return [(table, number) for table, (_, number) in zip(tables, dealt, strict=True)]


def script(table, number, turns, keep=1):
    """Each turn plays one card, or draws. Nobody plays from a hand of only `keep` cards, so the round never ends."""
    state, taps = moves.state_of(table), []
    for _ in range(turns):
        seat, view = state.turn, street.view(state, state.turn)
        card = next(iter(view.playable), None) if len(view.hand) > keep else None
        suit = card.suit if card and card.rank == "A" else None
        ending = Move(seat, Action.SUIT, suit=suit) if suit else Move(seat, Action.END)
        made = (Move(seat, Action.PLAY, card), ending) if card else (Move(seat, Action.DRAW),)
        for move in made:
            state, _ = street.apply(state, move)
        line, step = f"run {pack_run([card], suit=suit)}" if card else "draw", step_of(table, view)
        taps.append(
            Tap(
                user=number * 10 + seat,
                data=button_data(line, Stamp(table.code, step)),
                prompts=number * 10 + state.turn,
                line=f"/play {card.name} {SUIT_WORDS.get(suit, '')}".strip() if card else "/draw",
                stamp=f"{table.code}.{step}",
                shown=f'"stamp":"{table.code}.{table.dealt.number}.{state.turns}'.encode(),
                moves=made,
                held=len(view.hand),
            )
        )
    return taps
