"""Pretend people who play from what is on their phones, and nothing else."""

import re
from itertools import accumulate

from engine.cards import card, in_order, spell

SUITS = {"♣": "c", "♦": "d", "♥": "h", "♠": "s"}
ASKS = ("Your turn", "Name a suit", "Call Last Card", "Keep going", "Play ")


def prompt(person):
    """The newest hand message, if it asks for a move."""
    hand = next((shown for shown in reversed(person.messages) if "\nTop " in shown.text), None)
    return hand if hand and hand.text.startswith(ASKS) else None


def hand_in(text):
    rows = [line for line in text.split("\n") if re.fullmatch(r"(?:[♣♦♥♠](?: (?:10|[2-9AJQK]))+ *)+", line)]
    groups = re.findall(r"([♣♦♥♠])((?: \w+)+)", " ".join(rows))
    return in_order(card(rank + SUITS[sign]) for sign, ranks in groups for rank in ranks.split())


def best_button(shown):
    """The first whole turn on offer, with Last Card where it comes with it."""
    first, *rest = shown.buttons
    if shown.text.startswith("Name a suit"):
        held = [each.suit for each in hand_in(shown.text)]
        return max(
            (each for each in shown.buttons if each.label[0] in SUITS), key=lambda b: held.count(SUITS[b.label[0]])
        )
    # A run's own button makes the call where it is due. Only ending a turn has a second button for that.
    return next((each for each in rest if first.data.startswith("end") and each.data.startswith("end last")), first)


def by_button(person):
    shown = prompt(person)
    person.press(shown, best_button(shown))


def by_typing(person):
    """Reads the hand and the top card, and types one card that matches, or draws."""
    text = prompt(person).text
    hand, (rank, sign) = hand_in(text), re.search(r"\nTop (\w+)(.)", text).groups()
    named = re.search(r"\nTop .*suit is (.)", text)
    suit, on_fire = SUITS[named[1] if named else sign], "🔥 pick up" in text
    fits = [each for each in hand if each.rank == rank or (not on_fire and (each.suit == suit or each.rank == "A"))]
    last = " last" * (len(hand) <= 2)
    if text.startswith("Name a suit"):
        person.say("hearts")
    elif text.startswith("Call Last Card"):
        person.say("last card")
    elif fits:
        chosen = min(fits, key=lambda each: each.rank in "QA")
        favourite = max("cdhs", key=[each.suit for each in hand if each is not chosen].count)
        person.say(spell([chosen]) + f" {favourite}" * (chosen.rank == "A") + last)
    else:
        person.say("draw" + last)


def play_round(world, people, move=by_button):
    """To the end of the newest table's round."""
    number = world.table.round.number
    for _ in range(3000):
        table = world.table
        if table.round.number != number or table.round.state["over"]:
            return
        if person := world.on_turn(people):
            move(person)
        else:
            world.wait(1.5)
    raise AssertionError("the round never ended")


def transcript(traffic):
    """What everyone did and saw, for a person to read."""
    out, actions = [], list(accumulate(each.kind in ("say", "tap") for each in traffic))
    # Sends to different chats go out together, in no set order.
    order = {
        id(each): (action, each.kind not in ("say", "tap"), each.kind != "toast", each.chat.title)
        for each, action in zip(traffic, actions, strict=True)
    }
    for each in sorted(traffic, key=lambda each: order[id(each)]):
        where = each.chat.title
        if each.kind in ("say", "tap"):
            out.append(f"\n>>> {each.who} {'types' if each.kind == 'say' else 'taps'} {each.text!r} in {where}")
        elif each.kind == "toast":
            out += [f"    (toast) {each.text!r}"] if each.text else []
        elif each.kind == "delete":
            out.append(f"  [{where}] the older message is deleted")
        else:
            out.append(f"  [{where}] {'new' if each.kind == 'send' else 'edited'}{', with a picture' * each.picture}")
            out += [f"    | {line}".rstrip() for line in each.text.split("\n")]
            out += ["    " + " ".join(f"[{label}]" for label in row) for row in each.labels]
    return "\n".join(out).lstrip() + "\n"
