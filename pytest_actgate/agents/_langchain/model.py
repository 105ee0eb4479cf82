"""The bridge as a chat model of LangChain, and the tripwire for whatever goes round it."""

from __future__ import annotations

import asyncio
import uuid
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from typing import Any, NoReturn

from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage, ToolMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from langchain_core.tracers.context import register_configure_hook
from langchain_core.utils.function_calling import convert_to_openai_function

from pytest_actgate._core.conversation import Message, ToolCall, ToolDefinition, read_arguments
from pytest_actgate._core.model import Reply, Request
from pytest_actgate.agents._adapter import hosting_settings, refuse
from pytest_actgate.agents._bridge import Bridge, schema_instructions

# Each provider's package has its own word for it.
_FINISH_KEYS = ("finish_reason", "stop_reason", "stopReason", "done_reason", "status")


class _Tripwire(BaseCallbackHandler):
    """Stops a real tool or another model before it starts. Our stubs are not LangChain tools."""

    raise_error = run_inline = True

    def __init__(self, bridge: Bridge) -> None:
        self._bridge = bridge

    def on_tool_start(self, serialized: dict[str, Any], *args: Any, **kwargs: Any) -> None:
        self._bridge.fail(f"the agent's code tried to run the real tool {serialized.get('name')!r}")

    def on_chat_model_start(self, serialized: dict[str, Any], *args: Any, **kwargs: Any) -> None:
        name = serialized.get("name")
        if name != BridgedModel.__name__ and not _IN_BRIDGE.get():
            self._bridge.fail(f"the agent tried to use a second model ({name}), outside the ledger")


_TRIPWIRE: ContextVar[_Tripwire | None] = ContextVar("actgate_tripwire", default=None)
register_configure_hook(_TRIPWIRE, inheritable=True)
_IN_BRIDGE = ContextVar("actgate_in_bridge", default=False)


@contextmanager
def _set(variable: ContextVar[Any], value: Any) -> Iterator[None]:
    token = variable.set(value)
    try:
        yield
    finally:
        variable.reset(token)


def tripwire(bridge: Bridge) -> AbstractContextManager[None]:
    return _set(_TRIPWIRE, _Tripwire(bridge))


def definitions(tools: Iterable[Any]) -> list[ToolDefinition]:
    listed = []
    for tool in tools:
        if isinstance(tool, dict):
            kind = tool.get("type", "function")
            named = tool.keys() & {"function", "name", "title"}
            if kind not in ("function", "object") or not named:
                refuse([f"the hosted tool {tool.get('name', tool.get('type', [*tool]))!r}"])
            tool = tool.get("function", tool)
        function = convert_to_openai_function(tool)
        schema = function.get("parameters") or {"type": "object"}
        listed.append(ToolDefinition(function["name"], function.get("description", ""), schema))
    return listed


