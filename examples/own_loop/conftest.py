import os

import pytest
from agent import run


@pytest.fixture(scope="session")
def actgate_agent():
    from openai import AsyncOpenAI

    async def agent(trial):
        messages = [{"role": "system", "content": trial.system}, *trial.messages]
        tools = [{"type": "function", "function": dict(tool)} for tool in trial.tools]
        key = os.environ.get("AGENT_API_KEY", "none")
        async with AsyncOpenAI(base_url=trial.model.base_url, api_key=key) as client:
            return await run(client, trial.model.name, messages, tools, trial.call, trial.turn)

    return agent
