"""What is said around a hand inside the group."""

from dataclasses import replace

from bot.messages import Message
from bot.support.i18n import N_, _
from bot.support.text import length, mention, shorten
from bot.table.model import Member, Table
from bot.ui.drafts import drafted, fixed
from bot.ui.parts import SCREEN_LENGTH, Screen, Viewer, dotted, lines, paragraphs, say, time_left

COMING = fixed(N_("One moment."))
_SHORTEST_ANSWER = 50  # what a full screen leaves of the 1,024 characters that an edit may have


@drafted
def placeholder(member: Member) -> Message:
    """Word the message that a hand will replace. The whole group may see it."""
    return say(_("Getting {name}'s hand…", name=member.name))


def before_the_deal() -> Message:
    return say(_("Your cards will show here at the deal. Only you see them."))


def with_call(screen: Screen, table: Table, viewer: Viewer, member: Member) -> Screen:
    """Add the call for the player on turn to the board. It has no picture, which would push their hand out of sight."""
    call = dotted(_("👉 {name}, your turn", name=mention(member.name)), time_left(table, viewer, member))
    if table.board.hands_fail:
        how = _("To play, tap Go to my cards and press Start.")
    elif member.id in table.dealt.sent_to_start:
        how = _("Still can't see your cards? Tap Go to my cards and press Start.")
    else:
        how = _("Can't see your cards? Tap My hand.")
    text = paragraphs(screen.message.text, lines(call, how))
    return replace(screen, message=replace(screen.message, text=text, scene=None))


def with_answer(message: Message, table: Table, member: Member) -> Message:
    """Put the last answer for this member alone above their hand, until anything else happens."""
    if not member.reader.private_note or member.reader.private_note[0] != table.counter:
        return message
    answer = shorten(member.reader.private_note[1], max(SCREEN_LENGTH - length(message.text), _SHORTEST_ANSWER))
    return replace(message, text=paragraphs(answer, message.text))
