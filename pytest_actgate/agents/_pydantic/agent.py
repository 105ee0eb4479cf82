"""The adapter for pydantic-ai."""

from __future__ import annotations

import copy
import types
import typing
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import pydantic_ai as pai
from pydantic_ai.capabilities import AbstractCapability, Instrumentation
from pydantic_ai.toolsets import ToolsetTool
from pydantic_core import to_json

from pytest_actgate._core.conversation import ToolDefinition
from pytest_actgate._core.errors import InputError
from pytest_actgate.agents._adapter import Adapter, name_of, refuse, refuse_untrusted
from pytest_actgate.agents._bridge import Bridge
from pytest_actgate.agents._pydantic.model import STUB, BridgedModel, as_messages, definition

_UNIONS = (typing.Union, types.UnionType)
_TYPING = ("typing", "typing_extensions", "types")  # Forms such as `list[int]` are callable too.
# The framework's own capabilities that only shape the request, or bring toolsets that we replace.
_HARMLESS = {
    "Caching",
    "Capability",
    "IncludeToolReturnSchemas",
    "Instrumentation",
    "PendingMessageDrainCapability",
    "PrepareTools",
    "ReinjectSystemPrompt",
    "SetToolMetadata",
    "Thinking",
    "ToolSearch",
    "Toolset",
}


def pydantic_ai(
    agent: pai.Agent[Any, Any], *, deps: Any = None, trust: Sequence[str] = ()
) -> Adapter:
    """Runs a `pydantic_ai.Agent` with stubs for its tools.

    `deps` goes to `Agent.run`. `trust` names the capabilities and output validators that may run.
    """
    if not isinstance(agent, pai.Agent):
        raise InputError(f"pydantic_ai takes a pydantic_ai.Agent, not {type(agent).__name__}")

    def start(bridge: Bridge) -> _Run:
        _tools(agent)
        refuse_untrusted(_own_code(agent), trust)
        return _Run(agent, deps, bridge)

    return Adapter(start, lambda: _tools(agent), bool(trust))


def _is_built_in(part: Any) -> bool:
    return type(part).__module__.startswith("pydantic_ai.")


def _tools(agent: pai.Agent[Any, Any]) -> list[ToolDefinition]:
    parts = [f"the output function {name!r}" for name in _output_functions(agent.output_type)]
    parts += [
        f"the native tool {getattr(tool, 'kind', name_of(tool))!r}"
        for tool in agent.root_capability.get_native_tools()
        if getattr(tool, "kind", None) != "tool_search"  # Every agent has it, if only unused.
    ]
    tools = [tool for toolset in agent.toolsets for tool in _listed(toolset, parts)]
    refuse(parts)
    return tools


def _listed(toolset: Any, unlistable: list[str]) -> list[ToolDefinition]:
    """The tools that are known without a run or a connection."""
    if _is_built_in(toolset):
        if isinstance(toolset, pai.FunctionToolset):
            return [definition(tool.tool_def) for tool in toolset.tools.values()]
        if isinstance(toolset, pai.ExternalToolset):
            return [definition(tool) for tool in toolset.tool_defs]
        if isinstance(toolset, pai.CombinedToolset):
            return [tool for inner in toolset.toolsets for tool in _listed(inner, unlistable)]
        if isinstance(toolset, pai.WrapperToolset):
            tools = _listed(toolset.wrapped, unlistable)
            if isinstance(toolset, pai.PrefixedToolset):
                return [replace(tool, name=f"{toolset.prefix}_{tool.name}") for tool in tools]
            if isinstance(toolset, pai.RenamedToolset):
                names = {old: new for new, old in toolset.name_map.items()}
                return [replace(tool, name=names.get(tool.name, tool.name)) for tool in tools]
            return tools
    name = toolset.id or name_of(getattr(toolset, "toolset_func", toolset))
    unlistable.append(f"the toolset {name!r}")
    return []


