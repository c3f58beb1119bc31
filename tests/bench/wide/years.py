"""Three years of use, added to a database by bulk SQL that runs on SQLite and on PostgreSQL."""

from storage.pruning import DAY
from tests.storage.measuring import numbers

PLAYERS, GUESTS, CREWS, CREW_SIZE = 200_000, 30_000, 5_000, 12
POTS, ROUNDS = 100_000, 150_000  # among everyone else
LEADS_POTS, LEADS_ROUNDS = 20_000, 10_000  # a pot is two of their ledger rows
ROUNDS_A_MEMBER = 50  # that the lead's crew plays without them
CLOSED_TABLES, OPEN_TABLES, LEADS_TABLES = 5_000, 500, 40  # closed ones are kept for a week
YEARS = 3 * 365 * DAY
FIRST = 100_000  # id; those that the bot gives out stay below it
_FIRST_CREW, _FIRST_GUEST = FIRST + PLAYERS, FIRST + PLAYERS - GUESTS
_RESULTS = "results (round, player_id, crew_id, at, place, won, points, longest_run, fire_dealt, fire_eaten)"
_FEATS = "i % 4 + 1, i % 4 = 0, CASE WHEN i % 4 = 0 THEN 100 ELSE 0 END, i % 7, i % 5, i % 9"
_LEDGER = "ledger (at, player_id, pot, amount, reason)"


def fill(database, now, casts, closed, playing):
    """`closed` is a table that each cast has played at, and `playing` is any table in play. They are copied."""

    def write(db):
        if db.dialect.name == "postgresql":
            db.exec_driver_sql("SET LOCAL session_replication_role = replica")  # skips checking each foreign key
        rows = [*_people(now), *_play(now), *_crews(now), *_tables(now, closed[0], playing), *_recent(now)]
        for at, (cast, table) in enumerate(zip(casts, closed, strict=True)):
            rows += _history(now, cast, table, FIRST + CLOSED_TABLES + OPEN_TABLES + at * LEADS_TABLES)
        for count, into, values in rows:
            db.exec_driver_sql(_for_driver(db, f"{numbers(count)} INSERT INTO {into} SELECT {values}"))

    database.write(write)
    if not database.file:  # as autovacuum would have. Nothing analyses a SQLite database
        database.read(lambda db: db.exec_driver_sql("VACUUM ANALYZE"))


def _for_driver(db, statement):
    return statement.replace("%", "%%") if db.dialect.name == "postgresql" else statement


def _people(now):
    who, is_erased = f"{FIRST} + i", f"i % 50 = 49 AND {FIRST} + i < {_FIRST_GUEST}"
    channel = f"CASE WHEN {who} < {_FIRST_GUEST} THEN 'telegram' ELSE 'guests' END"
    address = f"CASE WHEN {is_erased} THEN '' ELSE CAST({who} AS TEXT) END"
    open_until = f"CASE WHEN {is_erased} OR {who} >= {_FIRST_GUEST} THEN 0 ELSE 1e11 END"
    name = f"CASE WHEN {is_erased} THEN '' ELSE 'P' || i END"
    chats = "chats (id, channel, address, topic, is_group, open_until, pictures)"
    players = "players (id, name, chose_name, lineage, chips, topped_up_on, habits)"
    return [
        (PLAYERS, chats, f"{who}, {channel}, {address}, '', false, {open_until}, true FROM n"),
        (PLAYERS, players, f"{who}, {name}, false, {who}, 1000, 0, '{{}}' FROM n"),
        (PLAYERS, "identities", f"{channel}, {address}, {who} FROM n WHERE NOT ({is_erased})"),
        (GUESTS, "guests", f"{_FIRST_GUEST} + i, {now} - i * {150 * DAY / GUESTS}, true, false FROM n"),
        (PLAYERS, "erasures", f"{who}, {now} - i * 10, false FROM n WHERE {is_erased}"),
        (200, "tombstones", f"'digest' || i, {FIRST} + 50 * i + 49, 1000, 0, {now} - i * 10000 FROM n"),
        (200, "bans", f"{FIRST} + 500 * i, {FIRST} + 500 * i, {now} - i * {DAY} FROM n"),
    ]


