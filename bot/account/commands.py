"""`/chips`, `/pictures`, `/phone` and `/forgetme`."""

from bot.account import erasing, screens
from bot.audience import notices
from bot.audience.phone_links import new_url
from bot.commands import answers, options, quotas
from bot.commands.context import Context
from bot.commands.registry import YOU, Help, Use, command
from bot.support.i18n import N_
from bot.table import chips
from bot.ui.actions import Command
from bot.ui.drafts import Decline
from storage import chats, erasures, ledger, outbox, pruning
from storage.phone_links import PhoneLink

_ENTRIES_SHOWN = 5
_PHONE_LINKS_A_DAY = 20


@command("chips", Help(YOU, 70, N_("Your play chips")), aliases=("balance",))
def balance(ctx: Context) -> None:
    db, player = ctx.uow.db, ctx.player
    amount = chips.balance(db, ctx.uow.calendar, player.id)
    ctx.reply(
        screens.chips(player.name, amount, ledger.at_stake(db, player.id), ledger.recent(db, player.id, _ENTRIES_SHOWN))
    )


@command("pictures", Help(YOU, 60, N_("Pictures on or off")), takes=N_("[on|off]"), only=("on", "off"))
def pictures(ctx: Context) -> None:
    if ctx.player.is_guest:
        raise Decline(screens.NO_PICTURES_HERE)
    on = options.switch(ctx.command.words)
    if on is None:
        on = not chats.by_ids(ctx.uow.db, [ctx.chat_id])[ctx.chat_id].shows_pictures(unasked=ctx.traits.live)
    chats.change(ctx.uow.db, ctx.chat_id, pictures=on, asked_for_pictures=on)
    ctx.reply(screens.pictures(on, displace_buttons=not (ctx.traits.live or ctx.group)))


@command("phone", None, Use.NEEDS_SLASH)
def phone(ctx: Context) -> None:
    """Give a guest a link that makes another phone theirs too."""
    if not ctx.player.is_guest:
        raise Decline(screens.ONLY_FOR_GUESTS)
    if wait := quotas.take(ctx.uow, f"phones {ctx.player.id}", _PHONE_LINKS_A_DAY, pruning.DAY):
        raise Decline(screens.too_many_phone_links(wait))
    ctx.reply(screens.phone_link(new_url(ctx.uow, PhoneLink(ctx.player.id))))


def answers_an_erasure(command: Command) -> bool:
    """Say whether it is a button under "Erase me?", which must store nothing about someone who isn't stored."""
    return command.name == "cancel" or (command.name == "forgetme" and command.words[:1] == ["yes"])


@command(
    "forgetme", Help(YOU, 120, N_("Erase yourself")), Use.WAY_OUT | Use.EVEN_IF_BANNED, takes=N_("[yes]"), only=("yes",)
)
def forget(ctx: Context) -> None:
    uow, player, words = ctx.uow, ctx.player, ctx.command.words
    if words[:1] != ["yes"] and player.is_guest:
        ctx.reply(screens.confirm_forget_guest(player.id))
        return
    if words[:1] != ["yes"]:
        ctx.reply(
            screens.confirm_forget(
                player.id, ledger.account(uow.db, player.id).chips, ledger.at_stake(uow.db, player.id), chips.ALLOWANCE
            )
        )
        return
    if words[1:] not in ([], [str(player.id)]):
        raise Decline(answers.NOT_YOUR_BUTTON)
    erasing.erase(uow, player)
    if ctx.group:
        erasures.forget_addresses(uow.db)
    if player.is_guest:
        ctx.reply(screens.GUEST_FORGOTTEN)
    else:
        notices.notify(uow, ctx.chat_id, ctx.said.channel, screens.FORGOTTEN, key=outbox.GOODBYE)