def _output_functions(spec: Any) -> Iterator[str]:
    """The model picks one and gives its arguments, so each is a tool by another name."""
    if isinstance(spec, list | tuple):
        for each in spec:
            yield from _output_functions(each)
    elif isinstance(spec, pai.TextOutput):
        yield name_of(spec.output_function)
    elif isinstance(spec, pai.ToolOutput):
        yield from _output_functions(spec.output)
    elif isinstance(spec, pai.NativeOutput | pai.PromptedOutput):
        yield from _output_functions(spec.outputs)
    elif callable(spec) and not isinstance(spec, type) and type(spec).__module__ not in _TYPING:
        yield name_of(getattr(spec, "func", spec))
    elif isinstance(spec, type) and isinstance(choices := getattr(spec, "values", None), Mapping):
        yield from (str(key) for key, value in choices.items() if callable(value))
    else:
        for member in typing.get_args(spec) if typing.get_origin(spec) in _UNIONS else ():
            yield from _output_functions(member)


def _own_code(agent: pai.Agent[Any, Any]) -> dict[str, str]:
    capabilities: list[AbstractCapability[Any]] = []
    agent.root_capability.apply(capabilities.append)
    code = {
        name_of(capability): "capability"
        for capability in capabilities
        if not (_is_built_in(capability) and name_of(capability) in _HARMLESS)
    }
    if agent._event_hooks.has_on_event:
        code["on_event"] = "event listener"
    return code | {name_of(each.function): "output validator" for each in agent._output_validators}


class _AnyArguments:
    """The ledger has checked them, and the stub answers with its verdict."""

    def validate_json(self, *args: Any, **kwargs: Any) -> dict[str, Any]:
        return {}

    validate_python = validate_json


@dataclass
class _Stubs(pai.WrapperToolset[Any]):
    """Takes instructions and definitions from the real toolsets, and passes no call on."""

    bridge: Bridge

    async def get_tools(self, ctx: pai.RunContext[Any]) -> dict[str, ToolsetTool[Any]]:
        real = await self.wrapped.get_tools(ctx)
        tools = {}
        for tool in self.bridge.offered(definition(each.tool_def) for each in real.values()):
            stub = pai.ToolDefinition(
                name=tool.name,
                description=tool.description,
                parameters_json_schema=tool.parameters,
                metadata={STUB: True},
            )
            tools[tool.name] = ToolsetTool(
                toolset=self, tool_def=stub, max_retries=1, args_validator=_AnyArguments()
            )
        return tools

    async def call_tool(self, name: str, tool_args: Any, ctx: Any, tool: Any) -> str:
        return self.bridge.result(ctx.tool_call_id)


class _Run:
    def __init__(self, agent: pai.Agent[Any, Any], deps: Any, bridge: Bridge) -> None:
        self._bridge, self._deps = bridge, deps
        self._messages: list[pai.ModelMessage] = []
        self._agent = copy.copy(agent)
        self._agent.instrument = False
        self._stubs = _Stubs(pai.CombinedToolset(agent.toolsets), bridge)
        self._model = BridgedModel(bridge, agent.model)

    async def __call__(self) -> str:
        agent, bridge = self._agent, self._bridge
        new = bridge.new_messages()
        prompt = new.pop().text if new[-1].role == "user" else None
        kept = [c for c in agent.root_capability.capabilities if not isinstance(c, Instrumentation)]
        # Overrides live in context variables, so concurrent trials do not see each other's.
        with agent.override(model=self._model, tools=[], toolsets=[self._stubs], capabilities=kept):
            if new:  # Given a history, the framework expects the system prompt to be in it.
                system = await agent.system_prompt_parts(deps=self._deps, prompt=prompt)
                self._messages = ([pai.ModelRequest(system)] if system else []) + as_messages(new)
            try:
                result = await agent.run(
                    prompt,
                    message_history=self._messages,
                    deps=self._deps,
                    usage_limits=pai.UsageLimits(request_limit=None),  # The bridge keeps ours.
                    infer_name=False,
                )
            except pai.UnexpectedModelBehavior:
                last = bridge.last_reply
                if last and not last.calls and not last.text.strip():
                    return ""  # Silence is the model's answer, not a fault.
                raise
        self._messages, output = result.all_messages(), result.output
        bridge.final_reply()
        return output if isinstance(output, str) else to_json(output, fallback=str).decode()
