"""A round as one reader may see it. Screens get no further into the state than this."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from bot.games.street.screens.narration import Line, tell
from bot.games.street.screens.powers import marks
from bot.games.street.screens.settings import match_name
from bot.games.street.state import StreetTable
from bot.support.i18n import N_, _, ngettext
from bot.support.scenes import Pile
from bot.support.text import bold
from bot.table.model import Member
from bot.ui.parts import SIGNS, card_text, dotted, suit_name
from engine import street
from engine.cards import fingerprint
from engine.street import Event, Status, View
from engine.street.events import TurnBegan
from engine.street.rules import MAX_TURNS


@dataclass(frozen=True, slots=True)
class RoundView:
    view: View
    story: list[Line]
    players: list[Member]  # by seat
    fingerprint: str
    events: Sequence[Event] = ()
    events_before: int = 0  # that were left out
    turns_before: int = 0

    @property
    def pile(self) -> Pile:
        view = self.view
        mark = marks(view.rules.powers, [view.top]).get(view.top.name, "")
        return Pile(view.top.name, view.suit, view.fire, view.deck_size, mark)

    @property
    def news(self) -> list[Line]:
        """The story, less a starter that does nothing."""
        return self.story if self.view.rules.first_card_active or self.turns_before else self.story[1:]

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


@lru_cache(maxsize=64)
def _replay(record: str) -> tuple[street.Replay, Sequence[Event], list[int]]:
    """With its events, and where each turn begins among them. One move is drawn for several readers."""
    played = street.replay(json.loads(record))
    events = played.events
    return played, events, [at for at, event in enumerate(events) if isinstance(event, TurnBegan)]


def round_view(table: StreetTable, member: Member | None, turns: int = MAX_TURNS) -> RoundView:
    """The story and the events are of the latest `turns`."""
    seat, dealt = table.seat_of(member), table.dealt
    played, every_event, starts = _replay(json.dumps(dealt.record))
    turns_before = max(0, len(starts) - turns)
    first = starts[turns_before] if turns_before else 0
    state = played.state
    view = street.view(state, seat)
    players = [table.at_seat(each) for each in range(len(dealt.seats))]
    events = street.seen_by(every_event[first:], seat)
    story = tell(events, [each.name for each in players], seat, played.dealt.top, turns_before, state.rules)[
        bool(first) :
    ]
    if view.laid and not view.over and not view.my_turn:
        # A run appears once it is finished.
        states = [played.dealt, *(step.state for step in played.steps)]
        before = street.view(next(each for each in reversed(states) if not each.laid), seat)
        view = view._replace(
            **{name: getattr(before, name) for name in ("pile", "suit", "fire", "counts", "deck_size")}
        )
        story = [line for line in story if line.turn < view.turns]
        events = events[: starts[-1] + 1 - first]
    return RoundView(view, story, players, fingerprint(state.seed), events, first, turns_before)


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
