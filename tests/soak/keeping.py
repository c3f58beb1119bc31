"""What is left in the run's folder, so that a fault can be understood without another run."""

import json
import pickle
import time

from tests.soak.languages import plain

_REPLY = 200  # characters


def stamped(at):
    return time.strftime("%H:%M:%S", time.localtime(at)) + f"{at % 1:.2f}"[1:]


def keep(evidence, folder):
    """Writes all the evidence as a pickle, and each room's share of it as text."""
    (folder / "evidence.pickle").write_bytes(pickle.dumps(evidence))
    (rooms := folder / "rooms").mkdir()
    for story in evidence.stories:
        events = sorted([*evidence.timeline, *_events(story)])
        lines = [f"{story.game} {sorted(story.has)} {story.locales}", *(f"{stamped(at)} {what}" for at, what in events)]
        lines += [f"round {each.code} {each.number} {each.seats} {json.dumps(each.record)}" for each in story.rounds]
        (rooms / f"{story.code}.txt").write_text("\n".join([*lines, *story.stored, ""]))


def _events(story):
    for each in story.buttons:
        how = "types" if each.typed else "taps on the page" if each.on_page else "taps"
        what = f"{each.name} {each.args} at {each.code} {each.step}"
        yield from ((at, f"{each.who} {how} {what}") for at in each.sent)
        yield from ((at, f"acknowledged: {each.who}'s {what}") for at in each.acknowledged.values())
    for each in story.remarks:
        yield each.sent[0], f"{each.who} says {each.text!r}"
        yield from ((at, f"acknowledged: {each.marker}") for at in each.acknowledged.values())
    for each in story.delivered:
        where = f"{each.reader} in the group" if each.in_group else each.reader or "the group"
        if not each.on_page:
            yield each.at, f"  to {where}: {plain(each.text)!r} {each.data}"
        elif "\nspans\n" in each.text:  # a notice or a reply, which comes last
            yield each.at, f"  to {where}'s page: …{each.text[-_REPLY:]!r}"
    for reader, views in story.streams.items():
        yield from ((at, f"  {reader or 'a watcher'} sees {room} at version {version}") for at, room, version in views)
