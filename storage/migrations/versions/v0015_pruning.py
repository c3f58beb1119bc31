"""A table's past members are stored beside it, and erased players and unused crews are dated, so they can be pruned."""

import json
import time

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"

Id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")

# A ban ends a year after erasure, so the banned keep their date. Anyone else counts from today.
_DATE_THE_ERASED = """
    INSERT INTO erasures (player_id, at, has_address)
    SELECT players.id, coalesce(banned.buried_at, :now), chats.address != ''
    FROM players JOIN chats ON chats.id = players.id LEFT JOIN (
        SELECT lineage, max(buried_at) AS buried_at FROM tombstones
        WHERE lineage IN (SELECT lineage FROM bans UNION SELECT lineage FROM crew_bans) GROUP BY lineage
    ) AS banned ON banned.lineage = players.lineage
    WHERE players.name = ''
"""
_NOTE_AS_NAMED = """
    INSERT INTO past_members (table_id, member_id, lineage, name, channel, level, secret, in_private)
    SELECT :table_id, players.id, lineage, 'Someone', channel, '', '', false
    FROM players JOIN chats ON chats.id = players.id WHERE players.id = :member_id
"""


def upgrade() -> None:
    op.create_table(
        "past_members",
        sa.Column("table_id", Id),
        sa.Column("member_id", Id),
        sa.Column("lineage", Id, nullable=False),
        *(sa.Column(name, sa.Text(), nullable=False) for name in ("name", "channel", "level", "secret")),
        sa.Column("in_private", sa.Boolean(), nullable=False),
        sa.Column("moved_to", Id),
        sa.Column("rounds_won", sa.Integer()),
        sa.PrimaryKeyConstraint("table_id", "member_id", name="pk_past_members"),
        sa.ForeignKeyConstraint(["table_id"], ["tables.id"], name="fk_past_members_table_id", ondelete="CASCADE"),
    )
    op.create_table(
        "erasures",
        sa.Column("player_id", Id, autoincrement=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.Column("has_address", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("player_id", name="pk_erasures"),
    )
    op.create_table(
        "unused_chats",
        sa.Column("chat_id", Id, autoincrement=False),
        sa.Column("since", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("chat_id", name="pk_unused_chats"),
    )
    op.create_index("ix_erasures_has_address", "erasures", ["has_address"])
    op.create_index("ix_players_lineage", "players", ["lineage"], if_not_exists=True)
    is_closed = sa.text("closed_at IS NOT NULL")
    op.create_index("ix_tables_closed_at", "tables", ["closed_at"], sqlite_where=is_closed, postgresql_where=is_closed)
    op.execute(sa.text(_DATE_THE_ERASED).bindparams(now=time.time()))
    _note_the_erased_at_open_tables()


def _note_the_erased_at_open_tables() -> None:
    """Keep an erased player's row from being pruned while a table names them. A closed table goes before they do."""
    db = op.get_bind()
    erased = set(db.scalars(sa.text("SELECT player_id FROM erasures")))
    open_tables = sa.text("SELECT id, state FROM tables WHERE closed_at IS NULL AND state != ''")
    for table_id, state in db.execute(open_tables).all():
        for member_id in erased & {each["id"] for each in json.loads(state)["members"]}:
            db.execute(sa.text(_NOTE_AS_NAMED), {"table_id": table_id, "member_id": member_id})
