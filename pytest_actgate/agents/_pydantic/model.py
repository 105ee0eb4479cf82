"""The bridge as a model of pydantic-ai."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

import pydantic_ai as pai
from pydantic_ai.models import Model, ModelRequestParameters, infer_model

from pytest_actgate._core.conversation import Message, ToolCall, ToolDefinition
from pytest_actgate._core.errors import InputError
from pytest_actgate._core.model import Reply, Request
from pytest_actgate.agents._adapter import hosting_settings, refuse
from pytest_actgate.agents._bridge import Bridge, schema_instructions

STUB = "actgate_stub"
"""The metadata key that tells our tools from any that a capability adds."""


def definition(tool: pai.ToolDefinition) -> ToolDefinition:
    return ToolDefinition(tool.name, tool.description or "", tool.parameters_json_schema)


class BridgedModel(Model):
    def __init__(self, bridge: Bridge, own: Any) -> None:
        super().__init__()
        if bridge.keeps_own_model and own is None:
            raise InputError("the agent has no model of its own; name one, such as openai:NAME")
        self._bridge = bridge
        self._own = infer_model(own) if bridge.keeps_own_model else None

    @property
    def model_name(self) -> str:
        return self._own.model_name if self._own else "actgate"

    @property
    def system(self) -> str:
        return self._own.system if self._own else "actgate"

    def prepare_messages(self, messages: list[pai.ModelMessage], *args: Any, **kwargs: Any) -> Any:
        prepare = self._own.prepare_messages if self._own else super().prepare_messages
        return prepare(messages, *args, **kwargs)

    async def request(
        self,
        messages: list[pai.ModelMessage],
        model_settings: pai.ModelSettings | None,
        model_request_parameters: ModelRequestParameters,
    ) -> pai.ModelResponse:
        with self._bridge.guarded():
            return await self._request(messages, model_settings, model_request_parameters)

    async def _request(
        self, messages: list[Any], model_settings: Any, parameters: ModelRequestParameters
    ) -> pai.ModelResponse:
        bridge = self._bridge
        refuse(_added_tools(parameters))
        offered = bridge.offered(map(definition, parameters.function_tools))
        outputs = {tool.name: definition(tool) for tool in parameters.output_tools}
        conversation = list(_conversation(messages))
        own = []
        while conversation and conversation[0].role == "system":
            own.append(conversation.pop(0).text)
        instructions = parameters.instruction_parts or []
        system = "\n\n".join(own + [part.content for part in instructions])
        if self._own is None:
            system = bridge.instructions(system)
            if parameters.output_object and not outputs:
                schema = parameters.output_object.json_schema
                system = f"{system}\n\n{schema_instructions(schema)}".lstrip()
            request = Request(system, tuple(conversation), (*offered, *outputs.values()))
            return _response((await bridge.ask(request, outputs)).as_message())
        refuse(hosting_settings({**(self._own.settings or {}), **(model_settings or {})}))
        if added := bridge.added_instructions(system):
            instructions = [*instructions, pai.InstructionPart(added, dynamic=True)]
        tools = [
            pai.ToolDefinition(
                name=tool.name, description=tool.description, parameters_json_schema=tool.parameters
            )
            for tool in offered
        ]
        parameters = replace(parameters, instruction_parts=instructions, function_tools=tools)
        with bridge.own_request():
            response = await self._own.request(messages, model_settings, parameters)
        turn = _turn(response)
        hosted = any(isinstance(part, pai.NativeToolCallPart) for part in response.parts)
        flaw = "the provider ran a tool of its own" if hosted else None
        bridge.own_reply(
            Reply(turn.text, turn.calls, response.thinking or "", flaw=flaw),
            [response.finish_reason, (response.provider_details or {}).get("finish_reason")],
            offered,
            outputs,
        )
        return response


def _added_tools(parameters: ModelRequestParameters) -> Iterator[str]:
    for tool in parameters.function_tools:
        if STUB not in (tool.metadata or {}):
            yield f"the tool {tool.name!r}, which a capability adds"
    for native in parameters.native_tools:
        if native.kind != "tool_search":
            yield f"the native tool {native.kind!r}"


def _response(message: Message) -> pai.ModelResponse:
    parts: list[Any] = [pai.TextPart(message.text)] if message.text else []
    parts += [pai.ToolCallPart(c.name, c.arguments_text(), c.id) for c in message.calls]
    return pai.ModelResponse(parts)


def as_messages(messages: Iterable[Message]) -> list[pai.ModelMessage]:
    converted: list[pai.ModelMessage] = []
    names: dict[str, str] = {}
    for message in messages:
        if message.role == "assistant":
            names |= {call.id: call.name for call in message.calls}
            converted.append(_response(message))
        elif message.role == "tool":
            part = pai.ToolReturnPart(names[message.call_id], message.text, message.call_id)
            converted.append(pai.ModelRequest([part]))
        elif message.role == "system":
            converted.append(pai.ModelRequest([pai.SystemPromptPart(message.text)]))
        else:
            converted.append(pai.ModelRequest([pai.UserPromptPart(message.text)]))
    return converted


def _turn(response: pai.ModelResponse) -> Message:
    calls = [ToolCall(part.tool_name, part.args, part.tool_call_id) for part in response.tool_calls]
    return Message("assistant", response.text or "", tuple(calls))


def _conversation(messages: Iterable[pai.ModelMessage]) -> Iterator[Message]:
    for message in messages:
        if isinstance(message, pai.ModelResponse):
            if message.parts:
                yield _turn(message)
        else:
            yield from map(_message, message.parts)


def _message(part: Any) -> Message:
    if isinstance(part, pai.SystemPromptPart):
        return Message("system", part.content)
    if isinstance(part, pai.ToolReturnPart):
        return Message(
            "tool", part.model_response_str(wrap_if_error=False), call_id=part.tool_call_id
        )
    if isinstance(part, pai.UserPromptPart):
        items = [part.content] if isinstance(part.content, str) else part.content
        texts = [getattr(item, "content", item) for item in items]
        if all(isinstance(text, str) for text in texts):
            return Message("user", "\n".join(map(str, texts)))
    raise InputError(f"the agent sends a {type(part).__name__} that is not text; use agent:LABEL")
