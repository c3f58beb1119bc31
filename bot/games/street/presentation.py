"""Which of Street Blackjack's screens each reader gets."""

from collections.abc import Sequence
from functools import partial

from bot.games.street import view
from bot.games.street.screens import answers, evening, rules
from bot.games.street.screens.board import bench, board
from bot.games.street.screens.group_hand import group_hand
from bot.games.street.screens.hand import hand
from bot.games.street.screens.result import for_the_bench, result
from bot.games.street.screens.round_view import round_view
from bot.games.street.screens.settings import preset_name
from bot.games.street.state import STREET, StreetTable, state_of
from bot.lobby.screens.lobby import lobby
from bot.messages import Message
from bot.support.i18n import N_, _
from bot.table.config import Config
from bot.table.model import Member, Phase
from bot.ui import spreading
from bot.ui.drafts import Draft
from bot.ui.parts import Screen, Viewer, dotted
from bot.ui.presentation import Presentation
from bot.ui.view_parts import GameView, PreviewData
from engine import street


class StreetPresentation(Presentation[StreetTable]):
    title = N_("Street Blackjack")
    leaving_costs = answers.FORFEIT
    has_reviews = True

    def terms(self, table: StreetTable, config: Config) -> str:
        return rules.terms(table, config)

    def rules(self, table: StreetTable, config: Config) -> Message:
        return rules.of_table(table, self.terms(table, config))

    def rules_in_brief(self, table: StreetTable) -> str:
        return dotted(preset_name(table.setup), table.setup.winner_stays and _("winner stays on"))

    def screen(self, table: StreetTable, viewer: Viewer) -> Screen:
        if table.round is None:
            return lobby(table, viewer, self.title, self.terms(table, viewer.config), bots=True)
        if viewer.member and table.seat_of(viewer.member) is not None:
            return hand(table, viewer, viewer.member, round_view(table, viewer.member))
        if viewer.member and table.phase is Phase.PLAYING and not viewer.editable:
            return bench(table, viewer)
        return board(table, viewer, round_view(table, None))

    def view(self, table: StreetTable, viewer: Viewer) -> GameView:
        return view.view(table, viewer) if table.round else GameView({"game": STREET})

    def result(self, table: StreetTable, viewer: Viewer) -> Draft:
        message, member = spreading.under_result(result(table, viewer), table, viewer), viewer.member
        if member is None:
            return message
        return (message.without_buttons() if member.gone else message).followed_by(
            partial(for_the_bench, table, member)
        )

    def summary(self, table: StreetTable, config: Config) -> Draft:
        return evening.summary(table, config)

    def board(self, table: StreetTable, viewer: Viewer) -> Message:
        return (board(table, viewer, round_view(table, None)) if table.round else self.screen(table, viewer)).message

    def history(self, table: StreetTable, member: Member | None) -> list[str]:
        return [line.text for line in round_view(table, member).story()]

    def preview(self, table: StreetTable, member: Member, cards: Sequence[str]) -> PreviewData | None:
        seat = table.seat_of(member)
        return None if seat is None or table.phase is not Phase.PLAYING else view.preview(table, seat, cards)

    def peek(self, table: StreetTable, member: Member) -> Draft | None:
        seat = table.seat_of(member)
        return None if seat is None else answers.peek(street.view(state_of(table), seat))

    def hand_in_group(self, table: StreetTable, viewer: Viewer, member: Member) -> Message | None:
        if table.phase is not Phase.PLAYING or table.seat_of(member) is None:
            return None
        return group_hand(table, viewer, member, round_view(table, member))
