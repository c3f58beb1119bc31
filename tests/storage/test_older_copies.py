import psycopg
import pytest


@pytest.mark.parametrize("statement", ["UPDATE tables SET state = ''", "INSERT INTO updates VALUES ('twilio', '1', 0)"])
def test_a_release_that_checks_no_revision_finds_postgres_read_only(postgres_url, statement):
    with psycopg.connect(postgres_url) as older, pytest.raises(psycopg.errors.ReadOnlySqlTransaction, match="newer"):
        older.execute(statement)
