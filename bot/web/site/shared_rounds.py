"""A shared round's page, and the routes of its picture and its replay. The link alone opens them."""

import gzip
from functools import lru_cache

from flask import Blueprint, Response, abort, request
from msgspec.json import encode

from bot.games.street.sharing import links, picture, replay, screens
from bot.games.street.sharing.shared_round import SharedRound
from bot.support.i18n import _, current_locale, reading
from bot.support.rate_limit import RateLimit
from bot.table.transaction import Transactions, UnitOfWork
from bot.ui import view_parts
from bot.ui.parts import sentences
from bot.web.access import preferred_locale
from bot.web.errors import too_many
from bot.web.guests import addresses
from bot.web.http import browser_locale, new_blueprint
from bot.web.site.page import Page, Preview, chats, dead_end

DRAWINGS_AT_ONCE = 20  # for one address; what is already drawn doesn't count
_KEPT = 128  # pictures of about 80 KB, and as many smaller replays
_PICTURE_SECONDS = 300  # short, so that an erased name soon leaves other caches too


def page(uow: UnitOfWork, key: str) -> Page:
    if (shared := links.opened_by(uow, key)) is None:
        return dead_end(sentences(_("This replay is gone, or its link isn't whole."), screens.how_long()), 404)
    # A chat that fetches a preview seldom names a language.
    locale = current_locale() if browser_locale() else preferred_locale(links.language_of(key)) or current_locale()
    with reading(locale):
        preview = Preview(
            screens.headline(shared), _("Watch the replay, then play. No app, no account."), f"m/{key}/{locale}"
        )
    return Page(
        "shared_round.html",
        preview,
        {
            "heading": screens.headline(shared),
            "replay": f"m/{key}/{current_locale()}.json",
            "has_hand": shared.hand is not None,
            "terms": sentences(screens.what_it_shows(shared), screens.how_long()),
            "chats": chats(uow.config),
        },
    )


def blueprint(transactions: Transactions) -> Blueprint:
    routes = new_blueprint("shared rounds")
    by_address = RateLimit(every=2, burst=DRAWINGS_AT_ONCE, now=transactions.now)
    by_everyone = RateLimit(every=0.5, burst=3 * DRAWINGS_AT_ONCE, now=transactions.now)

    def opened(key: str, language: str) -> tuple[SharedRound, str]:
        shared, locale = transactions.look(lambda uow: links.opened_by(uow, key)), preferred_locale(language)
        if shared is None or locale is None:
            abort(404)
        return shared, locale

    def count_drawing() -> None:
        if not (by_address.spend(addresses.of_request()) and by_everyone.spend(None)):
            raise too_many("requests")

    @lru_cache(maxsize=_KEPT)
    def painted(shared: SharedRound, locale: str) -> bytes:
        count_drawing()
        return picture.paint(shared, locale)

    @lru_cache(maxsize=_KEPT)
    def packed_replay(shared: SharedRound, locale: str) -> bytes:
        count_drawing()
        with reading(locale):
            data = {"replay": replay.replay(shared, transactions.config), "words": view_parts.words(locale)}
        return gzip.compress(encode(data), mtime=0)

    @routes.get("/previews/m/<key>/<language>.png")
    def preview(key: str, language: str) -> Response:
        headers = {"Cache-Control": f"max-age={_PICTURE_SECONDS}", "X-Robots-Tag": "noindex"}
        return Response(painted(*opened(key, language)), mimetype="image/png", headers=headers)

    @routes.get("/m/<key>/<language>.json")
    def positions(key: str, language: str) -> Response:
        packed = packed_replay(*opened(key, language))
        if request.accept_encodings.quality("gzip") > 0:
            return Response(packed, mimetype="application/json", headers={"Content-Encoding": "gzip"})
        return Response(gzip.decompress(packed), mimetype="application/json")

    return routes
