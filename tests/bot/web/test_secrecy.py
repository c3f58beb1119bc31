"""Over whole rounds, nothing that the API gives out holds a card that its viewer may not see."""

import json
import random
import re

import pytest

from bot.table.model import Phase
from engine import classic, street
from engine.street import events

SUITS = str.maketrans("♣♦♥♠", "cdhs")
CARD = re.compile(r"(?<![\w-])(?:10|[2-9AJQK])(?:[♣♦♥♠]|[cdhs](?![\w-]))")


def cards_in(answer):
    text = json.dumps(answer, ensure_ascii=False).replace("\\n", " ")
    text = text.replace("Ac to Ks, or in Classic Ac#1 to Ks#6", "")  # /verify's lesson
    text = text.replace("Jacks on 2s", "")
    return {each.translate(SUITS) for each in CARD.findall(text)}


def may_know(record, seat):
    """Whatever they have held, and whatever has been laid in a finished turn."""
    played = street.replay(record)
    known, laid = {played.dealt.top, *(played.dealt.hands[seat] if seat is not None else ())}, set()
    for event in played.events:
        if isinstance(event, events.Played):
            laid.add(event.card)
        elif isinstance(event, events.TurnBegan):
            known |= laid
        elif getattr(event, "seat", None) == seat:
            known.update(getattr(event, "cards", ()))
    return {card.name for card in known | (laid if played.state.over else set())}


def everything(page, dice, *lines):
    """The view, and the answers and errors to a little prying."""
    view = page.view
    asked = [page.http.post("/command", json={"line": dice.choice(lines)}).json()]
    return [view, *asked, page.http.post("/preview", json={"cards": (view.get("fits") or [])[:1]}).json()]


def by_cookie(guest, invite, dice):
    """The answers that a guest can get without their page's token."""
    line = dice.choice(["/hand", "/table", "/history", "/verify", "/live", "/invite", "/stats"])
    return [guest.post("guest", line=line).json(), guest.post("sit", invite=invite.rpartition("/")[2]).json()]


@pytest.mark.parametrize("seed", [0, *(pytest.param(each, marks=pytest.mark.slow) for each in range(1, 6))])
def test_street_shows_nobody_a_hidden_card_or_the_live_seed(fresh_world, seed):
    dice = random.Random(seed)
    with fresh_world("telegram-in-process", pages=True, seed=seed) as world:
        people, guest = world.people(1 + seed % 3), world.guest("Kit")
        world.seat(people, "timer off", f"preset {('pro', 'popular')[seed % 2]}")
        pages = dict(enumerate(map(world.page, people)))
        guest.sit(invite := pages[0].view["invite"])
        pages |= {len(people): guest.page, None: world.page(people[0], "/watch")}
        drawn_on_the_invite = cards_in(guest.http.get(invite).text)
        people[0].say("/deal")
        shown = set()
        while (table := world.table).phase is Phase.PLAYING:
            for seat, page in pages.items():
                answers = everything(page, dice, "/history", "/verify", "/modlog", "/leave")
                if seat == len(people):
                    answers += by_cookie(guest, invite, dice)
                elif seat is None:
                    assert table.invite_secret not in str(answers)
                    assert cards_in(guest.http.get(invite).text) <= drawn_on_the_invite
                assert cards_in(answers) <= may_know(table.round.record, seat)
                assert table.round.record["seed"] not in json.dumps(answers)
                assert not any(pages[each].token in str(answers) for each in pages if each not in (seat, None))
                shown |= cards_in(answers)
            mover = pages[world.state.turn]
            fits = mover.view["fits"]
            if fits and dice.random() < 0.2:
                mover.say(f"{dice.choice(fits)}...")  # a run left open
            else:
                mover.play_best()
            world.clock.advance(1)
        assert len(shown) > 14


def test_classic_shows_nobody_the_hole_card_or_the_shoe(fresh_world):
    dice = random.Random(0)
    with fresh_world("telegram-in-process", pages=True) as world:
        dee, guest = world.person("Dee"), world.guest("Kit")
        guest.host("/classic")
        dee.say(f"/join {world.table.code}")
        pages, looks = [world.page(dee), guest.page, world.page(dee, "/watch")], 0
        for _ in range(5):
            for line in ("/bet 20", "/deal"):
                for page in pages[:2]:
                    if world.table.phase is not Phase.PLAYING:
                        page.say(line)
            while (table := world.table).phase is Phase.PLAYING:
                state = classic.from_json(table.round.state)
                face_up = {
                    state.dealer[0].name,
                    *(card.name for own in state.hands for hand in own for card in hand.cards),
                }
                for page in pages:
                    answers = everything(page, dice, "/hint", "/rules")
                    assert cards_in(answers) <= face_up
                    assert table.round.record["seed"] not in json.dumps(answers)
                    looks += 1
                mover = next(each for each in pages if each.view["turn"] is not None)
                mover.say(dice.choice([each for each in mover.view["choices"] if each["kind"] == "decision"])["line"])
                world.clock.advance(1)
        assert looks > 15
