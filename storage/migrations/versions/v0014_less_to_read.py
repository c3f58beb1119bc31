"""Indexes, and a list of the stakes that are still in a pot, so that no command reads a whole history."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"

Id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "open_stakes",
        sa.Column("pot", sa.Text(), nullable=False),
        sa.Column("player_id", Id, nullable=False),
        sa.PrimaryKeyConstraint("pot", "player_id", name="pk_open_stakes"),
    )
    op.create_index("ix_open_stakes_player_id", "open_stakes", ["player_id"])
    op.execute(
        "INSERT INTO open_stakes SELECT pot, player_id FROM ledger WHERE pot IS NOT NULL "
        "AND player_id IS NOT NULL AND NOT EXISTS (SELECT 1 FROM payouts WHERE payouts.pot = ledger.pot) "
        "GROUP BY pot, player_id HAVING sum(amount) != 0"
    )
    op.drop_index("ix_ledger_player_id", "ledger")
    op.create_index("ix_ledger_player_id", "ledger", ["player_id", "id"])
    is_open = sa.text("closed_at IS NULL")
    op.create_index(
        "ix_tables_open", "tables", ["parent_id", "crew_id"], sqlite_where=is_open, postgresql_where=is_open
    )
    op.drop_index("ix_results_player_id", "results")
    op.create_index("ix_results_player_id", "results", ["player_id", "at", "with_guests", "won", "points"])
    op.drop_index("ix_results_crew_id", "results")
    op.create_index("ix_results_crew_id", "results", ["crew_id", "at", "player_id", "won", "points"])
    if op.get_bind().dialect.name == "sqlite":  # where queries say `= 1`, and so never used these two
        for name, table, columns, flag in (
            ("uq_chats_group", "chats", ["channel", "address", "topic"], "is_group"),
            ("uq_seats_one_each", "seats", ["player_id"], "seated"),
        ):
            op.drop_index(name, table)
            op.create_index(name, table, columns, unique=True, sqlite_where=sa.text(f"{flag} = 1"))
