"""A round as one reader may see it. Chat screens and the page are both drawn from it."""

from collections.abc import Sequence

from bot.games.street.playback import SeenTurn, Turn, playback_of
from bot.games.street.screens.narration import Line
from bot.games.street.screens.powers import marks
from bot.games.street.screens.settings import match_name
from bot.games.street.state import StreetTable
from bot.support.i18n import N_, _, current_locale, ngettext
from bot.support.scenes import Pile
from bot.support.text import bold
from bot.table.model import Member
from bot.ui.parts import SIGNS, card_text, dotted, suit_name
from engine import street
from engine.street import Status, View
from engine.street.events import TurnBegan


class RoundView:
    def __init__(self, view: View, players: list[Member], turns: Sequence[Turn]) -> None:
        self.view, self._turns = view, turns
        self.players = players  # by seat

    @property
    def pile(self) -> Pile:
        view = self.view
        mark = marks(view.rules.powers, [view.top]).get(view.top.name, "")
        return Pile(view.top.name, view.suit, view.fire, view.deck_size, mark)

    def turns(self, since: int = 0) -> list[SeenTurn]:
        """List this turn and all later ones."""
        seat = self.view.seat
        return [turn.seen_by(seat) for turn in self._turns[max(0, since) :]]

    def story(self, since: int = 0) -> list[Line]:
        """Tell this turn and all later ones."""
        seat, names = self.view.seat, tuple([each.name for each in self.players])
        locale = current_locale()
        return [line for turn in self.turns(since) for line in turn.lines(seat, names, locale)]

    def news(self, since: int) -> list[Line]:
        """Do as `story` does, without a starter that does nothing."""
        story = self.story(since)
        return story if since > 0 or self.view.rules.first_card_active else story[1:]

    def own_last_turn(self) -> int:
        """Return the number of the reader's latest finished turn, or 0 if they have had none."""
        finished = self._turns if self.view.over else self._turns[:-1]
        began = TurnBegan(-1 if self.view.seat is None else self.view.seat)
        latest_first = (turn.public for turn in reversed(finished))
        return next((turn.number for turn in latest_first if turn.number and turn.events[0] == began), 0)

    def top_line(self) -> str:
        view = self.view
        named = view.suit != view.top.suit
        return dotted(
            _("Top <b>{card}</b>", card=card_text(view.top)),
            named and _("suit is <b>{sign} {suit}</b>", sign=SIGNS[view.suit], suit=suit_name(view.suit)),
            view.fire and _("🔥 pick up {fire}", fire=view.fire),
        )

    def on_last_card(self, seat: int) -> bool:
        view = self.view
        return view.status[seat] is Status.PLAYING and (view.called[seat] or (seat == view.turn and view.covered))

    def badges(self, seat: int) -> list[str]:
        view, status = self.view, self.view.status[seat]
        badges = {
            N_("LAST CARD"): self.on_last_card(seat) and not view.over,
            N_("not safe yet"): status is Status.WAITING,
            N_("safe"): status is Status.SAFE,
            N_("forfeited"): status is Status.FORFEITED,
            N_("idle"): status is Status.PLAYING and view.misses[seat] > 0,
        }
        return [_(badge) for badge, earned in badges.items() if earned]


def round_view(table: StreetTable, member: Member | None) -> RoundView:
    """Return the round without whatever this member, or with None a watcher, may not see."""
    seat, played = table.seat_of(member), playback_of(table.id, table.dealt.record)
    view, turns = street.view(played.state, seat), played.turns
    if view.laid and not view.over and not view.my_turn:
        # Another player's run appears only once it is finished.
        before = street.view(played.before_run, seat)
        view = view._replace(
            pile=before.pile, suit=before.suit, fire=before.fire, counts=before.counts, deck_size=before.deck_size
        )
        turns = (*turns[:-1], turns[-1].as_it_began())
    return RoundView(view, [*map(table.member, table.dealt.seats)], turns)


def heading(table: StreetTable) -> str:
    long_match = table.match_wins > 1
    return dotted(
        bold(table.title),
        long_match and _("round {round}", round=table.match_round),
        long_match and match_name(table.match_wins),
        table.pot.amount and ngettext("pot {n} chip", "pot {n} chips", table.pot.amount),
    )


def by_score(table: StreetTable) -> list[Member]:
    return sorted((member for member in table.members if member.wins or not member.gone), key=lambda each: -each.wins)


def score(table: StreetTable) -> str:
    entries = (f"{member.name} {member.wins}" for member in by_score(table))
    has_begun = table.match_wins > 1 and any(member.wins for member in table.members)
    return _("Score {players}", players=dotted(*entries)) if has_begun else ""
