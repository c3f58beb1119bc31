"""A guest counts in a crew once an organiser has let them in, and a round with guests counts nowhere else."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.add_column("crew_members", sa.Column("let_in", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("results", sa.Column("with_guests", sa.Boolean(), nullable=False, server_default=sa.false()))
