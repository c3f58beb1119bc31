"""The answers to an update that reaches no command."""

from bot.messages import Message, Style
from bot.support.i18n import N_, _
from bot.ui import buttons
from bot.ui.drafts import drafted, fixed, question
from bot.ui.parts import button, say

SORRY = fixed(N_("Sorry, that hit a bug on my side. Nothing changed. If it keeps happening, tell us with /report."))
SLOW_DOWN = fixed(N_("Easy. That's too much at once, so I'm skipping some. Try again in a few seconds."))
NO_MORE_GUESSES = fixed(N_("Too many wrong codes. Wait a minute, or ask for the invite link."))
FORWARDED = fixed(N_("That's a forwarded message, so I did nothing. If you mean it, type it yourself."))
ONLY_TEXT = fixed(N_("Nice, but I can only read text and buttons."), buttons.show_table, buttons.manual)
NOTHING_STORED = fixed(N_("I have nothing stored about you, so nothing happened."))


@question
def forwarded_invite(code: str) -> Message:
    join = button(_("Join"), f"join {code}", style=Style.PRIMARY)
    return say(_("That looks like an invite to room {code}. Want a seat?", code=code), join)


@drafted
def who_are_you(line: str) -> Message:
    return say(_("You're anonymous here. A button tells me who you are, and nobody else."), button(_("It's me"), line))


@drafted
def wrong_game(title: str) -> Message:
    return say(_("You can't do that at this table, which is for {game}.", game=_(title)), buttons.show_table())
