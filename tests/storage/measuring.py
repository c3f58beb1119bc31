"""Making many rows, and measuring what a query of them costs."""

from sqlalchemy import text


def numbers(count):
    return f"WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < {count - 1})"


def work_of(db, query):
    """Rows of results that PostgreSQL reads, or steps that SQLite takes."""
    if db.dialect.name == "postgresql":
        db.execute(text("SET LOCAL max_parallel_workers_per_gather = 0"))
        read = text(
            "SELECT sum(pg_stat_get_xact_tuples_returned(oid)) FROM pg_class "
            "WHERE relname IN ('results', 'pk_results', 'ix_results_player_id', 'ix_results_crew_id')"
        )
        before = db.scalar(read)
        query()
        return db.scalar(read) - before
    steps, driver = [], db.connection.driver_connection
    driver.set_progress_handler(lambda: steps.append(1), 1)
    query()
    driver.set_progress_handler(None, 1)
    return len(steps)
