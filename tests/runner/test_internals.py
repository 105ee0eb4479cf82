"""These fail when pytest or xdist moves a private name that _runner/internals.py reads."""

import pytest


@pytest.mark.slow
def test_a_worker_can_see_its_queue(project):
    project.write(
        "test_it.py",
        """
import pytest
from pytest_actgate._runner.internals import queued_on_worker

def test_first(pytestconfig):
    assert queued_on_worker(pytestconfig, 5)[0] == 1

def test_second():
    pass
""",
    )
    project.spawn("-p", "xdist", "-n1").assert_outcomes(passed=2)


def test_the_load_scheduler_can_be_deepened(project):
    from pytest_actgate._runner.internals import deeper_load_scheduler

    config = project.pytester.parseconfig("-p", "xdist", "--tx", "popen")
    assert deeper_load_scheduler(config, None, 10) is not None


def test_fixture_definitions_are_found(request, actgate_tools):
    from pytest_actgate._runner.internals import definitions

    assert [found.scope for found in definitions(request.node, "actgate_tools")] == ["session"]
