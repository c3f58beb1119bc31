"""Points for wins, rounds among strangers, removals from a group, missed nights, and who a crew is named after."""

import json
import re

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
# The name that a crew got if its founder gave none, in each language.
_DEFAULT_NAME = re.compile(r".+'s crew|(شلة|Crew von|Banda de|La bande à|Turma de|Клуб) .+")


def upgrade() -> None:
    op.add_column("results", sa.Column("points", sa.Integer(), nullable=False, server_default="0"))
    op.add_column("results", sa.Column("among_strangers", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("crew_bans", sa.Column("is_removal", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("nights", sa.Column("missed_time", sa.Text(), nullable=False, server_default=""))
    op.create_table(
        "namesakes",
        sa.Column("player_id", ID, nullable=False),
        sa.Column("crew_id", ID, nullable=False),
        sa.Column("is_current", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("player_id", "crew_id", name=op.f("pk_namesakes")),
    )
    op.create_index(op.f("ix_namesakes_crew_id"), "namesakes", ["crew_id"])
    op.execute("UPDATE results SET points = 100 WHERE won")
    _mark_strangers()
    _find_namesakes()
    _update_tables_names()


def _mark_strangers() -> None:
    """Marks every round outside a crew, unless its table is still there to show that it was among friends."""
    db = op.get_bind()
    op.execute("UPDATE results SET among_strangers = true WHERE crew_id IS NULL")
    query = sa.text("SELECT id FROM tables WHERE state NOT LIKE :strangers")
    friendly = {str(each) for each in db.scalars(query, {"strangers": '%"among_strangers":true%'})}
    rounds = db.scalars(sa.text("SELECT DISTINCT round FROM results WHERE among_strangers"))
    if among_friends := [{"round": each} for each in rounds if each.partition(".")[0] in friendly]:
        db.execute(sa.text("UPDATE results SET among_strangers = false WHERE round = :round"), among_friends)


def _find_namesakes() -> None:
    """Links names to the players in them. One that was made of a founder's who has been erased is cleared now."""
    db = op.get_bind()
    people = sa.text(
        "SELECT id, name FROM players WHERE id IN (SELECT player_id FROM crew_members WHERE crew_id = :id "
        "UNION SELECT by_id FROM crew_log WHERE crew_id = :id)"
    )
    named_by = sa.text("SELECT action, by_id FROM crew_log WHERE crew_id = :id AND action IN ('founded', 'name')")
    for crew_id, title in db.execute(sa.text("SELECT id, name FROM crews WHERE name <> ''")).all():
        names = {row.id: row.name for row in db.execute(people, {"id": crew_id})}
        acts = {row.action: row.by_id for row in db.execute(named_by, {"id": crew_id})}
        found = {
            each
            for each, name in names.items()
            if name and re.search(rf"(?<!\w){re.escape(name)}s?(?!\w)", title, re.IGNORECASE)
        }
        if list(acts) == ["founded"] and _DEFAULT_NAME.fullmatch(title):
            found.add(acts["founded"])  # who may go by another name now
        if not all(names[each] for each in found):
            db.execute(sa.text("UPDATE crews SET name = '' WHERE id = :id"), {"id": crew_id})
        elif found:
            rows = [{"player": each, "crew": crew_id} for each in found]
            db.execute(sa.text("INSERT INTO namesakes VALUES (:player, :crew, true)"), rows)


def _update_tables_names() -> None:
    """Gives each table its crew's name as it is now, since an earlier one may be an erased player's."""
    db = op.get_bind()
    names = {row.id: row.name for row in db.execute(sa.text("SELECT id, name FROM crews"))}
    for table_id, state in db.execute(sa.text("SELECT id, state FROM tables WHERE state <> ''")).all():
        table = json.loads(state)
        if offer := table.get("crew_on_offer"):
            offer[1] = names.get(offer[0], "")
        elif table.get("crew_name"):
            table["crew_name"] = names.get(table["crew"], "")
        else:
            continue
        values = {"id": table_id, "state": json.dumps(table, ensure_ascii=False, separators=(",", ":"))}
        db.execute(sa.text("UPDATE tables SET state = :state WHERE id = :id"), values)
