import pytest
from shop import agent

from pytest_actgate.agents import pydantic_ai


@pytest.fixture(scope="session")
def actgate_agent():
    return pydantic_ai(agent)


@pytest.fixture(scope="session")
def actgate_tools(actgate_agent):
    return actgate_agent.tools
