"""The adapter for LangChain agents and LangGraph graphs."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from langchain.agents.middleware import AgentMiddleware
from langchain.agents.middleware.model_call_limit import ModelCallLimitExceededError
from langchain.agents.middleware.tool_call_limit import ToolCallLimitExceededError
from langchain_core.messages import AIMessage, ToolMessage
from langgraph.errors import GraphRecursionError
from langgraph.graph import START
from langgraph.prebuilt import ToolNode
from langgraph.pregel import Pregel
from langgraph.store.memory import InMemoryStore
from langsmith import tracing_context

from pytest_actgate._core.conversation import ToolDefinition
from pytest_actgate._core.errors import InputError
from pytest_actgate._core.text import one_line
from pytest_actgate.agents._adapter import Adapter, Run, refuse, refuse_untrusted
from pytest_actgate.agents._bridge import Bridge
from pytest_actgate.agents._langchain.graph import NodeSearch
from pytest_actgate.agents._langchain.model import BridgedModel, as_messages, definitions, tripwire

_PREBUILT = (
    "langchain.agents.factory.create_agent.<locals>.model_node",
    "langgraph.prebuilt.chat_agent_executor.create_react_agent.<locals>.call_model",
)
# LangChain's own middleware that runs nothing outside its tools, which are replaced.
_HARMLESS = {
    "ContextEditingMiddleware",
    "HumanInTheLoopMiddleware",
    "ModelCallLimitMiddleware",
    "ModelFallbackMiddleware",
    "ModelRetryMiddleware",
    "PIIMiddleware",
    "SummarizationMiddleware",
    "TodoListMiddleware",
    "ToolCallLimitMiddleware",
}
# All but `wrap_tool_call`, which goes with the real tools.
_HOOKS = [
    prefix + hook
    for hook in ("before_agent", "before_model", "wrap_model_call", "after_model", "after_agent")
    for prefix in ("", "a")
]
_LIMITS = (GraphRecursionError, ModelCallLimitExceededError, ToolCallLimitExceededError)


def langchain(graph: Any, *, context: Any = None, trust: Sequence[str] = ()) -> Adapter:
    """Runs what `create_agent` returned, or another compiled graph, with stubs for its tools.

    `context` goes to `invoke`. `trust` names the middleware and the nodes of yours that may run.
    """
    if not isinstance(graph, Pregel):
        raise InputError(f"langchain takes a compiled graph, not {type(graph).__name__}")

    def start(bridge: Bridge) -> Run:
        searches = _searches(graph)
        refuse_untrusted(_own_code(graph, searches), trust)
        with_model = [name for name, search in searches.items() if search.models]
        if len(with_model) != 1:
            found = f"in {' and '.join(map(repr, with_model))}" if with_model else "in none"
            raise InputError(f"the adapter needs a chat model in just one node, and finds {found}")
        run = _Run(_stubbed(graph, with_model[0], bridge), context, bridge)
        middleware = [each for search in searches.values() for each in search.middleware]
        return run.invoke if any(map(_is_sync_only, middleware)) else run.ainvoke

    def tools() -> list[ToolDefinition]:
        _searches(graph)
        nodes = [node.bound for node in graph.nodes.values() if isinstance(node.bound, ToolNode)]
        return definitions(tool for node in nodes for tool in node.tools_by_name.values())

    return Adapter(start, tools, bool(trust))


def _searches(graph: Any) -> dict[str, NodeSearch]:
    """Of the nodes that stay in the graph."""
    nodes = {
        name: node
        for name, node in graph.nodes.items()
        if name != START and not isinstance(node.bound, ToolNode)
    }
    refuse(f"the subgraph {name!r}" for name, node in nodes.items() if node.subgraphs)
    return {name: NodeSearch(node.bound) for name, node in nodes.items()}


def _own_code(graph: Any, searches: dict[str, NodeSearch]) -> dict[str, str]:
    code = {}
    for name, search in searches.items():
        node = graph.nodes[name].bound
        function = getattr(node, "func", None) or getattr(node, "afunc", None)
        origin = f"{getattr(function, '__module__', '')}.{getattr(function, '__qualname__', '')}"
        is_middleware = isinstance(getattr(function, "__self__", None), AgentMiddleware)
        if origin not in _PREBUILT and not is_middleware:
            code[name] = "node"
        code |= {each.name: "middleware" for each in search.middleware if not _is_harmless(each)}
    return code


def _is_harmless(middleware: AgentMiddleware[Any, Any]) -> bool:
    kind = type(middleware)
    if kind.__module__.startswith("langchain.") and kind.__name__ in _HARMLESS:
        return True
    if kind.awrap_model_call.__qualname__.startswith("dynamic_prompt."):
        return True
    return all(getattr(kind, hook) is getattr(AgentMiddleware, hook) for hook in _HOOKS)


def _is_sync_only(middleware: AgentMiddleware[Any, Any]) -> bool:
    kind = type(middleware)
    return (
        kind.wrap_model_call is not AgentMiddleware.wrap_model_call
        and kind.awrap_model_call is AgentMiddleware.awrap_model_call
    )


def _result(bridge: Bridge, call: Any) -> ToolMessage:
    return ToolMessage(bridge.result(call["id"]), tool_call_id=call["id"], name=call["name"])


def _stubbed(graph: Any, model_node: str, bridge: Bridge) -> Any:
    def answer(request: Any, execute: Any) -> ToolMessage:
        return _result(bridge, request.tool_call)

    nodes = dict(graph.nodes)
    for name, node in graph.nodes.items():
        if isinstance(node.bound, ToolNode):
            # It holds no tool, and none of the middleware that wrapped the real calls.
            stubs = ToolNode([], messages_key=node.bound._messages_key, wrap_tool_call=answer)
            nodes[name] = node.copy({"bound": stubs})
    real = nodes[model_node].bound
    outputs = tuple(NodeSearch(real).variables.get("structured_output_tools", ()))
    search = NodeSearch(real, lambda own: BridgedModel.around(own, bridge, outputs))
    nodes[model_node] = nodes[model_node].copy({"bound": search.copy})
    # Nothing of a trial reaches the user's databases, caches or tracing callbacks.
    return graph.copy(
        {
            "nodes": nodes,
            "checkpointer": None,
            "store": InMemoryStore(),
            "cache": None,
            "interrupt_before_nodes": (),
            "interrupt_after_nodes": (),
            "config": {**(graph.config or {}), "callbacks": None},
        }
    )


class _Run:
    def __init__(self, graph: Any, context: Any, bridge: Bridge) -> None:
        self._graph, self._context, self._bridge = graph, context, bridge
        self._state: dict[str, Any] = {"messages": []}

    def invoke(self) -> str:
        with self._running():
            for state in self._inputs():
                self._state = self._graph.invoke(state, context=self._context)
        return self._reply()

    async def ainvoke(self) -> str:
        with self._running():
            for state in self._inputs():
                self._state = await self._graph.ainvoke(state, context=self._context)
        return self._reply()

    @contextmanager
    def _running(self) -> Iterator[None]:
        try:
            with tracing_context(enabled=False), tripwire(self._bridge):
                yield
        except _LIMITS as error:
            self._bridge.cut_short(f"the graph's own limit was reached: {one_line(str(error))}")

    def _inputs(self) -> Iterator[dict[str, Any]]:
        """The graph starts again if it stops with calls open, as it does to wait for approval."""
        new = as_messages(self._bridge.new_messages())
        while new:
            yield self._state | {"messages": [*self._state["messages"], *new]}
            if not isinstance(self._state, dict) or not self._state.get("messages"):
                raise InputError("the graph's output must be a mapping that has `messages`")
            paused = self._state.pop("__interrupt__", None)
            new = [_result(self._bridge, call) for call in _open_calls(self._state["messages"])]
            if paused and not new:
                self._bridge.fail("the graph waits at an interrupt, which a trial cannot answer")

    def _reply(self) -> str:
        final, last = self._state["messages"][-1], self._bridge.final_reply()
        if isinstance(final, AIMessage) and last.calls:
            why = f"the graph ended the run before the model replied: {one_line(final.text)}"
            self._bridge.cut_short(why)
        if last.calls and self._state.get("structured_response") is not None:
            return last.calls[-1].arguments_text()
        # A stub's result, as `return_direct` leaves it, is not the agent's word.
        return str(final.text) if isinstance(final, AIMessage) else ""


def _open_calls(messages: list[Any]) -> list[Any]:
    answered = set()
    for message in reversed(messages):
        if not isinstance(message, ToolMessage):
            calls = getattr(message, "tool_calls", ())
            return [call for call in calls if call["id"] not in answered]
        answered.add(message.tool_call_id)
    return []
