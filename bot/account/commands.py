"""What belongs to a player rather than to a table."""

from bot.account import screens as account_screens
from bot.commands import Command, options
from bot.commands import answers as commands_answers
from bot.commands.context import Context
from bot.crews import membership, names
from bot.crews.screens import records as screens
from bot.table import chips, pauses, seating
from bot.table.model import ERASED_NAME
from bot.table.transaction import Decline
from storage import chats, crews, ledger, outbox, players, pruning, tables

_ENTRIES_SHOWN = 5


def balance(ctx: Context) -> None:
    db, player = ctx.uow.db, ctx.player
    amount = chips.balance(db, ctx.uow.calendar, player.id)
    ctx.reply(
        screens.chips(player.name, amount, ledger.at_stake(db, player.id), ledger.recent(db, player.id, _ENTRIES_SHOWN))
    )


def pictures(ctx: Context) -> None:
    on = options.switch(ctx.command.words)
    if on is None:
        on = not chats.by_ids(ctx.uow.db, [ctx.chat_id])[ctx.chat_id].shows_pictures(unasked=ctx.traits.live)
    chats.change(ctx.uow.db, ctx.chat_id, pictures=on, asked_for_pictures=on)
    ctx.reply(account_screens.pictures(on, displace_buttons=not (ctx.traits.live or ctx.group)))


def answers_an_erasure(command: Command) -> bool:
    """Whether it is a button under "Erase me?". From someone who isn't stored, that must store nothing."""
    return command.name == "cancel" or (command.name == "forgetme" and command.words[:1] == ["yes"])


def forget(ctx: Context) -> None:
    uow, player, words = ctx.uow, ctx.player, ctx.command.words
    if words[:1] != ["yes"]:
        ctx.reply(
            account_screens.confirm_forget(
                player.id, ledger.account(uow.db, player.id).chips, ledger.at_stake(uow.db, player.id), chips.ALLOWANCE
            )
        )
        return
    if words[1:] not in ([], [str(player.id)]):
        raise Decline(commands_answers.NOT_YOUR_BUTTON)
    seated_at = uow.table(player.parent_id) or ctx.own_table()
    for table in filter(None, map(uow.table, tables.visited(uow.db, player.id))):
        if member := table.find(player.id):
            member.name, member.reachable, member.secret, member.handle = ERASED_NAME, False, "", ""
        for each in table.members:
            each.told = None  # it may name them
        table.queue = [each for each in table.queue if each != player.id]
        table.notes = [note for note in table.notes if note.who != player.id]
    if seated_at:
        pauses.let_go(uow, seated_at, seated_at.member(player.id))
        seating.unseat(uow, seated_at, seated_at.member(player.id))
    names.forget(uow, player)
    for crew, _ in crews.of_player(uow.db, player.id):
        membership.drop(uow, crew, player.id)
    players.erase(uow.db, player, uow.now)
    if ctx.group:
        pruning.forget_addresses(uow.db)
    uow.notify(ctx.chat_id, ctx.said.channel, account_screens.FORGOTTEN, key=outbox.GOODBYE)
