import pytest

from storage import chats, outbox
from storage.outbox import Entry, Kind, Priority


@pytest.fixture
def owed(database):
    """25 items for a Telegram chat, screens and notices by turns, and one for a chat on another channel."""

    def fill(db):
        own, other = (chats.group(db, channel, "-1", "").id for channel in ("telegram", "twilio"))
        entries = [Entry(own, str(n), (Kind.SCREEN, Kind.NOTICE)[n % 2], Priority.RESULT) for n in range(25)]
        outbox.enqueue(db, [*entries, Entry(other, "other", Kind.NOTICE, Priority.RESULT)], 1)
        return outbox.first(db, ("telegram",), 1, [], 99)

    return database.write(fill)


def test_a_read_leaves_out_other_channels_and_any_number_of_items_in_flight(database, owed):
    ids = [each.id for each in owed]
    assert [each.entry.key for each in owed] == [str(n) for n in range(25)]
    for skipped in (0, 3, 20, 23):
        found = database.read(lambda db, skip=ids[:skipped]: outbox.waiting(db, ("telegram",), 1, skip, 4))
        assert [each.id for each in found] == ids[skipped:][:4]


def test_what_was_wanted_again_is_still_owed_when_a_batch_is_done(database, owed):
    def send(db):
        outbox.enqueue(db, [each.entry for each in owed[:2]], 2)
        outbox.all_done(db, [(each, f"shown {each.entry.key}") for each in sorted(owed, key=lambda it: it.entry.kind)])
        return outbox.first(db, ("telegram",), 2, [], 99)

    assert [(each.entry.key, each.shown) for each in database.write(send)] == [("0", "shown 0"), ("1", None)]
