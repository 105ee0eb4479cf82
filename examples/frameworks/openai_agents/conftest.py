import pytest
from shop import agent

from pytest_actgate.agents import openai_agents


@pytest.fixture(scope="session")
def actgate_agent():
    return openai_agents(agent)


@pytest.fixture(scope="session")
def actgate_tools(actgate_agent):
    return actgate_agent.tools
