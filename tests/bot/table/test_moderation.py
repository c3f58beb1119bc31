import pytest

from bot.table import moderation, pauses, queue
from bot.table.events import Kicked
from bot.table.model import News, Phase


@pytest.fixture
def table(unit):
    return unit.dealt(3, stake=100)


def kicks(unit):
    return [(event.member.id, event.refunded) for event in unit.events if isinstance(event, Kicked)]


def test_a_neutral_close_cuts_the_round_short_and_refunds_it(unit, table):
    moderation.close(unit.uow, table, None, neutral=True)
    assert (table.phase, table.cut_short, unit.chips(table)) == (Phase.CLOSED, True, [1000] * 3)


def test_a_players_close_is_their_own_leaving_and_waits_for_the_cards_to_be_played(unit, table):
    host, second, _ = table.members
    moderation.close(unit.uow, table, host.id, neutral=False)
    moderation.follow(unit.uow, table)
    assert (table.phase, host.gone, unit.chips(table)) == (Phase.PLAYING, True, [900] * 3)
    moderation.leave(unit.uow, table, second)
    moderation.follow(unit.uow, table)
    assert (table.phase, unit.chips(table)) == (Phase.CLOSED, [900, 900, 1200])


def test_a_close_that_waits_is_announced_once_and_ends_a_pause(unit, table):
    pauses.pause(unit.uow, table, table.members[0].person_id)
    for _ in range(2):
        moderation.close(unit.uow, table, None, neutral=False)
    assert (unit.news, table.paused) == ([News.WILL_CLOSE, News.PAUSE_OVER], False)


def test_a_lobby_closes_at_once(unit):
    table = unit.lobby(2)
    moderation.close(unit.uow, table, table.host, neutral=False)
    assert (table.phase, unit.news) == (Phase.CLOSED, [News.CLOSED])


def test_a_players_kick_waits_for_the_cards_and_takes_no_win_away(unit, table):
    host, second, third = table.members
    moderation.kick(unit.uow, table, third, host.id, neutral=False)
    moderation.follow(unit.uow, table)
    assert (unit.news, third.gone) == ([News.WILL_KICK], False)
    for member in (host, second):
        moderation.leave(unit.uow, table, member)
    moderation.follow(unit.uow, table)
    assert (kicks(unit), unit.chips(table)) == ([(third.id, False)], [900, 900, 1200])


def test_a_neutral_kick_is_at_once_and_calls_off_the_stakes_and_the_ratings(unit, table):
    third = table.members[2]
    moderation.kick(unit.uow, table, third, None, neutral=True)
    assert (kicks(unit), unit.chips(table), table.round.rated) == ([(third.id, True)], [1000] * 3, False)


def test_a_kick_reaches_someone_in_the_queue(unit):
    table = unit.lobby(2)
    host, guest = table.members
    moderation.leave(unit.uow, table, guest)
    queue.add(table, guest.id)
    moderation.kick(unit.uow, table, guest, host.id, neutral=False)
    assert (table.queue, kicks(unit)) == ([], [(guest.id, False)])


def test_a_kick_and_an_invite_each_undo_the_other(unit):
    table = unit.lobby(2)
    host, guest = table.members
    for _ in range(2):
        moderation.kick(unit.uow, table, guest, host.id, neutral=False)
        assert (table.is_kicked(guest), table.moderation.invited) == (True, [])
        moderation.invite_back(table, guest)
        assert (table.is_kicked(guest), table.moderation.invited) == (False, [guest.id])


def test_one_unmute_undoes_any_number_of_mutes(unit):
    table = unit.lobby(2)
    guest = table.members[1]
    for _ in range(2):
        moderation.mute(table, guest, True)
    assert table.moderation.muted == [guest.person_id]
    moderation.mute(table, guest, False)
    assert table.moderation.muted == []


def test_a_pause_ends_when_whoever_paused_has_gone(unit, table):
    host = table.members[0]
    pauses.pause(unit.uow, table, host.person_id)
    moderation.leave(unit.uow, table, host)
    moderation.follow(unit.uow, table)
    assert not table.paused


def test_letting_a_table_idle_out_in_a_pause_forfeits_the_stake(unit, table):
    host = table.members[0]
    assert moderation.forfeit_pauser(unit.uow, table) is None
    pauses.pause(unit.uow, table, host.person_id)
    assert moderation.forfeit_pauser(unit.uow, table) is host
    moderation.close(unit.uow, table, None, neutral=True)
    assert unit.chips(table) == [900, 1050, 1050]
