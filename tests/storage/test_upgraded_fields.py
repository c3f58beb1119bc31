"""Every field of an old table keeps its value. Loading would hide a loss, since most fields have a default."""

import json
from contextlib import closing
from functools import reduce
from itertools import count

import pytest
from msgspec.json import encode
from sqlalchemy import text

from bot.registry.games import read_table
from storage.database import Database
from storage.migrate import migrate
from tests.dump import FOLDER

# Where each field is now, if it has moved.
MOVED = {
    "paused_at": "pauses.since",
    "pauses.seconds": "pauses.total_seconds",
    "refunded": "pot.refunded",
    "round.pot": "pot.amount",
    "bracket.pot": "pot.amount",
    **{name: f"moderation.{name}" for name in ("barred", "muted", "nameless", "locked", "close_pending")},
    "group": "board.group",
    "home": "board.home",
    "group_link": "board.link",
    "listed": "board.listing",
    "group_refuses": "board.refused",
    "group_hands_fail": "board.hands_fail",
    "typed_in_group": "board.answers_line",
    "board_at": "board.slowed_at",
    "board_turn": "board.posted_turn",
    "group_heard": "group_reader.last_note",
    "terms_at": "terms.changed_at",
    "stake_version": "terms.board_version",
    "crew": "crew.id",
    "crew_name": "crew.name",
    "crew_on_offer": "crew.on_offer",
    "night": "crew.night",
    "dealt_wins": "match_wins",
}
MOVED_IN_A_MEMBER_OR_CLOCK = {
    "members": {
        "lineage": "person_id",
        "reachable": "reach.in_private",
        "in_group": "reach.in_group",
        "group_hand": "reach.group_hand",
        "page_until": "page.open_until",
        "page_at": "page.opened_at",
        "heard": "reader.last_note",
        "silent_since": "reader.silent_since",
        "told": "reader.private_note",
        "away_until": "absence.away_until",
        "may_go": "absence.may_go",
    },
    "clocks": {"doubted": "late_line"},
}
# The first release stored every game's fields in every table. A title is now worked out.
_OF_A_MATCH = ("best_moment", "dealer", "match_round")
UNUSED = {
    "street": ("title", "bracket", "members.slip"),
    "heat": ("title", "bracket", "members.slip"),
    "tournament": ("title", "members.slip", *_OF_A_MATCH),
    "classic": ("title", "bracket", "setup.hints", "setup.switches", "setup.wins", *_OF_A_MATCH),
}
DROPPED = {"format", "members.invited", "watchable", "rematch_asked_at"}
IN_PLACE_OF_NONE = {
    "closing": "idle",
    "crew_on_offer": [14, "Lot"],
    "told": [3, "Not now"],
    "group_hand": {"tap": "1", "tapped_at": 2.0, "works": True, "of_admin": True},
    "undeliverable": {"until": 3.0, "resends": [1.0, 2.0]},
    "best_moment": [3, "run", 4],
}
# Loading checks these, or the migration joins on them.
LEFT_ALONE = {"id", "member", "game", "format", "phase", "timer", "news", "switches", "record", "state", "parent"}
LEFT_ALONE |= {"round", "bracket", "slip"}  # unless they hold something


def unusual(value, numbers, name=""):
    """The same document with no default in it, and no number twice."""
    if name in LEFT_ALONE and not (name in ("round", "bracket", "slip") and value):
        return value
    if isinstance(value, dict):
        return {key: unusual(each, numbers, key) for key, each in value.items()}
    if value == []:
        return {"notes": [], "modlog": [], "undo": [[next(numbers)]]}.get(name, [next(numbers)])
    if isinstance(value, list):
        return [unusual(each, numbers) for each in value]
    if isinstance(value, bool):
        return not value
    if isinstance(value, str):
        return f"{value}{next(numbers)}"
    return IN_PLACE_OF_NONE.get(name, next(numbers))


def leaves(value, path=()):
    if isinstance(value, dict) or (isinstance(value, list) and value and isinstance(value[0], (dict, list))):
        for key, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(each, (*path, key))
    else:
        yield path, value


def new_path(path):
    if path[0] in MOVED_IN_A_MEMBER_OR_CLOCK:
        return [*path[:2], *MOVED_IN_A_MEMBER_OR_CLOCK[path[0]].get(path[2], path[2]).split("."), *path[3:]]
    moved = MOVED.get(".".join(map(str, path)))
    return moved.split(".") if moved else path


def look_up(document, path):
    try:
        return reduce(lambda inner, key: inner[key], path, document)
    except KeyError:
        return "missing"


def lost(old, new):
    """The names of the fields that don't have their old value in their new place, or in their new form."""
    assert new["moderation"]["invited"] == [each["id"] for each in old["members"] if each.get("invited")]
    assert bool(new["watch_secret"]) == old.get("watchable", True)
    if old.get("dealt_wins") == 0:  # before the first deal
        old = old | {"dealt_wins": old["setup"]["wins"]}
    unused = UNUSED[old["game"]] if "watchable" not in old else ()
    changed = (path for path, value in leaves(old) if look_up(new, new_path(path)) != value)
    names = {".".join(str(key) for key in path if not str(key).isdigit()) for path in changed}
    return {name for name in names - DROPPED if not name.startswith(unused)}


@pytest.mark.parametrize("changed", [False, True], ids=["as stored", "with no defaults"])
@pytest.mark.parametrize("dump", [FOLDER / f"format-{each}.sql" for each in (1, 2, 3)], ids=lambda path: path.stem)
def test_every_field_keeps_its_value(old_url, dump, changed):
    def documents(db):
        return [json.loads(state) for state in db.scalars(text("SELECT state FROM tables ORDER BY id"))]

    def change(db):
        for table in documents(db):
            odd = unusual(table, count(100))
            if table["id"] % 2 and "watchable" in table:
                odd["watch_secret"] = ""  # as it is whenever watching is off
            elif "watchable" in table:
                odd["watchable"] = True
            state = json.dumps(odd)
            db.execute(text("UPDATE tables SET state = :state WHERE id = :id"), {"state": state, "id": table["id"]})

    with closing(Database(old_url)) as database:
        if changed:
            with database.engine.connect() as db:
                change(db)
        before = database.read(documents)
        migrate(database)
        after = [json.loads(encode(read_table(json.dumps(each)))) for each in database.read(documents)]
    assert {old["game"] for old in before} == {"street", "classic", "tournament", "heat"}
    for old, new in zip(before, after, strict=True):
        assert lost(old, new) == set()
