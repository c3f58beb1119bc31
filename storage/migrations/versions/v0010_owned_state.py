"""Tables' documents go to format 2, in which each concern's fields are one nested value. Dispatches lose their cost."""

import json
import secrets
from collections import defaultdict
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

Document = dict[str, Any]

# For each nested value, the new name of each old field.
_OF_A_TABLE = {
    "pauses": {"paused_at": "since"},
    "pot": {"refunded": "refunded"},
    "moderation": {name: name for name in ("barred", "muted", "nameless", "locked", "close_pending")},
    "board": {
        "group": "group",
        "home": "home",
        "group_link": "link",
        "listed": "listing",
        "group_refuses": "refused",
        "group_hands_fail": "hands_fail",
        "typed_in_group": "answers_line",
        "board_at": "slowed_at",
        "board_turn": "posted_turn",
    },
    "group_reader": {"group_heard": "last_note"},
    "terms": {"terms_at": "changed_at", "stake_version": "board_version"},
    "crew": {"crew": "id", "crew_name": "name", "crew_on_offer": "on_offer", "night": "night"},
}
_OF_A_MEMBER = {
    "reach": {"reachable": "in_private", "in_group": "in_group", "group_hand": "group_hand"},
    "page": {"page_until": "open_until", "page_at": "opened_at"},
    "reader": {"heard": "last_note", "silent_since": "silent_since", "told": "private_note"},
    "absence": {"away_until": "away_until", "may_go": "may_go"},
}


def upgrade() -> None:
    db = op.get_bind()
    tables = sa.table("tables", sa.column("id"), sa.column("state"))
    codes = {row.id: row.code for row in db.execute(sa.text("SELECT id, code FROM tables"))}
    links: dict[tuple[int, int], str] = defaultdict(lambda: secrets.token_hex(11))  # by room and member, or 0 to watch
    documents = {row.id: json.loads(row.state) for row in db.execute(sa.select(tables)) if row.state}
    for table_id, table in documents.items():
        _fill_gaps(table, codes, links)
        _nest(table)
        state = json.dumps(table, ensure_ascii=False, separators=(",", ":"))
        db.execute(tables.update().where(tables.c.id == table_id).values(state=state))
    op.execute("""UPDATE outbox SET shown = replace(shown, '"keepsake"', '"stays"')""")
    op.execute("ALTER TABLE dispatches DROP COLUMN cost")


def _fill_gaps(table: Document, codes: dict[int, str], links: dict[tuple[int, int], str]) -> None:
    """Give a table what the earlier formats worked out each time that they read it."""
    for member_id, clock in table["clocks"].items():
        clock["member"], clock["late_line"] = int(member_id), clock.pop("doubted", "")
    room_id = table["parent"] or table["id"]
    if table.pop("watchable", True) and not table.get("watch_secret"):
        table["watch_secret"] = "w" + links[room_id, 0]
    for member in table["members"]:
        member["person_id"] = member.pop("lineage") or member["id"]
        if member["id"] < 0:
            if not member["gone"]:
                table["setup"]["stake"] = 0  # a computer player hid it
        elif not (member.get("secret") or member["gone"]):
            member["secret"] = "p" + links[room_id, member["id"]]
        if member.get("slip") is None:
            member.pop("slip", None)
    if "match_round" in table:
        table["match_wins"] = table.pop("dealt_wins", 0) or table["setup"]["wins"]
    for stage in (table.get("bracket") or {}).get("stages", []):
        for heat in stage:
            heat["code"] = heat.get("code") or codes.get(heat["table_id"], "")


def _nest(table: Document) -> None:
    pauses = table.pop("pauses", {})
    _gather(table, _OF_A_TABLE)
    table["format"] = 2
    table["pauses"] |= {"total_seconds": pauses.pop("seconds", 0), **pauses}
    table["pot"]["amount"] = (table.get("round") or table.get("bracket") or {}).pop("pot", 0)
    table["moderation"]["invited"] = [each["id"] for each in table["members"] if each.pop("invited", False)]
    for member in table["members"]:
        _gather(member, _OF_A_MEMBER)


def _gather(document: Document, values: dict[str, dict[str, str]]) -> None:
    for value, names in values.items():
        document[value] = {new: document.pop(old) for old, new in names.items() if old in document}
