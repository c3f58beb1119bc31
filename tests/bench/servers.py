"""The servers that the speed benchmark compares: `python -m tests.bench.servers floor|taking|sending`."""

import gc
import os
import sys
import threading
from types import SimpleNamespace

from bot.runtime.asgi import Server, Site


def serve_until_killed(flask, routes):
    Server(Site(flask, routes, threads=4), "127.0.0.1", int(os.environ["PORT"]), grace=1).start()
    threading.Event().wait()


async def leave_to_flask(*_):
    return None


def floor():
    """Flask on the bot's own server, doing one durable insert for each request."""
    from flask import Flask, request
    from sqlalchemy import Column, Integer, MetaData, Table, Text, insert

    from storage.database import Database

    database, site = Database(os.environ["DATABASE_URL"]), Flask("floor")
    rows = Table("floor", MetaData(), Column("id", Integer, primary_key=True), Column("body", Text))
    database.write(rows.metadata.create_all)
    statement = insert(rows)

    @site.post("/telegram")
    def take():
        database.write(lambda db: db.execute(statement, {"body": request.get_data(as_text=True)}))
        return ""

    gc.freeze()  # as the bot does
    serve_until_killed(site, SimpleNamespace(post=leave_to_flask))


def bot(sends):
    """With the send budgets lifted. One that doesn't send is like any copy but the leader."""
    from bot import serving, settings
    from bot.app import App
    from storage.locks import LEADER_KEY
    from tests.bench.plain import SWAPS

    if swap := os.environ.get("SWAP"):
        SWAPS[swap].start()
    app = App(settings.load(env_file=None), budgets=False)
    if not sends and app.database.file:
        app.open()
        serve_until_killed(app.public_site, app.async_routes)
        return
    if not sends:
        stand_in_leader = app.database.engine.connect()
        stand_in_leader.exec_driver_sql(f"SELECT pg_advisory_lock({LEADER_KEY})")
    serving.serve(app)


if __name__ == "__main__":
    import logging

    logging.disable(logging.WARNING)
    floor() if sys.argv[1] == "floor" else bot(sys.argv[1] == "sending")
