"""What is stored about a player."""

from bot.messages import Message
from bot.support.i18n import _, ngettext
from bot.support.text import bold
from bot.ui.drafts import drafted
from bot.ui.parts import button, lines, paragraphs, say, sentences
from storage import pruning


def tables_and_reports_kept() -> str:
    return lines(
        ngettext(
            "For {n} day after a table closes: its moves, usernames and latest talk.",
            "For {n} days after a table closes: its moves, usernames and latest talk.",
            pruning.CLOSED_TABLE_DAYS,
        ),
        ngettext(
            "For {n} day: a report, with its round and the table's talk, without numbers.",
            "For {n} days: a report, with its round and the table's talk, without numbers.",
            pruning.REPORT_DAYS,
        ),
    )


@drafted
def privacy(terms_url: str = "") -> Message:
    kept = lines(
        _("Until you erase it: your chat id or number, name, settings, chips, results, titles, crews and nights."),
        ngettext(
            "For {n} day: message ids, and a copy of any of mine that may not have arrived.",
            "For {n} days: message ids, and a copy of any of mine that may not have arrived.",
            pruning.UPDATE_DAYS,
        ),
        tables_and_reports_kept(),
    )
    erasing = sentences(
        _("/forgetme erases you. Any chip movements and logs that stay have no name on them."),
        ngettext(
            "Against cheats, a scrambled form of your id is kept with your last balance for {n} day.",
            "Against cheats, a scrambled form of your id is kept with your last balance for {n} days.",
            pruning.TOMBSTONE_DAYS,
        ),
        ngettext(
            "If the bot or a crew has banned you, it and the ban are kept for {n} day.",
            "If the bot or a crew has banned you, it and the ban are kept for {n} days.",
            pruning.BAN_DAYS,
        ),
    )
    seen = _("Other players see your name, never your number or your cards. Group chatter is never stored.")
    crews = _("A crew's page shows your name and results.")
    shared = _("A shared round shows your name and the cards you laid.")
    owner = _("The bot's owner sees your name at your table and on your reports.")
    terms = terms_url and _("Terms of use: {url}", url=terms_url)
    return say(
        paragraphs(bold(_("What I store")), kept, sentences(seen, shared, crews, owner), erasing, terms),
        button(_("Erase me"), "forgetme"),
    )
