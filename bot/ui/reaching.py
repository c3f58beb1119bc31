"""Getting cards to someone whom the bot can't write to yet."""

from bot.messages import Button, Message
from bot.support.i18n import _
from bot.table.config import Config
from bot.table.model import Member, Table
from bot.ui import buttons
from bot.ui.drafts import drafted
from bot.ui.parts import button, say


def offer(table: Table, config: Config) -> Button | None:
    """Make the button for playing in the group, for someone who would rather not open a private chat."""
    return button(_("Play in the group"), "hand", table) if is_on_offer(table, config) else None


def is_on_offer(table: Table, config: Config) -> bool:
    can_hide = config.traits_of(table.channel).ephemeral and not table.board.hands_fail
    return table.group_hands and can_hide and table.group is not None


@drafted
def open_private_chat(config: Config, channel: str, start: str, name: str = "", seat: Table | None = None) -> Message:
    text = _("That happens in our private chat.")
    if name and config.traits_of(channel).window:
        text = _("{name}, your seat is held. I can't message you until you write to me in private.", name=name)
    elif name:
        text = _("{name}, your seat is held. I can't message you until you open our chat and press Start.", name=name)
    here = offer(seat, config) if seat else None
    return say(text, buttons.open_chat(config.link(channel, start)), here)


def is_called_in_group(table: Table, member: Member) -> bool:
    """Say whether their turns are announced there, and not in their private chat."""
    hand = member.reach.group_hand
    sent_to_private = table.round and member.id in table.round.sent_to_private
    if not (hand and table.group and member.reach.in_group) or sent_to_private:
        return False
    return not member.reach.in_private or (hand.works and not table.board.refused)
