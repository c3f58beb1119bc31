"""What is stored about a guest."""

from bot.info.screens.privacy import tables_and_reports_kept
from bot.messages import Message
from bot.support.i18n import _, ngettext
from bot.support.text import bold
from bot.ui.drafts import drafted
from bot.ui.parts import button, lines, paragraphs, say, sentences
from storage import pruning


@drafted
def guest_privacy(terms_url: str) -> Message:
    cookie = _(
        "If you only look, nothing is stored. Once you give a name, one cookie tells me that it's you. "
        "Your IP address is used to stop floods, and is never stored or logged."
    )
    kept = lines(
        _("Until you erase it: your name, settings, chips, results, titles, crews and nights, and when you last came."),
        tables_and_reports_kept(),
    )
    seen = sentences(
        _("Other players see your name, never your cards."),
        _("A shared round shows your name and the cards you laid."),
        _("A crew's page shows your name and results."),
        _("The bot's owner sees your name at your table and on your reports."),
    )
    erasing = sentences(
        ngettext(
            "If you stay away for {n} day, you're erased.",
            "If you stay away for {n} days, you're erased.",
            pruning.GUEST_DAYS,
        ),
        ngettext(
            "That is {n} day if you never played a round and are in no crew.",
            "That is {n} days if you never played a round and are in no crew.",
            pruning.UNPLAYED_GUEST_DAYS,
        ),
        _("Any chip movements, logs and bans that stay have no name on them."),
    )
    terms = terms_url and _("Terms of use: {url}", url=terms_url)
    return say(
        paragraphs(bold(_("What I store")), cookie, kept, seen, erasing, terms), button(_("Erase me"), "forgetme")
    )
