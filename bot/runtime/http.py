"""The HTTP routes that are not a channel's own."""

import hmac
from collections.abc import Callable, Iterable
from typing import Any

from flask import Blueprint, Flask, Response, abort, jsonify, request
from prometheus_client import CONTENT_TYPE_LATEST

from bot.support.metrics import Metrics
from storage import heartbeats
from storage.database import Database, Unavailable

MAX_BODY = 1_000_000
MAX_API_BODY = 8192


class _Flask(Flask):
    def log_exception(self, exc_info: Any) -> None:
        """Log the route's pattern. Flask would log the path, which may hold an invite's key."""
        self.logger.error("%s %s hit a bug", request.method, request.url_rule, exc_info=exc_info)


def site(blueprints: Iterable[Blueprint]) -> Flask:
    flask = _Flask("streetjack", static_folder=None)
    flask.config["MAX_CONTENT_LENGTH"] = MAX_BODY
    for blueprint in blueprints:
        flask.register_blueprint(blueprint)
    return flask


def operations(
    database: Database,
    metrics: Metrics,
    metrics_token: str,
    now: Callable[[], float],
    stalled: Callable[[], bool] = lambda: False,
) -> Blueprint:
    routes = Blueprint("operations", __name__)

    @routes.get("/healthz")
    def health() -> tuple[Response, int]:
        try:
            # The process that sends is the one that beats.
            beating = database.read(lambda db: heartbeats.recent(db, now()))
        except Unavailable:
            return jsonify(database="down", sender="unknown"), 503
        sending = bool(beating) and not stalled()
        answer: dict[str, object] = {"database": "ok", "sender": "ok" if sending else "down"}
        # Not a 503: a balancer would then withhold the very webhooks that make a platform healthy again.
        if unhealthy := sorted(channel for channel, healthy in beating.items() if not healthy):
            answer["unhealthy"] = unhealthy
        return jsonify(answer), 200 if sending else 503

    @routes.get("/metrics")
    def figures() -> Response:
        if not metrics_token:
            abort(404)
        if not hmac.compare_digest(
            request.headers.get("Authorization", "").encode(), f"Bearer {metrics_token}".encode()
        ):
            abort(401)
        try:
            return Response(metrics.exposition(), content_type=CONTENT_TYPE_LATEST)
        except Unavailable:
            abort(503)

    return routes
