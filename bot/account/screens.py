"""The answers to a player's commands about themselves."""

from bot.messages import Message, Style
from bot.support.i18n import N_, _, ngettext
from bot.ui import buttons
from bot.ui.drafts import drafted, fixed, question
from bot.ui.parts import button, lines, say, sentences

FORGOTTEN = fixed(N_("Erased. If you write again, you start as someone new."))


@drafted
def pictures(on: bool, displace_buttons: bool = False) -> Message:
    if on:
        catch = displace_buttons and _("Where buttons can't go under one, I'll say what to type.")
        return say(sentences(_("Pictures are on here."), catch), button(_("Turn them off"), "pictures off"))
    return say(_("Pictures are off here."), button(_("Turn them on"), "pictures on"))


@question
def confirm_forget(player_id: int, balance: int, at_stake: int, allowance: int) -> Message:
    erase = button(_("Erase me"), f"forgetme yes {player_id}", style=Style.DANGER, in_place=True, typed="/forgetme yes")
    text = lines(
        _("Erase your name, record, rating and reports? You'd leave your table too. There's no undo."),
        ngettext(
            "You have {n} chip. If you come back you keep what you had, up to {allowance}, and lose the rest.",
            "You have {n} chips. If you come back you keep what you had, up to {allowance}, and lose the rest.",
            balance,
            allowance=allowance,
        ),
        at_stake
        and ngettext(
            "The {n} chip that you have on the table goes as if you had left.",
            "The {n} chips that you have on the table go as if you had left.",
            at_stake,
        ),
    )
    return say(text, erase, buttons.cancel(player_id))
