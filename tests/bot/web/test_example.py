import re
import subprocess
import sys

from tests.processes import ROOT, wait_for


def test_the_program_in_the_docs_joins_by_link_and_plays_a_round(live):
    [program] = re.findall(r"```python\n(.*?)```", (ROOT / "docs/live-api.md").read_text(encoding="utf-8"), re.DOTALL)
    people = live.people(2)
    live.seat(people, "preset pro", "timer off")
    links = [live.page(each).link for each in people]
    people[0].say("/deal")
    players = [
        subprocess.Popen([sys.executable, "-X", "utf8", "-c", program, each], stdout=subprocess.PIPE) for each in links
    ]

    def are_done():
        live.clock.advance(1)  # or they would run into the limit on commands
        return all(each.poll() is not None for each in players)

    try:
        wait_for(are_done, "the round to end")
    finally:
        for each in players:
            each.kill()
    winner = people[live.state.winner].name
    assert all(f"{winner} wins!" in each.communicate()[0].decode() for each in players)
