"""`/chips`, `/pictures` and `/forgetme`."""

from bot.account import screens
from bot.audience import notices, reach, readers
from bot.commands import answers, options
from bot.commands.context import Context
from bot.commands.registry import YOU, Help, Use, command
from bot.crews import membership, names
from bot.support.i18n import N_
from bot.table import chips, moderation, seating
from bot.ui.actions import Command
from bot.ui.drafts import Decline
from storage import chats, crews, ledger, outbox, players, pruning, tables

_ENTRIES_SHOWN = 5


@command("chips", Help(YOU, 70, N_("Your play chips")), Use.IN_PRIVATE_MENU, aliases=("balance",))
def balance(ctx: Context) -> None:
    db, player = ctx.uow.db, ctx.player
    amount = chips.balance(db, ctx.uow.calendar, player.id)
    ctx.reply(
        screens.chips(player.name, amount, ledger.at_stake(db, player.id), ledger.recent(db, player.id, _ENTRIES_SHOWN))
    )


@command("pictures", Help(YOU, 60, N_("Pictures on or off")), takes=N_("[on|off]"), only=("on", "off"))
def pictures(ctx: Context) -> None:
    on = options.switch(ctx.command.words)
    if on is None:
        on = not chats.by_ids(ctx.uow.db, [ctx.chat_id])[ctx.chat_id].shows_pictures(unasked=ctx.traits.live)
    chats.change(ctx.uow.db, ctx.chat_id, pictures=on, asked_for_pictures=on)
    ctx.reply(screens.pictures(on, displace_buttons=not (ctx.traits.live or ctx.group)))


def answers_an_erasure(command: Command) -> bool:
    """Say whether it is a button under "Erase me?", which must store nothing about someone who isn't stored."""
    return command.name == "cancel" or (command.name == "forgetme" and command.words[:1] == ["yes"])


@command(
    "forgetme", Help(YOU, 120, N_("Erase yourself")), Use.WAY_OUT | Use.EVEN_IF_BANNED, takes=N_("[yes]"), only=("yes",)
)
def forget(ctx: Context) -> None:
    uow, player, words = ctx.uow, ctx.player, ctx.command.words
    if words[:1] != ["yes"]:
        ctx.reply(
            screens.confirm_forget(
                player.id, ledger.account(uow.db, player.id).chips, ledger.at_stake(uow.db, player.id), chips.ALLOWANCE
            )
        )
        return
    if words[1:] not in ([], [str(player.id)]):
        raise Decline(answers.NOT_YOUR_BUTTON)
    seated_at = uow.table(player.parent_id) or ctx.own_table()
    for table in filter(None, map(uow.table, tables.visited(uow.db, player.id))):
        if member := table.find(player.id):
            seating.erase(table, member)
            reach.set_in_private(member, False)
        readers.drop_private_notes(table)  # they may name them
    if seated_at:
        moderation.leave(uow, seated_at, seated_at.member(player.id))
    names.forget(uow, player)
    for crew, _ in crews.of_player(uow.db, player.id):
        membership.drop(uow, crew, player.id)
    players.erase(uow.db, player, uow.now)
    if ctx.group:
        pruning.forget_addresses(uow.db)
    notices.notify(uow, ctx.chat_id, ctx.said.channel, screens.FORGOTTEN, key=outbox.GOODBYE)
