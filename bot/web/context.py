"""The context in which a page's command runs."""

from dataclasses import dataclass, field, replace

from bot.commands.context import Context
from bot.table.model import Table
from bot.talk import screens
from bot.ui.drafts import Draft
from bot.ui.parts import Viewer


@dataclass(slots=True)
class PageContext(Context):
    """A command from the page. Its answers go back in the response, and its screen is the next view."""

    confined_to: int = 0
    replies: list[Draft] = field(default_factory=list)

    @property
    def knows_the_moment(self) -> bool:
        return True

    @property
    def page_room_id(self) -> int | None:
        return self.confined_to

    def viewer(self, table: Table, page: int = 1) -> Viewer:
        return replace(Context.viewer(self, table, page), pictures=False, on_page=True)

    def reply(self, message: Draft) -> None:
        self.replies.append(message)

    def answer(self, message: Draft, *, secret: bool = False) -> None:
        self.reply(message)

    def confirm(self, message: Draft) -> None:
        if message is not screens.SENT:  # their words are in the view
            self.reply(message)

    def show(self, table: Table, page: int = 1) -> None:
        return
