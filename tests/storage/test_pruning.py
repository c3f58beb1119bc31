from contextlib import closing

import pytest
from sqlalchemy import event, insert, select

from bot.table import chips
from storage import bans, chats, crew_bans, crews, erasures, ledger, memos, past_members, players, pruning, tables
from storage import schema as s
from storage.database import Database
from storage.past_members import PastMember
from storage.pruning import DAY
from tests.dump import FOLDER

NOW = 1_800_000_000.0


def prune(database, days):
    """Prune as of so many days on, and check the chips after each transaction."""
    for batch in pruning.batches(database, NOW + days * DAY):
        database.write(batch)
        assert database.read(ledger.discrepancies) == []


def column(database, which):
    return database.read(lambda db: list(db.scalars(select(which).order_by(which))))


def enrol(db, name):
    player = players.create(db, players.GUESTS, name, name, None, 0)
    chips.open_account(db, NOW, player.id, 1000)
    return player


def test_every_table_has_a_rule_or_a_reason_to_be_kept():
    pruned, kept = {rule.table.name for rule in pruning.rules(NOW)}, {table.name for table in pruning.KEPT}
    assert pruned ^ kept == set(s.metadata.tables)


def test_a_backlog_goes_in_batches_and_a_pages_commands_go_first(database):
    rows = [
        {"channel": channel, "update_id": str(number), "seen_at": NOW + DAY * (number % 2)}
        for channel in (pruning.PAGE_COMMANDS, "telegram")
        for number in range(2 * pruning.BATCH + 2)
    ]
    database.write(lambda db: db.execute(insert(s.updates), rows))
    counts = [len(rows)]
    for batch in pruning.batches(database, NOW + DAY):
        database.write(batch)
        counts.append(len(column(database, s.updates.c.channel)))
    assert sorted({len(rows) - each for each in counts}) == [0, pruning.BATCH, pruning.BATCH + 1]
    assert column(database, s.updates.c.channel).count("telegram") == len(rows) // 2


def test_a_row_that_is_renewed_after_it_was_found_stays(database):
    database.write(lambda db: memos.put(db, "key", b"old", NOW - 1))
    for at, batch in enumerate(pruning.batches(database, NOW)):
        if at == 1:
            database.write(lambda db: memos.put(db, "key", b"new", NOW + 1))
        database.write(batch)
    assert column(database, s.memos.c.value) == [b"new"]


def test_the_erased_go_once_nothing_needs_them_and_the_chips_still_balance(database, monkeypatch):
    monkeypatch.setattr(pruning, "BATCH", 2)

    def fill(db):
        dee, gone, seen, banned, _ = people = [enrol(db, name) for name in ("Dee", "Al", "Bo", "Cy", "Di")]
        for pot, stakers, winner in (("shared", [dee, gone], gone), ("own", [gone], gone), ("lost", [dee, gone], dee)):
            for player in stakers:
                chips.stake(db, NOW, pot, player.id, 300)
            chips.pay(db, NOW, pot, {winner.id: 600})
        table_id = tables.create(db, "ABCD", None, None)
        past_members.keep(db, table_id, [PastMember(seen.id, "Someone", "", "", seen.id, False, "", None, None)])
        bans.add(db, bans.person(db, banned.id), NOW)
        for player in people[1:]:
            players.erase(db, player, NOW)
        return [each.id for each in people]

    dee, _, seen, banned, newest = everyone = database.write(fill)
    history = database.read(lambda db: ledger.recent(db, dee, 100))
    prune(database, pruning.TOMBSTONE_DAYS - 1)
    assert column(database, s.players.c.id) == everyone
    prune(database, pruning.BAN_DAYS - 1)
    assert column(database, s.players.c.id) == column(database, s.chats.c.id) == [dee, seen, banned, newest]
    assert column(database, s.payouts.c.pot) == ["lost", "shared"]
    assert database.read(lambda db: ledger.recent(db, dee, 100)) == history

    latest = database.write(lambda db: enrol(db, "Ed")).id
    prune(database, pruning.BAN_DAYS + 1)
    assert column(database, s.players.c.id) == [dee, seen, latest]
    assert (column(database, s.bans.c.person_id), latest) == ([], newest + 1)


