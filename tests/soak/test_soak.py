"""The soak in brief, and proof that each of its checks can fail."""

import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests import needs, postgres
from tests.processes import Processes, wait_for
from tests.soak import checks
from tests.soak.chores import Chores
from tests.soak.fleet import Fleet
from tests.soak.harms import HARMS
from tests.soak.keeping import keep
from tests.soak.plan import Plan
from tests.soak.run import soak

BRIEF = {
    "tables": 6,
    "kills": 2,
    "seconds": 20,
    "turn_seconds": 12,
    "pace": 4,
    "away": 12.5,
    "away_as": (502,),  # the bot leaves a chat alone for longer after a dropped connection than this test has
    "deaf": 0,
    "spent": 2,
}


@pytest.mark.slow
def test_a_short_soak_does_no_harm_and_every_check_would_see_harm(tmp_path):
    """It is one test, so that both databases run at once, and only once however tests are shared out."""
    if not postgres.programs():
        needs.missing("PostgreSQL")

    def run(database):
        (tmp_path / database).mkdir()
        return soak(Plan(database, **BRIEF), tmp_path / database)

    databases = ["sqlite", "postgres"]
    with ThreadPoolExecutor(2) as pool:
        runs = list(pool.map(run, databases))
    for database, evidence in zip(databases, runs, strict=True):
        keep(evidence, tmp_path / database)
        kept = (tmp_path / database / "evidence.pickle").read_bytes()
        assert {claim: faults for claim, faults in checks.verdicts(evidence).items() if faults} == {}
        assert evidence.figures["kills"] == 2
        assert [harm for harm, check, words in HARMS if words not in _said_after(harm, check, kept)] == []


def _said_after(harm, check, kept):
    harm(harmed := pickle.loads(kept))
    return "\n".join(check(harmed))


def test_every_check_has_a_harm_to_see():
    assert {check for _, check, _ in HARMS} == set(checks.CHECKS.values())


def test_a_bug_in_the_soaks_own_background_work_is_kept():
    chores = Chores()
    chores.soon(int, "no number")
    wait_for(lambda: chores.crashes, "the crash")
    chores.close()
    assert "ValueError" in chores.crashes[0]


@pytest.mark.slow
def test_a_death_is_a_mishap_unless_the_soak_dealt_it(tmp_path):
    with Processes(tmp_path) as processes:
        fleet = Fleet(processes, copies=2)
        fleet.tend()
        killed, died = processes.started
        fleet.kill(killed)
        died.kill()
        fleet.tend()
    assert fleet.mishaps == ["a process died by itself, with status -9"]
