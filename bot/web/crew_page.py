"""The route behind a crew's web page."""

from msgspec.json import encode

from bot.crews import page
from bot.support.i18n import N_
from bot.support.recent import Recent
from bot.table.transaction import Transactions, UnitOfWork
from bot.web.errors import ApiError


class CrewPages:
    def __init__(self, transactions: Transactions) -> None:
        self._transactions = transactions
        self._views = Recent[bytes]()

    def view(self, token: str, locale: str | None = None) -> bytes:
        return self._transactions.look(lambda uow: self._view(uow, token, locale))

    def _view(self, uow: UnitOfWork, token: str, locale: str | None) -> bytes:
        if (crew := page.opened_by(uow, token)) is None:
            raise ApiError(401, N_("That link doesn't work. The crew may have turned its page off."))
        return self._views.get((crew.id, locale), uow.now, lambda: encode(page.view(uow, crew, locale)))