def test_a_crew_goes_when_it_has_long_been_empty_and_holds_nothing_of_anyones(database):
    def found(db, name):
        chat = chats.group(db, "telegram", name, "")
        return crews.create(db, crews.Crew(chat.id, chat.id, name, name, "")).id

    def fill(db):
        ids = {name: found(db, name) for name in ("banning", "empty", "left", "played", "revived", "used")}
        dee = enrol(db, "Dee").id
        chats.change(db, ids["left"], open_until=0)
        crews.enrol(db, ids["used"], dee, NOW)
        crews.attach(db, ids["used"], ids["played"])  # which leaves it no chat of its own
        crew_bans.add(db, ids["banning"], dee, dee, NOW)
        result = {"round": "1.1", "player_id": dee, "crew_id": ids["played"], "at": NOW, "place": 1, "won": True}
        db.execute(insert(s.results), result)
        return ids["revived"], dee

    revived, dee = database.write(fill)
    prune(database, 0)
    database.write(lambda db: crews.enrol(db, revived, dee, NOW))
    prune(database, pruning.UNUSED_DAYS - 1)
    assert len(column(database, s.crews.c.name)) == 6
    database.write(lambda db: crews.drop_member(db, revived, dee))
    prune(database, pruning.UNUSED_DAYS + 1)
    assert column(database, s.crews.c.name) == ["banning", "played", "revived", "used"]
    assert set(column(database, s.chats.c.address)) == {"Dee", "banning", "empty", "played", "revived", "used"}
    assert column(database, s.unused_chats.c.chat_id) == [revived]


def test_no_deletion_reads_a_whole_table_while_it_holds_the_lock(sqlite_url):
    plans = []

    def explain(db, _cursor, statement, values, *_):
        if statement.startswith(("DELETE", "UPDATE", "SELECT")) and "alembic" not in statement:
            plans.extend(row[3] for row in db.connection.execute(f"EXPLAIN QUERY PLAN {statement}", values))

    def delete_one_of_each(db):
        player_id = enrol(db, "Al").id
        event.listen(db, "before_cursor_execute", explain)
        for rule in pruning.rules(NOW):
            pruning._delete(rule, [(0,) * len(rule.table.primary_key)], db)
        erasures.forget_addresses(db)
        erasures.drop_entries(db, player_id, 1)
        erasures.remove(db, player_id)

    with closing(Database(sqlite_url)) as database:
        database.write(delete_one_of_each)
    assert len(plans) > len(pruning.rules(NOW))
    assert [each for each in plans if each.startswith("SCAN")] == []


ERASED_BEFORE = """
    INSERT INTO chats SELECT id + 100, channel, '', topic, 0, 0, 1 FROM chats WHERE id IN (1, 2);
    INSERT INTO players SELECT id + 100, '', 0, id + 100, 0, 0, '{}' FROM players WHERE id IN (1, 2);
    UPDATE chats SET address = 'owed a goodbye' WHERE id = 102;
"""


@pytest.mark.parametrize(("dump", "more"), [(FOLDER / "format-1.sql", ERASED_BEFORE)], ids=["format-1"])
def test_those_erased_before_an_upgrade_are_pruned_too(restored):
    assert restored.sql("SELECT player_id, has_address FROM erasures ORDER BY 1") == [(101, False), (102, True)]
    restored.sql("UPDATE erasures SET at = 0")
    restored.app.scheduler.prune()
    assert restored.sql("SELECT id, address FROM chats WHERE id > 100") == [(102, "")]  # the newest id always stays


ERASED_IN_A_LOBBY = """
    DELETE FROM identities WHERE player_id = 2;
    DELETE FROM seats WHERE player_id = 2;
    UPDATE players SET name = '' WHERE id = 2;
    UPDATE tables SET state = json_set(
        state, '$.members[1].name', 'Someone', '$.members[1].gone', json('true'), '$.barred', json('[2]')
    ) WHERE id = 1;
"""


@pytest.mark.parametrize(("dump", "more"), [(FOLDER / "format-1.sql", ERASED_IN_A_LOBBY)], ids=["format-1"])
def test_one_erased_before_an_upgrade_stays_while_a_table_names_them(restored):
    restored.sql("UPDATE erasures SET at = 0")
    restored.sql("DELETE FROM updates")  # a new stand-in numbers its updates from the start
    restored.app.scheduler.prune()
    restored.person("P0").say("/invite Someone")
    assert restored.tables()[0].moderation.invited == [2]


def test_a_stake_that_was_taken_back_is_no_longer_open(database):
    def take_back(db):
        player_id = enrol(db, "Al").id
        chips.stake(db, NOW, "pot", player_id, 300)
        chips.take_back(db, NOW, "pot", player_id)

    database.write(take_back)
    assert column(database, s.open_stakes.c.pot) == []