class BridgedModel(BaseChatModel):
    own: Any
    bridge: Any
    outputs: tuple[str, ...]
    """The tools that only carry a structured response."""

    @classmethod
    def around(cls, own: BaseChatModel, bridge: Bridge, outputs: tuple[str, ...]) -> BridgedModel:
        profile = own.profile if bridge.keeps_own_model else None
        # A reply from LangChain's cache would pass the ledger by.
        return cls(own=own, bridge=bridge, outputs=outputs, profile=profile, cache=False)

    @property
    def _llm_type(self) -> str:
        return "actgate"

    def bind_tools(self, tools: Sequence[Any], **kwargs: Any) -> Any:
        return self.bind(tools=list(tools), **{k: v for k, v in kwargs.items() if v is not None})

    def with_structured_output(self, *args: Any, **kwargs: Any) -> NoReturn:
        bridge: Bridge = self.bridge
        bridge.fail("the adapter cannot follow `with_structured_output`; write an actgate_agent")

    def _generate(
        self, messages: list[BaseMessage], stop: Any = None, run_manager: Any = None, **kwargs: Any
    ) -> ChatResult:
        # In a thread, and without the async client, which is bound to the loop that first used it.
        answer = asyncio.run(self._turn(messages, kwargs, blocking=True))
        return ChatResult(generations=[ChatGeneration(message=answer)])

    async def ainvoke(self, input: Any, config: Any = None, **kwargs: Any) -> Any:
        # Not `_agenerate`, whose caller turns the end of a trial into an AttributeError.
        return await self._turn(self._convert_input(input).to_messages(), kwargs, blocking=False)

    async def _turn(
        self, messages: list[BaseMessage], settings: dict[str, Any], *, blocking: bool
    ) -> BaseMessage:
        bridge: Bridge = self.bridge
        with bridge.guarded():
            bound = definitions(settings.pop("tools", ()))
            tools = bridge.offered(tool for tool in bound if tool.name not in self.outputs)
            tools += [tool for tool in bound if tool.name in self.outputs]
            system = ""
            if messages and isinstance(messages[0], SystemMessage):
                system, messages = messages[0].text, messages[1:]
            system = bridge.instructions(system)
            if bridge.keeps_own_model:
                messages = ([SystemMessage(system)] if system else []) + messages
                return await self._own_turn(messages, tools, settings, blocking)
            if schema := settings.get("response_format"):
                system = f"{system}\n\n{schema_instructions(schema)}".lstrip()
            request = Request(system, tuple(map(_message, messages)), tuple(tools))
            return _as_message((await bridge.ask(request, self.outputs)).as_message())

    async def _own_turn(
        self, messages: list[Any], tools: list[ToolDefinition], settings: Any, blocking: bool
    ) -> AIMessage:
        bridge, model = self.bridge, self.own
        refuse([*hosting_settings(vars(model)), *hosting_settings(settings)])
        listed = [{"type": "function", "function": dict(tool)} for tool in tools]
        model = model.bind_tools(listed, **settings) if tools else model.bind(**settings)
        with bridge.own_request(), _set(_IN_BRIDGE, True):
            answer: AIMessage = (
                model.invoke(messages) if blocking else await model.ainvoke(messages)
            )
        issued: list[Any] = [*answer.tool_calls, *answer.invalid_tool_calls]
        calls = tuple(
            ToolCall(call["name"] or "", call["args"], call["id"] or f"call_{uuid.uuid4().hex[:8]}")
            for call in issued
        )
        metadata = answer.response_metadata
        reasons = [metadata.get(key) for key in _FINISH_KEYS]
        reasons.append((metadata.get("incomplete_details") or {}).get("reason"))
        hosted = any(block["type"] == "server_tool_call" for block in answer.content_blocks)
        flaw = "the provider ran a tool of its own" if hosted else None
        bridge.own_reply(Reply(str(answer.text), calls, flaw=flaw), reasons, tools, self.outputs)
        # Without its id: if a server repeats one, the graph overwrites the earlier turn.
        changes = {"id": None, "tool_calls": _calls(calls), "invalid_tool_calls": []}
        return answer.model_copy(update=changes)


def _calls(calls: Iterable[ToolCall]) -> list[dict[str, Any]]:
    """Unreadable calls too: as `invalid_tool_calls` they would end the run without an answer."""
    return [
        {"type": "tool_call", "id": c.id, "name": c.name, "args": read_arguments(c.arguments) or {}}
        for c in calls
    ]


def _as_message(message: Message) -> BaseMessage:
    if message.role == "assistant":
        return AIMessage(message.text, tool_calls=_calls(message.calls))
    if message.role == "tool":
        return ToolMessage(message.text, tool_call_id=message.call_id)
    return (SystemMessage if message.role == "system" else HumanMessage)(message.text)


def as_messages(messages: Iterable[Message]) -> list[BaseMessage]:
    return [_as_message(message) for message in messages]


def _message(message: BaseMessage) -> Message:
    text = str(message.text)
    if isinstance(message, AIMessage):
        calls = [ToolCall(c["name"], c["args"], c["id"] or "") for c in message.tool_calls]
        return Message("assistant", text, tuple(calls))
    if isinstance(message, ToolMessage):
        return Message("tool", text, call_id=message.tool_call_id)
    return Message("system" if isinstance(message, SystemMessage) else "user", text)
