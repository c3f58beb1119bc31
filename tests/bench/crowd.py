"""Many Telegram tables, put straight into a database, and the taps that play them."""

from functools import partial
from typing import NamedTuple

from sqlalchemy import text

from bot.account import people
from bot.audience import prompts
from bot.commands.context import Context
from bot.commands.parsing import parse
from bot.games.street import moves
from bot.games.street.notation import pack_run
from bot.games.street.screens.choices import step_of
from bot.messages import Chat, Said, Sender
from bot.runtime.router import dispatch
from bot.ui.actions import Stamp, button_data
from engine import street
from engine.street import Action, Move
from storage import chats

_BATCH = 100


class Tap(NamedTuple):
    user: int
    data: str
    prompts: int  # the user whose turn comes next
    typed: str
    stamp: str  # how a view's stamp begins once it has been played


def _command(uow, user, line, group):
    sender = Sender((str(user),), f"P{user % 10}", str(user))
    player = people.identify(uow, "telegram", sender, in_private=True)
    row = chats.group(uow.db, "telegram", group.address, "") if group else None
    dispatch(Context(uow, Said("telegram", "", sender, line, group), parse(line), player, row))


def deal_tables(app, numbers, *, players=4, settings=(), bots=0, pictures=True):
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
            prompts.follow(uow, table)
            prompts.start(uow, table, [clock.ask for clock in table.clocks.values()])
        return list(uow.tables.values())

    tables = []
    for batch in (numbers[at : at + _BATCH] for at in range(0, len(numbers), _BATCH)):
        app.transactions.run(partial(open_all, batch=batch))  # a group finds its table only once that is stored
        tables += app.transactions.run(partial(deal, batch=batch))
    app.database.write(lambda db: db.execute(text("DELETE FROM outbox")))
    if not pictures:
        app.database.write(lambda db: db.execute(text("UPDATE chats SET pictures = false WHERE pictures")))
    return tables


def script(table, number, turns):
    """Each turn plays one card, or draws."""
    state, taps = moves.state_of(table), []
    for _ in range(turns):
        seat, view = state.turn, street.view(state, state.turn)
        card = next(iter(view.playable), None) if len(view.hand) > 1 else None
        suit = card.suit if card and card.rank == "A" else None
        ending = Move(seat, Action.SUIT, suit=suit) if suit else Move(seat, Action.END)
        for move in [Move(seat, Action.PLAY, card), ending] if card else [Move(seat, Action.DRAW)]:
            state, _ = street.apply(state, move)
        line = f"run {pack_run([card], suit=suit)}" if card else "draw"
        data, typed = button_data(line, Stamp(table.code, step_of(table, view))), f"{card or 'draw'} {suit or ''}"
        taps.append(Tap(number * 10 + seat, data, number * 10 + state.turn, typed, f"{table.code}.1.{state.turns}"))
    return taps
