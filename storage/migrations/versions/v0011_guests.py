"""Guests, and the links that let another phone be one of them."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"

Id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "guests",
        sa.Column("player_id", Id, autoincrement=False),
        sa.Column("seen_at", sa.Double(), nullable=False),
        sa.Column("has_played", sa.Boolean(), nullable=False),
        sa.Column("is_owner", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("player_id", name="pk_guests"),
    )
    op.create_table(
        "phone_links",
        sa.Column("digest", sa.Text()),
        sa.Column("player_id", Id),
        sa.Column("crew_id", Id),
        sa.Column("organiser_id", Id),
        sa.Column("expires_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("digest", name="pk_phone_links"),
    )
