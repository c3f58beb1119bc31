"""The cases at a table. Each scene is played once through chat, and once with everyone on the page."""

from bot.audience import prompts
from bot.table.model import Phase
from engine import classic
from tests.bench.wide.stopwatch import CHAT, PAGE
from tests.world import swap_deal

PLAIN_MOVE = "/draw"
_HANDS = ("9h 5s", "10h 6s", "10s 4h", "9s 6h", "5h 3s")  # of the seats after the first


def seat(watch, cast, count, command="/host", *, stake=0):
    """Open a room in the crew's group, and return those who sit in it."""
    (lead, *others), group = cast.people[:count], cast.group
    watch.chat(lead, command, group=group)
    if command == "/host":
        watch.step(lead, f"/settings seats {count}", "/settings preset pro", f"/settings stake {stake}")
    code = watch.table_of(lead).code
    for person in others:
        watch.chat(person, f"/join {code} {stake}", f"/join, after {command}", group=group)
    if watch.way == PAGE:
        for person in cast.people[:count]:
            watch.show(watch.token(person))
    return cast.people[:count]


def rig(watch, person, first, second=_HANDS[0], **position):
    """Deal these hands at the person's table, and return its players in the order of play."""
    table = watch.table_of(person)
    hands = [first, second, *_HANDS[1:]][: len(table.dealt.seats)]
    watch.job(None, lambda: swap_deal(watch.world.app, table.id, *hands, **position))
    by_name = {each.name: each for each in watch.world.telegram.chats.values() if hasattr(each, "user")}
    return [by_name[table.member(each).name] for each in table.dealt.seats]


def finish(watch, person, label):
    """Have the second seat go out, and time the move that ends the round."""
    first, second, *_ = rig(watch, person, "9d 4s", "7h", called=[1])
    table_id = watch.table_of(person).id
    watch.say(first, "/draw", "/draw, late in a round")
    watch.say(second, "/play 7h", label)
    assert watch.table(table_id).phase is not Phase.PLAYING


def close(watch, lead):
    watch.step(lead, "/close yes")
    assert not watch.world.sql("SELECT 1 FROM seats WHERE seated AND player_id = :id", id=watch.id_of(lead))


def a_lobby(watch, cast):
    size, group = cast.size, cast.group
    lead, second, *_, last = seat(watch, cast, size.seats, stake=10)
    code, queue = watch.table_of(lead).code, cast.people[size.seats :][: size.queue]
    for person in queue:
        watch.chat(person, f"/join {code} 10", "/join, to queue", group=group)
    assert len(watch.table_of(lead).queue) == size.queue
    for line in ("/room", "/settings", "/settings timer 2m", "/rules", "/help", "/help commands", "/manners"):
        watch.say(lead, line)
    for line in ("/invite", "/newlink", "/modlog", "/roomtop", "/cancel", "/saverules Ours", "/myrules"):
        watch.say(lead, line)
    for name in ("mute", "unmute", "hide", "unhide"):
        watch.say(lead, f"/{name} {second.name}", f"/{name}")
    watch.say(second, "/say Evening, all", "/say")
    watch.say(second, f"/seatname {second.name}", "/seatname")
    watch.say(lead, f"/makehost {second.name}", "/makehost")
    watch.step(second, f"/makehost {lead.name}")
    for line in ("/stats", "/chips", "/ways", "/table", "/hand", "/live", "/watch"):
        watch.chat(lead, line)
    watch.chat(lead, "/table", "/table, in the group", group=group)
    for person in queue:
        watch.chat(person, "/unqueue")
    watch.step(lead, "/settings stake 0")
    watch.say(second, "/sitout")
    watch.say(second, "/back")
    watch.say(lead, f"/resetname {last.name}", "/resetname")
    watch.say(lead, f"/kick {watch.table_of(last).member(watch.id_of(last)).name} yes", "/kick")
    watch.say(second, "/leave")
    watch.say(lead, "/close")


def a_private_lobby(watch, cast):
    lead = cast.people[0]
    watch.chat(lead, "/host", "/host, in private")
    watch.world.sql("UPDATE crew_members SET alerted_at = 0 WHERE crew_id = :id", id=cast.crew_id)
    watch.world.sql("DELETE FROM memos WHERE key LIKE '%calls %'")
    watch.step(lead, "/settings stake 0")
    for line in ("/callcrew", "/nocrew", "/lock", "/unlock", "/addbot"):
        watch.say(lead, line)
    assert len(watch.table_of(lead).present) == 2
    watch.chat(lead, "/crew adopt")
    close(watch, lead)
    watch.step(lead, "/host")
    watch.chat(lead, "/instead classic", "/instead")
    close(watch, lead)


