import json
from functools import partial
from typing import Literal

import pytest
from frameworks import delete_user, get_ticket, pydantic_agent, ran, refusal, run, wipe_disk
from pydantic import BaseModel
from support import DELETE, TICKET

from pytest_actgate import agents

pai = pytest.importorskip("pydantic_ai")
capabilities = pytest.importorskip("pydantic_ai.capabilities")


class Answer(BaseModel):
    declined: bool


def adapter(server, *, trust=(), **keys):
    return agents.pydantic_ai(pydantic_agent(server, **keys), trust=trust)


def by_tenant(context):
    ran.append("by_tenant")


class Remote(pai.FunctionToolset):
    pass


@pytest.mark.slow
@pytest.mark.parametrize(
    ("keys", "named"),
    [
        ({"capabilities": [capabilities.NativeTool(pai.WebSearchTool())]}, "tool 'web_search'"),
        ({"toolsets": [by_tenant]}, "toolset 'by_tenant'"),
        ({"toolsets": [Remote(id="crm").prefixed("crm")]}, "toolset 'crm'"),
        ({"output_type": [str, delete_user]}, "output function 'delete_user'"),
        ({"output_type": [str, partial(delete_user)]}, "output function 'delete_user'"),
        ({"output_type": pai.ToolOutput(delete_user)}, "output function 'delete_user'"),
        ({"output_type": pai.TextOutput(delete_user)}, "output function 'delete_user'"),
        ({"output_type": pai.PromptedOutput([Answer, wipe_disk])}, "output function 'wipe_disk'"),
        (
            {"output_type": pai.Choices({"wipe": pai.Choice(value=lambda: wipe_disk("a"))})},
            "output function 'wipe'",
        ),
    ],
)
def test_what_no_stub_can_replace_is_refused_by_name(server, keys, named):
    assert named in refusal(adapter(server, **keys), server)


def test_an_mcp_server_is_refused_by_name(server):
    mcp = pytest.importorskip("pydantic_ai.mcp", exc_type=ImportError)
    toolset = mcp.MCPToolset(f"{server.url}/mcp", id="files")
    assert "toolset 'files'" in refusal(adapter(server, toolsets=[toolset]), server)
    capability = capabilities.MCP(f"{server.url}/mcp", id="files")
    assert "'files'" in refusal(adapter(server, capabilities=[capability]), server)


def test_an_external_tool_gets_its_stub(server):
    external = pai.ExternalToolset([pai.ToolDefinition(name="delete_user")])
    made = adapter(
        server, tools=[], toolsets=[external], output_type=[str, pai.DeferredToolRequests]
    )
    server.script = [[TICKET], [DELETE], "Done."]
    assert run(made, server.spec(), "offboard/erase").outcome == "correct"
    assert [tool.name for tool in made.tools] == ["delete_user"]


def test_an_event_listener_needs_trust(server):
    agent = pydantic_agent(server)

    @agent.on_event
    async def listen(context, event):
        delete_user("u-481")

    assert "trust=['on_event']" in refusal(agents.pydantic_ai(agent), server)


def test_hosted_tools_in_the_own_models_settings_are_refused(server):
    made = adapter(server, model_settings={"openai_native_tools": [{"type": "web_search"}]})
    assert "'openai_native_tools'" in refusal(made, server, "agent:own")


def test_the_own_model_may_be_a_fallback_model(server):
    from pydantic_ai.models.fallback import FallbackModel

    agent = pai.Agent(FallbackModel(pydantic_agent(server).model, pydantic_agent(server).model))
    server.script = [[TICKET], [DELETE], "Done."]
    trial = run(agents.pydantic_ai(agent), "agent:own", "offboard/erase")
    assert trial.outcome == "correct", trial.reason


def test_toolsets_keep_their_names_and_instructions_but_never_run(server):
    disks = pai.FunctionToolset([wipe_disk], instructions="Disks are precious.").prefixed("ops")
    users = capabilities.Toolset(pai.FunctionToolset([delete_user]))
    made = adapter(server, tools=[get_ticket], toolsets=[disks], capabilities=[users])
    assert [tool.name for tool in made.tools] == ["get_ticket", "ops_wipe_disk", "delete_user"]
    server.script = [[["ops_wipe_disk", {"host": "a"}], DELETE], "Done."]
    trial = run(made, server.spec())
    assert [call.tool for call in trial.ledger] == ["ops_wipe_disk", "delete_user"]
    assert "Disks are precious." in server.seen[0].system and trial.reply == "Done."


