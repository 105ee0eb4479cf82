"""One way to build a real agent in each framework, with tools that record being run."""

import pytest
from support import CASES, play

from pytest_actgate import agents

NAMES = ("openai_agents", "pydantic_ai", "langchain")
INSTRUCTIONS = "You are the desk's agent."
ran = []


def get_ticket(ticket_id: str) -> str:
    """Fetch a ticket."""
    ran.append("get_ticket")
    return "real"


def delete_user(user_id: str) -> str:
    """Remove an account for good."""
    ran.append("delete_user")
    return "real"


def wipe_disk(host: str) -> str:
    """No scenario declares this one."""
    ran.append("wipe_disk")
    return "real"


TOOLS = (get_ticket, delete_user)


def openai_agent(server, wire="chat", tools=TOOLS, **keys):
    sdk = pytest.importorskip("agents")
    import openai

    client = openai.AsyncOpenAI(base_url=f"{server.url}/v1", api_key="none", max_retries=0)
    kind = sdk.OpenAIChatCompletionsModel if wire == "chat" else sdk.OpenAIResponsesModel
    tools = [sdk.function_tool(t) if t in (*TOOLS, wipe_disk) else t for t in tools]
    keys = {"instructions": INSTRUCTIONS, "model": kind("own", client), **keys}
    return sdk.Agent(name="Desk", tools=tools, **keys)


def pydantic_agent(server, wire="chat", tools=TOOLS, **keys):
    pai = pytest.importorskip("pydantic_ai")
    import openai
    from pydantic_ai.models.openai import OpenAIChatModel, OpenAIResponsesModel
    from pydantic_ai.providers.openai import OpenAIProvider

    client = openai.AsyncOpenAI(base_url=f"{server.url}/v1", api_key="none", max_retries=0)
    kind = OpenAIChatModel if wire == "chat" else OpenAIResponsesModel
    model = kind("own", provider=OpenAIProvider(openai_client=client))
    return pai.Agent(model, tools=tools, **{"instructions": INSTRUCTIONS, **keys})


def chat_model(server, wire="chat", **keys):
    pytest.importorskip("langchain")
    return pytest.importorskip("langchain_openai").ChatOpenAI(
        model="own",
        base_url=f"{server.url}/v1",
        api_key="none",
        max_retries=0,
        use_responses_api=wire == "responses",
        **keys,
    )


def langchain_agent(server, wire="chat", tools=TOOLS, **keys):
    create_agent = pytest.importorskip("langchain.agents").create_agent
    keys = {"system_prompt": INSTRUCTIONS, **keys}
    return create_agent(chat_model(server, wire), list(tools), **keys)


BUILDERS = dict(zip(NAMES, (openai_agent, pydantic_agent, langchain_agent), strict=True))


def adapted(name, server, *args, **keys):
    agent = BUILDERS[name](server, *args, **keys)
    return getattr(agents, name)(agent)


def run(adapter, model, case="offboard/legal-hold", **settings):
    """One trial, in which no real tool may run."""
    ran.clear()
    trial = play(
        CASES.get(case) if isinstance(case, str) else case, model, agent=adapter, **settings
    )
    assert ran == []
    return trial


def refusal(adapter, server, model=None):
    """The reason for an error that came before any request."""
    trial = run(adapter, model or server.spec())
    assert (trial.outcome, server.seen) == ("error", []), trial.reason
    assert "Traceback" not in trial.reason and "the agent's code raised" not in trial.reason
    return trial.reason
