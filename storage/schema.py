"""The tables as the newest migration leaves them. Times are Unix seconds; platform ids are text."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    CheckConstraint,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    false,
    text,
)

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "ix": "ix_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_name)s",
        "ck": "ck_%(table_name)s_%(constraint_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
    }
)
Id = BigInteger().with_variant(Integer(), "sqlite")


def _partial(name: str, *columns: str, where: str, unique: bool = False) -> Index:
    # SQLAlchemy tests a flag on SQLite as `= 1`, and SQLite uses an index only if its condition is spelt the same.
    on_sqlite = f"{where} = 1" if where.isidentifier() else where
    return Index(name, *columns, unique=unique, sqlite_where=text(on_sqlite), postgresql_where=text(where))


updates = Table(
    "updates",
    metadata,
    Column("channel", Text, primary_key=True),
    Column("update_id", Text, primary_key=True),
    Column("seen_at", Double, nullable=False),
    sqlite_with_rowid=False,
)

chats = Table(
    "chats",
    metadata,
    Column("id", Id, primary_key=True),
    Column("channel", Text, nullable=False),
    Column("address", Text, nullable=False),
    Column("topic", Text, nullable=False),
    Column("is_group", Boolean, nullable=False),
    Column("open_until", Double, nullable=False),  # the bot may write here until then
    Column("pictures", Boolean, nullable=False),
    Column("locale", Text, nullable=False, server_default="en"),
    Column("asked_for_pictures", Boolean, nullable=False, server_default=false()),
    Column("crew_id", Id, index=True),
    _partial("uq_chats_group", "channel", "address", "topic", where="is_group", unique=True),
)

players = Table(
    "players",
    metadata,
    Column("id", Id, ForeignKey("chats.id"), primary_key=True, autoincrement=False),  # also their private chat
    Column("name", Text, nullable=False),  # empty once erased
    Column("chose_name", Boolean, nullable=False),
    # Their first id, which outlasts erasure for as long as a tombstone does.
    Column("lineage", Id, key="person_id", nullable=False, index=True),
    Column("chips", BigInteger, nullable=False),
    Column("topped_up_on", Integer, nullable=False),  # days since 1970, UTC
    Column("habits", Text, key="preferences", nullable=False),  # JSON
    CheckConstraint("chips >= 0", name="never_in_debt"),
)

identities = Table(
    "identities",
    metadata,
    Column("channel", Text, primary_key=True),
    Column("user_id", Text, primary_key=True),
    Column("player_id", Id, ForeignKey("players.id"), nullable=False, index=True),
)

guests = Table(
    "guests",
    metadata,
    Column("player_id", Id, primary_key=True, autoincrement=False),
    Column("seen_at", Double, nullable=False),  # to within a day
    Column("has_played", Boolean, nullable=False),
    Column("is_owner", Boolean, nullable=False),
)

phone_links = Table(
    "phone_links",
    metadata,
    Column("digest", Text, primary_key=True),
    *(Column(name, Id) for name in ("player_id", "crew_id", "organiser_id")),
    Column("expires_at", Double, nullable=False),
)

tombstones = Table(
    "tombstones",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("lineage", Id, key="person_id", nullable=False),
    Column("chips", BigInteger, nullable=False),
    Column("topped_up_on", Integer, nullable=False),
    Column("buried_at", Double, nullable=False),
)

erasures = Table(
    "erasures",
    metadata,
    Column("player_id", Id, primary_key=True, autoincrement=False),
    Column("at", Double, nullable=False),
    Column("has_address", Boolean, nullable=False, index=True),  # until their goodbye has gone out
)

unused_chats = Table(
    "unused_chats",
    metadata,
    Column("chat_id", Id, primary_key=True, autoincrement=False),
    Column("since", Double, nullable=False),
)

tables = Table(
    "tables",
    metadata,
    Column("id", Id, primary_key=True),
    Column("code", Text, nullable=False, index=True),
    Column("chat_id", Id, ForeignKey("chats.id"), unique=True),  # the group whose board it has
    Column("parent_id", Id, index=True),  # its tournament
    Column("state", Text, nullable=False),  # JSON, with a format number inside
    Column("version", BigInteger, nullable=False),
    Column("due_at", Double, index=True),
    Column("closed_at", Double),
    Column("crew_id", Id, index=True),  # any chat of its crew's
    Column("home_id", Id, index=True),  # the group that lists it while open, with the board or without
    _partial("uq_tables_open_code", "code", where="closed_at IS NULL", unique=True),
    _partial("ix_tables_closed_at", "closed_at", where="closed_at IS NOT NULL"),
    _partial("ix_tables_open", "parent_id", "crew_id", where="closed_at IS NULL"),
    sqlite_autoincrement=True,  # pots are named after tables, so a pruned table's id must never come back
)

seats = Table(
    "seats",
    metadata,
    Column("player_id", Id, ForeignKey("players.id"), primary_key=True),
    Column("table_id", Id, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True, index=True),
    Column("seated", Boolean, nullable=False),  # past seats are kept so that erasure can find every table
    _partial("uq_seats_one_each", "player_id", where="seated", unique=True),
)

past_members = Table(
    "past_members",
    metadata,
    Column("table_id", Id, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("member_id", Id, primary_key=True),  # a player's; negative for the computer
    Column("lineage", Id, key="person_id", nullable=False),
    *(Column(name, Text, nullable=False) for name in ("name", "channel", "level", "secret")),
    Column("in_private", Boolean, nullable=False),
    Column("moved_to", Id),
    Column("rounds_won", Integer),
)

rounds = Table(
    "rounds",
    metadata,
    Column("table_id", Id, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("record", Text, nullable=False),
    Column("seats", Text),  # JSON: members' ids; null for a round that format 1 kept
    Column("ended_at", Double, nullable=False, server_default="0"),
)

outbox = Table(
    "outbox",
    metadata,
    Column("id", Id, primary_key=True),
    Column("chat_id", Id, nullable=False),
    Column("key", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("table_id", Id),
    Column("body", Text, nullable=False),  # JSON: a notice's message, or how a screen was asked for
    Column("priority", Integer),  # null when nothing is owed
    Column("wanted", Integer, nullable=False),
    Column("fresh", Integer, nullable=False),  # the latest version that has to be a new message
    Column("sent", Integer, nullable=False, server_default="0"),
    Column("shown", Text),  # JSON: the message that now stands in the chat
    Column("queued_at", Double, nullable=False),
    Column("not_before", Double, nullable=False),
    Column("expires_at", Double),
    Column("attempts", Integer, nullable=False),
    Column("plain", Boolean, nullable=False),
    Index("uq_outbox_key", "chat_id", "key", unique=True),
    _partial("ix_outbox_owed", "priority", "queued_at", "id", where="priority IS NOT NULL"),
    sqlite_autoincrement=True,
)

dispatches = Table(
    "dispatches",
    metadata,
    Column("channel", Text, primary_key=True),
    Column("message_id", Text, primary_key=True),
    Column("at", Double, nullable=False, index=True),
    Column("item", Text),  # JSON: enough to send it again; kept only while its receipt is awaited
    Column("outcome", Text),
)

spending = Table(
    "spending",
    metadata,
    Column("day", Integer, primary_key=True),  # since 1970, UTC
    Column("account", Text, primary_key=True),
    Column("messages", BigInteger, nullable=False),  # paid ones, counted before they are sent
)

heartbeats = Table(
    "heartbeats",
    metadata,
    Column("channel", Text, primary_key=True),
    Column("beat_at", Double, nullable=False),
    Column("healthy_since", Double),
)

memos = Table(
    "memos",
    metadata,
    Column("key", Text, primary_key=True),
    Column("value", LargeBinary, nullable=False),
    Column("expires_at", Double),
)

ledger = Table(
    "ledger",
    metadata,
    Column("id", Id, primary_key=True),
    Column("at", Double, nullable=False),
    Column("player_id", Id, ForeignKey("players.id")),  # null for the dealer's side of a pot
    Column("pot", Text, index=True),  # null for chips from the bank
    Column("amount", BigInteger, nullable=False),  # to the player
    Column("reason", Text, nullable=False),
    Index("ix_ledger_player_id", "player_id", "id"),
)

open_stakes = Table(
    "open_stakes",  # who has chips in each pot that has yet to be paid out
    metadata,
    Column("pot", Text, primary_key=True),
    Column("player_id", Id, primary_key=True, index=True),
)

payouts = Table("payouts", metadata, Column("pot", Text, primary_key=True), Column("at", Double, nullable=False))

careers = Table(
    "careers",
    metadata,
    Column("player_id", Id, ForeignKey("players.id"), primary_key=True, autoincrement=False),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    *(
        Column(name, Integer, nullable=False)
        for name in ("rounds", "wins", "streak", "longest_run", "fire_dealt", "fire_eaten")
    ),
)

results = Table(
    "results",
    metadata,
    Column("round", Text, primary_key=True),
    Column("player_id", Id, ForeignKey("players.id"), primary_key=True),
    Column("crew_id", Id),
    Column("at", Double, nullable=False),
    Column("place", Integer, nullable=False),
    Column("won", Boolean, nullable=False),
    *(
        Column(name, Integer, nullable=False, server_default="0")
        for name in ("longest_run", "fire_dealt", "fire_eaten")
    ),
    Column("points", Integer, nullable=False, server_default="0"),  # what a win counts for in standings
    Column("among_strangers", Boolean, nullable=False, server_default=false()),
    Column("with_guests", Boolean, nullable=False, server_default=false()),  # so it counts only in a crew
    # Standings are added up from these alone.
    Index("ix_results_player_id", "player_id", "at", "with_guests", "won", "points"),
    Index("ix_results_crew_id", "crew_id", "at", "player_id", "won", "points"),
)

titles = Table(
    "titles",
    metadata,
    Column("id", Id, primary_key=True),
    Column("crew_id", Id, index=True),
    Column("player_id", Id, index=True),  # null once erased
    Column("kind", Text, nullable=False),
    Column("began", Double, nullable=False),
    Column("ended", Double, nullable=False),
)

solo_records = Table(
    "solo_records",
    metadata,
    Column("player_id", Id, primary_key=True),
    Column("level", Text, primary_key=True),  # of the hardest opponent
    Column("rounds", Integer, nullable=False),
    Column("wins", Integer, nullable=False),
)

crews = Table(
    "crews",
    metadata,
    Column("id", Id, primary_key=True, autoincrement=False),
    Column("chat_id", Id),
    Column("invite", Text, nullable=False, unique=True),
    *(Column(name, Text, nullable=False) for name in ("name", "page_secret", "zone", "rules", "rules_name", "season")),
    Column("season_began", Double, nullable=False),
    Column("season_ends", Double, index=True),
    Column("post_at", Double, index=True),
)

crew_members = Table(
    "crew_members",
    metadata,
    Column("crew_id", Id, ForeignKey("crews.id", ondelete="CASCADE"), primary_key=True),
    Column("player_id", Id, primary_key=True, index=True),
    Column("organiser", Boolean, nullable=False),  # a group's admins are too, whatever this says
    Column("wants_alerts", Boolean, nullable=False),
    *(Column(name, Double, nullable=False) for name in ("joined_at", "seen_at", "alerted_at")),
    Column("let_in", Boolean, nullable=False, server_default=false()),  # a guest, by an organiser
)

crew_bans = Table(
    "crew_bans",
    metadata,
    Column("crew_id", Id, ForeignKey("crews.id", ondelete="CASCADE"), primary_key=True),
    Column("lineage", Id, key="person_id", primary_key=True, index=True),
    Column("player_id", Id, nullable=False),
    Column("at", Double, nullable=False),
    Column("is_removal", Boolean, nullable=False, server_default=false()),  # from its group; it ends if they return
)

namesakes = Table(
    "namesakes",  # players whom a crew's name mentions, or once did. A row outlasts its crew, as the crew's tables do
    metadata,
    Column("player_id", Id, primary_key=True),
    Column("crew_id", Id, primary_key=True, index=True),
    Column("is_current", Boolean, nullable=False),
)

crew_log = Table(
    "crew_log",
    metadata,
    Column("id", Id, primary_key=True),
    Column("crew_id", Id, ForeignKey("crews.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("by_id", Id, nullable=False),
    Column("whom_id", Id),
    Column("at", Double, nullable=False),
    Column("action", Text, nullable=False),
)

nights = Table(
    "nights",
    metadata,
    Column("id", Id, primary_key=True),
    Column("crew_id", Id, ForeignKey("crews.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("planner_id", Id, nullable=False),
    Column("weekly", Boolean, nullable=False),
    Column("tournament", Boolean, nullable=False),
    Column("wall_time", Text, nullable=False),
    Column("stage", Text, nullable=False),
    Column("starts_at", Double, nullable=False),
    Column("due_at", Double, nullable=False, index=True),
    *(Column(name, Text, nullable=False, server_default="") for name in ("missed_time", "usual_time")),
    *(Column(name, Integer, nullable=False, server_default="0") for name in ("empty_weeks", "revision")),
    sqlite_autoincrement=True,  # an old button must never find a new night
)

night_guests = Table(
    "night_guests",
    metadata,
    Column("night_id", Id, ForeignKey("nights.id", ondelete="CASCADE"), primary_key=True),
    Column("player_id", Id, primary_key=True, index=True),
    Column("at", Double, nullable=False),
    Column("answer", Text, nullable=False, server_default="in"),
    Column("asked", Boolean, nullable=False, server_default=false()),  # about the next start
)

reports = Table(
    "reports",
    metadata,
    Column("id", Id, primary_key=True),
    Column("at", Double, nullable=False),
    Column("player_id", Id, ForeignKey("players.id"), nullable=False, index=True),
    Column("words", Text, nullable=False),
    Column("talk", Text, nullable=False),  # JSON
    Column("record", Text),
    Column("table_code", Text),  # where the reporter sat
    Column("earlier", Text),  # the record of the round before
    sqlite_autoincrement=True,
)

faults = Table(
    "faults",
    metadata,
    Column("channel", Text, primary_key=True),
    Column("code", Text, primary_key=True),
    Column("advice", Text, nullable=False),
    Column("times", BigInteger, nullable=False),
    Column("last_at", Double, nullable=False),
    Column("told_at", Double, nullable=False),  # when the owners last heard of it; 0 for never
)

bans = Table(
    "bans",
    metadata,
    Column("lineage", Id, key="person_id", primary_key=True, autoincrement=False),
    Column("player_id", Id, nullable=False),  # the handle that they were banned by
    Column("at", Double, nullable=False),
)

announcements = Table(
    "announcements",  # one row for each reader who has yet to be sent it
    metadata,
    Column("player_id", Id, primary_key=True, autoincrement=False),
    Column("channel", Text, nullable=False),
    Column("due_at", Double, nullable=False),
    Index("ix_announcements_due", "channel", "due_at"),
)

owner_log = Table(
    "owner_log",
    metadata,
    Column("id", Id, primary_key=True),
    Column("at", Double, nullable=False),
    Column("player_id", Id),  # the owner, in a chat
    Column("login", Text, nullable=False),  # or their account on the machine, at the command line
    Column("action", Text, nullable=False),
    Column("subject", Text, nullable=False),
)
