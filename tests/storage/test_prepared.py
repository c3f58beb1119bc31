"""A prepared statement answers and fails as one that SQLAlchemy runs does."""

import pytest
from sqlalchemy import bindparam, exc, select

from storage import chats, schema
from storage.database import Unavailable
from storage.prepared import Prepared


def test_it_gives_the_same_row_with_its_flags_true_or_false(database):
    chat = database.write(lambda db: chats.group(db, "telegram", "-1", "100% ours"))
    query = select(schema.chats).where(schema.chats.c.id == bindparam("chat_id"), schema.chats.c.channel == "telegram")
    usual = database.read(lambda db: db.execute(query, {"chat_id": chat.id}).one())
    prepared = database.read(lambda db: Prepared(query).first(db, chat_id=chat.id))
    assert [(type(each), each) for each in prepared] == [(type(each), each) for each in usual]


def test_its_error_is_sqlalchemys_and_rolls_the_transaction_back(database):
    insert = Prepared("INSERT INTO updates VALUES ('telegram', :update_id, 0)")
    with pytest.raises(exc.IntegrityError):
        database.write(lambda db: [insert.run(db, update_id="1") for _ in range(2)])
    assert database.read(Prepared("SELECT count(*) FROM updates").scalar) == 0
    with pytest.raises(Unavailable):
        database.read(Prepared("SELECT * FROM nowhere").run)
