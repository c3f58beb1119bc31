"""The kinds of play that a run is meant to have, and how often each really happened."""

from collections import Counter

from tests.soak.languages import LANGUAGES

AMONG_GUESTS, BESIDE_CHATS = "moves at a table of guests", "moves by a guest beside players in chats"
BY_COOKIE = "seats found again by a cookie"
IN_GROUP = "moves from a hand in the group"
TALK, HELD, CONFIRMED = "lines of talk passed on", "lines held back for a card", "held lines passed on after a yes"
QUEUED, CALLED_UP = "rounds with someone in the queue", "rounds played after a wait in the queue"
REMINDED, OPENED, MIXED = "reminders of a night", "calls to a night that has opened", "players mixed to another table"
# Six tables have all of these.
ALWAYS = (
    AMONG_GUESTS,
    BESIDE_CHATS,
    BY_COOKIE,
    IN_GROUP,
    TALK,
    HELD,
    CONFIRMED,
    QUEUED,
    CALLED_UP,
    REMINDED,
    OPENED,
    MIXED,
)
_OF_A_FEATURE = {
    "talk": {TALK, HELD},
    "queue": {QUEUED},
    "stays": {CALLED_UP},
    "night": {REMINDED, OPENED, MIXED},
}


def moves_in(locale):
    return f"moves in {locale}"


def typed_in(locale):
    return f"moves typed in {locale}"


def meant_for(party):
    kinds = {kind for feature in party.has for kind in _OF_A_FEATURE.get(feature, ())}
    kinds |= {typed_in(party.locales[person.name]) for person in party.typists}
    if party.guests and party.has != {"queue"}:  # where the guest only waits
        kinds |= {BY_COOKIE, AMONG_GUESTS if party.guests == party.people else BESIDE_CHATS}
    if party.at("h"):
        kinds.add(IN_GROUP)
    if "talk" in party.has and party.seats[0] == "t":
        kinds.add(CONFIRMED)
    if "night" in party.has:
        kinds |= set(map(moves_in, LANGUAGES))
    return kinds


def counted(story, applied):
    """`applied` is the taps and lines that made moves. A player's language is the one that the bot has stored."""
    found = Counter(moves_in(story.locales[each.who]) for each in applied)
    tapped = {(each.who, each.step) for each in applied if not each.typed}
    found.update(
        typed_in(story.locales[each.who]) for each in applied if each.typed and (each.who, each.step) not in tapped
    )
    of_guests = AMONG_GUESTS if story.guests == story.people else BESIDE_CHATS
    found[of_guests] = sum(each.who in story.guests for each in applied)
    found[BY_COOKIE] = story.found_by_cookie
    found[IN_GROUP] = sum(each.in_group for each in applied)
    for remark in story.remarks:
        is_out = any(remark.marker in each for each in story.said)
        found[TALK] += is_out and not remark.card
        found[CONFIRMED if is_out else HELD] += remark.was_held
    if "queue" in story.has and story.queue:
        found[QUEUED] = len(story.rounds)
    if "stays" in story.has:
        pairs = zip(story.rounds, story.rounds[1:], strict=False)
        found[CALLED_UP] = sum(set(later.seats) != set(dealt.seats) for dealt, later in pairs)
    if "night" in story.has:
        found.update(kind for _, kind in night_news(story))
        places = [*story.tables.items(), *((dealt.code, dealt.seats) for dealt in story.rounds)]
        found[MIXED] = sum(len({code for code, names in places if name in names}) > 1 for name in story.people)
    return found


def night_news(story):
    """Yields the reader and the kind of each reminder and each call to the tables."""
    for each in story.delivered:
        shown = " ".join([each.text, *each.data])
        if "🌙" in shown and "night @" in shown and " in #" in shown:
            if "⏰" in shown:
                yield each.reader, REMINDED
            elif " out #" not in shown:
                yield each.reader, OPENED
