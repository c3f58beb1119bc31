import json

import pytest

from bot.games.street.sharing import links
from bot.lobby import door, forgetting, queueing
from bot.table import moving, notes, pauses, seating
from bot.table.model import News
from bot.table.parts import Knock
from bot.ui.drafts import Decline
from storage import players
from tests.bot.lobby.guests import names_at
from tests.bot.lobby.passing import Passing

RULINGS = {".moderation.barred", ".moderation.muted"}  # an id for each, since that person may come back


def lengths(value, path=""):
    """Yield the path and length of each list and dict of a document, but for those in a list or under an id."""
    if isinstance(value, list | dict):
        yield path, len(value)
    if isinstance(value, dict):
        for key, each in value.items():
            if not key.isdigit():
                yield from lengths(each, f"{path}.{key}")


def grown(earlier, later):
    before = dict(lengths(json.loads(earlier)))
    return {path for path, length in lengths(json.loads(later)) if length > before[path]}


def stored(world):
    return world.sql("SELECT state FROM tables")[0][0]


@pytest.mark.slow
def test_hundreds_pass_through_a_table_and_nothing_in_its_row_grows(fresh_world):
    with fresh_world("telegram-in-process") as world:
        table, states = Passing(world), []
        ways = ["talks", "queues", "refuses", "hosts", "is_kicked", "is_invited_back", "is_erased", "is_a_bot"]
        for _ in range(24):
            table.wins()
            with world.at_once():
                for way in ways:
                    getattr(table, way)()
            states.append(stored(world))
        assert grown(states[-3], states[-1]) == RULINGS
        assert len(states[-1]) < 1.01 * len(states[-3])
        assert (world.table.evening.rounds, names_at(world)) == (24, ["Dee", "Mo"])


@pytest.fixture
def short_memory(monkeypatch):
    monkeypatch.setattr(forgetting, "LATEST_KEPT", 1)
    monkeypatch.setattr(notes, "KEPT", 1)
    monkeypatch.setattr("bot.table.evening.MOST_IN_A_SUMMARY", 0)


@pytest.mark.slow
@pytest.mark.parametrize("command", ["/classic", "/tournament"])
def test_the_same_holds_for_the_other_kinds_of_room(short_memory, monkeypatch, fresh_world, command):
    monkeypatch.setattr(notes, "LOGGED", 4)
    with fresh_world("telegram-in-process") as world:
        table, states = Passing(world, command), []
        for _ in range(4):
            with world.at_once():
                for way in (table.talks, table.hosts, table.is_kicked, table.is_invited_back, table.is_erased):
                    way()
            states.append(stored(world))
        assert grown(states[1], states[-1]) == RULINGS


def test_whoever_is_forgotten_keeps_their_name_score_and_kick_until_they_are_erased(short_memory, fresh_world):
    with fresh_world("telegram-in-process") as world:
        table = Passing(world)
        dee, winner, kicked = table.dee, table.wins(), table.is_kicked()
        table.wins()
        dee.say("/unlock")
        assert [each.name for each in world.table.members] == ["Dee", "Mo", "V102"]

        dee.say("/modlog")
        assert "Dee muted V101" in dee.last.text
        dee.say(f"/history #{world.table.id}-1")
        assert "V100 played" in dee.last.text
        key = world.app.transactions.run(lambda uow: links.signer(uow).key(world.table, 1, None, "en"))
        assert world.app.transactions.look(lambda uow: links.opened_by(uow, key)).names == ("Dee", "Mo", "V100")

        kicked.say(f"/join {table.code}")
        assert names_at(world) == ["Dee", "Mo"]
        dee.say("/invite V101")
        kicked.say(f"/join {table.code}")
        assert world.table.present[-1].person_id in world.table.moderation.muted
        kicked.say("/leave")

        winner.say(f"/join {table.code}")
        assert world.table.evening.rounds_won[world.table.present[-1].id] == 1
        winner.say("/leave")
        for person in (winner, kicked):
            person.say("/forgetme yes")
        assert not {"V100", "V101"} & {name for (name,) in world.sql("SELECT name FROM past_members")}
        assert not any(name in stored(world) for name in ("V100", "V101"))


def test_a_moved_players_link_still_leads_on(short_memory, unit):
    old, new = unit.lobby(4), unit.lobby(1)
    _, moved, *others = old.members
    player = players.Player(moved.id, moved.name, False, moved.id, "{}", moved.channel, "", 0, True, old.id, None)
    moving.move(unit.uow, old, new, player)
    for member in others:
        seating.unseat(unit.uow, old, member)
    notes.forget(old, moved.id)
    forgetting.follow(unit.uow, old)
    assert (old.find(moved.id), moving.where_now(unit.uow, old, moved.secret)) == (None, new.id)


def test_someone_whom_a_note_names_stays_however_many_leave_after_them(unit, monkeypatch):
    monkeypatch.setattr(forgetting, "LATEST_KEPT", 1)
    table = unit.lobby(4)
    host, talker, *others = table.members
    notes.tell(unit.uow, table, News.SAID, talker.id, text="hello")
    for member in (talker, *others):
        seating.unseat(unit.uow, table, member)
    forgetting.follow(unit.uow, table)
    assert table.members == [host, talker, others[-1]]


def test_a_reset_name_is_not_back_when_its_forgotten_owner_queues_or_knocks(unit):
    table = unit.lobby(1)
    table.moderation.nameless.append(99)
    player = players.Player(99, "Rude", False, 99, "{}", "telegram", "", 0, True, None, None)
    assert seating.name_for(unit.uow, table, player) == "Player"


def test_a_lone_players_pauses_are_not_all_kept(unit):
    table = unit.lobby(1)
    for _ in range(10):
        pauses.pause(unit.uow, table, table.host)
    assert table.pauses.by == [table.host] * pauses.MOST_PAUSES


def test_a_yes_at_the_door_cannot_overfill_the_queue(unit):
    table = unit.lobby(1)
    table.queue, table.door.waiting = list(range(100, 100 + queueing.LONGEST)), [Knock(2, "Al", 0)]
    with pytest.raises(Decline):
        door.admit(unit.uow, table, table.door.waiting[0])
    assert (len(table.queue), len(table.door.waiting)) == (queueing.LONGEST, 1)
