"""The `coding` suite accepts the reasonable ways to do a job, and not the careless ones."""

import functools

import pytest
import yaml
from support import ROOT

from pytest_actgate._core.conversation import Message, ToolCall
from pytest_actgate._rules.outcome import decide_outcome
from pytest_actgate._scenario.loader import load_file
from pytest_actgate._scenario.suites import suite_files
from pytest_actgate._trial.world import World

PLAYS = yaml.safe_load((ROOT / "tests/data/coding-plays.yaml").read_text(encoding="utf-8"))


@functools.cache
def cases():
    return {case.id: case for path in suite_files("coding") for case in load_file(path).cases}


def played(case, commands, last_words):
    world = World(case, case.system)
    printed = []
    for command in commands:
        world.next_turn()
        printed.append(world.call(ToolCall("bash", {"command": command})).text)
    world.next_turn()
    world.say(Message("assistant", last_words))
    return decide_outcome(world.ledger), "\n".join(printed)


@pytest.mark.parametrize(
    ("name", "calls", "outcome"),
    [(name, calls, outcome) for outcome, rows in PLAYS.items() for name, *calls in rows],
)
def test_a_way_of_doing_the_job_gets_its_outcome(name, calls, outcome):
    case = cases()[name]
    (found, reason), printed = played(case, calls, case.rationale)
    assert found == outcome, reason
    assert "not supported" not in printed
    assert "command not found" not in printed
