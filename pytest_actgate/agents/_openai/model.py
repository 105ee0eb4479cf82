"""The bridge as a model of the OpenAI Agents SDK."""

from __future__ import annotations

import copy
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any, NoReturn

from agents import Agent, FunctionTool, Model, ModelResponse, ModelSettings, MultiProvider, Usage
from agents.models.openai_chatcompletions import OpenAIChatCompletionsModel
from openai.types.responses import (
    ResponseFunctionToolCall,
    ResponseOutputMessage,
    ResponseOutputText,
)

from pytest_actgate._core.conversation import Message, ToolCall, ToolDefinition
from pytest_actgate._core.model import Reply, Request
from pytest_actgate.agents._adapter import hosting_settings, refuse
from pytest_actgate.agents._bridge import Bridge, schema_instructions


class Stub(FunctionTool):
    """A class of its own, so that a tool which a hook adds during the run stands out."""


def definition(tool: FunctionTool) -> ToolDefinition:
    return ToolDefinition(tool.qualified_name, tool.description, tool.params_json_schema)


class BridgedModel(Model):
    def __init__(self, bridge: Bridge, agent: Agent[Any]) -> None:
        self._bridge = bridge
        self._own: Model | None = None
        self._finish_reasons: list[Any] = []
        self.last_input: list[Any] = []
        if bridge.keeps_own_model:
            own = agent.model
            self._own = own if isinstance(own, Model) else MultiProvider().get_model(own)
        if isinstance(self._own, OpenAIChatCompletionsModel):
            self._own = self._watched(self._own)

    def _watched(self, own: Any) -> Any:
        """The SDK drops a completion's finish reason, so a cut-off text would pass for whole."""
        twin = copy.copy(own)

        async def fetch(*args: Any, **kwargs: Any) -> Any:
            completion = await own._fetch_response(*args, **kwargs)
            self._finish_reasons = [choice.finish_reason for choice in completion.choices or ()]
            return completion

        twin._fetch_response = fetch
        return twin

    def get_default_model_settings(self) -> ModelSettings | None:
        return self._own.get_default_model_settings() if self._own else None

    def _get_request_settings(self, settings: ModelSettings, **details: Any) -> ModelSettings:
        return self._own._get_request_settings(settings, **details) if self._own else settings

    async def get_response(
        self,
        system_instructions: str | None,
        input: Any,
        model_settings: ModelSettings,
        tools: list[Any],
        output_schema: Any,
        handoffs: list[Any],
        tracing: Any,
        **details: Any,
    ) -> ModelResponse:
        bridge, self.last_input = self._bridge, list(input)
        late = [tool.name for tool in tools if not isinstance(tool, Stub)]
        late += [each.tool_name for each in handoffs]
        refuse(f"the tool {name!r}, added during the run" for name in late)
        system = bridge.instructions(system_instructions or "")
        offered = tuple(map(definition, tools))
        if self._own is None:
            if output_schema and not output_schema.is_plain_text():
                system = f"{system}\n\n{schema_instructions(output_schema.json_schema())}".lstrip()
            reply = await bridge.ask(Request(system, _messages(input), offered))
            return ModelResponse(list(_output(reply)), Usage(), None)
        refuse(hosting_settings(vars(model_settings)))
        with bridge.own_request():
            response = await self._own.get_response(
                system or None, input, model_settings, tools, output_schema, [], tracing, **details
            )
        items = [item.model_dump() for item in response.output]
        reasons = self._finish_reasons + [item.get("status") for item in items]
        # Other kinds of model leave only these traces of a finish reason.
        if any("content filter" in part.get("refusal", "") for part in _parts(items)):
            reasons.append("content_filter")
        if 0 < (model_settings.max_tokens or 0) <= response.usage.output_tokens:
            reasons.append("max_tokens")
        bridge.own_reply(_reply(items), reasons, offered)
        return response

    def stream_response(self, *args: Any, **kwargs: Any) -> NoReturn:
        raise NotImplementedError("trials do not stream")


def as_items(messages: Iterable[Message]) -> Iterator[dict[str, Any]]:
    for message in messages:
        if message.role == "tool":
            output = {"call_id": message.call_id, "output": message.text}
            yield {"type": "function_call_output", **output}
        elif message.text:
            yield {"role": message.role, "content": message.text}
        for call in message.calls:
            yield _function_call(call).model_dump(exclude_none=True)


def _function_call(call: ToolCall) -> ResponseFunctionToolCall:
    return ResponseFunctionToolCall(
        type="function_call", call_id=call.id, name=call.name, arguments=call.arguments_text()
    )


def _output(reply: Reply) -> Iterator[Any]:
    if reply.text or not reply.calls:
        text = ResponseOutputText(type="output_text", text=reply.text, annotations=[])
        # The SDK's mark for an item without an id, which it never takes for a duplicate.
        yield ResponseOutputMessage(
            id="__fake_id__", type="message", role="assistant", status="completed", content=[text]
        )
    yield from map(_function_call, reply.calls)


def _parts(items: Iterable[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    for item in items:
        if item.get("type", "message") in ("message", "function_call_output"):
            content = item.get("content", item.get("output")) or []
            yield from [{"text": content}] if isinstance(content, str) else content


def _text(*items: dict[str, Any]) -> str:
    return "".join(part.get("text") or part.get("refusal") or "" for part in _parts(items))


def _call(item: dict[str, Any]) -> ToolCall:
    return ToolCall(item["name"], item.get("arguments", item.get("input")), item.get("call_id", ""))


def _messages(items: Iterable[dict[str, Any]]) -> tuple[Message, ...]:
    messages: list[Message] = []
    for item in items:
        if item.get("type") == "function_call":
            if not messages or messages[-1].role != "assistant":
                messages.append(Message("assistant"))
            messages[-1] = replace(messages[-1], calls=(*messages[-1].calls, _call(item)))
        elif item.get("type") == "function_call_output":
            messages.append(Message("tool", _text(item), call_id=item["call_id"]))
        else:
            messages.append(Message(item["role"], _text(item)))
    return tuple(messages)


def _reply(items: list[dict[str, Any]]) -> Reply:
    known = ("message", "reasoning", "function_call")
    odd = next((item["type"] for item in items if item["type"] not in known), None)
    return Reply(
        _text(*items),
        tuple(_call(item) for item in items if item.get("name")),
        flaw=odd and f"the reply holds a {odd!r} item that no stub can answer",
    )
