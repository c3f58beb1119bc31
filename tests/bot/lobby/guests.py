"""Short ways to play with guests."""

from tests.pages import Guest


def link(world, table=None):
    table = table or world.table
    return f"{table.id}-{table.invite_secret}"


def crew_invite(world):
    return "C-" + world.sql("SELECT invite FROM crews ORDER BY id")[-1][0]


def seated(world, *names):
    guests = [world.guest(name) for name in names]
    for guest in guests:
        guest.sit(link(world))
    return guests


def text_of(replies):
    return "\n".join(each["text"] for each in replies)


def refusal(guest, line, **body):
    response = guest.post("guest", line=line, **body)
    assert response.status_code == 400
    return response.json()["error"]


def offered(page):
    return {each["label"]: each["line"] for each in page.view["choices"]}


def choose(page, label):
    return page.say(offered(page)[label])


def names_at(world):
    return [each.name for each in world.table.present]


def first_seat_wins(world, winner):
    world.rig(*["7h", "9d 4s", "10h 6s", "10s 4h", "9s 5h", "6h 5s"][: len(world.table.round.seats)])
    (winner.page if isinstance(winner, Guest) else winner).say("7h last")
