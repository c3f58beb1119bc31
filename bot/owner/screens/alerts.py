"""What is sent unasked: to the owners, and to players on an owner's word."""

from collections.abc import Sequence

from bot.messages import Message
from bot.owner.screens.views import allow_games, fault_entry, go, to_reports
from bot.support.i18n import N_, _
from bot.support.text import bold
from bot.ui.drafts import drafted, fixed
from bot.ui.parts import lines, paragraphs, say
from storage.faults import FaultRow

BANNED = fixed(N_("This bot's owner has banned you, so you can't play here. /privacy and /forgetme still work."))
MANY_REPORTS = fixed(N_("Reports are pouring in, so I'll keep the rest of this hour's for you to look at."), to_reports)
STILL_STOPPED = fixed(N_("⛔ I've started, and new games are still stopped."), allow_games)


@drafted
def new_faults(faults: Sequence[FaultRow], now: float) -> Message:
    text = paragraphs(
        _("⚠️ Something is going wrong."),
        *(fault_entry(fault, now) for fault in faults),
        _("I tell you of each kind at most once a day."),
    )
    return say(text, go(_("Faults"), "faults", in_place=False))


def announced(words: str) -> str:
    return lines(bold(_("📣 From this bot's owner")), words)


@drafted
def announcement(words: str) -> Message:
    return say(announced(words))


@drafted
def answer(number: int, words: str) -> Message:
    title = bold(_("This bot's owner answers your report {number}", number=str(number)))
    return say(paragraphs(lines(title, words), _("To write back, send another /report.")))