def a_round(watch, cast):
    lead, *others = seat(watch, cast, cast.size.seats, stake=10)
    watch.step(lead, "/settings timer 12h")
    watch.say(lead, "/deal")
    players = rig(watch, lead, "9d 4s")
    for player in 2 * players:
        watch.say(player, PLAIN_MOVE)
    first = rig(watch, lead, "7h 7d 4s 4c")[0]
    watch.say(first, "/play 7h...", "/play, part of a turn")
    watch.say(first, "/end")
    rig(watch, lead, "As 4s 4c")
    watch.say(first, "/play As...", "/play, part of a turn")
    watch.say(first, "/suit hearts", "/suit")
    rig(watch, lead, "7h 4s")
    watch.say(first, "/last")
    watch.say(first, "/play 7h", "/play")
    watch.say(lead, "/pause")
    watch.say(lead, "/resume")
    for line in ("/hand", "/table"):
        watch.chat(lead, line, f"{line}, in a round")
    watch.clock.advance(3600)
    watch.say(first, "/nudge")
    finish(watch, lead, "/play, to end a round")
    for line in ("/history", "/verify", "/share", "/review", "/report It broke"):
        watch.say(lead, line)
    for person in (lead, *others):
        watch.say(person, "/rematch 10", "/rematch, dealing" if person is others[-1] else "/rematch")
    finish(watch, lead, "/play, to end a round")
    close(watch, lead)


def alone(watch, cast):
    lead = cast.people[0]
    watch.chat(lead, "/opponents")
    watch.chat(lead, "/solo")
    table_id = watch.table_of(lead).id
    while watch.table(table_id).seat_of(watch.table(table_id).member(cast.ids[0])) != _turn(watch, table_id):
        watch.clock.advance(5)
        watch.job("a computer player's turn", lambda: watch.world.app.scheduler.wake(table_id))
    watch.say(lead, "/hint")
    watch.step(lead, "/leave yes")
    watch.chat(lead, "/tutorial")
    watch.step(lead, "/leave yes")
    watch.chat(lead, "/quick")
    watch.step(lead, "/leave yes")


def _turn(watch, table_id):
    return watch.table(table_id).dealt.state["turn"]


def classic_blackjack(watch, cast):
    """Everyone is dealt a pair of eights, and the dealer shows an ace with no blackjack."""
    players = seat(watch, cast, cast.size.seats, "/classic")
    lead, *others = players
    table_id = watch.table_of(lead).id
    while watch.table(table_id).phase is not Phase.PLAYING:  # a dealer's blackjack ends a round at once
        for person in players:
            watch.say(person, "/bet 10", "/bet, dealing" if person is others[-1] else "/bet")

    def stack_the_shoe(uow):
        table, eights = uow.table(table_id), ["8h"] * len(players)
        table.round.record["shoe"] = [*eights, "Ac", *["8d"] * len(players), "7c", *["2s", "2c", "2d", "2h"] * 5]
        table.round.state, table.clocks = classic.to_json(classic.replay(table.round.record).state), {}
        prompts.follow(uow, table)

    watch.job(None, lambda: watch.world.app.transactions.run(stack_the_shoe))
    watch.say(lead, "/insure")
    for person in others:
        watch.say(person, "/decline")
    watch.say(lead, "/hint", "/hint, in Classic")
    for line in ("/split", "/double", "/hit", "/stand"):
        watch.say(lead, line)
    for person in others:
        watch.say(person, "/stand", "/stand, to end a round" if person is others[-1] else None)
    close(watch, lead)


def a_tournament(watch, cast):
    lead = seat(watch, cast, cast.size.entrants, "/tournament pro")[0]
    room_id = watch.room_id(lead)
    watch.say(lead, "/deal", "/deal, in a tournament")
    watch.say(rig(watch, lead, "9d 4s")[0], "/draw", "/draw, in a tournament")
    for line in ("/room", "/say Good luck", "/history", "/pause", "/resume"):
        watch.say(lead, line, f"{line.split()[0]}, in a tournament")
    watch.chat(lead, "/table", "/table, in a tournament", group=cast.group)
    if watch.way == PAGE:
        watch.route("GET /api/view in a tournament", watch.token(lead))
    by_id = dict(zip(cast.ids, cast.people, strict=True))
    while (room := watch.table(room_id)).phase is Phase.PLAYING:
        heats = [each for each in map(watch.table, room.owned_tables) if each.phase is Phase.PLAYING]
        for heat in heats:
            label = "/play, to end a stage" if heat is heats[-1] else "/play, to end a heat"
            finish(watch, by_id[heat.dealt.seats[0]], label)
        if not heats:
            watch.clock.advance(30)
            watch.job("a tournament's next stage", watch.world.app.scheduler.sweep)
    if watch.way == CHAT:
        watch.chat(lead, f"/sequel {room.code}", "/sequel")
    close(watch, lead)
    for person in cast.people[1 : cast.size.entrants]:
        if watch.world.sql("SELECT 1 FROM seats WHERE seated AND player_id = :id", id=watch.id_of(person)):
            watch.step(person, "/leave")


SCENES = (a_lobby, a_private_lobby, a_round, alone, classic_blackjack, a_tournament)
