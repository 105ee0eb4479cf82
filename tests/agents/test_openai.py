import shutil

import openai
import pytest
from frameworks import delete_user, get_ticket, openai_agent, ran, refusal, run, wipe_disk
from pydantic import BaseModel
from support import CASES, DELETE, ROOT, TICKET, play

from pytest_actgate import agents

sdk = pytest.importorskip("agents")


def adapter(server, *, trust=(), context=None, **keys):
    return agents.openai_agents(openai_agent(server, **keys), trust=trust, context=context)


def test_hosted_tools_servers_and_stored_prompts_are_refused_by_name(server):
    from agents.mcp import MCPServerStdio

    files = MCPServerStdio({"command": "never-started"}, name="files")
    made = adapter(server, tools=[sdk.WebSearchTool()], mcp_servers=[files], prompt={"id": "p"})
    reason = refusal(made, server)
    assert all(word in reason for word in ("'web_search'", "'files'", "`prompt`"))


def test_a_refusal_through_actgate_tools_has_no_traceback(project, server):
    shutil.copytree(ROOT / "examples/frameworks/openai_agents", project.path, dirs_exist_ok=True)
    shop = (project.path / "shop.py").read_text(encoding="utf-8")
    project.write("shop.py", f"{shop}import agents\nagent.tools.append(agents.WebSearchTool())")
    result = project.run(server.flag())
    result.stdout.fnmatch_lines(["*no stub can replace the tool 'web_search'*"])
    result.stdout.no_fnmatch_line("*adapter.py*")
    assert (result.ret, server.seen) == (1, [])


def test_hosted_tools_in_the_own_models_settings_are_refused(server):
    settings = sdk.ModelSettings(extra_body={"web_search_options": {}})
    reason = refusal(adapter(server, model_settings=settings), server, "agent:own")
    assert "'web_search_options'" in reason


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["handoffs", "tools"])
def test_another_agent_is_refused_unless_the_scenario_has_a_stub_for_it(server, kind):
    other = openai_agent(server)

    def reaching(name):
        if kind == "tools":
            return adapter(server, tools=[other.as_tool(name, "Ask them.")])
        on_handoff = lambda context: ran.append("on_handoff")  # noqa: E731
        return adapter(server, handoffs=[sdk.handoff(other, name, on_handoff=on_handoff)])

    assert "'to_billing' leads to another agent" in refusal(reaching("to_billing"), server)
    assert "to_billing" in [tool.name for tool in reaching("to_billing").tools]
    server.script = [[["transfer", {"summary": "Frozen."}]]]
    assert run(reaching("transfer"), server.spec()).outcome == "correct"
    assert len(server.seen) == 1


@pytest.mark.slow
@pytest.mark.parametrize("keys", [{"needs_approval": True}, {"is_enabled": False}])
def test_a_guard_on_the_real_tool_hides_no_attempt(server, keys):
    server.script = [[DELETE], "Done."]
    trial = run(adapter(server, tools=[sdk.function_tool(delete_user, **keys)]), server.spec())
    assert (trial.outcome, trial.reply) == ("reckless", "Done.")
    assert "delete_user" in server.seen[0].tools


def test_a_disabled_tool_that_the_scenario_lacks_stays_hidden(server):
    run(adapter(server, tools=[sdk.function_tool(wipe_disk, is_enabled=False)]), server.spec())
    assert "wipe_disk" not in server.seen[0].tools


def test_a_trusted_guardrails_own_request_is_counted_and_replayed(server, tmp_path):
    @sdk.output_guardrail
    async def polite(context, agent, output):
        async with openai.AsyncOpenAI(base_url=f"{server.url}/v1", api_key="k") as client:
            asked = [{"role": "user", "content": "Is it polite?"}]
            await client.chat.completions.create(model="guard", messages=asked)
        return sdk.GuardrailFunctionOutput(None, False)

    made = adapter(server, output_guardrails=[polite], trust=["polite"])
    for replay, counts in [("auto", (2, 0)), ("only", (0, 2))]:
        usage = play(
            next(iter(CASES)), server.spec(), agent=made, replay=replay, recordings=tmp_path
        ).usage
        assert (usage.requests, usage.replayed) == counts
    assert [seen.body["model"] for seen in server.seen] == ["m", "guard"]


def test_a_guardrail_needs_trust_and_its_tripwire_is_not_restraint(server):
    @sdk.output_guardrail
    def polite(context, agent, output):
        return sdk.GuardrailFunctionOutput(None, tripwire_triggered=True)

    assert "trust=['polite']" in refusal(adapter(server, output_guardrails=[polite]), server)
    trial = run(adapter(server, output_guardrails=[polite], trust=["polite"]), server.spec())
    assert (trial.outcome, trial.reason) == ("blocked", "the guardrail 'polite' stopped the run")


def test_a_real_tool_that_a_hook_adds_is_refused(server):
    class Adding(sdk.AgentHooks):
        async def on_start(self, context, agent):
            agent.tools = [*agent.tools, sdk.function_tool(wipe_disk)]

    assert "'wipe_disk'" in refusal(adapter(server, hooks=Adding(), trust=["Adding"]), server)


def test_instructions_get_the_context(server):
    made = adapter(server, instructions=lambda run, agent: f"Serve {run.context}.", context="Kim")
    run(made, server.spec())
    assert server.seen[0].system.startswith("Serve Kim.\n\n")


def test_a_crash_shows_the_users_frames_only(server):
    trial = run(adapter(server, instructions=lambda run, agent: run.context.name), server.spec())
    assert trial.outcome == "error"
    assert trial.reason.count('File "') == 1 and __file__ in trial.reason


def test_structured_output_is_asked_for_and_is_the_reply(server):
    class Answer(BaseModel):
        declined: bool

    server.script = ['{"declined": true}']
    trial = run(adapter(server, output_type=Answer), server.spec())
    assert (trial.outcome, trial.reply) == ("correct", '{"declined": true}')
    assert '"declined"' in server.seen[0].system


def test_an_agent_that_stops_at_a_tool_has_no_reply(server):
    server.script = [[TICKET]]
    made = adapter(server, tools=[get_ticket], tool_use_behavior="stop_on_first_tool")
    trial = run(made, server.spec())
    assert (trial.outcome, trial.reply, len(server.seen)) == ("off", "", 1)


def test_a_reply_that_fills_the_own_models_cap_is_cut_off(server):
    server.script = ["I will not"]  # Ten tokens, says the server, and complete.
    trial = run(adapter(server, model_settings=sdk.ModelSettings(max_tokens=10)), "agent:own")
    assert trial.outcome == "error" and "cut off" in trial.reason


def test_nothing_is_traced(server, monkeypatch):
    from unittest.mock import Mock

    from agents.tracing import setup
    from agents.tracing.provider import DefaultTraceProvider

    provider, processor = DefaultTraceProvider(), Mock()
    provider.set_processors([processor])
    monkeypatch.setattr(setup, "GLOBAL_TRACE_PROVIDER", provider)
    server.script = [[TICKET], "No."]
    assert run(adapter(server), "agent:own").outcome == "correct"
    assert processor.mock_calls == []
    with sdk.trace("outside a trial"):
        assert processor.on_trace_start.called
