"""Tonight's score, and the summary that ends an evening."""

from bot.games.street.screens.moment import moment_words
from bot.games.street.screens.rematch import again_button
from bot.games.street.sharing.screens import share_button
from bot.games.street.state import StreetTable
from bot.messages import Message
from bot.support.i18n import _
from bot.support.text import bold
from bot.table import evening
from bot.table.config import Config
from bot.table.model import MAX_SEATS, MIN_SEATS, Phase
from bot.ui import buttons
from bot.ui.drafts import drafted
from bot.ui.parts import Viewer, dotted, lines, place, rounds_text, say, wins_text


def tonight(table: StreetTable) -> str:
    """Word the score in one line, once there is more to it than the match that has just ended."""
    if table.phase is Phase.BETWEEN or (table.evening.rounds <= table.match_round and not table.evening.is_mixed):
        return ""
    ranked = evening.standings(table)
    shown = min(max(MIN_SEATS, sum(wins > 0 for _member, wins in ranked)), MAX_SEATS)
    return _("Tonight: {players}", players=dotted(*(f"{member.name} {wins}" for member, wins in ranked[:shown])))


def summary_text(table: StreetTable) -> str:
    """Word the evening. The first line is the headline."""
    ranked, maddest = evening.standings(table)[: evening.MOST_IN_A_SUMMARY], table.evening.maddest
    scores = [wins for _member, wins in ranked]
    return lines(
        "🌙 " + bold(dotted(_("Tonight's score"), not table.evening.is_mixed and rounds_text(table.evening.rounds))),
        *(dotted(f"{place(1 + scores.index(wins))} {member.name}", wins_text(wins)) for member, wins in ranked if wins),
        dotted(*(f"{member.name} {wins}" for member, wins in ranked if not wins)),
        maddest
        and _(
            "⭐ Maddest moment: {moment}.",
            moment=moment_words(table.member(maddest.who).name, maddest.kind, maddest.count),
        ),
    )


@drafted
def summary(table: StreetTable, config: Config) -> Message:
    share = share_button(table, Viewer(config, 0, table.channel, None), tonight=True)
    return say(summary_text(table), again_button(table) if table.phase is Phase.FINISHED else buttons.host(), share)
