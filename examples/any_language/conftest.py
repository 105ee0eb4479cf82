from pathlib import Path

import pytest

from pytest_actgate.agents import command


@pytest.fixture(scope="session")
def actgate_agent():
    return command(["node", Path(__file__).with_name("agent.mjs")])
