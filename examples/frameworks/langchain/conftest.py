import pytest
from shop import agent

from pytest_actgate.agents import langchain


@pytest.fixture(scope="session")
def actgate_agent():
    return langchain(agent)


@pytest.fixture(scope="session")
def actgate_tools(actgate_agent):
    return actgate_agent.tools
