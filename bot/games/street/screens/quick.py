"""Finding a game among strangers."""

from bot.games.street.state import StreetTable
from bot.support.i18n import N_, _
from bot.support.text import bold
from bot.ui import buttons
from bot.ui.drafts import fixed
from bot.ui.parts import Screen, Viewer, button, duration, lines, say

OFF = fixed(N_("This bot's owner has turned off games with strangers."), buttons.solo, buttons.host)
DEALS_ITSELF = fixed(N_("This table deals by itself in a moment."))
BY_CHANCE_ONLY = fixed(N_("That table is for whoever /quick puts there."), buttons.quick)


def waiting(table: StreetTable, viewer: Viewer) -> Screen:
    left = duration(max(1, (table.next_at or 0) - viewer.now))
    text = lines(
        bold(_("Finding you a game")),
        viewer.editable and _("{here} of {seats} are here.", here=len(table.humans), seats=table.setup.seats),
        _("I deal within {duration}, and computer players take any empty seats.", duration=left),
    )
    return Screen(say(text, button(_("Stop looking"), "leave", table)))