def _play(now):
    """Rounds of four within each crew, and pots whose two players each get their stake back."""
    crew = f"i / 4 % {CREWS}"
    player = f"{FIRST} + {crew} * {CREW_SIZE} + (i / {4 * CREWS} + i % 4) % {CREW_SIZE}"
    at = f"{now - YEARS} + i * {YEARS / (4 * ROUNDS)}"
    amount = "CASE WHEN i % 4 < 2 THEN -50 ELSE 50 END"
    return [
        (PLAYERS, _LEDGER, f"{now - YEARS}, {FIRST} + i, NULL, 1000, 'start' FROM n"),
        (4 * POTS, _LEDGER, f"{at}, {FIRST} + i / 4 + i % 2, 'old ' || (i / 4), {amount}, 'stake' FROM n"),
        (POTS, "payouts", f"'old ' || i, {at} FROM n"),
        (4 * ROUNDS, _RESULTS, f"'old ' || (i / 4), {player}, {_FIRST_CREW} + {crew}, {at}, {_FEATS} FROM n"),
        (CREWS * CREW_SIZE, "careers", f"{FIRST} + i, 25, 8, 10, 2, 0, 3, 2, 2 FROM n"),
        (PLAYERS // 4, "solo_records", f"{FIRST} + 4 * i, 'medium', 10, 4 FROM n"),
    ]


def _crews(now):
    """Their seasons and nights are due only after the cases have run."""
    crew, later = f"{_FIRST_CREW} + i", now + 60 * DAY
    chats = "chats (id, channel, address, topic, is_group, open_until, pictures, crew_id)"
    crews = "crews (id, chat_id, invite, name, page_secret, zone, rules, rules_name, season, season_began, season_ends)"
    members = "crew_members (crew_id, player_id, organiser, wants_alerts, joined_at, seen_at, alerted_at)"
    nights = "nights (id, crew_id, planner_id, weekly, tournament, wall_time, stage, starts_at, due_at)"
    of_member, of_any = f"{_FIRST_CREW} + i / {CREW_SIZE}, {FIRST} + i", f"{_FIRST_CREW} + i % {CREWS}, {FIRST} + i"
    return [
        (CREWS, chats, f"{crew}, 'telegram', '-' || i, '', true, 1e11, true, {crew} FROM n"),
        (CREWS, crews, f"{crew}, {crew}, 'old' || i, 'Crew', '', 'UTC', '', '', 'week', {now - DAY}, {later} FROM n"),
        (CREWS * CREW_SIZE, members, f"{of_member}, i % {CREW_SIZE} = 0, true, {now - YEARS}, {now}, 0 FROM n"),
        (5 * CREWS, "crew_log (crew_id, by_id, at, action)", f"{of_any}, {now} - i * 1000, 'name' FROM n"),
        (10 * CREWS, "titles (crew_id, player_id, kind, began, ended)", f"{of_any}, 'season', 0, {now - DAY} FROM n"),
        (
            1000,
            nights,
            f"{FIRST} + i, {crew}, {FIRST}, true, false, '2027-06-04T20:00', 'planned', {later}, {later} FROM n",
        ),
        (8000, "night_guests (night_id, player_id, at)", f"{FIRST} + i / 8, {FIRST} + i, {now} FROM n"),
    ]


def _copies(table, first, count, closed_at, crew_id):
    """Copy a table's row and its rounds under new ids."""
    state = f"""replace(t.state, '{{"id":{table.id},', '{{"id":' || ({first} + i) || ',')"""
    return [
        (
            count,
            "tables (id, code, state, version, closed_at, crew_id)",
            f"{first} + i, 'OLD' || ({first} + i), {state}, 1, {closed_at}, {crew_id} FROM n, tables t "
            f"WHERE t.id = {table.id}",
        ),
        (count, "rounds", f"{first} + i, number, record, seats, ended_at FROM n, rounds WHERE table_id = {table.id}"),
    ]


def _tables(now, closed, playing):
    crew, in_all = f"{_FIRST_CREW} + i % {CREWS}", CLOSED_TABLES + OPEN_TABLES
    screens = "outbox (chat_id, key, kind, table_id, body, wanted, fresh, sent, queued_at, not_before, attempts, plain)"
    return [
        *_copies(closed, FIRST, CLOSED_TABLES, f"{now} - i * {7 * DAY / CLOSED_TABLES}", crew),
        *_copies(playing, FIRST + CLOSED_TABLES, OPEN_TABLES, "NULL", crew),
        (4 * in_all, "seats", f"{FIRST} + i, {FIRST} + i / 4, i / 4 >= {CLOSED_TABLES} FROM n"),
        (
            4 * in_all,
            screens,
            f"{FIRST} + i, 'old', 'hand', {FIRST} + i / 4, '{{}}', 1, 1, 1, {now}, 0, 0, false FROM n",
        ),
    ]


def _recent(now):
    """What is kept for only days or months."""
    reports = "reports (at, player_id, words, talk, record)"
    return [
        (200_000, "updates", f"'telegram', 'old' || i, {now} - i * {2 * DAY / 200_000} FROM n"),
        (20_000, "dispatches (channel, message_id, at)", f"'twilio', 'old' || i, {now} - i * 8 FROM n"),
        (10_000, "memos", f"'old' || i, (SELECT value FROM memos LIMIT 1), {now} + i * 100 FROM n"),
        (500, reports, f"{now} - i * 10000, {FIRST} + i, 'It broke', '[]', (SELECT max(record) FROM rounds) FROM n"),
        (500, "owner_log (at, login, action, subject)", f"{now} - i * 10000, 'root', 'answer', CAST(i AS TEXT) FROM n"),
    ]


def _history(now, cast, table, first_table):
    """The lead's ledger, and their crew's rounds, titles and last week of tables."""
    lead, others, key = cast.ids[0], len(cast.ids) - 1, f"'{cast.size.name} '"
    assert cast.ids == [*range(lead, lead + others + 1)]
    rounds = LEADS_ROUNDS + ROUNDS_A_MEMBER * others
    has_lead = f"i / 4 * {LEADS_ROUNDS} % {rounds} < {LEADS_ROUNDS} AND i % 4 = i / 4 % 4"
    player = f"CASE WHEN {has_lead} THEN {lead} ELSE {lead + 1} + (i / 4 + i % 4) % {others} END"
    at = f"{now - YEARS} + i / 4 * {YEARS / rounds}"
    titles = "titles (crew_id, player_id, kind, began, ended)"
    week = f"{now} - (i + 2) * {7 * DAY}"
    return [
        (2 * LEADS_POTS, _LEDGER, f"{now - DAY}, {lead}, {key} || (i / 2), 100 * (i % 2) - 50, 'stake' FROM n"),
        (LEADS_POTS, "payouts", f"{key} || i, {now - DAY} FROM n"),
        (4 * rounds, _RESULTS, f"{key} || (i / 4), {player}, {cast.crew_id}, {at}, {_FEATS} FROM n"),
        (others + 1, "careers", f"{lead} + i, 25, 8, 9, 2, 0, 3, 2, 2 FROM n WHERE true ON CONFLICT DO NOTHING"),
        (150, titles, f"{cast.crew_id}, {lead} + i % {others}, 'season', {week}, {week} + {7 * DAY} FROM n"),
        *_copies(table, first_table, LEADS_TABLES, now, cast.crew_id),
        (4 * LEADS_TABLES, "seats", f"{lead} + i % 4, {first_table} + i / 4, false FROM n"),
    ]
