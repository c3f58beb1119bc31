"""The answers to talk and to renaming."""

from bot.messages import Message
from bot.support.i18n import N_, _
from bot.table.model import REACTIONS, Table
from bot.ui.drafts import drafted, fixed
from bot.ui.parts import button, rows, say

NAME_IS_FIXED = fixed(N_("You can change your name once you've left this table of strangers."))
SAY_WHAT = fixed(N_("Say what? Like this: /say nice one"))
NAME_WHAT = fixed(N_("Give me a name with a letter in it, like this: /name Dee"))
NAME_RESERVED = fixed(N_("That name could pass for me or for a phone number. Pick another."))
NAME_TOO_FAST = fixed(N_("You've just changed your name. Try again in a minute."))
SENT = fixed(N_("Sent."))
SENT_AS_TALK = fixed(N_("💬 That went to the table. So does anything you type here that isn't a move or a command."))
SAID_ALREADY = fixed(N_("You've just said that, so I didn't pass it on again."))
NAME_WAS_RESET = fixed(N_("Your name was reset at this table. You can change it once you've left."))


@drafted
def renamed(name: str) -> Message:
    return say(_("You're {name} from now on.", name=name))


@drafted
def reactions(table: Table, *, instead: bool) -> Message:
    """Offer the reactions. `instead` means that they tried to send words."""
    text = _("Among strangers it's reactions only, so that wasn't passed on.") if instead else _("React with:")
    offered = [button(each, f"say #{at}", table, typed=each) for at, each in enumerate(REACTIONS)]
    return Message(text, rows(offered))
