"""Crews, with their seasons, nights and bans, and several tables in a group. Each group becomes a crew."""

import json
import secrets
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
_ALPHABET = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ"


def upgrade() -> None:
    _create_crews()
    _create_nights()
    _create_records()
    for table, column in (("chats", "crew_id"), ("tables", "crew_id"), ("tables", "home_id")):
        op.add_column(table, sa.Column(column, ID, nullable=True))
        _index(table, column)
    for column in ("longest_run", "fire_dealt", "fire_eaten"):
        op.add_column("results", sa.Column(column, sa.Integer(), nullable=False, server_default="0"))
    op.drop_index("ix_results_crew_id", "results")
    op.create_index("ix_results_crew_id", "results", ["crew_id", "at"])
    _make_groups_crews()
    _list_open_tables()


def _needed(name: str, kind: sa.types.TypeEngine[Any]) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False)


def _index(table: str, column: str) -> None:
    op.create_index(op.f(f"ix_{table}_{column}"), table, [column])


def _key(table: str, *columns: str) -> sa.PrimaryKeyConstraint:
    return sa.PrimaryKeyConstraint(*columns, name=op.f(f"pk_{table}"))


def _part_of(table: str, column: str, whole: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint([column], [f"{whole}.id"], name=op.f(f"fk_{table}_{column}"), ondelete="CASCADE")


def _create_crews() -> None:
    op.create_table(
        "crews",
        sa.Column("id", ID, autoincrement=False, nullable=False),
        sa.Column("chat_id", ID, nullable=True),
        *(
            _needed(name, sa.Text())
            for name in ("name", "invite", "page_secret", "zone", "rules", "rules_name", "season")
        ),
        _needed("season_began", sa.Double()),
        sa.Column("season_ends", sa.Double(), nullable=True),
        _key("crews", "id"),
        sa.UniqueConstraint("invite", name=op.f("uq_crews_invite")),
    )
    _index("crews", "season_ends")
    op.create_table(
        "crew_members",
        *(_needed(name, ID) for name in ("crew_id", "player_id")),
        *(_needed(name, sa.Boolean()) for name in ("organiser", "wants_alerts")),
        *(_needed(name, sa.Double()) for name in ("joined_at", "seen_at", "alerted_at")),
        _key("crew_members", "crew_id", "player_id"),
        _part_of("crew_members", "crew_id", "crews"),
    )
    _index("crew_members", "player_id")
    op.create_table(
        "crew_bans",
        *(_needed(name, ID) for name in ("crew_id", "lineage", "player_id")),
        _needed("at", sa.Double()),
        _key("crew_bans", "crew_id", "lineage"),
        _part_of("crew_bans", "crew_id", "crews"),
    )
    _index("crew_bans", "lineage")
    op.create_table(
        "crew_log",
        *(_needed(name, ID) for name in ("id", "crew_id", "by_id")),
        sa.Column("whom_id", ID, nullable=True),
        _needed("at", sa.Double()),
        _needed("action", sa.Text()),
        _key("crew_log", "id"),
        _part_of("crew_log", "crew_id", "crews"),
    )
    _index("crew_log", "crew_id")


def _create_nights() -> None:
    op.create_table(
        "nights",
        *(_needed(name, ID) for name in ("id", "crew_id", "planner_id")),
        *(_needed(name, sa.Boolean()) for name in ("weekly", "tournament")),
        *(_needed(name, sa.Text()) for name in ("wall_time", "stage")),
        *(_needed(name, sa.Double()) for name in ("starts_at", "due_at")),
        _key("nights", "id"),
        _part_of("nights", "crew_id", "crews"),
        sqlite_autoincrement=True,
    )
    _index("nights", "crew_id")
    _index("nights", "due_at")
    op.create_table(
        "night_guests",
        *(_needed(name, ID) for name in ("night_id", "player_id")),
        _needed("at", sa.Double()),
        _key("night_guests", "night_id", "player_id"),
        _part_of("night_guests", "night_id", "nights"),
    )
    _index("night_guests", "player_id")


def _create_records() -> None:
    op.create_table(
        "titles",
        _needed("id", ID),
        *(sa.Column(name, ID, nullable=True) for name in ("crew_id", "player_id")),
        _needed("kind", sa.Text()),
        *(_needed(name, sa.Double()) for name in ("began", "ended")),
        _key("titles", "id"),
    )
    _index("titles", "crew_id")
    _index("titles", "player_id")
    op.create_table(
        "solo_records",
        _needed("player_id", ID),
        _needed("level", sa.Text()),
        *(_needed(name, sa.Integer()) for name in ("rounds", "wins")),
        _key("solo_records", "player_id", "level"),
    )


def _make_groups_crews() -> None:
    """A forum's topics become one crew. A season that ended at time 0 has the scheduler crown the weeks since."""
    db = op.get_bind()
    op.execute(
        "UPDATE chats SET crew_id = (SELECT min(id) FROM chats AS topics WHERE topics.is_group "
        "AND topics.channel = chats.channel AND topics.address = chats.address) WHERE is_group"
    )
    op.execute(
        "UPDATE results SET crew_id = (SELECT crew_id FROM chats WHERE id = results.crew_id) "
        "WHERE crew_id IN (SELECT id FROM chats WHERE crew_id <> id)"
    )
    add = sa.text(
        "INSERT INTO crews (id, chat_id, name, invite, page_secret, zone, rules, rules_name, season, season_began, "
        "season_ends) VALUES (:id, :id, '', :invite, :secret, '', '', '', 'week', 0, 0)"
    )
    for crew_id in db.scalars(sa.text("SELECT id FROM chats WHERE crew_id = id")).all():
        invite = "".join(secrets.choice(_ALPHABET) for _ in range(10))
        db.execute(add, {"id": crew_id, "invite": invite, "secret": secrets.token_urlsafe(16)})


def _list_open_tables() -> None:
    db = op.get_bind()
    op.execute("UPDATE tables SET home_id = chat_id")
    for table_id, state in db.execute(sa.text("SELECT id, state FROM tables WHERE closed_at IS NULL")).all():
        values = {"id": table_id, "crew": json.loads(state).get("crew")}
        db.execute(sa.text("UPDATE tables SET crew_id = :crew WHERE id = :id"), values)
