"""People who try every command and tap anything, without reading a word."""

import random

from bot.commands.registry import COMMANDS
from bot.table.model import Phase
from storage.players import GUESTS

LINES = [
    *(f"/{name}" for name in COMMANDS if name != "forgetme"),
    *(f"/settings {name}" for name in ("preset", "rules", "timer", "hints", "seats", "match", "stake")),
    *(f"/settings {name} 99999" for name in ("preset", "timer", "hints", "seats", "match", "stake")),
    "/settings power", "/settings power j split", "/settings power 5 fire 5", "/settings rules more", "/host R-2222",
    "/crew new", "/crew organise", "/crew ban", "/crew titles", "/crew zone 9", "/night 8", "/night 9 9", "/night in",
    "/settings 7", "/settings stake 100", "/settings stake 5000", "/settings match 2", "/settings hints off",
    "/help commands", "/help classic", "/say 123", "/name 123", "/report 123", "/join 2222", "/host 9", "/solo 9",
    "/kick 9", "/bet 100", "/bet 15", "/bet 20 20 20 20", "/bet 9000", "/forgetme", "7h", "8", "as", "7h 7h", "!!",
]  # fmt: skip


def play(world, people, group, seed, steps, mischief=0.3, guests=()):
    """Mostly they get on with the game, so that it reaches its later screens too."""
    dice = random.Random(seed)
    for _ in range(steps):
        if guests:
            _as_a_guest(world, dice, dice.choice(guests), mischief)
            check_outbox(world)
        roll, person, chat = dice.random(), dice.choice(people), dice.choice([None, None, group])
        if roll < mischief * 0.6:
            person.say(dice.choice(LINES), chat)
        elif roll < mischief:
            _tap(dice, person, chat, _is_harmless)
        elif roll < mischief + 0.03:
            world.wait(40)
        else:
            _get_on(world, dice, people, group)


def check_outbox(world):
    """It holds nothing for a guest. Entries stay there for a while after they are sent, so none is missed."""
    for_guests = "SELECT key, kind FROM outbox JOIN chats ON chats.id = chat_id WHERE chats.channel = :guests"
    assert world.sql(for_guests, guests=GUESTS) == []


def _as_a_guest(world, dice, guest, mischief):
    """Any request may be refused, but none may break."""
    page, roll = guest.page, dice.random()
    view = page and page.http.get("/view").json()
    rooms = [each for each in world.tables() if each.invite_secret and each.phase is not Phase.CLOSED]
    if roll < mischief * 0.5:
        answer = guest.post("guest", line=dice.choice(LINES))
    elif not view or view.get("phase") in (None, "closed"):
        room = dice.choice(rooms or [None])
        invite = room and f"{room.id}-{room.invite_secret}"
        answer = guest.post("sit", invite=invite) if room else guest.post("host", line="/host")
    elif roll < mischief * 0.8:
        answer = page.send(dice.choice(LINES))
    elif roll < mischief or not view["choices"]:
        answer = page.post("/seen", version=view["version"], visible=dice.random() < 0.5)
    else:
        answer = page.send(view["choices"][0]["line"])
    assert answer.status_code < 500, answer.text


def _tap(dice, person, chat, wanted):
    for shown in reversed((chat or person).messages[-4:]):
        if choices := list(filter(wanted, shown.buttons)):
            person.press(shown, choices[0] if dice.random() < 0.6 else dice.choice(choices), chat)
            return True
    return False


def _is_harmless(choice):
    """It neither ends their evening nor changes the language that a test has put them in."""
    return not (choice.url or "yes" in choice.data or "language " in choice.data)


def _is_a_move(choice):
    return choice.data.startswith(("run", "draw", "end", "suit", "hit", "stand", "double", "split", "insure", "decl"))


def _get_on(world, dice, people, group):
    table = dice.choice([each for each in world.tables() if each.phase is not Phase.CLOSED] or [None])
    seated = [person for person in people if table and person.name in [each.name for each in table.humans]]
    if not seated:
        return
    awaited = [person for person in seated if person.name in [table.member(each).name for each in table.clocks]]
    person = dice.choice(awaited or seated)
    if table.paused:
        person.say("/resume")
    elif awaited:
        if not any(_tap(dice, person, chat, _is_a_move) for chat in (None, group)):
            person.say("/hand")
    elif table.game == "classic":
        person.say("/bet 100 50")
    elif table.phase is Phase.PLAYING:
        world.wait(3)
    else:
        person.say("/deal now")
