"""Whole evenings among guests, for counting what they cost in paid messages."""

from tests.pages import Page, token_in, turns_on_pages

_GUESTS = ("Mo", "Nia", "Sam", "Lex", "Joy", "Kit", "Ash", "Bea")
_ARRIVE_EVERY, _THINK, _BREAK = 40, 8, 60  # seconds


def paid(world):
    return sum(each.kind == "send" for each in world.platform.traffic)


def of_eight_guests(world, rounds, *, short=False):
    """Two tables of four, since one seats six."""
    for names in (_GUESTS[:4], _GUESTS[4:]):
        host = world.guest(names[0])
        invite = host.host()
        _play(world, [host.page, *_arrive(world, invite, names[1:])], rounds, short)


def with_a_host_on_whatsapp(world, guests, rounds, *, short=False, opens_page_first=True):
    """The host is away from the page, in the group's chat, for as long as the guests take to arrive."""
    host = world.person("Dee", started=False)
    host.say("/host")
    invite = next(word for word in host.find("You in?").text.split() if "/t/" in word)

    def open_page():
        host.say("/live")
        page = Page(world.url, token_in(host.last), world)
        page.show()
        return page

    if opens_page_first:
        (page := open_page()).hide()
    others = _arrive(world, invite, _GUESTS[:guests])
    _play(world, [page if opens_page_first else open_page(), *others], rounds, short)


def _arrive(world, invite, names):
    guests = [world.guest(name) for name in names]
    for guest in guests:
        world.wait(_ARRIVE_EVERY)
        guest.sit(invite)
    world.wait(_ARRIVE_EVERY)
    return [guest.page for guest in guests]


def _play(world, pages, rounds, short):
    """The host puts the page away in each break. A short round is rigged to last one circuit."""
    pages[0].say("/deal")
    for number in range(rounds):
        for page in pages if number else ():
            page.say("/rematch")
        if short:
            _play_rigged(world, pages)
        for _ in turns_on_pages(world, pages, _THINK):
            pass
        assert (pages[0].view["phase"], pages[0].view["round"]) == ("finished", number + 1)
        pages[0].hide()
        world.wait(_BREAK)


def _play_rigged(world, pages):
    world.rig(*["9d 4s", "7h", "10h 6s", "10s 4h", "9s 6h", "9h 5s"][: len(pages)], called=[1])
    for seat, page in enumerate(pages):
        page.say("7h" if seat == 1 else "draw")