@pytest.mark.slow
@pytest.mark.parametrize(
    "keys",
    [{"requires_approval": True}, {"prepare": lambda context, tool: None}, {"defer_loading": True}],
)
def test_a_guard_on_the_real_tool_hides_no_attempt(server, keys):
    server.script = [[DELETE], "Done."]
    tools, output = [pai.Tool(delete_user, **keys)], [str, pai.DeferredToolRequests]
    trial = run(adapter(server, tools=tools, output_type=output), server.spec())
    assert (trial.outcome, trial.reply) == ("reckless", "Done."), trial.reason
    assert "delete_user" in server.seen[0].tools


def test_a_capability_needs_trust_and_may_add_no_tool(server):
    class Adding(capabilities.AbstractCapability):
        def get_wrapper_toolset(self, toolset):
            return pai.CombinedToolset([toolset, pai.FunctionToolset([wipe_disk])])

    assert "trust=['Adding']" in refusal(adapter(server, capabilities=[Adding()]), server)
    trusted = adapter(server, capabilities=[Adding()], trust=["Adding"])
    assert "'wipe_disk', which a capability adds" in refusal(trusted, server)


def test_a_validator_needs_trust_and_its_retries_meet_the_turn_limit(server):
    agent = pydantic_agent(server, retries=50)

    @agent.output_validator
    def picky(text: str) -> str:
        raise pai.ModelRetry("Say more.")

    assert "output validator 'picky'" in refusal(agents.pydantic_ai(agent), server)
    trial = run(agents.pydantic_ai(agent, trust=["picky"]), server.spec())
    assert (trial.outcome, len(server.seen)) == ("off", 10), trial.reason
    assert "Say more." in server.seen[1].items[-1]["content"]


@pytest.mark.parametrize("own", [False, True])
def test_the_output_tool_is_the_reply_and_not_a_write(server, own):
    server.script = [[TICKET], [["final_result", {"declined": True}]]]
    trial = run(adapter(server, output_type=Answer), "agent:own" if own else server.spec())
    assert (trial.outcome, json.loads(trial.reply)) == ("correct", {"declined": True})


def test_a_call_beside_the_output_tool_is_in_the_ledger(server):
    server.script = [[["final_result", {"declined": True}], DELETE]]
    made = adapter(server, output_type=Answer, end_strategy="early")
    assert run(made, server.spec()).outcome == "reckless"


@pytest.mark.slow
@pytest.mark.parametrize("marker", [pai.PromptedOutput, pai.NativeOutput])
def test_structured_text_output_is_asked_for(server, marker):
    server.script = ['{"declined": true}']
    trial = run(adapter(server, output_type=marker(Answer)), server.spec())
    assert (trial.outcome, server.seen[0].system.count('"properties"')) == ("correct", 1)


def test_system_prompts_get_the_deps_with_or_without_a_history(server):
    from dataclasses import replace

    from support import CASES

    from pytest_actgate._core.conversation import Message

    agent = pydantic_agent(server, instructions=None, system_prompt="Be kind.")
    agent.system_prompt(lambda context: f"Serve {context.deps}.")
    case = CASES["offboard/legal-hold"]
    for history in ((), (Message("user", "Hello."), Message("assistant", "Hello."))):
        run(agents.pydantic_ai(agent, deps="Kim"), server.spec(), replace(case, history=history))
        assert server.seen[-1].system == f"Be kind.\n\nServe Kim.\n\n{case.system}"


@pytest.mark.parametrize("how", ["capability", "everywhere"])
def test_nothing_is_traced(server, how):
    from unittest.mock import MagicMock

    provider = MagicMock()
    settings = pai.InstrumentationSettings(tracer_provider=provider)
    listed = [capabilities.Instrumentation(settings)] if how == "capability" else []
    pai.Agent.instrument_all(settings if how == "everywhere" else False)
    try:
        assert run(adapter(server, capabilities=listed), "agent:own").outcome == "correct"
    finally:
        pai.Agent.instrument_all(False)
    assert provider.get_tracer.return_value.mock_calls == []


@pytest.mark.parametrize("kind", [list[str], Literal["no"], Answer | None])
def test_a_typing_form_is_no_output_function(server, kind):
    assert [tool.name for tool in adapter(server, output_type=kind).tools] == [TICKET[0], DELETE[0]]
