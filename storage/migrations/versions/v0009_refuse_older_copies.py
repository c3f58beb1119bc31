"""PostgreSQL refuses updates and saves from the releases that never check the database's revision.

They take "read-only" for an outage, so they leave each update with its platform and time nobody out.
"""

from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    if op.get_bind().dialect.name != "postgresql":
        return  # a SQLite file isn't migrated while a bot is running on it
    op.execute(
        "CREATE OR REPLACE FUNCTION refuse_older_copy() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN "
        "RAISE read_only_sql_transaction USING MESSAGE = 'a newer Streetjack wrote it, so upgrade this one'; END $$"
    )
    for table, change in (("updates", "INSERT"), ("tables", "UPDATE")):
        op.execute(
            f"CREATE TRIGGER refuse_older_copy BEFORE {change} ON {table} FOR EACH STATEMENT "
            "WHEN (current_setting('streetjack.checks_revision', true) IS NULL) EXECUTE FUNCTION refuse_older_copy()"
        )
