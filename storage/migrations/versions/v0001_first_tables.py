"""The first tables."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "chats",
        sa.Column("id", ID, nullable=False),
        sa.Column("channel", sa.Text(), nullable=False),
        sa.Column("address", sa.Text(), nullable=False),
        sa.Column("topic", sa.Text(), nullable=False),
        sa.Column("is_group", sa.Boolean(), nullable=False),
        sa.Column("open_until", sa.Double(), nullable=False),
        sa.Column("pictures", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_chats")),
    )
    op.create_index(
        "uq_chats_group",
        "chats",
        ["channel", "address", "topic"],
        unique=True,
        sqlite_where=sa.text("is_group"),
        postgresql_where=sa.text("is_group"),
    )
    op.create_table(
        "dispatches",
        sa.Column("channel", sa.Text(), nullable=False),
        sa.Column("message_id", sa.Text(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.Column("cost", sa.Integer(), nullable=False),
        sa.Column("item", sa.Text(), nullable=True),
        sa.Column("outcome", sa.Text(), nullable=True),
        sa.PrimaryKeyConstraint("channel", "message_id", name=op.f("pk_dispatches")),
    )
    op.create_index(op.f("ix_dispatches_at"), "dispatches", ["at"], unique=False)
    op.create_table(
        "heartbeats",
        sa.Column("channel", sa.Text(), nullable=False),
        sa.Column("beat_at", sa.Double(), nullable=False),
        sa.Column("healthy_since", sa.Double(), nullable=True),
        sa.PrimaryKeyConstraint("channel", name=op.f("pk_heartbeats")),
    )
    op.create_table(
        "memos",
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("value", sa.LargeBinary(), nullable=False),
        sa.Column("expires_at", sa.Double(), nullable=True),
        sa.PrimaryKeyConstraint("key", name=op.f("pk_memos")),
    )
    op.create_table(
        "outbox",
        sa.Column("id", ID, nullable=False),
        sa.Column("chat_id", ID, nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("table_id", ID, nullable=True),
        sa.Column("body", sa.Text(), nullable=False),
        sa.Column("priority", sa.Integer(), nullable=True),
        sa.Column("wanted", sa.Integer(), nullable=False),
        sa.Column("fresh", sa.Integer(), nullable=False),
        sa.Column("sent", sa.Integer(), server_default="0", nullable=False),
        sa.Column("shown", sa.Text(), nullable=True),
        sa.Column("queued_at", sa.Double(), nullable=False),
        sa.Column("not_before", sa.Double(), nullable=False),
        sa.Column("expires_at", sa.Double(), nullable=True),
        sa.Column("attempts", sa.Integer(), nullable=False),
        sa.Column("plain", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_outbox")),
        sqlite_autoincrement=True,
    )
    op.create_index(
        "ix_outbox_owed",
        "outbox",
        ["priority", "queued_at", "id"],
        unique=False,
        sqlite_where=sa.text("priority IS NOT NULL"),
        postgresql_where=sa.text("priority IS NOT NULL"),
    )
    op.create_index("uq_outbox_key", "outbox", ["chat_id", "key"], unique=True)
    op.create_table(
        "payouts",
        sa.Column("pot", sa.Text(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("pot", name=op.f("pk_payouts")),
    )
    op.create_table(
        "tombstones",
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("lineage", ID, nullable=False),
        sa.Column("chips", sa.BigInteger(), nullable=False),
        sa.Column("topped_up_on", sa.Integer(), nullable=False),
        sa.Column("buried_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("digest", name=op.f("pk_tombstones")),
    )
    op.create_table(
        "updates",
        sa.Column("channel", sa.Text(), nullable=False),
        sa.Column("update_id", sa.Text(), nullable=False),
        sa.Column("seen_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("channel", "update_id", name=op.f("pk_updates")),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "players",
        sa.Column("id", ID, autoincrement=False, nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("chose_name", sa.Boolean(), nullable=False),
        sa.Column("lineage", ID, nullable=False),
        sa.Column("chips", sa.BigInteger(), nullable=False),
        sa.Column("topped_up_on", sa.Integer(), nullable=False),
        sa.Column("habits", sa.Text(), nullable=False),
        sa.CheckConstraint("chips >= 0", name=op.f("ck_players_never_in_debt")),
        sa.ForeignKeyConstraint(["id"], ["chats.id"], name=op.f("fk_players_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_players")),
    )
    op.create_table(
        "tables",
        sa.Column("id", ID, nullable=False),
        sa.Column("code", sa.Text(), nullable=False),
        sa.Column("chat_id", ID, nullable=True),
        sa.Column("parent_id", ID, nullable=True),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("version", sa.BigInteger(), nullable=False),
        sa.Column("due_at", sa.Double(), nullable=True),
        sa.Column("closed_at", sa.Double(), nullable=True),
        sa.ForeignKeyConstraint(["chat_id"], ["chats.id"], name=op.f("fk_tables_chat_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_tables")),
        sa.UniqueConstraint("chat_id", name=op.f("uq_tables_chat_id")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_tables_code"), "tables", ["code"], unique=False)
    op.create_index(op.f("ix_tables_due_at"), "tables", ["due_at"], unique=False)
    op.create_index(
        "uq_tables_open_code",
        "tables",
        ["code"],
        unique=True,
        sqlite_where=sa.text("closed_at IS NULL"),
        postgresql_where=sa.text("closed_at IS NULL"),
    )
    op.create_table(
        "careers",
        sa.Column("player_id", ID, autoincrement=False, nullable=False),
        sa.Column("mu", sa.Double(), nullable=False),
        sa.Column("sigma", sa.Double(), nullable=False),
        sa.Column("rounds", sa.Integer(), nullable=False),
        sa.Column("wins", sa.Integer(), nullable=False),
        sa.Column("streak", sa.Integer(), nullable=False),
        sa.Column("longest_run", sa.Integer(), nullable=False),
        sa.Column("fire_dealt", sa.Integer(), nullable=False),
        sa.Column("fire_eaten", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name=op.f("fk_careers_player_id")),
        sa.PrimaryKeyConstraint("player_id", name=op.f("pk_careers")),
    )
    op.create_table(
        "identities",
        sa.Column("channel", sa.Text(), nullable=False),
        sa.Column("user_id", sa.Text(), nullable=False),
        sa.Column("player_id", ID, nullable=False),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name=op.f("fk_identities_player_id")),
        sa.PrimaryKeyConstraint("channel", "user_id", name=op.f("pk_identities")),
    )
    op.create_index(op.f("ix_identities_player_id"), "identities", ["player_id"], unique=False)
    op.create_table(
        "ledger",
        sa.Column("id", ID, nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.Column("player_id", ID, nullable=True),
        sa.Column("pot", sa.Text(), nullable=True),
        sa.Column("amount", sa.BigInteger(), nullable=False),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name=op.f("fk_ledger_player_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_ledger")),
    )
    op.create_index(op.f("ix_ledger_player_id"), "ledger", ["player_id"], unique=False)
    op.create_index(op.f("ix_ledger_pot"), "ledger", ["pot"], unique=False)
    op.create_table(
        "reports",
        sa.Column("id", ID, nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.Column("player_id", ID, nullable=False),
        sa.Column("words", sa.Text(), nullable=False),
        sa.Column("talk", sa.Text(), nullable=False),
        sa.Column("record", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name=op.f("fk_reports_player_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_reports")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_reports_player_id"), "reports", ["player_id"], unique=False)
    op.create_table(
        "results",
        sa.Column("round", sa.Text(), nullable=False),
        sa.Column("player_id", ID, nullable=False),
        sa.Column("crew_id", ID, nullable=True),
        sa.Column("at", sa.Double(), nullable=False),
        sa.Column("place", sa.Integer(), nullable=False),
        sa.Column("won", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name=op.f("fk_results_player_id")),
        sa.PrimaryKeyConstraint("round", "player_id", name=op.f("pk_results")),
    )
    op.create_index(op.f("ix_results_crew_id"), "results", ["crew_id"], unique=False)
    op.create_index(op.f("ix_results_player_id"), "results", ["player_id"], unique=False)
    op.create_table(
        "rounds",
        sa.Column("table_id", ID, nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("record", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["table_id"], ["tables.id"], name=op.f("fk_rounds_table_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("table_id", "number", name=op.f("pk_rounds")),
    )
    op.create_table(
        "seats",
        sa.Column("player_id", ID, nullable=False),
        sa.Column("table_id", ID, nullable=False),
        sa.Column("seated", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name=op.f("fk_seats_player_id")),
        sa.ForeignKeyConstraint(["table_id"], ["tables.id"], name=op.f("fk_seats_table_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("player_id", "table_id", name=op.f("pk_seats")),
    )
    op.create_index(op.f("ix_seats_table_id"), "seats", ["table_id"], unique=False)
    op.create_index(
        "uq_seats_one_each",
        "seats",
        ["player_id"],
        unique=True,
        sqlite_where=sa.text("seated"),
        postgresql_where=sa.text("seated"),
    )
