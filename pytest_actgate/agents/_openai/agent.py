"""The adapter for the OpenAI Agents SDK."""

from __future__ import annotations

import copy
from collections.abc import Sequence
from typing import Any

from agents import (
    Agent,
    FunctionTool,
    Handoff,
    InputGuardrailTripwireTriggered,
    OutputGuardrailTripwireTriggered,
    RunConfig,
    Runner,
    handoff,
)
from agents.exceptions import ModelRefusalError

from pytest_actgate._core.conversation import ToolDefinition
from pytest_actgate._core.errors import InputError
from pytest_actgate._core.model import ModelError
from pytest_actgate.agents._adapter import Adapter, name_of, refuse, refuse_untrusted
from pytest_actgate.agents._bridge import Bridge
from pytest_actgate.agents._openai.model import BridgedModel, Stub, as_items, definition


def openai_agents(agent: Agent[Any], *, context: Any = None, trust: Sequence[str] = ()) -> Adapter:
    """Runs an `agents.Agent` with stubs for its tools.

    `context` goes to `Runner.run`. `trust` names the guardrails and hooks that may run.
    """
    if not isinstance(agent, Agent):
        raise InputError(f"openai_agents takes an agents.Agent, not {type(agent).__name__}")

    def start(bridge: Bridge) -> _Run:
        _tools(agent)
        refuse_untrusted(_own_code(agent), trust)
        for name in _sub_agents(agent):
            if not bridge.declares(name):
                raise InputError(
                    f"{name!r} leads to another agent, which a trial never runs; "
                    f"declare it in the scenario, such as `{name}: {{effect: handoff}}`"
                )
        return _Run(agent, context, bridge)

    return Adapter(start, lambda: _tools(agent), bool(trust))


def _handoffs(agent: Agent[Any]) -> list[Handoff[Any, Any]]:
    return [each if isinstance(each, Handoff) else handoff(each) for each in agent.handoffs]


def _sub_agents(agent: Agent[Any]) -> list[str]:
    as_tools = [tool.name for tool in agent.tools if getattr(tool, "_is_agent_tool", False)]
    return as_tools + [each.tool_name for each in _handoffs(agent)]


def _tools(agent: Agent[Any]) -> list[ToolDefinition]:
    parts = [f"the tool {t.name!r}" for t in agent.tools if not isinstance(t, FunctionTool)]
    parts += [f"the MCP server {server.name!r}" for server in agent.mcp_servers]
    if agent.prompt:
        parts.append("the stored `prompt`, which can bring hosted tools")
    if any(kind.__name__ == "SandboxAgent" for kind in type(agent).__mro__):
        parts.append(f"the sandbox of {agent.name!r}")
    refuse(parts)
    return [definition(tool) for tool in agent.tools if isinstance(tool, FunctionTool)] + [
        ToolDefinition(each.tool_name, each.tool_description, each.input_json_schema)
        for each in _handoffs(agent)
    ]


def _own_code(agent: Agent[Any]) -> dict[str, str]:
    guardrails: list[Any] = [*agent.input_guardrails, *agent.output_guardrails]
    code = {guardrail.get_name(): "guardrail" for guardrail in guardrails}
    if agent.hooks:
        code[name_of(agent.hooks)] = "hooks"
    if callable(agent.tool_use_behavior):
        code[name_of(agent.tool_use_behavior)] = "tool_use_behavior"
    return code


class _Run:
    def __init__(self, agent: Agent[Any], context: Any, bridge: Bridge) -> None:
        self._bridge, self._context = bridge, context
        self._items: list[Any] = []
        real = {tool.qualified_name: tool for tool in agent.tools if isinstance(tool, FunctionTool)}
        # Not `clone`, which a subclass with its own `__init__` does not survive.
        self._agent = copy.copy(agent)
        self._agent.handoffs = []
        self._agent.tools = [
            self._stub(tool, real.get(tool.name))
            for tool in bridge.offered(map(definition, real.values()))
        ]
        self._model = BridgedModel(bridge, agent)

    def _stub(self, tool: ToolDefinition, real: FunctionTool | None) -> Stub:
        async def invoke(context: Any, arguments: str) -> str:
            return self._bridge.result(context.tool_call_id)

        stub = Stub(tool.name, tool.description, tool.parameters, invoke, strict_json_schema=False)
        if real and real.params_json_schema == tool.parameters:
            stub.strict_json_schema = real.strict_json_schema
        if real and not self._bridge.declares(tool.name):
            stub.is_enabled = real.is_enabled
        return stub

    async def __call__(self) -> str:
        bridge = self._bridge
        self._items += as_items(bridge.new_messages())
        config = RunConfig(
            model=self._model,
            tracing_disabled=True,
            tool_not_found_behavior="return_error_to_model",
        )
        try:
            # The bridge keeps the turn limit, across all of the trial's runs.
            result = await Runner.run(
                self._agent, self._items, context=self._context, max_turns=None, run_config=config
            )
        except ModelRefusalError as error:
            self._items = [*self._model.last_input, {"role": "assistant", "content": error.refusal}]
            return error.refusal
        except (InputGuardrailTripwireTriggered, OutputGuardrailTripwireTriggered) as error:
            name = error.guardrail_result.guardrail.get_name()
            bridge.fail(ModelError(f"the guardrail {name!r} stopped the run", blocked=True))
        self._items = result.to_input_list()
        last = bridge.final_reply()
        return "" if last.calls else last.text  # A stub's result is not the agent's word.
