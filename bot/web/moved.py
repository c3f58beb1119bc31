"""The route by which a page finds its player after they have been moved to another table."""

from flask import Blueprint, Response, jsonify, request

from bot.table import moving
from bot.table.transaction import Transactions, UnitOfWork
from bot.web import access
from bot.web.http import new_blueprint


def blueprint(transactions: Transactions) -> Blueprint:
    routes = new_blueprint("moved")

    @routes.get("/api/moved")
    def moved() -> Response:
        token = access.bearer(request.headers.get("Authorization", ""))

        def where_now(uow: UnitOfWork) -> int | None:
            rooms = uow.peek([token.room_id])
            return moving.where_now(uow, rooms[0], token.secret) if rooms else None

        room_id = transactions.look(where_now)
        return jsonify(token=room_id and f"{room_id}-{token.secret}")

    return routes
