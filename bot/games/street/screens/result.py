"""The end of a round, and of a match. It is the same for every reader."""

from collections.abc import Sequence
from dataclasses import replace

from bot.games.street import feats
from bot.games.street.coaching.screens import review_button
from bot.games.street.rating import Unrated
from bot.games.street.screens.evening import summary_text, tonight
from bot.games.street.screens.moment import moment_words
from bot.games.street.screens.rematch import again_button
from bot.games.street.screens.round_view import RoundView, by_score, round_view, score
from bot.games.street.screens.settings import match_name, preset_name
from bot.games.street.sharing.screens import share_button
from bot.games.street.state import StreetTable, state_of
from bot.messages import Button, Message
from bot.support.i18n import N_, _, ngettext
from bot.support.text import bold
from bot.table import evening
from bot.table.model import Member, Phase
from bot.ui import buttons
from bot.ui.drafts import drafted
from bot.ui.parts import (
    Viewer,
    button,
    dotted,
    duration,
    framed,
    grid,
    lines,
    names,
    newest,
    paragraphs,
    place,
    rounds_text,
    wins_text,
)
from engine import street

_UNRATED = {
    Unrated.WALK_OVER: N_("A walk-over, so it isn't rated."),
    Unrated.PLAYED_ENOUGH: N_("You've played each other so much today that this one isn't rated."),
}


@drafted
def result(table: StreetTable, viewer: Viewer) -> Message:
    seen = round_view(table, None)
    ending = newest([line.text for line in seen.story(seen.view.turns - 2)], 260)
    outcome = _outcome(table, seen)
    if so_far := tonight(table):
        # The score takes the place of the cards left, and then of the ending's oldest lines, so nothing grows.
        room, outcome = len(lines(*ending, outcome)), lines(_outcome(table, seen, cards_left=False), so_far)
        while ending and len(lines(*ending, outcome)) > room:
            ending = ending[1:]
    text = paragraphs(
        lines(_headline(table, seen), *ending),
        lines(
            outcome,
            not _is_match_won(table) and score(table),
            _what_next(table, viewer.now),
        ),
        _best_moment(seen),
        _is_match_won(table) and _match_card(table),
    )
    return Message(text, grid(next_steps(table, viewer), 3))


def for_the_bench(table: StreetTable, member: Member) -> str:
    """Word what follows the result, for someone who didn't play it out."""
    if table.awaits_word_from(member):
        return _("You're sitting out.")
    is_ready = table.phase is Phase.BETWEEN or member.id in table.next_in
    is_next = is_ready and not table.moderation.close_pending and member.agreed >= table.stake
    return _("You're in the next deal.") if is_next and table.seat_of(member) is None else ""


def summary(table: StreetTable) -> str:
    """Word the result for the live table, which shows the last turns itself. The first line is the headline."""
    if evening.is_over(table):
        return summary_text(table)
    seen = round_view(table, None)
    headline = _match_headline(table) if _is_match_won(table) else _headline(table, seen)
    return lines(headline, score(table), _outcome(table, seen), tonight(table), _best_moment(seen))


def _is_match_won(table: StreetTable) -> bool:
    return table.match_wins > 1 and table.phase is Phase.FINISHED


def _headline(table: StreetTable, seen: RoundView) -> str:
    if seen.view.winner is None:
        return bold(_("Stalemate. Nobody wins this one."))
    name = seen.players[seen.view.winner].name
    wins_round = _("{name} wins round {round}!", name=name, round=table.match_round)
    return "🏆 " + bold(wins_round if table.match_wins > 1 else _("{name} wins!", name=name))


def _match_headline(table: StreetTable) -> str:
    return "👑 " + bold(_("{name} takes the match", name=by_score(table)[0].name))


def _outcome(table: StreetTable, seen: RoundView, *, cards_left: bool = True) -> str:
    pot = table.pot.amount
    if seen.view.winner is None:
        paid = _("Stakes go back.")
    else:
        name = seen.players[seen.view.winner].name
        paid = ngettext("{name} takes the pot: {n} chip.", "{name} takes the pot: {n} chips.", pot, name=name)
    unrated = table.unrated and _(_UNRATED[Unrated(table.unrated)])
    return lines(_standing(seen, street.places(state_of(table)), cards_left), pot and paid, unrated)


def _best_moment(seen: RoundView) -> str:
    best = feats.best(feats.moments([event for turn in seen.turns() for event in turn.events]))
    return (
        _("⭐ Best moment: {moment}.", moment=moment_words(seen.players[best.seat].name, best.feat, best.size))
        if best
        else ""
    )


def _what_next(table: StreetTable, now: float) -> str:
    if table.phase is not Phase.BETWEEN or table.moderation.close_pending:
        return ""
    if table.next_at is None:
        return _("Waiting for two players who are ready.")
    return _("Next round in {duration}.", duration=duration(table.next_at - now))


def next_steps(table: StreetTable, viewer: Viewer) -> list[Button]:
    if table.phase not in (Phase.BETWEEN, Phase.FINISHED):
        return []
    review = review_button(table)
    share = share_button(table, viewer, tonight=viewer.on_page and evening.is_over(table))
    if not table.is_room or table.moderation.close_pending or table.phase is not Phase.FINISHED:
        return [share, review] if share else [review]
    alone = len(table.humans) == 1 and not table.group
    other = button(_("Change opponents"), "opponents") if alone else button(_("Standings"), "top")
    if table.among_strangers:
        other = replace(buttons.quick(), label=_("Find another game"))
    if share is None:
        return [again_button(table), other, review]
    if viewer.editable:
        return [again_button(table), share, other, review]
    # A fourth button would fold them all into a list.
    return [again_button(table), share, other if alone or table.among_strangers else review]


def _standing(seen: RoundView, places: Sequence[int], cards_left: bool) -> str:
    view = seen.view
    ranked = sorted(range(len(places)), key=lambda seat: (places[seat], view.counts[seat]))
    if not view.rules.first_out_wins:
        return lines(*(f"{place(places[seat])} {seen.players[seat].name}" for seat in ranked))
    losers = [seat for seat in ranked if seat != view.winner]
    holding = [f"{seen.players[seat].name} {view.counts[seat]}" for seat in losers if seat not in view.forfeited]
    forfeited = [seen.players[seat] for seat in losers if seat in view.forfeited]
    return lines(
        cards_left and holding and _("Cards left: {players}", players=dotted(*holding)),
        forfeited and _("Forfeited: {names}", names=names(forfeited)),
    )


def _match_card(table: StreetTable) -> str:
    ranked, moment = by_score(table), table.best_moment
    wins = [member.wins for member in ranked]
    return framed(
        _match_headline(table),
        dotted(preset_name(table.setup), match_name(table.match_wins), rounds_text(table.match_round)),
        *(f"{place(1 + wins.index(member.wins))} {member.name} · {wins_text(member.wins)}" for member in ranked),
        moment and f"⭐ {moment_words(table.member(moment[0]).name, moment[1], moment[2])}",
    )
