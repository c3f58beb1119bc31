"""The route behind a crew's web page."""

from pydantic_core import to_json

from bot.crews import page
from bot.support.i18n import N_
from bot.table.transaction import Transactions, UnitOfWork
from bot.web.errors import ApiError

KEPT_SECONDS = 5.0  # so that however many are looking, the standings are added up rarely


class CrewPages:
    def __init__(self, transactions: Transactions) -> None:
        self._transactions = transactions
        self._views: dict[tuple[int, str | None], tuple[float, bytes]] = {}

    def view(self, token: str, locale: str | None = None) -> bytes:
        return self._transactions.look(lambda uow: self._view(uow, token, locale))

    def _view(self, uow: UnitOfWork, token: str, locale: str | None) -> bytes:
        if (crew := page.opened_by(uow, token)) is None:
            raise ApiError(401, N_("That link doesn't work. The crew may have turned its page off."))
        views = {key: each for key, each in self._views.items() if 0 <= uow.now - each[0] < KEPT_SECONDS}
        if (key := (crew.id, locale)) not in views:
            self._views = views = views | {key: (uow.now, to_json(page.view(uow, crew, locale)))}
        return views[key][1]
